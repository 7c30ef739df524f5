//! Moves, turns and scales the selection in 3D.
//!
//! The gizmo is fed by hand and not through `GizmoExt::interact`, whose widget under the pointer
//! would take every drag from the camera and react to a pointer over other panels.

use egui::{Color32, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use glam::{DQuat, DVec3, Quat, Vec3};
use transform_gizmo_egui::math::Transform;
use transform_gizmo_egui::{
    EnumSet, Gizmo, GizmoConfig, GizmoInteraction, GizmoMode, GizmoOrientation, GizmoResult, GizmoVisuals,
};

use super::tools::{self, is_snapping};
use super::{selected_objects, selection_sphere};
use crate::editor::Edit;
use crate::editor::factory::tidy;
use crate::geometry::{Placement, Sphere, degrees_from_rotation};
use crate::render::Lens;
use crate::render::overlay::GOLD;
use crate::scene::{Object, World};
use crate::ui::actions::{Action, Cx, Tool};

/// The room, in points, between an object's outline and the handles; and the smallest gizmo.
const CLEARANCE: f32 = 16.0;
const SMALLEST: f32 = 48.0;

/// The selection and the gizmo as they were when a handle was pressed.
#[derive(Clone)]
struct Grip {
    objects: Vec<(usize, Object)>,
    pivot: Vec3,
    axes: Quat,
    /// The radius of the rings, in points.
    size: f32,
}

#[derive(Default)]
pub struct Manipulator {
    gizmo: Gizmo,
    /// With where the gizmo has taken the pivot since.
    grip: Option<(Grip, Transform)>,
    /// With the gold handle's distance from the middle at the press.
    uniform_grip: Option<(Grip, f32)>,
    /// Where the gizmo was drawn last, and the radius of its rings.
    pub drawn: Option<(Pos2, f32)>,
}

fn modes(object: &Object, world: &World) -> EnumSet<GizmoMode> {
    use GizmoMode::*;
    let on_floor = TranslateX | TranslateY | TranslateXY;
    match object {
        Object::Shark(_) if world.is_flat() => on_floor,
        Object::Shark(_) => on_floor | TranslateZ,
        Object::Seaweed(_) => on_floor | RotateZ,
        _ if world.is_flat() => on_floor | RotateZ | ScaleX | ScaleY,
        _ => on_floor | TranslateZ | RotateX | RotateY | RotateZ | ScaleX | ScaleY | ScaleZ,
    }
}

impl Grip {
    fn of(cx: &Cx<'_>, lens: &Lens) -> Option<Self> {
        let (objects, Sphere { center, radius }) = (selected_objects(cx.editor), selection_sphere(cx.editor)?);
        let axes = match objects[..] {
            [] => return None,
            [(_, object @ (Object::Rock(_) | Object::Wall(_)))] => {
                object.placement(&cx.editor.document.scene().world).rotation
            }
            _ => Quat::IDENTITY,
        };
        Some(Self {
            objects,
            pivot: center,
            axes,
            size: (radius / lens.units_per_point(center) + CLEARANCE).clamp(SMALLEST, 4000.0),
        })
    }

    fn transform(&self) -> Transform {
        Transform::from_scale_rotation_translation(DVec3::ONE, self.axes.as_dquat(), self.pivot.as_dvec3())
    }

    /// Edits each object's position, rotation and scale with `change`.
    fn apply(&self, cx: &mut Cx<'_>, name: &str, change: impl Fn([Vec3; 3]) -> [Vec3; 3]) {
        cx.act(Action::Hold(self.objects.iter().map(|(index, _)| *index).collect()));
        cx.edit(
            name,
            Edit::SetObjects(
                self.objects
                    .iter()
                    .map(|(index, object)| (*index, object.with_transform(change(object.transform()))))
                    .collect(),
            ),
        );
    }

    /// Objects grow from their base, so that they stay on the floor.
    fn scale(&self, ui: &Ui, cx: &mut Cx<'_>, factor: Vec3) {
        self.apply(cx, "Scale", |[position, rotation, scale]| {
            let scaled = if is_snapping(ui) {
                (scale * factor).round().max(Vec3::ONE)
            } else {
                tidy(scale * factor).max(Vec3::splat(0.05))
            };
            [position, rotation, Vec3::select(factor.cmpeq(Vec3::ONE), scale, scaled)]
        });
    }

    fn follow(&self, ui: &Ui, cx: &mut Cx<'_>, result: GizmoResult, now: &Transform) {
        match result {
            GizmoResult::Translation { .. } => {
                let shift = DVec3::from(now.translation).as_vec3() - self.pivot;
                self.apply(cx, "Move", |[position, rotation, scale]| {
                    let moved = if is_snapping(ui) { (position + shift).round() } else { tidy(position + shift) };
                    [Vec3::select(shift.abs().cmplt(Vec3::splat(1e-3)), position, moved), rotation, scale]
                });
            }
            GizmoResult::Scale { total } => self.scale(ui, cx, DVec3::from(total).as_vec3()),
            GizmoResult::Rotation { .. } | GizmoResult::Arcball { .. } => {
                let turn = DQuat::from(now.rotation).as_quat() * self.axes.conjugate();
                self.apply(cx, "Rotate", |[position, rotation, scale]| {
                    let turned = degrees_from_rotation(turn * Placement::new(position, rotation, scale).rotation);
                    [tidy(self.pivot + turn * (position - self.pivot)), tidy(turned), scale]
                });
            }
        }
    }
}

impl Manipulator {
    pub fn is_active(&self) -> bool {
        self.grip.is_some()
    }

    /// `view` is the viewport's own response. True while the pointer belongs to the gizmo.
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, view: &Response) -> bool {
        let held = self.grip.as_ref().map(|(grip, _)| grip.clone());
        let shown = held.or_else(|| Grip::of(cx, lens)).filter(|_| cx.tool == Tool::Select && !cx.drag_is_cancelled);
        let Some((center, grip)) = shown.and_then(|grip| Some((lens.project(grip.pivot)?, grip))) else {
            *self = Self::default();
            return false;
        };
        self.drawn = Some((center, grip.size));
        let was_active = self.is_active();
        self.handles_ui(ui, cx, lens, view, &grip);
        if !self.is_active() {
            if !grip.objects.iter().any(|(_, object)| matches!(object, Object::Shark(_))) {
                self.gold_handle_ui(ui, cx, lens, center, &grip);
            }
            tools::remove_button_ui(ui, cx, lens, center, grip.size + 24.0);
        }
        was_active || self.is_active()
    }

    fn handles_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, view: &Response, grip: &Grip) {
        let world = cx.editor.document.scene().world;
        let modes = grip
            .objects
            .iter()
            .map(|(_, object)| modes(object, &world))
            .fold(EnumSet::all(), |shared, own| shared & own);
        self.gizmo.update_config(GizmoConfig {
            view_matrix: lens.view_from_world.as_dmat4().into(),
            projection_matrix: lens.clip_from_view.as_dmat4().into(),
            viewport: lens.rect,
            modes,
            orientation: GizmoOrientation::Local,
            snapping: is_snapping(ui),
            snap_angle: 15.0_f32.to_radians(),
            pixels_per_point: ui.pixels_per_point(),
            visuals: GizmoVisuals {
                x_color: Color32::from_rgb(255, 92, 92),
                y_color: Color32::from_rgb(120, 230, 110),
                z_color: Color32::from_rgb(130, 175, 255),
                inactive_alpha: 0.85,
                stroke_width: 3.0,
                // Without scale handles in the way, the arrows end where the rings are.
                gizmo_size: grip.size + if modes.contains(GizmoMode::RotateZ) { 0.0 } else { 14.0 },
                ..GizmoVisuals::default()
            },
            ..GizmoConfig::default()
        });
        let (pointer, pressed, dragging) = ui.input(|input| {
            (
                input.pointer.latest_pos().unwrap_or_default(),
                input.pointer.primary_pressed(),
                input.pointer.primary_down(),
            )
        });
        let pressed = pressed && view.is_pointer_button_down_on();
        // A press counts where it happened, however far the pointer has gone within the frame.
        let pointer = ui.input(|input| input.pointer.press_origin()).filter(|_| pressed).unwrap_or(pointer);
        let hovered = pressed || (view.hovered() && !dragging);
        let interaction =
            GizmoInteraction { cursor_pos: (pointer.x, pointer.y), hovered, drag_started: pressed, dragging };
        let target = self.grip.as_ref().map_or_else(|| grip.transform(), |(_, now)| *now);
        match self.gizmo.update(interaction, &[target]) {
            Some((result, moved)) => {
                if view.dragged() {
                    grip.follow(ui, cx, result, &moved[0]);
                }
                self.grip = Some((grip.clone(), moved[0]));
            }
            None => drop(self.grip.take_if(|_| !dragging)),
        }
        let drawn = self.gizmo.draw();
        let mut mesh = egui::Mesh { indices: drawn.indices, ..Default::default() };
        for (position, [r, g, b, a]) in drawn.vertices.into_iter().zip(drawn.colors) {
            mesh.colored_vertex(position.into(), egui::Rgba::from_rgba_premultiplied(r, g, b, a).into());
        }
        ui.painter_at(lens.rect).add(mesh);
    }

    fn gold_handle_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, center: Pos2, grip: &Grip) {
        let at = center + vec2(0.707, 0.707) * (grip.size + 22.0);
        let response = ui.interact(
            Rect::from_center_size(at, vec2(22.0, 22.0)).intersect(lens.rect),
            ui.id().with("scale all"),
            Sense::DRAG,
        );
        let response =
            response.on_hover_cursor(egui::CursorIcon::ResizeNwSe).on_hover_text("Drag to scale all three axes.");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Scale all axes"));
        let square = Rect::from_center_size(at, egui::Vec2::splat(if response.hovered() { 15.0 } else { 12.0 }));
        ui.painter_at(lens.rect).rect(
            square,
            3.0,
            GOLD,
            Stroke::new(1.0_f32, Color32::from_black_alpha(160)),
            egui::StrokeKind::Outside,
        );
        let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) else {
            self.uniform_grip = None;
            return;
        };
        let (start, distance) =
            self.uniform_grip.get_or_insert_with(|| (grip.clone(), pointer.distance(center).max(1.0)));
        start.scale(ui, cx, Vec3::splat(pointer.distance(lens.project(start.pivot).unwrap_or(center)) / *distance));
    }
}
