//! The step, and the edit between two steps.

use std::sync::Arc;

use fearless_simd::Level;

use super::change::Change;
use super::confine::{Confinement, wrap_in_open_water};
use super::prepared::{Behavior, Prepared};
use super::state::{Snapshot, State};
use crate::geometry::Bounds;
use crate::scene::Scene;
use crate::sim::neighbors::NearGrid;
use crate::sim::random::SchoolLuck;
use crate::sim::schools::{Fish, School, mean_over_fish};
use crate::sim::steering::Situation;
use crate::sim::surroundings::{Contacts, Sizes};
use crate::sim::{parallel, sharks};

/// A run of a valid scene. Between steps the fish are sorted and the grids are current.
pub struct Simulation {
    pub(in crate::sim) state: State,
    pub(in crate::sim) prepared: Prepared,
    /// The instruction set. No result depends on it.
    pub(in crate::sim) level: Level,
    near: NearGrid,
    scratch: Scratch,
}

/// Buffers that carry nothing from one step to the next.
#[derive(Default)]
struct Scratch {
    /// Per school, the fish as they will be, in the old order.
    next: Vec<Vec<Fish>>,
    places: Vec<u32>,
    contacts: Contacts,
}

impl Simulation {
    /// Starts `scene` at step 0: empty water, to which the whole scene is one edit.
    pub fn new(scene: Arc<Scene>) -> Self {
        let empty_water = Arc::new(Scene { world: scene.world, ..Scene::default() });
        let mut simulation = Self::restore(Snapshot(State { scene: empty_water, ..State::default() }));
        simulation.apply(scene);
        simulation
    }

    pub fn snapshot(&self) -> Snapshot {
        self.state.snapshot()
    }

    /// The same with its grids, which costs less than a snapshot and its restoring.
    pub(in crate::sim) fn copy(&self) -> Self {
        let Self { state, prepared, level, near, .. } = self;
        Self {
            state: state.clone(),
            prepared: prepared.clone(),
            level: *level,
            near: near.clone(),
            scratch: Scratch::default(),
        }
    }

    pub fn restore(Snapshot(state): Snapshot) -> Self {
        let mut simulation = Self {
            prepared: Prepared::new(&state.scene),
            state,
            level: Level::new(),
            near: NearGrid::default(),
            scratch: Scratch::default(),
        };
        simulation.sort_in_place();
        simulation
    }

    /// Advances by the scene's time step.
    pub fn step(&mut self) {
        let mut next = std::mem::take(&mut self.scratch.next);
        self.decide_and_move(&mut next);
        self.move_sharks();
        self.separate_bodies(&mut next);
        self.confine(&mut next);
        self.state.count_step();
        self.feed_sharks(&mut next);
        self.sort(next);
    }

    /// Carries on with `scene`, doing only the work that its differences call for.
    /// Fish and sharks keep their place and identity as far as it allows; types and objects are told by their ids.
    pub fn apply(&mut self, scene: Arc<Scene>) {
        let change = Change::between(&self.state.scene, &scene);
        if scene.time_step != self.state.scene.time_step {
            self.state.bank_time();
        }
        let old_scene = std::mem::replace(&mut self.state.scene, scene);
        if change == Change::NOTHING {
            return;
        }
        let prepared = self.prepared.updated(&self.state.scene, change);
        let old_prepared = std::mem::replace(&mut self.prepared, prepared);
        if change.population {
            self.state.match_schools(&old_scene);
        }
        if old_scene.world.dimensions != self.state.scene.world.dimensions {
            self.state.change_dimensions();
        } else if change.geometry {
            self.state.plough(&old_prepared, &self.prepared);
        }
        if change.population {
            self.state.match_counts(&old_scene, &self.prepared.obstacles);
        }
        self.state.match_individuals(&self.prepared.behaviors);
        self.state.match_sharks();
        let may_move_fish = change.geometry || change.population;
        if may_move_fish {
            self.state.make_room(&self.prepared.obstacles);
        }
        if change.population {
            self.state.limit_pitches(&self.prepared.behaviors);
        }
        if may_move_fish || !self.prepared.has_radii_of(&old_prepared) {
            self.sort_in_place();
        }
    }

    /// What the fish of a type read in the next step.
    pub(in crate::sim) fn situation(&self, type_index: usize) -> Situation<'_> {
        let State { scene, step, schools, sharks, .. } = &self.state;
        let school = &schools[type_index];
        let behavior = &self.prepared.behaviors[type_index];
        Situation {
            level: self.level,
            world: &scene.world,
            time_step: scene.time_step,
            // Only a surge reads it, and it takes some work to tell.
            time: if scene.fish_types[type_index].surge > 0.0 {
                self.state.clock.seconds(scene.time_step)
            } else {
                0.0
            },
            school,
            builds: &school.traits.builds,
            body: &behavior.body,
            schools,
            mates: &behavior.mates,
            zones_vary: behavior.zones_vary,
            luck: SchoolLuck::at_step(scene.seed, school.key, *step),
            near: &self.near,
            sharks,
            obstacles: &self.prepared.obstacles,
            blinds: &self.prepared.blinds,
        }
    }

    fn decide_and_move(&mut self, next: &mut [Vec<Fish>]) {
        for (type_index, next) in next.iter_mut().enumerate() {
            let situation = self.situation(type_index);
            let model = &self.prepared.behaviors[type_index].model;
            let fish = &situation.school.fish;
            next.resize(fish.len(), Fish::default());
            let rows = parallel::map_chunks_mut(next, |first, chunk| {
                let rows = model.advance(&situation, &fish[first..first + chunk.len()], chunk);
                wrap_in_open_water(situation.obstacles, chunk);
                rows
            });
            self.state.schools[type_index].fish_state.store(next, &rows.concat());
        }
    }

    fn move_sharks(&mut self) {
        let State { scene, schools, sharks, .. } = &mut self.state;
        *sharks = sharks::swim(self.level, scene, &self.prepared.obstacles, schools, sharks);
    }

    fn separate_bodies(&mut self, next: &mut [Vec<Fish>]) {
        let world = &self.state.scene.world;
        if world.solid_bodies {
            let schools = self.state.schools.iter().zip(&self.prepared.behaviors);
            let sizes: Vec<Sizes<'_>> = schools.map(|(school, behavior)| sizes_of(school, behavior)).collect();
            self.scratch.contacts.separate(self.level, world, &sizes, &mut self.near, next);
        }
    }

    /// The hard guarantee. It comes after every push, and judges the whole way from the old position.
    fn confine(&self, next: &mut [Vec<Fish>]) {
        let State { scene, schools, sharks, .. } = &self.state;
        let Prepared { behaviors, obstacles, .. } = &self.prepared;
        let world = &scene.world;
        if obstacles.is_open_water() && sharks.is_empty() && !world.solid_bodies {
            return;
        }
        for ((next, school), behavior) in next.iter_mut().zip(schools).zip(behaviors) {
            let sizes = sizes_of(school, behavior);
            let confinement = Confinement { obstacles, sharks, sizes, behavior };
            parallel::for_chunks(next, |first, chunk| confinement.apply(&school.fish[first..], chunk));
        }
    }

    fn feed_sharks(&mut self, next: &mut [Vec<Fish>]) {
        let State { scene, step, schools, sharks, events, .. } = &mut self.state;
        *events = sharks::feed(scene, *step, &self.prepared.obstacles, sharks, schools, next);
    }

    /// Makes `next` the schools' fish, and brings the grids up to date.
    fn sort(&mut self, next: Vec<Vec<Fish>>) {
        let State { scene, schools, .. } = &mut self.state;
        let behaviors = &self.prepared.behaviors;
        let mut bounds = Bounds::EMPTY;
        for ((school, unsorted), behavior) in schools.iter_mut().zip(&next).zip(behaviors) {
            let own_bounds =
                school.sort_from(unsorted, &scene.world, behavior.model.wide_radius(), &mut self.scratch.places);
            bounds = bounds.union(own_bounds);
        }
        let sorted: Vec<&[Fish]> = schools.iter().map(|school| school.fish.as_slice()).collect();
        let typical_radius = mean_over_fish(&sorted, |type_index| behaviors[type_index].model.near_radius());
        self.near.rebuild(&scene.world, &sorted, bounds, typical_radius);
        self.scratch.next = next;
    }

    /// Sorting is stable, so this leaves a sorted state as it is.
    fn sort_in_place(&mut self) {
        let unsorted = self.state.schools.iter_mut().map(|school| std::mem::take(&mut school.fish)).collect();
        self.sort(unsorted);
    }
}

fn sizes_of<'a>(school: &'a School, behavior: &Behavior) -> Sizes<'a> {
    Sizes { typical_radius: behavior.body.radius, builds: &school.traits.builds }
}
