//! A shark's jaw, which opens as it closes in on a fish and snaps shut after a strike.

use crate::frame::{Frame, SharkView};

/// It opens for a fish within this many of its lengths of the point that is that many ahead of its middle.
const OPENING_RADIUS_LENGTHS: f32 = 0.35;
const OPENING_AHEAD_LENGTHS: f32 = 0.8;
/// The most fish that all sharks together look at in one picture. In a larger scene they look at a sample.
const MOST_GLANCES: usize = 20_000;
/// After a strike it is held open, and then shut, for this long each.
const STRIKE_SECONDS: f64 = 0.06;
const BITE_SECONDS: f64 = 0.22;
/// How fast it nears where it is going.
const OPENING_PER_SECOND: f32 = 16.0;
const SHUTTING_PER_SECOND: f32 = 22.0;

#[derive(Clone, Copy, Default)]
pub struct Jaw {
    /// From 0 to 1.
    gape: f32,
    /// The time of its last strike.
    struck_at: Option<f64>,
}

impl Jaw {
    /// Moves on by `seconds`, within the step that leads to `frame`, and gives the gape.
    pub fn follow(&mut self, shark: &SharkView, frame: &Frame, seconds: f32) -> f32 {
        if frame.events.iter().any(|event| event.shark == shark.object) {
            self.struck_at = Some(frame.time);
        }
        let since_strike = self.struck_at.map(|time| frame.time - time).filter(|since| *since >= 0.0);
        let wants_open = match since_strike {
            Some(since) if since < STRIKE_SECONDS => true,
            Some(since) if since < STRIKE_SECONDS + BITE_SECONDS => false,
            _ => shark.traits.hunts && shark.traits.eats && has_prey_ahead(shark, frame),
        };
        let rate = if wants_open { OPENING_PER_SECOND } else { SHUTTING_PER_SECOND };
        self.gape += (f32::from(wants_open) - self.gape) * (1.0 - (-rate * seconds.abs()).exp());
        self.gape
    }
}

fn has_prey_ahead(shark: &SharkView, frame: &Frame) -> bool {
    let ahead = shark.position + shark.heading * shark.traits.length * OPENING_AHEAD_LENGTHS;
    let radius = shark.traits.length * OPENING_RADIUS_LENGTHS;
    let places: usize = frame.schools.iter().map(|school| school.fish.len()).sum();
    let stride = (places * frame.sharks.len()).div_ceil(MOST_GLANCES).max(1);
    let mut sample = frame.schools.iter().flat_map(|school| school.fish.iter().step_by(stride)).flatten();
    sample.any(|fish| fish.position.distance_squared(ahead) < radius * radius)
}
