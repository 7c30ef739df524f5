//! The canvas's camera, and the order of what happens in one frame of it.

use egui::{Color32, Painter, Rect, Response, Sense, Stroke, Ui};
use glam::{Vec2, Vec3};

use super::drag::Drag;
use super::grab::drag_at;
use super::knob::Knob;
use crate::geometry::Sphere;
use crate::render::overlays::{self, GOLD};
use crate::render::{Follower, Lens, PlanCamera};
use crate::scene::{Footprint, Object, World};
use crate::ui::actions::Cx;
use crate::ui::commands::Tool;
use crate::ui::settings::{GizmoMode, ViewOptions};
use crate::ui::views::camera::{Navigation, pursuit};
use crate::ui::views::controls::{ContextMenu, strip_ui};
use crate::ui::views::drawing::Drawing;
use crate::ui::views::handling::{Grip, Pen, UP_AND_RIGHT, dots_ui, lure_ui, remove_button_ui};
use crate::ui::views::press::{self, Press};
use crate::ui::views::shown::Shown;
use crate::ui::views::tools;

/// In a larger selection, only the first objects show their handles.
const MOST_WITH_HANDLES: usize = 200;
/// All in points.
const END_HANDLE_RADIUS: f32 = 5.0;
const END_HANDLE_OUTLINE: f32 = 1.0;
const REMOVE_BUTTON_CLEARANCE: f32 = 22.0;
/// The remove button changes sides when the knob's direction is nearer to its own than this.
const CROWDED_COSINE: f32 = 0.8;

#[derive(Default)]
pub struct Canvas {
    /// As of the last frame that showed the canvas.
    pub lens: Option<Lens>,
    /// Decided at the press, since a shark may have swum on by the time that the pointer moves.
    /// The release ends it, and so do Esc and a second finger.
    drag: Option<Drag>,
    knob: Knob,
    pen: Pen,
    menu: ContextMenu,
    press: Press,
    follower: Follower,
    /// The height of what the camera last went to in open water, where fish may swim any way from the world's box.
    level: Option<f32>,
    drawing: Drawing,
}

impl Canvas {
    /// Shows `focus`, or with none the whole world; in open water, the fish.
    pub fn frame(&mut self, focus: Option<Sphere>, options: &mut ViewOptions) {
        self.follower.frame(focus);
        if focus.is_none() {
            options.canvas_camera = None;
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (rect, view) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        self.press.begin_frame(ui, cx, &view);
        let portion = self.drawing.portion(ui, cx.editor);
        let shown = Shown::of(cx.editor, portion.as_ref()).with_sketches(cx);
        let camera = self.move_camera(cx, &shown, &Navigation::read(ui, &view), rect);
        let level = self.level.filter(|_| !shown.stage.has_floor()).unwrap_or(shown.stage.water.center().z);
        let lens = camera.lens(rect, &shown.stage, level);
        self.lens = Some(lens);

        let center = Vec2::from(camera.center).extend(level);
        self.drawing.ui(ui, cx, &lens, &shown, center);
        overlays::scale_bar(&ui.painter_at(rect), &lens, shown.world().unit);
        if shown.is_editable {
            self.drag_ui(ui, cx, &lens, &shown, &view);
            self.selection_ui(ui, cx, &lens, &shown, &view);
        }
        dots_ui(ui, cx, &lens, &shown);
        self.pen.ui(ui, cx, &lens, &shown, &view);
        lure_ui(ui, cx, &lens, &shown, &view, center);
        tools::pointer_ui(ui, cx, &lens, &shown, &view);
        self.press.end_frame(ui, cx);
        self.menu.ui(ui, cx, &lens, &shown, &view, &self.press);
        strip_ui(ui, cx, &lens, |_, _| {});
    }

    fn move_camera(&mut self, cx: &mut Cx<'_>, shown: &Shown<'_>, navigation: &Navigation, rect: Rect) -> PlanCamera {
        let whole_world = PlanCamera::framing(shown.stage.water, rect.aspect_ratio());
        let mut camera = cx.options.canvas_camera.unwrap_or(whole_world);
        if let Some(focus) = self.follower.take_focus(pursuit(cx), shown.motion_of(pursuit(cx).fish)) {
            camera = PlanCamera::focused_on(focus, rect.aspect_ratio());
            self.level = Some(focus.center.z);
        }
        camera.pan(rect, navigation.pan);
        if navigation.zoom != 1.0 {
            camera.zoom(rect, navigation.focus, navigation.zoom);
        }
        let center = Vec2::from(camera.center).extend(self.level.unwrap_or_default());
        if let Some(center) = self.follower.follow(pursuit(cx), shown.motion_of(pursuit(cx).fish), center) {
            camera.center = center.truncate().into();
            self.level = Some(center.z);
        }
        cx.options.canvas_camera = (camera != whole_world).then_some(camera);
        camera
    }

    fn drag_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response) {
        if let Some(pointer) = press::pressed_at(ui, view) {
            self.drag = drag_at(ui, cx, lens, shown, pointer);
        }
        if self.press.is_called_off(cx) {
            self.drag = None;
            self.knob = Knob::default();
        }
        if let Some(drag) = &self.drag {
            if let Some(pointer) = press::dragged_to(view) {
                drag.update(ui, cx, lens, shown, pointer);
            }
        } else if cx.tool == Tool::Select
            && let Some(pointer) = view.hover_pos()
            && let Some(would_start) = drag_at(ui, cx, lens, shown, pointer)
        {
            ui.ctx().set_cursor_icon(would_start.cursor());
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.drag = None;
        }
    }

    fn selection_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response) {
        let painter = ui.painter_at(lens.rect);
        for object in shown.movable().take(MOST_WITH_HANDLES) {
            paint_handles(&painter, lens, shown.world(), object);
        }
        let grip = Grip::of(shown).filter(|_| cx.tool == Tool::Select && !view.dragged());
        let Some(grip) = grip.filter(|grip| lens.may_show(grip.sphere.center, grip.sphere.radius)) else { return };
        let Some(center) = lens.project(grip.sphere.center) else { return };
        let mut corner = UP_AND_RIGHT;
        if grip.allows(GizmoMode::Rotate) && self.knob.ui(ui, cx, lens, &grip, center).dot(corner) > CROWDED_COSINE {
            corner.x = -corner.x;
        }
        let radius_in_points = grip.sphere.radius / lens.units_per_point(grip.sphere.center);
        remove_button_ui(ui, cx, lens, shown, center, corner * (radius_in_points + REMOVE_BUTTON_CLEARANCE));
    }
}

fn paint_handles(painter: &Painter, lens: &Lens, world: &World, object: &Object) {
    match object.descriptor().footprint {
        Footprint::Point | Footprint::Trail => {}
        Footprint::Round => overlays::dashed_ring(painter, lens, &object.placement(world), Vec3::ZERO, 1.0),
        Footprint::Line => {
            for end in object.transform.ends() {
                if let Some(at) = lens.project(end.extend(0.0)) {
                    painter.circle(at, END_HANDLE_RADIUS, GOLD, Stroke::new(END_HANDLE_OUTLINE, Color32::BLACK));
                }
            }
        }
    }
}
