//! The selection as the gizmo holds it, and the edits that moving the gizmo makes.

use egui::Ui;
use glam::{DQuat, DVec3, Quat, Vec3};
use transform_gizmo_egui::math::Transform as GizmoPose;
use transform_gizmo_egui::{EnumSet, GizmoMode, GizmoResult};

use crate::editor::{Edit, Placing};
use crate::geometry::{Placement, Sphere, degrees_from_rotation};
use crate::render::Lens;
use crate::scene::{Descriptor, Transform, Turning, World, tidy};
use crate::ui::actions::{Action, Cx};
use crate::ui::views::aim::{is_snapping, snap};
use crate::ui::views::shown::{Grabbed, Shown};

/// All in points: the room between an object's outline and the rings, and the limits of their radius.
const CLEARANCE: f32 = 16.0;
const MIN_RING_RADIUS: f32 = 48.0;
const MAX_RING_RADIUS: f32 = 4000.0;
/// The smallest that dragging makes a scale.
const MIN_SCALE: f32 = 0.05;
/// A shorter distance is only the gizmo's rounding.
const NEGLIGIBLE: f32 = 1e-3;

/// The selection and the gizmo as they are drawn. A drag keeps the one from its press.
#[derive(Clone)]
pub struct Grip {
    objects: Vec<Grabbed>,
    /// The gizmo's middle.
    pub pivot: Vec3,
    pub axes: Quat,
    /// In points.
    pub ring_radius: f32,
    /// The handles that every one of the objects has.
    pub modes: EnumSet<GizmoMode>,
    /// Whether every one of them can be scaled as a whole.
    pub can_scale: bool,
}

impl Grip {
    /// `None` if no selected object is drawn.
    pub fn of(shown: &Shown<'_>, lens: &Lens) -> Option<Self> {
        let Sphere { center, radius } = shown.selected_sphere()?;
        let axes = match &shown.selected[..] {
            [only] if only.descriptor().handles.turning == Turning::Free => only.placement(shown.world()).rotation,
            _ => Quat::IDENTITY,
        };
        let mut modes = EnumSet::all();
        for object in &shown.selected {
            modes &= modes_of(object.descriptor(), shown.world());
        }
        Some(Self {
            objects: shown.selected.iter().map(Grabbed::of).collect(),
            pivot: center,
            axes,
            ring_radius: (radius / lens.units_per_point(center) + CLEARANCE).clamp(MIN_RING_RADIUS, MAX_RING_RADIUS),
            modes,
            can_scale: shown.selected.iter().all(|object| object.descriptor().scaling.is_some()),
        })
    }

    /// Where the gizmo starts.
    pub fn pose(&self) -> GizmoPose {
        GizmoPose::from_scale_rotation_translation(DVec3::ONE, self.axes.as_dquat(), self.pivot.as_dvec3())
    }

    /// Takes the objects along with a gizmo that `gesture` has brought to `pose`.
    pub fn follow(&self, ui: &Ui, cx: &mut Cx<'_>, gesture: GizmoResult, pose: &GizmoPose) {
        let turn = DQuat::from(pose.rotation).as_quat() * self.axes.conjugate();
        match gesture {
            GizmoResult::Translation { .. } => self.shift(ui, cx, DVec3::from(pose.translation).as_vec3() - self.pivot),
            GizmoResult::Scale { total } => self.scale(ui, cx, DVec3::from(total).as_vec3()),
            GizmoResult::Rotation { .. } | GizmoResult::Arcball { .. } => self.turn(cx, turn),
        }
    }

    /// The axes that the gizmo did not move along keep their digits.
    pub fn shift(&self, ui: &Ui, cx: &mut Cx<'_>, shift: Vec3) {
        let is_untouched = shift.abs().cmplt(Vec3::splat(NEGLIGIBLE));
        self.place(cx, "Move", |start| {
            let position = Vec3::select(is_untouched, start.position, snap(ui, start.position + shift));
            Placing { position: Some(position), ..Placing::default() }
        });
    }

    /// Objects grow from their base, so that they stay on the floor.
    pub fn scale(&self, ui: &Ui, cx: &mut Cx<'_>, factor: Vec3) {
        let is_untouched = factor.cmpeq(Vec3::ONE);
        let least = Vec3::splat(if is_snapping(ui) { 1.0 } else { MIN_SCALE });
        self.place(cx, "Scale", |start| {
            let scale = Vec3::select(is_untouched, start.scale, snap(ui, start.scale * factor).max(least));
            Placing { position: Some(start.position), scale: Some(scale), ..Placing::default() }
        });
    }

    /// Turns the objects about the pivot. One that only spins keeps the digits of its position.
    fn turn(&self, cx: &mut Cx<'_>, turn: Quat) {
        self.place(cx, "Rotate", |start| {
            let turned = self.pivot + turn * (start.position - self.pivot);
            let only_spins = turned.distance(start.position) < NEGLIGIBLE;
            let orientation = Placement::new(start.position, start.rotation, start.scale).rotation;
            Placing {
                position: Some(if only_spins { start.position } else { tidy(turned) }),
                rotation: Some(tidy(degrees_from_rotation(turn * orientation))),
                ..Placing::default()
            }
        });
    }

    /// Gives each object what `placing_from` makes of its transform at the press.
    /// Every gesture sets the position, or an object that is drawn in the past would jump from the hand to its later one.
    fn place(&self, cx: &mut Cx<'_>, undo_name: &str, placing_from: impl Fn(&Transform) -> Placing) {
        let ids = self.objects.iter().map(|object| object.id);
        cx.act(Action::Hold(ids.collect()));
        let placings = self.objects.iter().map(|object| (object.id, placing_from(&object.transform)));
        cx.edit(undo_name, Edit::Place(placings.collect()));
    }
}

fn modes_of(descriptor: &Descriptor, world: &World) -> EnumSet<GizmoMode> {
    use GizmoMode::{RotateX, RotateY, RotateZ, ScaleX, ScaleY, ScaleZ};
    use GizmoMode::{TranslateX, TranslateY, TranslateZ};
    let handles = descriptor.handles;
    let mut modes = TranslateX | TranslateY;
    if handles.lifts {
        modes |= TranslateZ;
    }
    modes |= match handles.turning {
        Turning::Fixed => EnumSet::empty(),
        Turning::Upright => EnumSet::only(RotateZ),
        Turning::Free => RotateX | RotateY | RotateZ,
    };
    if handles.stretches {
        modes |= ScaleX | ScaleY | ScaleZ;
    }
    if world.is_flat() {
        modes -= TranslateZ | RotateX | RotateY | ScaleZ;
    }
    modes
}
