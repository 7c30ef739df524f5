//! What a left drag on the canvas does.

use egui::{CursorIcon, Pos2, Rect, Stroke, Ui};
use glam::{Vec2, Vec3};

use super::tools::{self, NewWall, is_snapping};
use super::{motion, selected_objects};
use crate::editor::factory::{self, tidy};
use crate::editor::{Edit, Selection};
use crate::render::overlay::GOLD;
use crate::render::{self, Lens};
use crate::scene::{Boundary, Object, Wall};
use crate::ui::actions::{Action, Cx, Tool};

/// How near, in points, the pointer has to be to a rim, an end or a side.
const GRIP: f32 = 7.0;

/// Each holds things as they were at the press.
pub enum Drag {
    Move { objects: Vec<(usize, Object)>, from: Vec2 },
    Resize { index: usize, rock: Object, from: Vec2 },
    WallEnd { index: usize, wall: Wall, ends: [Vec2; 2], moving: usize },
    TankSide { axis: usize, is_max: bool },
    Draw(NewWall),
    Marquee { from: Vec2, kept: Vec<usize> },
}

pub fn wall_ends(wall: &Object) -> [Vec2; 2] {
    let [position, rotation, scale] = wall.transform();
    [-0.5, 0.5].map(|side| position.truncate() + Vec2::from_angle(rotation.z.to_radians()) * scale.x * side)
}

/// How far out `point` is on a rock's outline: 1 on the rim.
fn rim_share(rock: &Object, point: Vec2) -> f32 {
    let [position, rotation, scale] = rock.transform();
    (Vec2::from_angle(-rotation.z.to_radians()).rotate(point - position.truncate()) / scale.truncate()).length()
}

impl Drag {
    /// The drag that starts at `pointer`.
    pub fn at(ui: &Ui, cx: &Cx<'_>, lens: &Lens, pointer: Pos2) -> Option<Self> {
        let (document, motion) = (&cx.editor.document, motion(cx.editor));
        let (scene, from, grip) =
            (document.scene(), lens.ray(pointer).origin.truncate(), GRIP * lens.units_per_point(Vec3::ZERO));
        let under = render::pick_object(lens, scene, &motion, pointer).map(|(index, _)| index);
        let mut objects = scene.objects.iter().copied().enumerate().rev();
        let handle = |(index, object): (usize, Object)| match object {
            Object::Rock(_) => {
                let (share, distance) = (rim_share(&object, from), from.distance(object.position().truncate()));
                let on_rim = share > 0.75
                    && (distance - distance / share).abs() < grip
                    && under.is_none_or(|under| under == index);
                (on_rim || (cx.tool != Tool::Select && under == Some(index))).then_some(Self::Resize {
                    index,
                    rock: object,
                    from,
                })
            }
            Object::Wall(wall) => {
                let ends = wall_ends(&object);
                let moving = ends.iter().position(|end| end.distance(from) < (grip * 1.3).min(wall.scale[0] / 3.0))?;
                Some(Self::WallEnd { index, wall, ends, moving })
            }
            _ => None,
        };
        let side = || {
            let (bounds, sides) = (scene.world.bounds(), [(0, false), (0, true), (1, false), (1, true)]);
            let touches = |&(axis, is_max): &(usize, bool)| {
                (from[axis] - if is_max { bounds.max[axis] } else { bounds.min[axis] }).abs() < grip
            };
            let is_near =
                scene.world.boundary != Boundary::Open && bounds.grown(grip).contains(from.extend(bounds.min.z));
            sides.into_iter().find(touches).filter(|_| is_near).map(|(axis, is_max)| Self::TankSide { axis, is_max })
        };
        let moved = |index: usize| match document.selection.objects().contains(&index) {
            true => Some(selected_objects(cx.editor)),
            false => Some(vec![(index, motion.object_now(scene, index)?)]),
        };
        match cx.tool {
            Tool::Erase => None,
            Tool::Wall => Some(Self::Draw(NewWall::new(cx, tools::aim(ui, cx, lens, pointer)?))),
            tool => objects
                .find_map(handle)
                .or_else(|| Some(Self::Move { objects: moved(under?)?, from }))
                .or_else(side)
                .or_else(|| {
                    let kept = if ui.input(|input| input.modifiers.shift) {
                        document.selection.objects().to_vec()
                    } else {
                        Vec::new()
                    };
                    (tool == Tool::Select).then_some(Self::Marquee { from, kept })
                }),
        }
    }

    pub fn cursor(&self) -> CursorIcon {
        match self {
            Self::Move { .. } => CursorIcon::Grab,
            Self::Resize { .. } => CursorIcon::ResizeNeSw,
            Self::WallEnd { .. } => CursorIcon::Move,
            Self::TankSide { axis: 0, .. } => CursorIcon::ResizeHorizontal,
            Self::TankSide { .. } => CursorIcon::ResizeVertical,
            Self::Draw(_) | Self::Marquee { .. } => CursorIcon::Default,
        }
    }

    pub fn update(&self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, pointer: Pos2) {
        ui.ctx().set_cursor_icon(self.cursor());
        let to = lens.ray(pointer).origin.truncate();
        let snap = |value: Vec3| if is_snapping(ui) { value.round() } else { tidy(value) };
        let mut change = |name: &str, objects: Vec<(usize, Object)>| {
            let indices: Vec<usize> = objects.iter().map(|(index, _)| *index).collect();
            cx.act(Action::Select(Selection::of(indices.clone())));
            cx.act(Action::Hold(indices));
            cx.edit(name, Edit::SetObjects(objects));
        };
        match self {
            Self::Move { objects, from } => {
                let moved = |object: &Object| {
                    object.moved_to(snap(object.position() + (to - from).extend(0.0)).with_z(object.position().z))
                };
                change("Move", objects.iter().map(|(index, object)| (*index, moved(object))).collect());
            }
            Self::Resize { index, rock, from } => {
                let [position, rotation, scale] = rock.transform();
                let growth = to.distance(position.truncate()) - from.distance(position.truncate());
                let radius = snap(Vec3::splat(scale.x + growth * scale.x / scale.truncate().max_element()))
                    .x
                    .max(if is_snapping(ui) { 1.0 } else { 0.3 });
                change(
                    "Resize",
                    vec![(
                        *index,
                        rock.with_transform([
                            position,
                            rotation,
                            tidy(scale * radius / scale.x).max(Vec3::splat(0.01)),
                        ]),
                    )],
                );
            }
            Self::WallEnd { index, wall, ends, moving } => {
                let mut ends = *ends;
                ends[*moving] = tools::wall_end(ui, ends[1 - moving], to);
                change("Move wall end", vec![(*index, factory::stretched(*wall, ends[0], ends[1]))]);
            }
            Self::TankSide { axis, is_max } => {
                cx.edit(
                    "Move tank side",
                    Edit::move_side(cx.editor.document.scene().world, *axis, *is_max, snap(to.extend(0.0))[*axis]),
                );
                // A camera that kept the whole tank in view would pull the side away from the pointer.
                cx.options.canvas_camera =
                    Some(render::PlanCamera { center: lens.eye.truncate().into(), height: 2.0 * lens.up.y });
            }
            Self::Draw(wall) => wall.stretch(ui, cx, to),
            Self::Marquee { from, kept } => {
                let marquee = Rect::from_two_pos(lens.project(from.extend(0.0)).unwrap_or(pointer), pointer);
                ui.painter_at(lens.rect).rect(
                    marquee,
                    0.0,
                    GOLD.gamma_multiply(0.1),
                    Stroke::new(1.0_f32, GOLD),
                    egui::StrokeKind::Inside,
                );
                let (scene, motion) = (cx.editor.document.scene(), motion(cx.editor));
                let is_inside = |index: usize| {
                    motion
                        .object_now(scene, index)
                        .and_then(|object| lens.project(object.position()))
                        .is_some_and(|at| marquee.contains(at))
                };
                cx.act(Action::Select(Selection::of(
                    (0..scene.objects.len()).filter(|&index| kept.contains(&index) || is_inside(index)),
                )));
            }
        }
    }
}
