//! The gizmo, which moves, turns and scales the selection in 3D.
//!
//! It is fed by hand and not through `GizmoExt::interact`, whose widget under the pointer
//! would take every drag from the camera and react to a pointer over other panels.

use std::f32::consts::FRAC_1_SQRT_2;

use egui::{
    Color32, CursorIcon, Mesh, Pos2, Rect, Response, Rgba, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
};
use glam::{DVec3, Vec3};
use transform_gizmo_egui::math::Transform as GizmoPose;
use transform_gizmo_egui::{
    Gizmo, GizmoConfig, GizmoInteraction, GizmoMode, GizmoOrientation, GizmoResult, GizmoVisuals,
};

use super::grip::Grip;
use super::ring::RingDrag;
use super::square::{Square, level_point};
use crate::render::Lens;
use crate::render::overlays::GOLD;
use crate::ui::actions::Cx;
use crate::ui::commands::Tool;
use crate::ui::views::aim::{SNAP_ANGLE_DEG, is_snapping};
use crate::ui::views::press::{dragged_to, pressed_at};
use crate::ui::views::remove_button::remove_button_ui;
use crate::ui::views::shown::Shown;

const X_COLOR: Color32 = Color32::from_rgb(255, 92, 92);
const Y_COLOR: Color32 = Color32::from_rgb(120, 230, 110);
const Z_COLOR: Color32 = Color32::from_rgb(130, 175, 255);
const INACTIVE_OPACITY: f32 = 0.85;
const STROKE_WIDTH: f32 = 3.0;
/// How far, in points, these lie beyond the rings' radius.
const BARE_ARROWS_BEYOND: f32 = 14.0;
const GOLD_HANDLE_BEYOND: f32 = 22.0;
const REMOVE_BUTTON_BEYOND: f32 = 24.0;

const DOWN_AND_RIGHT: Vec2 = Vec2::splat(FRAC_1_SQRT_2);
const GOLD_TARGET_SIZE: f32 = 22.0;
const GOLD_SIZE: f32 = 12.0;
const GOLD_HOVERED_SIZE: f32 = 15.0;
const GOLD_CORNER_RADIUS: f32 = 3.0;
const GOLD_OUTLINE: Stroke = Stroke { width: 1.0, color: Color32::from_black_alpha(160) };

/// A drag of an arrow, a ring or a scale handle.
struct HandleDrag {
    /// As at the press.
    grip: Grip,
    /// Where the gizmo has been taken since.
    pose: GizmoPose,
    ring: Option<RingDrag>,
}

/// A drag of the square.
struct Slide {
    /// As at the press.
    grip: Grip,
    /// The point of the square's plane that was pressed.
    from: Vec3,
}

/// A drag of the gold handle, which scales all three axes.
struct GoldDrag {
    /// As at the start.
    grip: Grip,
    /// The pointer's distance from the pivot then, in points.
    start_distance: f32,
}

/// At most one of the three drags is in progress. Losing the selection or the Select tool ends it.
#[derive(Default)]
pub struct Manipulator {
    gizmo: Gizmo,
    handle_drag: Option<HandleDrag>,
    slide: Option<Slide>,
    gold_drag: Option<GoldDrag>,
    /// The radius of the rings in points, if the last frame drew the gizmo.
    pub ring_radius: Option<f32>,
}

impl Manipulator {
    pub fn is_active(&self) -> bool {
        self.handle_drag.is_some() || self.slide.is_some()
    }

    /// `view` is the viewport's own response. True while the pointer belongs to the gizmo.
    pub fn ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response) -> bool {
        let grip = self.grip(cx, lens, shown);
        let center = grip.as_ref().and_then(|grip| lens.project(grip.pivot));
        let Some((grip, center)) = grip.zip(center) else {
            *self = Self::default();
            return false;
        };
        self.ring_radius = Some(grip.ring_radius);
        // A click on the square is one on the object that it covers.
        let is_square_clicked = self.slide.is_some() && view.clicked();
        let was_active = self.is_active();
        let square = Square::about(grip.pivot, lens, &grip);
        let is_on_square = square.as_ref().zip(pointer(ui, view)).is_some_and(|(square, at)| square.is_under(at));
        if is_on_square && let Some(pointer) = pressed_at(ui, view) {
            self.slide = Some(Slide { grip: grip.clone(), from: level_point(lens, grip.pivot, pointer) });
        }
        if self.slide.is_some() {
            self.slide_ui(ui, cx, lens, view);
        } else {
            self.handles_ui(ui, cx, lens, view, &grip, is_on_square);
        }
        if !self.is_active() {
            if let Some(square) = square.filter(|_| !was_active) {
                square_ui(ui, lens, square, is_on_square && view.hovered() && !view.dragged());
            }
            if grip.can_scale {
                self.gold_handle_ui(ui, cx, lens, center, &grip);
            }
            remove_button_ui(ui, cx, lens, shown, center, grip.ring_radius + REMOVE_BUTTON_BEYOND);
        }
        (was_active || self.is_active()) && !is_square_clicked
    }

    /// What the gizmo holds in this frame, if it is to be shown.
    fn grip(&self, cx: &Cx<'_>, lens: &Lens, shown: &Shown<'_>) -> Option<Grip> {
        if cx.tool != Tool::Select {
            return None;
        }
        match &self.handle_drag {
            Some(drag) => Some(drag.grip.clone()),
            None => Grip::of(shown, lens),
        }
    }

    fn slide_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, view: &Response) {
        let Some(Slide { grip, from }) = &self.slide else { return };
        let mut shift = Vec3::ZERO;
        if let Some(pointer) = dragged_to(view) {
            shift = level_point(lens, grip.pivot, pointer) - *from;
            grip.shift(ui, cx, shift);
        }
        if let Some(square) = Square::about(grip.pivot + shift, lens, grip) {
            square_ui(ui, lens, square, true);
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.slide = None;
        }
    }

    /// `is_covered` says that the pointer is on the square, which lies over the other handles.
    fn handles_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, view: &Response, grip: &Grip, is_covered: bool) {
        self.gizmo.update_config(config(ui, lens, grip));
        let pointer = pointer(ui, view).unwrap_or_default();
        let is_down = ui.input(|input| input.pointer.primary_down());
        let is_pressed = pressed_at(ui, view).is_some();
        let ring = self.handle_drag.as_ref().and_then(|drag| drag.ring);
        let interaction = GizmoInteraction {
            cursor_pos: ring.and_then(|ring| ring.stand_in(lens, grip, pointer)).unwrap_or(pointer).into(),
            hovered: !is_covered && (is_pressed || (view.hovered() && !is_down)),
            drag_started: is_pressed,
            dragging: is_down || dragged_to(view).is_some(),
        };
        let pose_before = self.handle_drag.as_ref().map_or_else(|| grip.pose(), |drag| drag.pose);
        if let Some((gesture, poses)) = self.gizmo.update(interaction, &[pose_before]) {
            let pose = poses[0];
            if dragged_to(view).is_some() {
                grip.follow(ui, cx, gesture, &pose);
            }
            let ring = ring.or_else(|| ring_drag(grip, gesture, pointer));
            self.handle_drag = Some(HandleDrag { grip: grip.clone(), pose, ring });
        }
        ui.painter_at(lens.rect).add(self.mesh());
        if !is_down && self.handle_drag.take().is_some() {
            self.gizmo = Gizmo::default();
        }
    }

    fn mesh(&self) -> Mesh {
        let drawn = self.gizmo.draw();
        let mut mesh = Mesh { indices: drawn.indices, ..Mesh::default() };
        for (position, [red, green, blue, alpha]) in drawn.vertices.into_iter().zip(drawn.colors) {
            mesh.colored_vertex(position.into(), Rgba::from_rgba_premultiplied(red, green, blue, alpha).into());
        }
        mesh
    }

    fn gold_handle_ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, center: Pos2, grip: &Grip) {
        let at = center + DOWN_AND_RIGHT * (grip.ring_radius + GOLD_HANDLE_BEYOND);
        let handle = gold_square_ui(ui, lens, at);
        if let Some(pointer) = dragged_to(&handle) {
            let pressed_at = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            let start_distance = pressed_at.distance(center).max(1.0);
            let drag = self.gold_drag.get_or_insert_with(|| GoldDrag { grip: grip.clone(), start_distance });
            let distance = pointer.distance(lens.project(drag.grip.pivot).unwrap_or(center));
            drag.grip.scale(ui, cx, Vec3::splat(distance / drag.start_distance));
        }
        if !handle.dragged() {
            self.gold_drag = None;
        }
    }
}

fn config(ui: &Ui, lens: &Lens, grip: &Grip) -> GizmoConfig {
    // Without rings or scale handles in the way, the arrows end where the rings would be.
    let beyond_rings = if grip.modes.contains(GizmoMode::RotateZ) { 0.0 } else { BARE_ARROWS_BEYOND };
    GizmoConfig {
        view_matrix: lens.view_from_world.as_dmat4().into(),
        projection_matrix: lens.clip_from_view.as_dmat4().into(),
        viewport: lens.rect,
        modes: grip.modes,
        orientation: GizmoOrientation::Local,
        snapping: is_snapping(ui),
        snap_angle: SNAP_ANGLE_DEG.to_radians(),
        pixels_per_point: ui.pixels_per_point(),
        visuals: GizmoVisuals {
            x_color: X_COLOR,
            y_color: Y_COLOR,
            z_color: Z_COLOR,
            inactive_alpha: INACTIVE_OPACITY,
            stroke_width: STROKE_WIDTH,
            gizmo_size: grip.ring_radius + beyond_rings,
            ..GizmoVisuals::default()
        },
        ..GizmoConfig::default()
    }
}

/// A press counts where it happened.
fn pointer(ui: &Ui, view: &Response) -> Option<Pos2> {
    pressed_at(ui, view).or_else(|| ui.input(|input| input.pointer.interact_pos()))
}

/// `Some` if `gesture`, which a press at `pressed_at` has begun, is that of a ring.
fn ring_drag(grip: &Grip, gesture: GizmoResult, pressed_at: Pos2) -> Option<RingDrag> {
    let GizmoResult::Rotation { axis, .. } = gesture else { return None };
    Some(RingDrag { axis: grip.axes * DVec3::from(axis).as_vec3(), pressed_at })
}

fn square_ui(ui: &Ui, lens: &Lens, square: Square, is_lit: bool) {
    if is_lit {
        ui.ctx().set_cursor_icon(CursorIcon::Move);
    }
    square.paint(&ui.painter_at(lens.rect), is_lit);
}

fn gold_square_ui(ui: &Ui, lens: &Lens, at: Pos2) -> Response {
    let target = Rect::from_center_size(at, Vec2::splat(GOLD_TARGET_SIZE)).intersect(lens.rect);
    let response = ui
        .interact(target, ui.id().with("scale all"), Sense::DRAG)
        .on_hover_cursor(CursorIcon::ResizeNwSe)
        .on_hover_text("Drag to scale all three axes.");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Scale all axes"));
    let size = if response.hovered() { GOLD_HOVERED_SIZE } else { GOLD_SIZE };
    let square = Rect::from_center_size(at, Vec2::splat(size));
    ui.painter_at(lens.rect).rect(square, GOLD_CORNER_RADIUS, GOLD, GOLD_OUTLINE, StrokeKind::Outside);
    response
}
