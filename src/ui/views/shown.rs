//! What the views show. They draw it, pick from it and start every drag from it.
//!
//! While the run is rewound to before an edit, this is not the document. So a view reads the document's scene only to
//! build an edit, which goes by id.

use std::collections::{HashMap, HashSet};

use egui::Pos2;
use glam::Vec3;

use crate::editor::{Editor, Swimmer};
use crate::geometry::{Bounds, Sphere, degrees_facing};
use crate::render::{self, Lens, Motion, Picked, Portion, Stage};
use crate::scene::{Object, ObjectId, Transform, World};
use crate::ui::actions::Cx;

/// However short its senses, a framed fish gets this many body lengths around it.
const MIN_FRAMED_LENGTHS: f32 = 3.0;

/// The moment on screen.
pub struct Shown<'a> {
    pub motion: Motion<'a>,
    /// The real fish, while they swim beside those of `motion`.
    pub ghosts: Option<Motion<'a>>,
    pub stage: Stage,
    /// The selected objects that this moment has and does not hide; sharks where and as they swim now.
    pub selected: Vec<Object>,
    /// False while the run is a study's or a recording. Swimmers can be picked then, but nothing can be changed.
    pub is_editable: bool,
    /// Whether the view is the picture of one of the scene's cameras.
    pub is_filmed: bool,
}

/// An object as it was drawn when a drag began.
#[derive(Clone, Copy)]
pub struct Grabbed {
    pub id: ObjectId,
    pub transform: Transform,
}

impl Grabbed {
    pub fn of(object: &Object) -> Self {
        Self { id: object.id, transform: object.transform }
    }
}

impl<'a> Shown<'a> {
    pub fn of(editor: &'a Editor, portion: Option<&'a Portion>) -> Self {
        let scene = editor.shown_scene();
        let (before, blend) = editor.playback.blend();
        let motion = Motion {
            before,
            now: editor.playback.frame(),
            blend,
            scene,
            held: &editor.held,
            has_sketches: false,
            portion,
        };
        let real = editor.real_moment().map(|real| Motion {
            before: &real.before,
            now: &real.now,
            blend: real.blend,
            ..motion
        });
        let (motion, ghosts) = match real {
            Some(real) if editor.shows_tracks_alone() => (real, None),
            _ => (motion, real),
        };
        let selected_ids: HashSet<ObjectId> = editor.document.selection.objects().iter().copied().collect();
        let selected = scene.objects.iter().filter(|object| !object.hidden && selected_ids.contains(&object.id));
        let mut selected = motion.objects_now(selected);
        face_as_they_swim(&mut selected, &motion);
        Self {
            motion,
            ghosts,
            stage: Stage::new(&scene.world),
            selected,
            is_editable: !editor.shows_guest(),
            is_filmed: false,
        }
    }

    /// The same with guides, cameras and start places, if `cx` wants them.
    pub fn with_sketches(mut self, cx: &Cx<'_>) -> Self {
        self.motion.has_sketches = cx.options.guides && !cx.is_bare;
        self
    }

    /// The one that has the fish with this id, if any does.
    pub fn motion_of(&self, fish: Option<u32>) -> &Motion<'a> {
        let is_real = fish.is_some_and(|id| Swimmer::Fish(id).is_real());
        self.ghosts.as_ref().filter(|_| is_real).unwrap_or(&self.motion)
    }

    /// What is under `pointer`. Of a fish and a ghost, the one that is nearer to it.
    pub fn pick(&self, lens: &Lens, pointer: Pos2) -> Option<Picked> {
        let picked = render::pick(lens, &self.motion, pointer);
        let ghosts = self.ghosts.map(|ghosts| Motion { has_sketches: self.motion.has_sketches, ..ghosts });
        let miss = |id: u32| Some(lens.project(self.motion_of(Some(id)).fish_by_id(id)?.position)?.distance(pointer));
        match (picked, ghosts.and_then(|ghosts| render::pick(lens, &ghosts, pointer))) {
            (Some(Picked::Fish(fish)), Some(Picked::Fish(ghost))) if miss(fish) <= miss(ghost) => picked,
            (_, ghost @ Some(Picked::Fish(_))) => ghost,
            _ => picked,
        }
    }

    pub fn world(&self) -> &World {
        &self.stage.world
    }

    /// A sphere about the selected objects, if there are any.
    pub fn selected_sphere(&self) -> Option<Sphere> {
        self.sphere_about(&self.selected)
    }

    /// Those of the selected objects that are not locked.
    pub fn movable(&self) -> impl Iterator<Item = &Object> {
        self.selected.iter().filter(|object| !object.locked)
    }

    pub fn sphere_about<'o>(&self, objects: impl IntoIterator<Item = &'o Object>) -> Option<Sphere> {
        let spheres: Vec<Sphere> = objects.into_iter().map(|object| self.stage.bounding_sphere(object)).collect();
        let center = Bounds::around(spheres.iter().map(|sphere| sphere.center)).center();
        let reaches = spheres.iter().map(|sphere| sphere.center.distance(center) + sphere.radius);
        Some(Sphere { center, radius: reaches.reduce(f32::max)? })
    }

    /// A sphere about the fish with this id and its zones, if it lives.
    fn fish_sphere(&self, id: u32) -> Option<Sphere> {
        let motion = self.motion_of(Some(id));
        let frame = motion.now;
        let center = motion.fish_by_id(id)?.position;
        let (type_index, _) = frame.locate(id)?;
        let least_radius = frame.scene.fish_types[type_index].length * MIN_FRAMED_LENGTHS;
        Some(Sphere { center, radius: frame.schools[type_index].reach.max(least_radius) })
    }
}

/// A turn then starts from the heading that is seen, and not from the one at the start.
fn face_as_they_swim(objects: &mut [Object], motion: &Motion<'_>) {
    let headings: HashMap<ObjectId, Vec3> = motion.sharks().map(|shark| (shark.object, shark.heading)).collect();
    for object in objects {
        let Some(heading) = headings.get(&object.id) else { continue };
        let rotation = &mut object.transform.rotation;
        let facing = degrees_facing(*heading);
        rotation.z = facing.z;
        if !motion.scene.world.is_flat() {
            rotation.y = facing.y;
        }
    }
}

/// A sphere about what is drawn of the selection.
pub fn selection_sphere(editor: &Editor) -> Option<Sphere> {
    let shown = Shown::of(editor, None);
    match editor.document.selection.fish() {
        Some(id) => shown.fish_sphere(id),
        None => shown.selected_sphere(),
    }
}
