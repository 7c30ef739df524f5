//! The viewport's camera, and the order of what happens in one frame of it.

use egui::{InputState, Key, PointerButton, Response, Sense, Ui};
use glam::Vec3;

use super::manipulator::Manipulator;
use crate::geometry::Sphere;
use crate::render::{Banks, Lens, OrbitCamera};
use crate::ui::actions::Cx;
use crate::ui::commands::FLY_KEYS;
use crate::ui::settings::ViewOptions;
use crate::ui::views::follow::Follower;
use crate::ui::views::navigation::Navigation;
use crate::ui::views::shown::Shown;
use crate::ui::views::tools::{self, NewLine};
use crate::ui::views::{aim, paint};

/// How far the keys fly the camera in a second, as a share of its distance from its target; and with Shift.
const FLYING_PACE: f32 = 0.35;
const FAST_FLYING_PACE: f32 = 1.2;
/// A longer frame does not throw the camera farther.
const LONGEST_FLIGHT_SECONDS: f32 = 0.1;

/// Each left drag has one owner: the gizmo, a new line, or else the camera.
#[derive(Default)]
pub struct Viewport {
    /// As of the last frame that showed the viewport.
    pub lens: Option<Lens>,
    pub manipulator: Manipulator,
    /// As of the last frame too; the options hold none while it shows the whole world.
    camera: Option<OrbitCamera>,
    /// From the press to the release.
    new_line: Option<NewLine>,
    follower: Follower,
    banks: Banks,
}

impl Viewport {
    /// Shows `focus`, or with none the whole world.
    pub fn frame(&mut self, focus: Option<Sphere>, options: &mut ViewOptions) {
        let Some(sphere) = focus else {
            options.viewport_camera = None;
            self.follower = Follower::default();
            return;
        };
        options.viewport_camera = self.camera;
        if let Some(camera) = &mut options.viewport_camera {
            camera.focus(sphere);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (rect, view) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let shown = Shown::of(cx.editor);
        let navigation = Navigation::read(ui, &view);
        let is_dragged = view.dragged_by(PointerButton::Primary) && !navigation.is_pinching && !cx.drag_is_cancelled;
        let camera = self.move_camera(ui, cx, &shown, &navigation, &view, is_dragged);
        let lens = camera.lens(rect, &shown.stage);
        self.camera = Some(camera);
        self.lens = Some(lens);

        paint::scene_ui(ui, cx, &lens, &shown, camera.target.into(), &mut self.banks);
        self.new_line_ui(ui, cx, &lens, &shown, &view, is_dragged);
        let gizmo_has_pointer = self.manipulator.ui(ui, cx, &lens, &shown, &view);
        if !gizmo_has_pointer {
            tools::pointer_ui(ui, cx, &lens, &shown, &view);
        }
    }

    fn move_camera(
        &mut self,
        ui: &Ui,
        cx: &mut Cx<'_>,
        shown: &Shown<'_>,
        navigation: &Navigation,
        view: &Response,
        is_dragged: bool,
    ) -> OrbitCamera {
        let whole_world = OrbitCamera::framing(shown.stage.water, shown.world().is_flat(), view.rect.aspect_ratio());
        let mut camera = cx.options.viewport_camera.unwrap_or(whole_world);
        if is_dragged && !self.manipulator.is_active() && self.new_line.is_none() {
            camera.orbit(view.drag_delta());
        }
        camera.pan(view.rect, navigation.pan);
        camera.zoom(navigation.zoom);
        if !cx.keys_are_taken {
            let flight = ui.input(flight);
            camera.fly(flight);
            if flight != Vec3::ZERO {
                ui.ctx().request_repaint();
            }
        }
        if let Some(target) = self.follower.follow(cx, &shown.motion, camera.target.into()) {
            camera.target = target.into();
        }
        cx.options.viewport_camera = (camera != whole_world).then_some(camera);
        camera
    }

    fn new_line_ui(
        &mut self,
        ui: &Ui,
        cx: &mut Cx<'_>,
        lens: &Lens,
        shown: &Shown<'_>,
        view: &Response,
        is_dragged: bool,
    ) {
        if let Some(pointer) = view.interact_pointer_pos()
            && let Some(aimed_at) = aim::floor_under(ui, lens, &shown.stage, pointer)
        {
            if ui.input(|input| input.pointer.primary_pressed()) {
                self.new_line = NewLine::start(cx, aimed_at);
            } else if is_dragged && let Some(line) = &self.new_line {
                line.stretch(ui, cx, aimed_at);
            }
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.new_line = None;
        }
    }
}

/// How far the held keys fly the camera this frame: right, ahead and up.
fn flight(input: &InputState) -> Vec3 {
    // With Ctrl, the same keys are shortcuts.
    if input.modifiers.command {
        return Vec3::ZERO;
    }
    let held = |key: Key| f32::from(input.key_down(key));
    let direction = Vec3::from(FLY_KEYS.map(|[forwards, backwards]| held(forwards) - held(backwards)));
    let pace = if input.modifiers.shift { FAST_FLYING_PACE } else { FLYING_PACE };
    direction * pace * input.stable_dt.min(LONGEST_FLIGHT_SECONDS)
}
