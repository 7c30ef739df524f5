//! One run of a scene from its start, seen at any times on the way.

use std::sync::Arc;

use web_time::Instant;

use crate::frame::Frame;
use crate::render::{ColorBy, Gaits, Lens, Motion, Picture, Pose, Quality, Stage};
use crate::scene::{Scene, Script};
use crate::sim::Simulation;

/// Two times that are closer than this are the same.
const SAME_TIME_SECONDS: f64 = 1e-7;

/// What it shows at a time does not depend on the times that were asked for before, so a shot can be made in parts.
pub struct Take {
    simulation: Simulation,
    script: Script,
    /// It stands at `seconds`, which is from `before.time` to `now.time`.
    before: Frame,
    now: Frame,
    seconds: f64,
    /// The scene and the swimmers at `seconds`.
    posed: Arc<Scene>,
    poses: Vec<Pose>,
    gaits: Gaits,
}

impl Take {
    pub fn new(scene: Arc<Scene>) -> Self {
        let simulation = Simulation::new(scene.clone());
        let now = simulation.frame();
        Self {
            simulation,
            script: Script::new(scene),
            before: now.clone(),
            posed: now.scene.clone(),
            now,
            seconds: 0.0,
            poses: Vec::new(),
            gaits: Gaits::default(),
        }
    }

    /// Works on the step that is needed next for `seconds`, if any. True once [`Self::approach`] would not take long.
    pub fn prepare(&mut self, seconds: f64, deadline: Instant) -> bool {
        self.has_reached(seconds) || self.simulation.prepare_step(deadline)
    }

    /// Takes at most one step towards `seconds`, and tells whether it stands there now. It never goes back.
    pub fn approach(&mut self, seconds: f64) -> bool {
        if !self.has_reached(seconds) {
            // Tails and leans have to go through every step.
            self.stand_at(self.now.time);
            self.simulation.step();
            self.before = std::mem::replace(&mut self.now, self.simulation.frame());
        }
        let has_reached = self.has_reached(seconds);
        if has_reached {
            self.stand_at(seconds.max(self.seconds));
            self.posed = self.script.pose(self.seconds);
        }
        has_reached
    }

    fn has_reached(&self, seconds: f64) -> bool {
        seconds <= self.now.time + SAME_TIME_SECONDS
    }

    fn stand_at(&mut self, seconds: f64) {
        self.seconds = seconds;
        let mut gaits = std::mem::take(&mut self.gaits);
        self.poses = gaits.poses(&self.motion(), seconds);
        self.gaits = gaits;
    }

    pub fn motion(&self) -> Motion<'_> {
        let seconds_left = self.now.time - self.seconds;
        let is_at_step = seconds_left < SAME_TIME_SECONDS;
        let share_left = if is_at_step { 0.0 } else { seconds_left / (self.now.time - self.before.time) };
        Motion {
            before: &self.before,
            now: &self.now,
            blend: 1.0 - share_left as f32,
            scene: &self.posed,
            held: &[],
            has_sketches: false,
            portion: None,
        }
    }

    /// Every living fish by type and ordinal, and then every shark.
    pub fn poses(&self) -> &[Pose] {
        &self.poses
    }

    /// The scene alone: no grid, guide or selection.
    pub fn picture(&mut self, lens: Lens, quality: Quality) -> Picture {
        let mut gaits = std::mem::take(&mut self.gaits);
        let motion = self.motion();
        let mut picture = Picture::new(lens, Stage::new(&self.posed.world), self.seconds, false, quality);
        picture.add_scenery(&motion, &[]);
        picture.add_swimmers(&motion, ColorBy::Type, &[], &mut gaits);
        self.gaits = gaits;
        picture
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{FishType, Object, ObjectKind, Shark, Transform};

    fn poses_after(times: impl Iterator<Item = f64>) -> Vec<Pose> {
        let objects = vec![Object::new(Transform::default(), ObjectKind::Shark(Shark::default()))];
        let mut take =
            Take::new(Arc::new(Scene { fish_types: vec![FishType::default()], objects, ..Scene::default() }));
        for seconds in times {
            while !take.approach(seconds) {}
        }
        take.poses().to_vec()
    }

    #[test]
    fn a_moment_is_the_same_whatever_frames_came_before() {
        let at_once = poses_after([2.25].into_iter());
        let frame_by_frame = poses_after((0..=54).map(|frame| f64::from(frame) / 24.0));
        assert_eq!(at_once.len(), frame_by_frame.len());
        for (one, other) in at_once.iter().zip(&frame_by_frame) {
            assert_eq!(one.position, other.position);
            assert!(one.rotation.abs_diff_eq(other.rotation, 1e-4));
            assert!((one.tail_phase_rad - other.tail_phase_rad).cos() > 0.9999);
        }
    }
}
