//! The changes that can be made to a scene.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::copies::{self, Copies};
use super::heights::set_world;
use super::keying::KeyEdit;
use crate::frame::Frame;
use crate::scene::{
    Boundary, EvolutionSettings, FishType, FishTypeId, Object, ObjectId, Pose, Scene, Spawn, Transform, World, widen,
};

/// This many listed fish take about 50 MB, which are written to the recovery file after every edit.
pub const MAX_KEPT_FISH: usize = 400_000;
/// How close a dragged side comes to the opposite one.
const MIN_DRAGGED_TANK_SIDE: f32 = 2.0;
const MIN_DRAGGED_SIDE: f32 = 1.0;

const OBJECT_IS_GONE: &str = "that object was removed later in this run.";
const TYPE_IS_GONE: &str = "that fish type is no longer in the scene.";

/// A change to a scene. Every view and panel makes its changes as one of these.
#[derive(Clone, Debug)]
pub enum Edit {
    Name(String),
    Notes(String),
    Seed(u64),
    TimeStep(f32),
    Duration(f32),
    Loops(bool),
    Keyframes(KeyEdit),
    /// The floor carries what stands on it, and sharks and schools stay in the water.
    World(World),
    Evolution(EvolutionSettings),
    AddType(FishType),
    /// Replaces the type that has this one's id.
    SetType(FishType),
    RemoveType(FishTypeId),
    /// Those without a name, or with one that is taken, get one.
    AddObjects(Vec<Object>),
    /// The same, with their keyframes.
    AddCopies(Copies),
    /// Replaces the objects that have these ones' ids. It is for panels, which start from the document's objects.
    SetObjects(Vec<Object>),
    /// Moves, turns or scales. It is for the views, which start from what they draw.
    Place(Vec<(ObjectId, Placing)>),
    RemoveObjects(Vec<ObjectId>),
    /// What the new scene has in common with the old keeps its ids.
    Replace(Box<Scene>),
}

/// The parts of a transform that a gesture sets. It may start from the past, and must not undo later edits to the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    pub position: Option<Vec3>,
    /// The position as seen from above, for a gesture that says nothing of height.
    pub spot: Option<Vec2>,
    pub rotation: Option<Vec3>,
    pub scale: Option<Vec3>,
}

impl From<Transform> for Placing {
    fn from(transform: Transform) -> Self {
        let Transform { position, rotation, scale } = transform;
        Self { position: Some(position), spot: None, rotation: Some(rotation), scale: Some(scale) }
    }
}

impl Placing {
    fn apply_to(self, transform: &mut Transform) {
        transform.position = self.position.unwrap_or(transform.position);
        if let Some(spot) = self.spot {
            transform.position = spot.extend(transform.position.z);
        }
        transform.rotation = self.rotation.unwrap_or(transform.rotation);
        transform.scale = self.scale.unwrap_or(transform.scale);
    }
}

/// What an edit is made to. Edits to different things never share an undo step.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Scene,
    FishType(FishTypeId),
    Objects(Vec<ObjectId>),
}

impl Edit {
    pub(super) fn subject(&self) -> Subject {
        match self {
            Self::Name(_) | Self::Notes(_) | Self::Seed(_) | Self::TimeStep(_) => Subject::Scene,
            Self::Duration(_) | Self::Loops(_) | Self::Keyframes(_) => Subject::Scene,
            Self::World(_) | Self::Evolution(_) | Self::Replace(_) => Subject::Scene,
            Self::AddType(fish_type) | Self::SetType(fish_type) => Subject::FishType(fish_type.id),
            Self::RemoveType(id) => Subject::FishType(*id),
            Self::AddObjects(objects) | Self::AddCopies(Copies { objects, .. }) | Self::SetObjects(objects) => {
                Subject::Objects(objects.iter().map(|object| object.id).collect())
            }
            Self::Place(placings) => Subject::Objects(placings.iter().map(|(id, _)| *id).collect()),
            Self::RemoveObjects(ids) => Subject::Objects(ids.clone()),
        }
    }

    /// Whether it is made to the scene from before its gesture, so that the values passed on the way leave no trace.
    pub(super) fn restarts_gesture(&self) -> bool {
        matches!(self, Self::World(_) | Self::Keyframes(KeyEdit::Move { .. }))
    }

    /// Whether it is made to the scene as it is at the playhead, where a keyed value that it changes gets a keyframe.
    pub(super) fn is_of_moment(&self) -> bool {
        !matches!(self, Self::Keyframes(_) | Self::Replace(_))
    }

    /// Changes `scene`, which may be invalid afterwards. It fails if all that it is about is gone.
    /// `posed` is the scene at the playhead.
    pub(super) fn apply_to(self, scene: &mut Scene, posed: &Scene) -> Result<(), &'static str> {
        match self {
            Self::Name(name) => scene.name = name,
            Self::Notes(notes) => scene.notes = notes,
            Self::Seed(seed) => scene.seed = seed,
            Self::TimeStep(time_step) => scene.time_step = time_step,
            Self::Duration(duration) => scene.duration = duration,
            Self::Loops(loops) => scene.loops = loops,
            Self::Keyframes(edit) => edit.apply_to(scene, posed),
            Self::AddCopies(copies) => copies.add_to(scene),
            Self::World(world) => set_world(scene, world),
            Self::Evolution(settings) => scene.evolution = settings,
            Self::AddType(fish_type) => scene.fish_types.push(fish_type),
            Self::SetType(fish_type) => {
                let slot = scene.fish_type_mut(fish_type.id).ok_or(TYPE_IS_GONE)?;
                *slot = fish_type;
            }
            Self::RemoveType(id) => {
                scene.fish_type(id).ok_or(TYPE_IS_GONE)?;
                scene.fish_types.retain(|fish_type| fish_type.id != id);
            }
            Self::AddObjects(objects) => scene.add_objects(objects),
            Self::SetObjects(objects) => {
                let by_id = objects.into_iter().map(|object| (object.id, object)).collect();
                change_objects(scene, by_id, |slot, object| *slot = object)?;
            }
            Self::Place(placings) => {
                let by_id = placings.into_iter().collect();
                change_objects(scene, by_id, |object, placing: Placing| placing.apply_to(&mut object.transform))?;
            }
            Self::RemoveObjects(ids) => remove_objects(scene, ids.into_iter().collect())?,
            Self::Replace(mut new) => {
                new.inherit_ids(scene);
                *scene = *new;
            }
        }
        Ok(())
    }

    /// Adds a copy of each of `originals`, which are of `scene`, beside it.
    pub fn duplicate(scene: &Scene, originals: &[&Object]) -> Self {
        Self::AddCopies(copies::duplicates(scene, originals))
    }

    /// Adds the objects in a scene's `text` to `scene`: over the point `at` of the floor, or else where they were.
    pub fn paste(text: &str, scene: &Scene, at: Option<Vec2>) -> Result<Self, String> {
        copies::from_text(text, scene, at).map(Self::AddCopies)
    }

    /// Replaces each of `objects` with what `change` makes of it.
    pub fn change_each<'a>(objects: impl IntoIterator<Item = &'a Object>, change: impl Fn(&mut Object)) -> Self {
        let mut changed: Vec<Object> = objects.into_iter().cloned().collect();
        for object in &mut changed {
            change(object);
        }
        Self::SetObjects(changed)
    }

    /// Makes the living fish of `frame` the start of their types in `scene`.
    pub fn keep_positions(scene: &Scene, frame: &Frame) -> Result<Self, String> {
        if frame.alive() > MAX_KEPT_FISH {
            return Err(format!("The editor keeps the positions of at most {MAX_KEPT_FISH} fish."));
        }
        let before = scene;
        let mut scene = before.clone();
        for school in &frame.schools {
            let Some(fish_type) = scene.fish_type_mut(school.type_id) else { continue };
            let living = school.living().map(|(_, fish)| fish);
            let poses = living.map(|fish| Pose { position: fish.position.into(), heading: fish.heading.into() });
            fish_type.count = school.alive as u32;
            fish_type.spawn = Spawn::Listed(Arc::new(poses.collect()));
        }
        scene.mend_references(before);
        Ok(Self::Replace(Box::new(scene)))
    }

    /// Moves one side of the world to `to`, stopping short of the opposite side.
    pub fn move_side(mut world: World, axis: usize, is_max: bool, to: f32) -> Self {
        let least = if world.boundary == Boundary::Tank { MIN_DRAGGED_TANK_SIDE } else { MIN_DRAGGED_SIDE };
        if is_max {
            world.max[axis] = to.max(world.min[axis] + least);
        } else {
            world.min[axis] = to.min(world.max[axis] - least);
        }
        Self::World(world)
    }

    /// Gives a round tank this radius about its middle, which makes its box square.
    pub fn move_rim(world: World, radius: f32) -> Self {
        Self::World(world.with_radius(widen(radius.max(MIN_DRAGGED_TANK_SIDE / 2.0))))
    }
}

/// Hands `change` each object that has an entry in `changes`, with that entry.
fn change_objects<T>(
    scene: &mut Scene,
    mut changes: HashMap<ObjectId, T>,
    change: impl Fn(&mut Object, T),
) -> Result<(), &'static str> {
    let wanted = changes.len();
    for object in &mut scene.objects {
        if let Some(entry) = changes.remove(&object.id) {
            change(object, entry);
        }
    }
    let found_none = wanted > 0 && changes.len() == wanted;
    if found_none { Err(OBJECT_IS_GONE) } else { Ok(()) }
}

fn remove_objects(scene: &mut Scene, doomed: HashSet<ObjectId>) -> Result<(), &'static str> {
    let count_before = scene.objects.len();
    scene.objects.retain(|object| !doomed.contains(&object.id));
    let found_none = !doomed.is_empty() && scene.objects.len() == count_before;
    if found_none { Err(OBJECT_IS_GONE) } else { Ok(()) }
}
