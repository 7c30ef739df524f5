//! The step, and the edit between two steps.

use std::sync::Arc;

use fearless_simd::Level;

use super::change::{Cause, Change};
use super::confine::{Confinement, wrap_in_open_water};
use super::prepared::{Behavior, Prepared};
use super::relocate::{Version, sweep_between};
use super::state::{Snapshot, State};
use crate::geometry::Bounds;
use crate::scene::{Scene, Script};
use crate::sim::neighbors::NearGrid;
use crate::sim::random::SchoolLuck;
use crate::sim::schools::{Fish, School, mean_over_fish};
use crate::sim::sharks::Rails;
use crate::sim::steering::{Guidance, OwnRule, Situation, follow_paths};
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
        self.step_with(|_| None);
    }

    /// `own_rule_of` gets the index of each fish type.
    pub(super) fn step_with<'a>(&mut self, own_rule_of: impl Fn(usize) -> Option<OwnRule<'a>>) {
        let time_step = self.state.scene.time_step;
        let next_pose = self.state.next_pose();
        let mut next = std::mem::take(&mut self.scratch.next);
        self.decide_and_move(&mut next, &own_rule_of);
        self.move_sharks(next_pose.as_deref());
        self.separate_bodies(&mut next);
        self.confine(&mut next);
        self.state.count_step();
        self.feed_sharks(&mut next);
        self.direct(next_pose, &mut next);
        self.sort(next);
        self.follow_paths();
        self.state.aim_cameras(time_step);
    }

    /// Carries on with `scene`, doing only the work that its differences call for.
    /// Fish and sharks keep their place and identity as far as it allows; types and objects are told by their ids.
    pub fn apply(&mut self, scene: Arc<Scene>) {
        self.state.script = Arc::new(Script::new(scene));
        let pose = self.state.script.pose(self.state.seconds());
        if self.change_scene(pose, Cause::Edit) {
            self.sort_in_place();
        }
        self.state.aim_cameras(0.0);
    }

    /// Says whether the fish have to be sorted again.
    fn change_scene(&mut self, scene: Arc<Scene>, cause: Cause) -> bool {
        let change = Change::between(&self.state.scene, &scene, cause);
        if scene.time_step != self.state.scene.time_step {
            self.state.bank_time();
        }
        let old_scene = std::mem::replace(&mut self.state.scene, scene.clone());
        if change == Change::NOTHING {
            self.state.match_sharks(cause);
            return false;
        }
        let prepared = self.prepared.updated(&old_scene, &scene, change, cause);
        let old_prepared = std::mem::replace(&mut self.prepared, prepared);
        if change.population {
            self.state.match_schools(&old_scene);
        }
        let mut may_lack_room = change.population;
        if old_scene.world.dimensions != scene.world.dimensions {
            self.state.change_dimensions();
            may_lack_room = true;
        } else if change.geometry {
            let before = Version { scene: &old_scene, prepared: &old_prepared };
            let now = Version { scene: &scene, prepared: &self.prepared };
            let all_have_room = self.state.plough(&sweep_between(before, now, cause));
            may_lack_room |= !all_have_room || cause == Cause::Edit || old_scene.world != scene.world;
        }
        if change.population {
            self.state.match_counts(&old_scene, &self.prepared.obstacles);
        }
        self.state.match_individuals(&self.prepared.behaviors);
        self.state.match_sharks(cause);
        if may_lack_room {
            self.state.make_room(&self.prepared.obstacles);
        }
        if change.population {
            self.state.limit_pitches(&self.prepared.behaviors);
        }
        if cause == Cause::Edit && (change.guides || change.population) {
            self.follow_paths();
        }
        may_lack_room || !self.prepared.has_radii_of(&old_prepared)
    }

    /// Gives the scene its `next_pose`, if keyframes have changed it, and releases the fish that are due.
    fn direct(&mut self, next_pose: Option<Arc<Scene>>, next: &mut [Vec<Fish>]) {
        let time_step = self.state.scene.time_step;
        // For this stage the schools hold the new fish, so that one sort serves it and the step.
        self.state.swap_fish(next);
        if let Some(pose) = next_pose {
            self.change_scene(pose, Cause::Keyframes);
        }
        self.state.release(&self.prepared, time_step);
        self.state.swap_fish(next);
    }

    /// Notes how far the fish have come along their paths.
    fn follow_paths(&mut self) {
        let State { scene, step, schools, .. } = &mut self.state;
        for (school, guides) in schools.iter_mut().zip(&self.prepared.guides.by_type) {
            follow_paths(school, guides, &scene.world, *step);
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
            time: if scene.fish_types[type_index].surge > 0.0 { self.state.seconds() } else { 0.0 },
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
            guidance: Guidance {
                world: &scene.world,
                guides: &self.prepared.guides.by_type[type_index],
                progress: &school.progress,
            },
            own_rule: None,
        }
    }

    fn decide_and_move<'a>(&mut self, next: &mut [Vec<Fish>], own_rule_of: &dyn Fn(usize) -> Option<OwnRule<'a>>) {
        for (type_index, next) in next.iter_mut().enumerate() {
            let situation = Situation { own_rule: own_rule_of(type_index), ..self.situation(type_index) };
            let model = &self.prepared.behaviors[type_index].model;
            let fish = &situation.school.fish;
            next.resize(fish.len(), Fish::default());
            let rows = parallel::map_chunks_mut(next, |first, chunk| {
                let before = &fish[first..first + chunk.len()];
                let rows = model.advance(&situation, before, chunk);
                situation.guidance.carry(before, chunk, situation.time_step);
                wrap_in_open_water(situation.obstacles, chunk);
                rows
            });
            self.state.schools[type_index].fish_state.store(next, &rows.concat());
        }
    }

    fn move_sharks(&mut self, next_pose: Option<&Scene>) {
        let State { script, scene, schools, sharks, .. } = &self.state;
        let Prepared { obstacles, guides, .. } = &self.prepared;
        let mut moved = sharks::swim(self.level, scene, obstacles, &guides.of_sharks, schools, sharks);
        if !scene.keyframes.is_empty() {
            let next_pose = next_pose.unwrap_or(scene);
            let rails = Rails { script, seconds: self.state.seconds(), time_step: scene.time_step, next_pose };
            rails.hold(obstacles, sharks, &mut moved);
        }
        self.state.sharks = moved;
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
    pub(super) fn sort_in_place(&mut self) {
        let unsorted = self.state.schools.iter_mut().map(|school| std::mem::take(&mut school.fish)).collect();
        self.sort(unsorted);
    }
}

fn sizes_of<'a>(school: &'a School, behavior: &Behavior) -> Sizes<'a> {
    Sizes { typical_radius: behavior.body.radius, builds: &school.traits.builds }
}
