use std::sync::Arc;

use fearless_simd::Level;

use super::contacts::{self, Contacts};
use super::near::NearGrid;
use super::obstacles::Obstacles;
use super::parallel;
use super::school::{Fish, School};
use super::sharks::{self, SharkState};
use super::steering::Behavior;
use crate::geometry::{Bounds, scramble};
use crate::scene::Scene;

/// A run of a valid scene. Between steps the fish are sorted and the grids are current.
pub struct Simulation {
    pub(super) scene: Arc<Scene>,
    pub(super) step: u64,
    /// One per fish type, in the scene's order.
    pub(super) schools: Vec<School>,
    pub(super) sharks: Vec<SharkState>,
    pub(super) counters: Counters,

    pub(super) behaviors: Vec<Behavior>,
    pub(super) obstacles: Arc<Obstacles>,
    pub(super) near: NearGrid,
    pub(super) level: Level,
    scratch: Scratch,
}

/// The next unused fish or shark id, and school key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counters {
    pub id: u32,
    pub school: u64,
}

/// Buffers that carry nothing from one step to the next.
#[derive(Default)]
struct Scratch {
    /// Per school, the fish as they will be, in the old order.
    next: Vec<Vec<Fish>>,
    places: Vec<u32>,
    contacts: Contacts,
}

/// All that is needed to carry on a run exactly.
#[derive(Clone)]
pub struct Snapshot {
    scene: Arc<Scene>,
    step: u64,
    schools: Vec<School>,
    sharks: Vec<SharkState>,
    counters: Counters,
}

impl Snapshot {
    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn bytes(&self) -> usize {
        let schools = self.schools.iter().map(|school| size_of::<School>() + size_of_val(school.fish.as_slice()));
        size_of::<Self>() + size_of_val(self.sharks.as_slice()) + schools.sum::<usize>()
    }
}

impl Simulation {
    pub fn new(scene: Arc<Scene>) -> Self {
        let nobody = Arc::new(Scene { world: scene.world, ..Scene::default() });
        let empty =
            Snapshot { scene: nobody, step: 0, schools: Vec::new(), sharks: Vec::new(), counters: Counters::default() };
        let mut simulation = Self::restore(empty);
        simulation.apply(scene);
        simulation
    }

    pub fn snapshot(&self) -> Snapshot {
        let without_grid = |s: &School| School {
            key: s.key,
            ids: s.ids.clone(),
            fish_steps: s.fish_steps,
            fish: s.fish.clone(),
            ..School::default()
        };
        Snapshot {
            scene: self.scene.clone(),
            step: self.step,
            schools: self.schools.iter().map(without_grid).collect(),
            sharks: self.sharks.clone(),
            counters: self.counters,
        }
    }

    pub fn restore(Snapshot { scene, step, schools, sharks, counters }: Snapshot) -> Self {
        let (behaviors, obstacles) = prepare(&scene);
        let (near, level, scratch) = (NearGrid::default(), Level::new(), Scratch::default());
        let mut simulation =
            Self { scene, step, schools, sharks, counters, behaviors, obstacles, near, level, scratch };
        simulation.sort_in_place();
        simulation
    }

    pub fn scene(&self) -> &Arc<Scene> {
        &self.scene
    }

    /// The number of steps taken.
    pub fn steps(&self) -> u64 {
        self.step
    }

    pub fn time(&self) -> f64 {
        self.scene.time_at(self.step)
    }

    /// The key of each type's school, which outlasts renaming and reordering.
    pub fn school_keys(&self) -> impl Iterator<Item = u64> {
        self.schools.iter().map(|school| school.key)
    }

    pub fn alive(&self) -> usize {
        self.schools.iter().map(|school| school.fish.len()).sum()
    }

    /// The seconds that the fish of type `kind` have lived, added up.
    pub fn seconds_lived(&self, kind: usize) -> f64 {
        self.scene.time_at(self.schools[kind].fish_steps)
    }

    pub fn step(&mut self) {
        let mut next = std::mem::take(&mut self.scratch.next);
        self.decide_and_move(&mut next);
        self.sharks = sharks::swim(self.level, &self.scene, &self.obstacles, &self.schools, &self.sharks);
        if self.scene.world.solid_bodies {
            self.scratch.contacts.separate(self.level, &self.scene.world, &self.behaviors, &mut self.near, &mut next);
        }
        self.confine(&mut next);
        self.schools.iter_mut().for_each(|school| school.fish_steps += school.fish.len() as u64);
        sharks::feed(&self.scene, &self.obstacles, &mut self.sharks, &mut next);
        self.sort(next);
        self.step += 1;
    }

    fn decide_and_move(&self, next: &mut [Vec<Fish>]) {
        let (world, dt) = (&self.scene.world, self.scene.time_step);
        // With nothing to confine, wrapping here saves a pass; otherwise `confine` needs the unbroken path.
        let wrap_now = self.obstacles.is_open_water();
        for (kind, next) in next.iter_mut().enumerate() {
            next.resize(self.schools[kind].fish.len(), Fish::default());
            parallel::for_chunks(next, |first, chunk| {
                let indices = first..first + chunk.len();
                let mut slots = chunk.iter_mut();
                self.decide(
                    kind,
                    indices,
                    #[inline(always)]
                    |fish, decision| {
                        let position = fish.position + decision.heading * (decision.speed * dt);
                        let position = if wrap_now { world.wrap(position) } else { position };
                        if let Some(slot) = slots.next() {
                            *slot =
                                Fish::new(fish.ordinal(), position, decision.heading, decision.speed, decision.rule);
                        }
                    },
                );
            });
        }
    }

    /// The hard guarantee. It comes after every push, and judges the whole way from the old position.
    fn confine(&self, next: &mut [Vec<Fish>]) {
        let world = &self.scene.world;
        if self.obstacles.is_open_water() && self.sharks.is_empty() && !world.solid_bodies {
            return;
        }
        for ((next, school), behavior) in next.iter_mut().zip(&self.schools).zip(&self.behaviors) {
            parallel::for_chunks(next, |first, chunk| {
                for (fish, before) in chunk.iter_mut().zip(&school.fish[first..]) {
                    contacts::keep_out_of_sharks(world, &self.sharks, behavior.body_radius, fish);
                    let arrival =
                        self.obstacles.travel(before.position, fish.position, fish.heading, behavior.body_radius);
                    (fish.position, fish.heading) = (arrival.position, arrival.heading);
                }
            });
        }
    }

    fn sort(&mut self, next: Vec<Vec<Fish>>) {
        let world = &self.scene.world;
        let mut bounds = Bounds::EMPTY;
        for ((school, unsorted), behavior) in self.schools.iter_mut().zip(&next).zip(&self.behaviors) {
            bounds =
                bounds.union(school.sort_from(unsorted, world, behavior.model.wide_radius(), &mut self.scratch.places));
        }
        let schools: Vec<&[Fish]> = self.schools.iter().map(|school| school.fish.as_slice()).collect();
        let radius = contacts::typical(&schools, |kind| self.behaviors[kind].model.near_radius());
        self.near.rebuild(world, &schools, bounds, radius);
        self.scratch.next = next;
    }

    /// Sorting is stable, so this leaves a sorted state as it is.
    pub(super) fn sort_in_place(&mut self) {
        let unsorted = self.schools.iter_mut().map(|school| std::mem::take(&mut school.fish)).collect();
        self.sort(unsorted);
    }

    /// A digest of every fish's and shark's id, position, heading and speed, bit for bit.
    pub fn state_hash(&self) -> u64 {
        let digest = |id: u32, position: glam::Vec3, heading: glam::Vec3, speed: f32| {
            let values = position.to_array().into_iter().chain(heading.to_array()).chain([speed]);
            // Adding zero makes the two signs of zero one.
            values.fold(scramble(id.into()), |hash, value| scramble(hash ^ u64::from((value + 0.0).to_bits())))
        };
        let fish = self.schools.iter().flat_map(|school| {
            school
                .fish
                .iter()
                .map(|fish| digest(school.ids.id(fish.ordinal()), fish.position, fish.heading, fish.speed))
        });
        let sharks = self.sharks.iter().map(|shark| digest(shark.id, shark.position, shark.heading, shark.speed));
        fish.chain(sharks).fold(scramble(self.step), u64::wrapping_add)
    }
}

/// What a step needs that follows from the scene alone.
pub(super) fn prepare(scene: &Scene) -> (Vec<Behavior>, Arc<Obstacles>) {
    let behaviors: Vec<Behavior> = scene.fish_types.iter().map(|kind| Behavior::new(kind, scene)).collect();
    let fish = behaviors.iter().map(|behavior| behavior.wariness.look_ahead);
    let sharks = scene.sharks().map(|(_, shark)| sharks::shark_look_ahead(shark, &scene.world));
    let obstacles = Obstacles::new(scene, fish.chain(sharks).fold(0.0, f32::max));
    (behaviors, Arc::new(obstacles))
}
