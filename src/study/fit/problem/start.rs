//! The scene that a fit starts from: the recording's arena and fish, with what the user's scene adds.

use std::sync::Arc;

use glam::Vec3;

use super::scales::Scales;
use super::space::rounded;
use crate::analysis::{Ruler, fish_length};
use crate::geometry::unit_or;
use crate::scene::params::SIZE;
use crate::scene::{FishType, MAX_NAME_CHARS, Model, Pose, Scene, Spawn, World, tidy};
use crate::sim::RADIUS_PER_LENGTH;
use crate::study::compare::Observed;
use crate::tracks::Sighting;

const NAME_SUFFIX: &str = ", fitted";
/// How much faster than calm a fish flees, and from how many lengths away, should the user add a shark.
const BURST_PER_SPEED: f32 = 2.5;
const FLEE_LENGTHS: f32 = 8.0;
/// A coordinate keeps two decimals if the fish are at least this long.
const LEAST_LENGTH_FOR_TIDY: f32 = 1.0;

pub struct Start {
    pub scene: Scene,
    /// In the scene's world.
    pub observed: Observed,
    /// Whether that world was found from the positions.
    is_arena_found: bool,
    /// Where the user's scene was not followed, as sentences.
    pub notes: Vec<String>,
}

impl Start {
    pub fn new(observed: &Observed, given: Option<&Scene>) -> Result<Self, String> {
        let facts = observed.raw.facts();
        let time_step = (1.0 / facts.frames_per_second) as f32;
        let plain = Scene { time_step, world: facts.world, fish_types: vec![FishType::default()], ..Scene::default() };
        let mut start = Self { scene: plain, observed: observed.clone(), is_arena_found: true, notes: Vec::new() };
        if let Some(given) = given {
            start.take_from(given)?;
        }
        let stem: String = facts.name.chars().take(MAX_NAME_CHARS - NAME_SUFFIX.len()).collect();
        start.scene.name = stem + NAME_SUFFIX;
        start.place_fish(given.is_some());
        Ok(start)
    }

    fn take_from(&mut self, given: &Scene) -> Result<(), String> {
        if given.fish_types.is_empty() {
            return Err("the scene has no fish type to fit".into());
        }
        let own_world = self.scene.world;
        self.scene = Scene { duration: 0.0, loops: false, keyframes: Arc::default(), ..given.clone() };
        if !given.keyframes.is_empty() {
            self.notes.push("The scene's keyframes were left out.".into());
        }
        if let Some(moved) = self.observed.moved_to(&given.world) {
            self.observed = moved;
            self.is_arena_found = false;
            if own_world.unit != World::default().unit {
                self.scene.world.unit = own_world.unit;
            }
        } else {
            self.scene.world = World { solid_bodies: given.world.solid_bodies, ..own_world };
            self.scene.objects.clear();
            let length = length_of(&Ruler::of(&self.observed.clean));
            for fish_type in &mut self.scene.fish_types {
                fish_type.length = length;
            }
            self.notes.push(
                "The recording does not lie in the scene's world, so the arena and the body length are the recording's, and \
                 the scene's objects were left out."
                    .into(),
            );
        }
        if self.scene.sharks().any(|(_, shark)| shark.strikes()) {
            self.notes.push("The scene's sharks no longer eat, since the recorded fish do not die.".into());
        }
        for shark in self.scene.objects.iter_mut().filter_map(|object| object.shark_mut()) {
            shark.eats = false;
        }
        Ok(())
    }

    /// A scene of several types keeps their counts and their starts, since a recording does not say which fish is which.
    fn place_fish(&mut self, has_own_count: bool) {
        let fish = self.observed.fish_at_once();
        let scene_fish = self.scene.fish_count();
        let fits_count = has_own_count && self.observed.could_be_of(scene_fish);
        let [fish_type] = &mut self.scene.fish_types[..] else {
            if !fits_count {
                self.notes
                    .push(format!("The scene has {scene_fish} fish and the recording {fish}, which spoils the fit."));
            }
            return;
        };
        if !fits_count {
            fish_type.count = fish as u32;
        }
        let moving = |frame: &&[Sighting]| frame.iter().filter(|sighting| sighting.heading().is_some()).count();
        let fullest = self.observed.clean.occupied_frames().min_by_key(|frame| std::cmp::Reverse(moving(frame)));
        let keeps_decimals = fish_length(&self.observed.clean) >= LEAST_LENGTH_FOR_TIDY;
        let enclosure = self.scene.world.enclosure();
        let pose = |sighting: &Sighting| {
            let position = if keeps_decimals { tidy(sighting.position) } else { sighting.position };
            let heading = tidy(unit_or(sighting.velocity.unwrap_or_default(), Vec3::X));
            Pose { position: enclosure.confine(position, 0.0).into(), heading: heading.into() }
        };
        let poses = fullest.unwrap_or_default().iter().take(fish_type.count as usize).map(pose);
        fish_type.spawn = Spawn::Listed(Arc::new(poses.collect()));
    }

    /// The scene with its first fish type swimming by `model`, at values in proportion to the recording.
    pub fn with_model(&self, model: Model, ruler: &Ruler, scales: Scales) -> Scene {
        let mut scene = self.scene.clone();
        let FishType { id, name, color, looks, count, spawn, .. } = scene.fish_types[0].clone();
        let length = length_of(ruler);
        let [speed, burst_speed, flee_radius] =
            [ruler.speed, ruler.speed * BURST_PER_SPEED, length * FLEE_LENGTHS].map(in_size);
        let sized = FishType { length, speed, burst_speed, flee_radius, model, ..FishType::default() };
        scene.fish_types[0] = FishType { id, name, color, looks, count, spawn, ..sized };
        scales.set_start(&mut scene);
        scene
    }

    /// A found arena is where the fish's centers went. Steady swimmers keep their bodies off the glass, so they need more.
    pub fn make_room(&self, scene: &mut Scene) {
        let FishType { length, model, .. } = scene.fish_types[0];
        if self.is_arena_found && model.swims_steadily() {
            let world = &mut scene.world;
            for axis in 0..world.axes() {
                world.min[axis] -= length * RADIUS_PER_LENGTH;
                world.max[axis] += length * RADIUS_PER_LENGTH;
            }
        }
    }
}

fn length_of(ruler: &Ruler) -> f32 {
    in_size(ruler.body_length)
}

fn in_size(value: f32) -> f32 {
    rounded(value.into()).clamp(*SIZE.start(), *SIZE.end()) as f32
}
