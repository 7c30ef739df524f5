//! The way that a real fish's body points, which a tracker's positions do not say.

use glam::Vec3;

use crate::geometry::{unit, unit_or};
use crate::tracks::{Recording, Sighting};

/// The length of the tether, in body lengths. A tracker's jitter is well within it.
const TETHER_LENGTHS: f32 = 0.25;

/// A fish tows a point on a tether, and faces away from it while that is taut. So neither jitter nor a rest turns it.
#[derive(Clone, Copy)]
struct Tow {
    point: Vec3,
    heading: Vec3,
    next_frame: Option<u32>,
}

/// A unit vector for each of the recording's sightings.
pub fn steady_headings(recording: &Recording, fish_length: f32) -> Vec<Vec3> {
    let tether = fish_length * TETHER_LENGTHS;
    let mut tows = vec![Tow { point: Vec3::ZERO, heading: Vec3::X, next_frame: None }; recording.fish()];
    let mut headings = Vec::with_capacity(recording.sightings().len());
    for sighting in recording.sightings() {
        let tow = &mut tows[sighting.fish as usize];
        if tow.next_frame != Some(sighting.frame) {
            tow.heading = first_course(recording, sighting, tether).unwrap_or(tow.heading);
            tow.point = sighting.position - tow.heading * tether;
        }
        let pull = sighting.position - tow.point;
        if pull.length() > tether {
            tow.heading = unit_or(pull, tow.heading);
            tow.point = sighting.position - tow.heading * tether;
        }
        tow.next_frame = sighting.frame.checked_add(1);
        headings.push(tow.heading);
    }
    headings
}

/// The way that a fish first goes as far as `distance` from `start`, if it does before it is lost.
fn first_course(recording: &Recording, start: &Sighting, distance: f32) -> Option<Vec3> {
    let later = recording.track_in(start.fish, start.frame..u32::MAX).zip(start.frame..u32::MAX);
    let unbroken = later.take_while(|(sighting, frame)| sighting.frame == *frame);
    let mut offsets = unbroken.map(|(sighting, _)| sighting.position - start.position);
    offsets.find(|offset| offset.length() > distance).map(unit)
}
