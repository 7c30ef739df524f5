//! The 3D viewport.

use egui::{PointerButton, Sense, Ui};
use glam::Vec3;

use super::follow::Follower;
use super::gizmo::Manipulator;
use super::paint;
use super::tools::{self, Navigation, NewWall};
use crate::geometry::Sphere;
use crate::render::{Banks, Lens, OrbitCamera, Stage};
use crate::ui::actions::{Cx, Tool};
use crate::ui::commands::FLY_KEYS;
use crate::ui::settings::ViewOptions;

#[derive(Default)]
pub struct Viewport {
    /// As of the last frame that showed the viewport.
    pub lens: Option<Lens>,
    pub manipulator: Manipulator,
    camera: Option<OrbitCamera>,
    wall: Option<NewWall>,
    follower: Follower,
    banks: Banks,
}

impl Viewport {
    /// Shows `focus`, or with none the whole world.
    pub fn frame(&mut self, focus: Option<Sphere>, options: &mut ViewOptions) {
        options.viewport_camera = self.camera.zip(focus).map(|(mut camera, sphere)| {
            camera.focus(sphere);
            camera
        });
        self.follower = if focus.is_some() { std::mem::take(&mut self.follower) } else { Follower::default() };
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let stage = Stage::new(&cx.editor.shown_scene().world);
        let whole = OrbitCamera::framing(stage.water, stage.world.is_flat(), rect.aspect_ratio());
        let (mut camera, navigation) = (cx.options.viewport_camera.unwrap_or(whole), Navigation::read(ui, &response));
        // Each left drag has one owner: the gizmo, a new wall, or else the camera.
        let is_dragged =
            response.dragged_by(PointerButton::Primary) && !navigation.is_pinching && !cx.drag_is_cancelled;
        if is_dragged && !self.manipulator.is_active() && self.wall.is_none() {
            camera.orbit(response.drag_delta());
        }
        camera.pan(rect, navigation.pan);
        camera.zoom(navigation.zoom);
        if !cx.keys_are_taken {
            camera.fly(flight(ui));
        }
        if let Some(target) = self.follower.follow(cx, camera.target.into()) {
            camera.target = target.into();
        }
        cx.options.viewport_camera = (camera != whole).then_some(camera);
        self.camera = Some(camera);
        let lens = *self.lens.insert(camera.lens(rect, &stage));
        paint::scene_ui(ui, cx, &lens, camera.target.into(), &mut self.banks);

        let aimed = response.interact_pointer_pos().and_then(|pointer| tools::aim(ui, cx, &lens, pointer));
        match (&self.wall, aimed) {
            (_, Some(from)) if cx.tool == Tool::Wall && ui.input(|input| input.pointer.primary_pressed()) => {
                self.wall = Some(NewWall::new(cx, from))
            }
            (Some(wall), Some(to)) if is_dragged => wall.stretch(ui, cx, to),
            _ => {}
        }
        self.wall.take_if(|_| !ui.input(|input| input.pointer.primary_down()));
        if !self.manipulator.ui(ui, cx, &lens, &response) {
            tools::pointer_ui(ui, cx, &lens, &response);
        }
    }
}

/// How far the held keys fly the camera this frame.
fn flight(ui: &Ui) -> Vec3 {
    let shares = ui.input(|input| {
        let axes = FLY_KEYS.map(|[plus, minus]| {
            f32::from(u8::from(input.key_down(plus))) - f32::from(u8::from(input.key_down(minus)))
        });
        let pace = if input.modifiers.command {
            0.0
        } else if input.modifiers.shift {
            1.2
        } else {
            0.35
        };
        Vec3::from(axes) * pace * input.stable_dt.min(0.1)
    });
    if shares != Vec3::ZERO {
        ui.ctx().request_repaint();
    }
    shares
}
