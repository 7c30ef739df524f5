//! What the tools do, the same in both views.

use egui::{Color32, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use glam::Vec2;

use super::motion;
use super::paint::floor_point;
use crate::editor::{Edit, Selection, factory};
use crate::geometry::Placement;
use crate::render::{self, Lens, Picked, Stage, overlay};
use crate::scene::Object;
use crate::ui::actions::{Action, Cx, Tool};
use crate::ui::commands::Command;

pub fn is_snapping(ui: &Ui) -> bool {
    ui.input(|input| input.modifiers.command)
}

/// The point of the floor under `pointer`, on a whole unit while snapping.
pub fn aim(ui: &Ui, cx: &Cx<'_>, lens: &Lens, pointer: Pos2) -> Option<Vec2> {
    let point = floor_point(&lens.ray(pointer), &Stage::new(&cx.editor.document.scene().world))?;
    Some(if is_snapping(ui) { point.round() } else { point })
}

/// The end of a wall from `from` towards `to`: while snapping, of whole length and at a multiple of 15°.
pub fn wall_end(ui: &Ui, from: Vec2, to: Vec2) -> Vec2 {
    let notch = 15.0_f32.to_radians();
    if is_snapping(ui) {
        from + Vec2::from_angle(((to - from).to_angle() / notch).round() * notch) * from.distance(to).round()
    } else {
        to
    }
}

/// Adds what `tool` places at `at`.
pub fn place(cx: &mut Cx<'_>, tool: Tool, at: Vec2) {
    let scene = cx.editor.document.scene();
    let object = match tool {
        Tool::Rock => factory::rock(scene, at, cx.options.rock_radius),
        Tool::Wall => factory::wall(scene, at - Vec2::X * 12.0, at + Vec2::X * 12.0),
        Tool::Seaweed => factory::seaweed(scene, at),
        Tool::Shark => factory::shark(scene, at),
        Tool::Select | Tool::Erase => return,
    };
    add(cx, object);
}

fn add(cx: &mut Cx<'_>, object: Object) {
    cx.edit(format!("Add {}", object.kind_name()), Edit::AddObjects(vec![object]));
}

/// A wall that is being drawn.
pub struct NewWall {
    from: Vec2,
    /// Its place among the objects.
    index: usize,
}

impl NewWall {
    pub fn new(cx: &Cx<'_>, from: Vec2) -> Self {
        Self { from, index: cx.editor.document.scene().objects.len() }
    }

    pub fn stretch(&self, ui: &Ui, cx: &mut Cx<'_>, to: Vec2) {
        let scene = cx.editor.document.scene();
        let wall = factory::wall(scene, self.from, wall_end(ui, self.from, to));
        if scene.objects.len() > self.index {
            cx.edit("Add Wall", Edit::SetObjects(vec![(self.index, wall)]))
        } else {
            add(cx, wall)
        }
    }
}

/// Acts on a click in a view, and shows under the pointer what a click would do.
pub fn pointer_ui(ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, response: &Response) {
    let (document, motion) = (&cx.editor.document, motion(cx.editor));
    if let Some(pointer) = response.hover_pos().filter(|_| cx.tool != Tool::Select && !response.dragged()) {
        ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
        if let Some(at) = aim(ui, cx, lens, pointer).filter(|_| cx.tool == Tool::Rock) {
            let floor = Placement::new(
                at.extend(Stage::new(&document.scene().world).water.min.z),
                glam::Vec3::ZERO,
                glam::Vec3::ONE,
            );
            overlay::dashed_ring(&ui.painter_at(lens.rect), lens, &floor, glam::Vec3::ZERO, cx.options.rock_radius);
        }
    }
    let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) else { return };
    match cx.tool {
        Tool::Select => {
            let shift = ui.input(|input| input.modifiers.shift);
            cx.act(Action::Select(match render::pick(lens, document.scene(), &motion, pointer) {
                Some(Picked::Object(index)) => document.selection.clicked(index, shift),
                _ if shift && !document.selection.objects().is_empty() => document.selection.clone(),
                Some(Picked::Fish(id)) => Selection::Fish(id),
                None => Selection::Nothing,
            }));
        }
        Tool::Erase => {
            if let Some((index, _)) = render::pick_object(lens, document.scene(), &motion, pointer) {
                cx.edit("Erase", Edit::RemoveObjects(vec![index]));
            }
        }
        tool => aim(ui, cx, lens, pointer).into_iter().for_each(|at| place(cx, tool, at)),
    }
}

/// The floating ✕, `distance` points up and to the right of `center`.
pub fn remove_button_ui(ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, center: Pos2, distance: f32) {
    if !lens.rect.expand(distance).contains(center) {
        return;
    }
    let at = lens.rect.shrink(14.0).clamp(center + vec2(0.707, -0.707) * distance);
    let response = ui
        .interact(Rect::from_center_size(at, vec2(22.0, 22.0)), ui.id().with("remove"), Sense::click())
        .on_hover_text(Command::Delete.entry().help);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, "Remove selection"));
    let painter = ui.painter_at(lens.rect);
    painter.circle(
        at,
        if response.hovered() { 11.0 } else { 9.5 },
        Color32::from_rgb(205, 55, 50),
        Stroke::new(1.0_f32, Color32::WHITE),
    );
    for arm in [vec2(3.6, 3.6), vec2(3.6, -3.6)] {
        painter.line_segment([at - arm, at + arm], Stroke::new(1.8_f32, Color32::WHITE));
    }
    if response.clicked() {
        cx.act(Action::Run(Command::Delete));
    }
}

/// What the wheel, the other buttons and two fingers ask of a camera this frame.
pub struct Navigation {
    pub pan: egui::Vec2,
    pub zoom: f32,
    pub focus: Pos2,
    pub is_pinching: bool,
}

impl Navigation {
    pub fn read(ui: &Ui, response: &Response) -> Self {
        if let Some(touch) =
            ui.input(egui::InputState::multi_touch).filter(|touch| response.rect.contains(touch.start_pos))
        {
            return Self {
                pan: touch.translation_delta,
                zoom: touch.zoom_delta,
                focus: touch.center_pos,
                is_pinching: true,
            };
        }
        let is_panning =
            response.dragged_by(egui::PointerButton::Secondary) || response.dragged_by(egui::PointerButton::Middle);
        let wheel = || ui.input(|input| (input.smooth_scroll_delta.y * 0.003).exp() * input.zoom_delta());
        Self {
            pan: if is_panning { response.drag_delta() } else { egui::Vec2::ZERO },
            zoom: if response.hovered() { wheel() } else { 1.0 },
            focus: response.hover_pos().unwrap_or(response.rect.center()),
            is_pinching: false,
        }
    }
}
