use std::sync::Arc;

use crate::scene::{Boundary, Dimensions, EvolutionSettings, FishType, Object, Pose, Scene, Spawn, World};
use crate::sim::Frame;

/// Listing more fish than this would take a scene past the size limit of its file.
const MAX_KEPT_FISH: usize = 400_000;

/// A change to a scene. Every view and panel makes its changes as one of these.
#[derive(Clone, Debug)]
pub enum Edit {
    Name(String),
    Notes(String),
    Seed(u64),
    TimeStep(f32),
    World(World),
    Evolution(EvolutionSettings),
    AddType(FishType),
    SetType(usize, FishType),
    RemoveType(usize),
    AddObjects(Vec<Object>),
    SetObjects(Vec<(usize, Object)>),
    RemoveObjects(Vec<usize>),
    Replace(Box<Scene>),
}

impl Edit {
    pub(super) fn apply_to(self, scene: &mut Scene) {
        match self {
            Self::Name(name) => scene.name = name,
            Self::Notes(notes) => scene.notes = notes,
            Self::Seed(seed) => scene.seed = seed,
            Self::TimeStep(time_step) => scene.time_step = time_step,
            Self::World(mut world) => {
                // A flat scene's file need not give it any height.
                if scene.world.is_flat() && world.dimensions == Dimensions::Three && world.max[2] - world.min[2] < 1.0 {
                    world.max[2] = world.min[2] + World::default().max[2];
                }
                scene.world = world;
            }
            Self::Evolution(settings) => scene.evolution = settings,
            Self::AddType(kind) => scene.fish_types.push(kind),
            Self::SetType(index, kind) => {
                scene.fish_types.get_mut(index).into_iter().for_each(|slot| *slot = kind.clone())
            }
            Self::RemoveType(index) => remove(&mut scene.fish_types, &[index]),
            Self::AddObjects(objects) => scene.objects.extend(objects),
            Self::SetObjects(objects) => {
                for (index, object) in objects {
                    scene.objects.get_mut(index).into_iter().for_each(|slot| *slot = object);
                }
            }
            Self::RemoveObjects(indices) => remove(&mut scene.objects, &indices),
            Self::Replace(new) => *scene = *new,
        }
    }

    /// Makes the living fish of `frame` the start of their types in `scene`.
    pub fn keep_positions(scene: &Scene, frame: &Frame) -> Result<Self, String> {
        if frame.alive() > MAX_KEPT_FISH {
            return Err(format!("A scene file has room for the positions of {MAX_KEPT_FISH} fish."));
        }
        let mut scene = scene.clone();
        for (school, swimming) in frame.schools.iter().zip(&frame.scene.fish_types) {
            if let Some(kind) = scene.fish_types.iter_mut().find(|kind| kind.name == swimming.name) {
                let poses = school
                    .living()
                    .map(|(_, fish)| Pose { position: fish.position.into(), heading: fish.heading.into() });
                (kind.count, kind.spawn) = (school.alive as u32, Spawn::Listed(Arc::new(poses.collect())));
            }
        }
        Ok(Self::Replace(Box::new(scene)))
    }

    /// Moves one side of the world to `to`, stopping short of the opposite side.
    pub fn move_side(mut world: World, axis: usize, is_max: bool, to: f32) -> Self {
        let least = if world.boundary == Boundary::Tank { 2.0 } else { 1.0 };
        if is_max {
            world.max[axis] = to.max(world.min[axis] + least);
        } else {
            world.min[axis] = to.min(world.max[axis] - least);
        }
        Self::World(world)
    }
}

fn remove<T>(items: &mut Vec<T>, indices: &[usize]) {
    let doomed: std::collections::HashSet<usize> = indices.iter().copied().collect();
    let mut places = 0..;
    items.retain(|_| places.next().is_some_and(|place| !doomed.contains(&place)));
}
