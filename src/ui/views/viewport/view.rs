//! The viewport's camera, and the order of what happens in one frame of it.

use egui::{PointerButton, Response, Sense, Ui};
use glam::Vec3;

use super::flight::Flight;
use super::manipulator::Manipulator;
use crate::geometry::Sphere;
use crate::render::{Lens, OrbitCamera};
use crate::ui::actions::Cx;
use crate::ui::settings::ViewOptions;
use crate::ui::views::aim;
use crate::ui::views::camera::{Follower, Navigation};
use crate::ui::views::drawing::Drawing;
use crate::ui::views::press::{self, Press};
use crate::ui::views::shown::Shown;
use crate::ui::views::tools::{self, NewLine};

/// Each left drag has one owner: the gizmo, a new line, or else the camera.
#[derive(Default)]
pub struct Viewport {
    /// As of the last frame that showed the viewport.
    pub lens: Option<Lens>,
    pub manipulator: Manipulator,
    /// From the press to the release.
    new_line: Option<NewLine>,
    press: Press,
    flight: Flight,
    follower: Follower,
    drawing: Drawing,
}

impl Viewport {
    /// Shows `focus`, or with none the whole world; in open water, the fish.
    pub fn frame(&mut self, focus: Option<Sphere>, options: &mut ViewOptions) {
        self.follower.frame(focus);
        if focus.is_none() {
            options.viewport_camera = None;
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (rect, view) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        self.press.begin_frame(ui, cx, &view);
        let portion = self.drawing.portion(ui, cx.editor);
        let shown = Shown::of(cx.editor, portion.as_ref());
        let camera = self.move_camera(ui, cx, &shown, &view);
        let lens = camera.lens(rect, &shown.stage);
        self.lens = Some(lens);

        self.drawing.ui(ui, cx, &lens, &shown, camera.target.into());
        if self.press.is_called_off(cx) {
            self.new_line = None;
            self.manipulator = Manipulator::default();
        } else {
            self.new_line_ui(ui, cx, &lens, &shown, &view);
            let gizmo_has_pointer = shown.is_editable && self.manipulator.ui(ui, cx, &lens, &shown, &view);
            if !gizmo_has_pointer {
                tools::pointer_ui(ui, cx, &lens, &shown, &view);
            }
        }
        self.press.end_frame(ui, cx);
    }

    fn move_camera(&mut self, ui: &Ui, cx: &mut Cx<'_>, shown: &Shown<'_>, view: &Response) -> OrbitCamera {
        let aspect = view.rect.aspect_ratio();
        let navigation = Navigation::read(ui, view);
        let whole_world = OrbitCamera::framing(shown.stage.water, shown.world().is_flat(), aspect);
        let mut camera = cx.options.viewport_camera.unwrap_or(whole_world);
        if let Some(focus) = self.follower.take_focus(cx, &shown.motion) {
            camera.focus(focus, aspect, &shown.stage);
        }
        if let Some(target) = self.follower.follow(cx, &shown.motion, camera.target.into()) {
            camera.target = target.into();
        }
        let is_taken = self.manipulator.is_active() || self.new_line.is_some() || self.press.is_called_off(cx);
        if view.dragged_by(PointerButton::Primary) && !is_taken {
            camera.orbit(view.drag_delta());
        }
        camera.zoom(navigation.zoom);
        // So far the target was to stay in the middle. What follows is to keep the direction of view.
        camera.tilt_above_floor(&shown.stage);

        camera.pan(view.rect, navigation.pan);
        let flight = ui.input(|input| self.flight.step(input, cx.keys_are_taken));
        camera.fly(flight);
        if flight != Vec3::ZERO {
            ui.ctx().request_repaint();
        }
        camera.lift_above_floor(&shown.stage);
        cx.options.viewport_camera = (camera != whole_world).then_some(camera);
        camera
    }

    fn new_line_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response) {
        let floor_under = |pointer| aim::floor_under(ui, lens, &shown.stage, pointer);
        if let Some(pressed_at) = press::pressed_at(ui, view) {
            self.new_line = floor_under(pressed_at).and_then(|from| NewLine::start(cx, from));
        }
        if let Some(line) = &self.new_line
            && let Some(to) = press::dragged_to(view).and_then(floor_under)
        {
            line.stretch(ui, cx, to);
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.new_line = None;
        }
    }
}
