//! A run, and the edit between two of its steps.

use std::sync::Arc;

use fearless_simd::Level;

use super::change::{Cause, Change};
use super::prepared::Prepared;
use super::relocate::{Version, sweep_between};
use super::state::{Snapshot, State};
use super::step::Draft;
use crate::geometry::Bounds;
use crate::scene::{Scene, Script};
use crate::sim::neighbors::NearGrid;
use crate::sim::parallel;
use crate::sim::random::SchoolLuck;
use crate::sim::schools::{Fish, School, Sorter, mean_over_fish};
use crate::sim::sharks::Pack;
use crate::sim::steering::{Guidance, Situation, follow_paths};

/// A run of a valid scene. Between steps the fish are sorted and the grids are current.
pub struct Simulation {
    pub(in crate::sim) state: State,
    pub(in crate::sim) prepared: Prepared,
    /// The instruction set. No result depends on it.
    pub(in crate::sim) level: Level,
    near: NearGrid,
    /// The sharks as fish fear them.
    pub(in crate::sim) threats: Pack,
    pub(super) draft: Draft,
    sorter: Sorter,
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
        let Self { state, prepared, level, near, threats, .. } = self;
        Self {
            state: state.clone(),
            prepared: prepared.clone(),
            level: *level,
            near: near.clone(),
            threats: threats.clone(),
            draft: Draft::default(),
            sorter: Sorter::default(),
        }
    }

    pub fn restore(Snapshot(state): Snapshot) -> Self {
        let mut simulation = Self {
            prepared: Prepared::new(&state.scene),
            state,
            level: Level::new(),
            near: NearGrid::default(),
            threats: Pack::default(),
            draft: Draft::default(),
            sorter: Sorter::default(),
        };
        simulation.sort_in_place();
        simulation
    }

    /// Carries on with `scene`, doing only the work that its differences call for.
    /// Fish and sharks keep their place and identity as far as it allows; types and objects are told by their ids.
    pub fn apply(&mut self, scene: Arc<Scene>) {
        self.state.script = Arc::new(Script::new(scene));
        let pose = self.state.script.pose(self.state.seconds());
        if self.change_scene(pose, Cause::Edit) {
            self.sort_in_place();
        } else {
            self.draft.discard();
            self.index_sharks();
        }
        self.state.aim_cameras(0.0);
    }

    /// Says whether the fish have to be sorted again.
    pub(super) fn change_scene(&mut self, scene: Arc<Scene>, cause: Cause) -> bool {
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
        may_lack_room || !self.prepared.sorts_as(&old_prepared)
    }

    /// Notes how far the fish have come along their paths.
    pub(super) fn follow_paths(&mut self) {
        let State { scene, step, schools, .. } = &mut self.state;
        for (school, guides) in schools.iter_mut().zip(&self.prepared.guides.by_type) {
            follow_paths(school, guides, &scene.world, *step);
        }
    }

    /// What the fish of a type read in the next step.
    pub(in crate::sim) fn situation(&self, type_index: usize) -> Situation<'_> {
        let State { scene, step, schools, .. } = &self.state;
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
            sharks: &self.threats,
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

    /// Makes `next` the schools' fish, and brings the grids up to date.
    pub(super) fn sort(&mut self, next: &[Vec<Fish>]) {
        let State { scene, schools, .. } = &mut self.state;
        let behaviors = &self.prepared.behaviors;
        let mut bounds = Bounds::EMPTY;
        for ((school, unsorted), behavior) in schools.iter_mut().zip(next).zip(behaviors) {
            bounds = bounds.union(school.sort_from(unsorted, &scene.world, behavior.grid_needs(), &mut self.sorter));
        }
        let mut sorted = Vec::new();
        let mut indexers = Vec::new();
        for (fish, indexer) in schools.iter_mut().map(School::split_for_indexing) {
            sorted.push(fish);
            indexers.push(indexer);
        }
        let typical_radius = mean_over_fish(&sorted, |type_index| behaviors[type_index].model.near_radius());
        let index_schools = || {
            for index in indexers {
                index();
            }
        };
        let count = next.iter().map(Vec::len).sum();
        parallel::join(count, || self.near.rebuild(&scene.world, &sorted, bounds, typical_radius), index_schools);
        self.index_sharks();
    }

    fn index_sharks(&mut self) {
        let flee_radii = self.prepared.behaviors.iter().map(|behavior| behavior.body.wariness.flee_radius);
        self.threats = Pack::of_threats(&self.state.scene.world, &self.state.sharks, flee_radii.fold(0.0, f32::max));
    }

    /// For after a change between steps. Sorting is stable, so this leaves a sorted state as it is.
    pub(super) fn sort_in_place(&mut self) {
        self.draft.discard();
        let schools = self.state.schools.iter_mut();
        let unsorted: Vec<Vec<Fish>> = schools.map(|school| std::mem::take(&mut school.fish)).collect();
        self.sort(&unsorted);
    }
}
