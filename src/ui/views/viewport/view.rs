//! The viewport's camera, and the order of what happens in one frame of it.

use egui::{CursorIcon, PointerButton, Pos2, Rect, Response, Sense, Ui};
use glam::Vec3;

use super::filming::{Filming, frame_in, paint_mask};
use super::flight::Flight;
use super::manipulator::Manipulator;
use crate::geometry::Sphere;
use crate::render::{Follower, Lens, OrbitCamera, Viewpoint};
use crate::scene::Shot;
use crate::ui::actions::Cx;
use crate::ui::commands::Tool;
use crate::ui::settings::ViewOptions;
use crate::ui::views::aim;
use crate::ui::views::camera::{Navigation, pursuit};
use crate::ui::views::controls::{ContextMenu, Turn, axis_widget_ui, camera_buttons_ui, gizmo_buttons_ui, strip_ui};
use crate::ui::views::drawing::Drawing;
use crate::ui::views::handling::{Grip, Marquee, Pen, dots_ui, lure_ui};
use crate::ui::views::press::{self, Press};
use crate::ui::views::shown::Shown;
use crate::ui::views::tools::{self, NewLine};

/// Each left drag has one owner: the gizmo, a new line, a box, or else the camera.
#[derive(Default)]
pub struct Viewport {
    /// As of the last frame that showed the viewport.
    pub lens: Option<Lens>,
    pub view: Option<OrbitCamera>,
    pub filming: Filming,
    pub manipulator: Manipulator,
    /// Whether the next drag selects a box.
    pub awaits_box: bool,
    /// Both from the press to the release. A box has its first corner beside it.
    new_line: Option<NewLine>,
    marquee: Option<(Marquee, Pos2)>,
    /// What the camera is to do in the next frame.
    turn: Option<Turn>,
    pen: Pen,
    menu: ContextMenu,
    press: Press,
    flight: Flight,
    follower: Follower,
    drawing: Drawing,
}

impl Viewport {
    /// Shows `focus`, or with none the whole world; in open water, the fish.
    pub fn frame(&mut self, focus: Option<Sphere>, options: &mut ViewOptions) {
        self.filming.leave();
        self.follower.frame(focus);
        if focus.is_none() {
            let viewpoint = options.viewport_camera.take().and_then(|camera| camera.viewpoint());
            self.turn = viewpoint.map(|viewpoint| Turn::LookFrom(Some(viewpoint)));
        }
    }

    /// `None` is in perspective.
    pub fn look_from(&mut self, viewpoint: Option<Viewpoint>) {
        self.turn = Some(Turn::LookFrom(viewpoint));
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (rect, view) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        self.press.begin_frame(ui, cx, &view);
        let portion = self.drawing.portion(ui, cx.editor);
        let mut shown = Shown::of(cx.editor, portion.as_ref()).with_sketches(cx);
        let filmed = self.filming.shot(cx.editor, &shown.motion);
        let (camera, shot) = self.move_camera(ui, cx, &shown, &view, filmed.map(|(_, shot)| shot));
        let lens = match shot {
            Some(shot) => OrbitCamera::lens_of_shot(shot, rect, frame_in(rect), &shown.stage),
            None => camera.lens(rect, &shown.stage),
        };
        self.lens = Some(lens);
        self.view = Some(camera);
        if let Some((own_camera, _)) = filmed.filter(|_| shot.is_some()) {
            shown.motion.has_sketches = false;
            shown.is_filmed = true;
            shown.selected.retain(|object| object.id != own_camera);
        }

        self.drawing.ui(ui, cx, &lens, &shown, camera.target.into());
        if shown.is_filmed {
            paint_mask(ui, rect, cx.is_bare);
        }
        let grip = Grip::of(&shown).filter(|_| shown.is_editable && cx.tool == Tool::Select);
        if self.press.is_called_off(cx) {
            self.new_line = None;
            self.marquee = None;
            self.manipulator = Manipulator::default();
        } else {
            self.new_line_ui(ui, cx, &lens, &shown, &view);
            let is_boxing = self.awaits_box || (self.marquee.is_some() && view.dragged());
            let gizmo_has_pointer =
                self.manipulator.ui(ui, cx, &lens, &shown, grip.as_ref().filter(|_| !is_boxing), &view);
            if !gizmo_has_pointer {
                self.marquee_ui(ui, cx, &lens, &shown, &view);
                self.pen.ui(ui, cx, &lens, &shown, &view);
                tools::pointer_ui(ui, cx, &lens, &shown, &view);
            }
        }
        dots_ui(ui, cx, &lens, &shown);
        lure_ui(ui, cx, &lens, &shown, &view, camera.target.into());
        self.press.end_frame(ui, cx);

        self.menu.ui(ui, cx, &lens, &shown, &view, &self.press);
        strip_ui(ui, cx, &lens, |ui, cx| {
            gizmo_buttons_ui(ui, cx, &lens, grip.as_ref(), self.awaits_box);
            camera_buttons_ui(ui, cx, shown.is_filmed);
        });
        if let Some(request) = axis_widget_ui(ui, cx, &lens, &shown.stage, camera.viewpoint()) {
            self.turn = Some(request);
            ui.ctx().request_repaint();
        }
    }

    fn marquee_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response) {
        if let Some(corner) = press::pressed_at(ui, view) {
            // Shift also makes a flight faster.
            let is_asked_for =
                self.awaits_box || (ui.input(|input| input.modifiers.shift) && !self.flight.is_under_way());
            let can_select = shown.is_editable && cx.tool == Tool::Select;
            self.marquee = (is_asked_for && can_select).then(|| (Marquee::start(ui, cx), corner));
            self.awaits_box = false;
        }
        if let Some((marquee, corner)) = &self.marquee
            && let Some(pointer) = press::dragged_to(view)
        {
            marquee.stretch(ui, cx, lens, shown, Rect::from_two_pos(*corner, pointer));
        }
        if self.awaits_box && view.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.marquee = None;
        }
    }

    /// Gives `shot` back while the view is still its picture. Any move of the view leaves it, from where it stands.
    fn move_camera(
        &mut self,
        ui: &Ui,
        cx: &mut Cx<'_>,
        shown: &Shown<'_>,
        view: &Response,
        shot: Option<Shot>,
    ) -> (OrbitCamera, Option<Shot>) {
        let aspect = view.rect.aspect_ratio();
        let navigation = Navigation::read(ui, view);
        let whole_world = OrbitCamera::framing(shown.stage.water, shown.world().is_flat(), aspect);
        let mut camera = cx.options.viewport_camera.unwrap_or(whole_world);
        let is_drawing = self.new_line.is_some() || self.marquee.is_some();
        let is_taken = self.manipulator.is_active() || is_drawing || self.press.is_called_off(cx);
        let orbits = view.dragged_by(PointerButton::Primary) && !is_taken;
        let flight = ui.input(|input| self.flight.step(input, cx.keys_are_taken));
        if let Some(shot) = shot {
            camera = OrbitCamera::of_shot(shot);
            if !orbits && navigation.is_still() && flight == Vec3::ZERO && self.turn.is_none() {
                return (camera, Some(shot));
            }
            self.filming.leave();
        }
        match self.turn.take() {
            Some(Turn::Orbit(delta)) => camera.orbit(delta),
            Some(Turn::LookFrom(viewpoint)) => camera.look_from(viewpoint),
            None => {}
        }
        if let Some(focus) = self.follower.take_focus(pursuit(cx), shown.motion_of(pursuit(cx).fish)) {
            camera.focus(focus, aspect, &shown.stage);
        }
        if let Some(target) = self.follower.follow(pursuit(cx), shown.motion_of(pursuit(cx).fish), camera.target.into())
        {
            camera.target = target.into();
        }
        if orbits {
            camera.orbit(view.drag_delta());
        }
        camera.zoom(navigation.zoom);
        // So far the target was to stay in the middle. What follows is to keep the direction of view.
        camera.tilt_above_floor(&shown.stage);

        camera.pan(view.rect, navigation.pan);
        camera.fly(flight);
        if flight != Vec3::ZERO {
            ui.ctx().request_repaint();
        }
        camera.lift_above_floor(&shown.stage);
        cx.options.viewport_camera = (camera != whole_world).then_some(camera);
        (camera, None)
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
