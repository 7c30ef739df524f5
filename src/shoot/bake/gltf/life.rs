//! One swimmer's keys, from the first frame that it lives in to the last, and the node that they become.

use std::ops::Range;

use glam::{Quat, Vec3};
use serde_json::json;

use super::axes;
use super::container::{Container, Element, bytes_of};
use super::keys::{Clock, SUDDEN_SHARE, gliding, nearest_to, property, stepping};
use crate::shoot::bake::contents::Swimmer;

/// The share of a frame's time that a jump across a periodic world takes.
const JUMP_SHARE: f64 = 0.02;

#[derive(Default)]
pub struct Life {
    /// Its place in the cast's bodies.
    pub body: usize,
    /// Those that it lives in; empty if there are none.
    frames: Range<u32>,
    /// Its position and rotation in the first of them, and in the latest.
    first: (Vec3, Quat),
    latest: (Vec3, Quat),
    /// Packed for the file. There is a key for each frame, and `positions` has one more for each of `jump_keys`.
    positions: Vec<u8>,
    rotations: Vec<u8>,
    weights: Vec<u8>,
    /// Keys between frames, at which it leaves a periodic world and comes back at the other side.
    jump_keys: Vec<f64>,
    /// The frames in which its length changes, with the new one.
    lengths: Vec<(u32, f32)>,
}

impl Life {
    pub fn new(body: usize) -> Self {
        Self { body, ..Self::default() }
    }

    /// Frames must come one after the other. `period` is the world's.
    pub fn record(&mut self, frame: u32, swimmer: &Swimmer, period: Option<Vec3>, bends: bool) {
        let rotation = nearest_to(self.latest.1, axes::rotation(swimmer.rotation));
        if self.frames.is_empty() {
            self.frames.start = frame;
            self.first = (swimmer.position, rotation);
        } else if let Some(period) = period {
            self.record_jump(frame, swimmer.position, period);
        }
        self.frames.end = frame + 1;
        self.latest = (swimmer.position, rotation);

        self.record_position(swimmer.position);
        for component in rotation.to_array() {
            let packed = (component * f32::from(i16::MAX)).round() as i16;
            self.rotations.extend(packed.to_le_bytes());
        }
        if bends {
            self.weights.extend(swimmer.beat.weights().map(|weight| (weight * f32::from(u8::MAX)).round() as u8));
        }
        if self.lengths.last().is_none_or(|&(_, length)| length != swimmer.length) {
            self.lengths.push((frame, swimmer.length));
        }
    }

    fn record_position(&mut self, position: Vec3) {
        self.positions.extend(axes::vector(position).to_array().map(f32::to_le_bytes).as_flattened());
    }

    /// Without these keys, a swimmer that crosses an edge would sweep through the whole world between two frames.
    fn record_jump(&mut self, frame: u32, position: Vec3, period: Vec3) {
        let before = self.latest.0;
        let jump = period * ((position - before) / period).round();
        if jump == Vec3::ZERO {
            return;
        }
        let swum = position - before - jump;
        for (share, start) in [(SUDDEN_SHARE, before), (SUDDEN_SHARE + JUMP_SHARE, before + jump)] {
            self.jump_keys.push(f64::from(frame - 1) + share);
            self.record_position(start + swum * share as f32);
        }
    }

    /// `frame_count` is the whole bake's. Gives the index of its node.
    pub fn add_node(self, label: Label, frame_count: u32, clock: &mut Clock, container: &mut Container) -> usize {
        let scales = self.scale_keys(frame_count);
        let node = container.nodes.add(&json!({
            "name": label.name,
            "mesh": self.body,
            "translation": axes::vector(self.first.0).to_array(),
            "rotation": self.first.1.to_array(),
            "scale": Vec3::splat(scales[0].1).to_array(),
            "extras": { "particle": label.id },
        }));
        if scales.len() > 1 {
            let seconds: Vec<f32> = scales.iter().map(|&(frame, _)| clock.seconds(frame)).collect();
            let times = container.add_times(&seconds);
            let values = container.add_values(bytes_of(scales.iter().flat_map(|key| [key.1; 3])), Element::VECTOR);
            container.animate(property(node, "scale"), &stepping(times, values));
        }
        if !self.frames.is_empty() {
            self.add_motion(node, clock, container);
        }
        node
    }

    /// When its scale changes, in frames, and to what. The first key is at 0.
    fn scale_keys(&self, frame_count: u32) -> Vec<(f64, f32)> {
        let just_before = |frame: u32| (f64::from(frame) - 1.0 + SUDDEN_SHARE).max(0.0);
        let mut keys = Vec::new();
        if !self.frames.contains(&0) {
            keys.push((0.0, 0.0));
        }
        keys.extend(self.lengths.iter().map(|&(frame, length)| (just_before(frame), length)));
        if !self.frames.is_empty() && self.frames.end < frame_count {
            keys.push((just_before(self.frames.end), 0.0));
        }
        keys
    }

    fn add_motion(self, node: usize, clock: &mut Clock, container: &mut Container) {
        let frame_times = clock.times_of(self.frames.clone(), container);
        let position_times =
            if self.jump_keys.is_empty() { frame_times } else { container.add_times(&self.seconds_with_jumps(clock)) };
        let channels = [
            ("translation", position_times, self.positions, Element::VECTOR),
            ("rotation", frame_times, self.rotations, Element::PACKED_ROTATION),
            ("weights", frame_times, self.weights, Element::PACKED_WEIGHT),
        ];
        for (path, times, bytes, element) in channels {
            if !bytes.is_empty() {
                let values = container.add_values(bytes, element);
                container.animate(property(node, path), &gliding(times, values));
            }
        }
    }

    fn seconds_with_jumps(&self, clock: &Clock) -> Vec<f32> {
        let mut jump_keys = self.jump_keys.iter().copied().peekable();
        let mut seconds = Vec::new();
        for frame in self.frames.clone().map(f64::from) {
            while let Some(key) = jump_keys.next_if(|&key| key < frame) {
                seconds.push(clock.seconds(key));
            }
            seconds.push(clock.seconds(frame));
        }
        seconds
    }
}

/// What a swimmer's node is known by.
pub struct Label {
    pub id: u32,
    pub name: String,
}
