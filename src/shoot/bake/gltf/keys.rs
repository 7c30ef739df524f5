//! The times of keys, which channels share where they can.

use std::collections::HashMap;
use std::ops::Range;

use glam::Quat;
use serde_json::{Value, json};

use super::container::Container;

/// What happens at once, such as a catch, happens this share of the way from one frame to the next. A player that
/// shows the frames, at their own rate or at another common one, then never lands on it.
pub const SUDDEN_SHARE: f64 = 0.57;

pub struct Clock {
    frames_per_second: f64,
    /// The accessor of the times of each stretch of frames.
    stretches: HashMap<Range<u32>, usize>,
}

impl Clock {
    pub fn new(frames_per_second: f64) -> Self {
        Self { frames_per_second, stretches: HashMap::new() }
    }

    /// `frame` may lie between two.
    pub fn seconds(&self, frame: f64) -> f32 {
        (frame / self.frames_per_second) as f32
    }

    /// An accessor with the time of each of `frames`.
    pub fn times_of(&mut self, frames: Range<u32>, container: &mut Container) -> usize {
        if let Some(&accessor) = self.stretches.get(&frames) {
            return accessor;
        }
        let seconds: Vec<f32> = frames.clone().map(|frame| self.seconds(frame.into())).collect();
        let accessor = container.add_times(&seconds);
        self.stretches.insert(frames, accessor);
        accessor
    }
}

/// A sampler that goes straight from each value to the next.
pub fn gliding(times: usize, values: usize) -> Value {
    json!({ "input": times, "output": values })
}

/// A sampler that holds each value until the next.
pub fn stepping(times: usize, values: usize) -> Value {
    json!({ "input": times, "output": values, "interpolation": "STEP" })
}

/// What a channel changes.
pub fn property(node: usize, path: &str) -> Value {
    json!({ "node": node, "path": path })
}

/// Of the two quaternions of a rotation, the one that a plain blend from `before` reaches by the short way.
pub fn nearest_to(before: Quat, rotation: Quat) -> Quat {
    if before.dot(rotation) < 0.0 { -rotation } else { rotation }
}
