//! Films a run as a tracker would: at a recording's rate, with its gaps and its smoothing.

use std::sync::Arc;

use glam::Vec3;
use web_time::Instant;

use super::observed::Observed;
use super::stencil::Stencil;
use crate::analysis::Ruler;
use crate::scene::{Scene, World};
use crate::sim::Simulation;
use crate::tracks::{Cleaning, Facts, Recording, Sighting};

const MOST_FISH: usize = 20_000;
const MOST_STEPS_PER_FRAME: f64 = 1000.0;
/// Fish settle for as long as they take to cross the arena, within these.
const LEAST_SETTLING_FRAMES: u32 = 100;
const MOST_SETTLING_FRAMES: u32 = 600;

/// How runs are filmed.
#[derive(Clone, Debug)]
pub struct Protocol {
    pub frames: u32,
    /// These pass before the first.
    settling_frames: u32,
    frames_per_second: f64,
    cleaning: Cleaning,
    stencil: Option<Stencil>,
    /// As the camera sees it.
    world: World,
}

/// A run that is being filmed.
pub struct Tracker {
    protocol: Arc<Protocol>,
    simulation: Simulation,
    seconds: f64,
    /// By id, where each fish was after the last step and after the one before it.
    now: Vec<Option<Vec3>>,
    before: Vec<Option<Vec3>>,
    next_frame: u32,
    sightings: Vec<Sighting>,
}

impl Protocol {
    /// Every step of `scene`, as it is.
    pub fn plain(scene: &Scene, frames: u32) -> Result<Self, String> {
        check_size(scene)?;
        Ok(Self {
            frames,
            settling_frames: frames.clamp(LEAST_SETTLING_FRAMES, MOST_SETTLING_FRAMES),
            frames_per_second: 1.0 / scene.duration_of(1),
            cleaning: Cleaning::default(),
            stencil: None,
            world: scene.world,
        })
    }

    /// As `observed` was filmed. Its gaps carry over only if it could be of as many fish as `scene` has.
    pub fn like(observed: &Observed, ruler: &Ruler, scene: &Scene, frames: u32) -> Result<Self, String> {
        let fish = check_size(scene)?;
        let facts = observed.raw.facts();
        let frames_per_second = facts.frames_per_second;
        if 1.0 / frames_per_second > f64::from(scene.time_step) * MOST_STEPS_PER_FRAME {
            return Err(format!(
                "one frame of the recording lasts more than {MOST_STEPS_PER_FRAME} of the scene's steps; check the frame \
                 rate, or lengthen the time step"
            ));
        }
        let crossing_seconds = f64::from(facts.world.bounds().size().max_element() / ruler.speed);
        Ok(Self {
            frames,
            settling_frames: facts.frames_in(crossing_seconds).clamp(LEAST_SETTLING_FRAMES, MOST_SETTLING_FRAMES),
            frames_per_second,
            cleaning: observed.cleaning,
            stencil: observed.could_be_of(fish).then(|| Stencil::new(&observed.raw, fish, frames)),
            world: observed.view_of(&scene.world),
        })
    }

    fn seconds_at(&self, frame: u32) -> f64 {
        f64::from(self.settling_frames + frame) / self.frames_per_second
    }
}

/// Gives its number of fish.
fn check_size(scene: &Scene) -> Result<usize, String> {
    match scene.fish_count() {
        0 => Err("the scene has no fish".into()),
        fish @ 1..=MOST_FISH => Ok(fish),
        fish => Err(format!("the scene has {fish} fish, and at most {MOST_FISH} can be compared")),
    }
}

impl Tracker {
    pub fn new(scene: Arc<Scene>, protocol: Arc<Protocol>) -> Self {
        let mut tracker = Self {
            protocol,
            simulation: Simulation::new(scene),
            seconds: 0.0,
            now: Vec::new(),
            before: Vec::new(),
            next_frame: 0,
            sightings: Vec::new(),
        };
        tracker.look();
        tracker
    }

    pub fn is_done(&self) -> bool {
        self.next_frame == self.protocol.frames
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.seconds / self.protocol.seconds_at(self.protocol.frames)).min(1.0) as f32
    }

    /// Takes one step of the run, and the frames that fall within it. A long step may break off at `deadline`.
    pub fn step_by(&mut self, deadline: Instant) {
        let step_seconds = f64::from(self.simulation.scene().time_step);
        if !self.simulation.step_by(deadline) {
            return;
        }
        self.seconds += step_seconds;
        self.look();
        while !self.is_done() && self.protocol.seconds_at(self.next_frame) <= self.seconds {
            let seconds_ago = self.seconds - self.protocol.seconds_at(self.next_frame);
            self.take_frame((seconds_ago / step_seconds) as f32);
        }
    }

    fn look(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
        self.now.fill(None);
        for (id, position) in self.simulation.positions() {
            if self.now.len() <= id as usize {
                self.now.resize(id as usize + 1, None);
            }
            self.now[id as usize] = Some(position);
        }
    }

    fn take_frame(&mut self, steps_ago: f32) {
        let Protocol { stencil, world, .. } = &*self.protocol;
        let frame = self.next_frame;
        for (fish, (now, before)) in (0..).zip(self.now.iter().zip(&self.before)) {
            let is_seen = stencil.as_ref().is_none_or(|stencil| stencil.shows(frame, fish));
            if let Some((now, before)) = now.zip(*before).filter(|_| is_seen) {
                let now = world.flatten(now);
                let position = world.wrap(now + world.offset(now, world.flatten(before)) * steps_ago);
                self.sightings.push(Sighting::new(frame, fish, position));
            }
        }
        self.next_frame += 1;
    }

    /// Hands over what has been filmed.
    pub fn take_recording(&mut self) -> Recording {
        let Protocol { frames, frames_per_second, cleaning, world, .. } = *self.protocol;
        let scene = self.simulation.scene();
        let ids = self.sightings.iter().map(|sighting| sighting.fish + 1).max().unwrap_or(0);
        let facts = Facts {
            name: scene.name.clone(),
            fish_names: (0..ids).map(|id| id.to_string()).collect(),
            frames,
            first_frame: 0,
            frames_per_second,
            world,
            body_length: scene
                .fish_types
                .iter()
                .find(|fish_type| fish_type.count > 0)
                .map(|fish_type| fish_type.length),
        };
        cleaning.apply(Recording::new(facts, std::mem::take(&mut self.sightings)))
    }
}
