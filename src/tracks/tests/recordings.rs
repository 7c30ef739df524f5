//! Velocities, arenas, filling and smoothing.

use glam::Vec3;

use super::support::recording_of;
use crate::geometry::direction_at;
use crate::scene::TankShape;
use crate::tracks::{Cleaning, Recording};

fn along_x(frames_and_places: &[(u32, f32)]) -> Recording {
    recording_of(10.0, frames_and_places.iter().map(|&(frame, x)| (frame, 0, x, 0.0)))
}

fn places(recording: &Recording) -> Vec<(u32, f32)> {
    recording.track(0).map(|sighting| (sighting.frame, sighting.position.x)).collect()
}

#[test]
fn a_velocity_needs_the_frames_on_both_sides() {
    let recording = along_x(&[(4, 9.0), (0, 0.0), (1, 1.0), (2, 4.0), (5, 9.0)]);
    let velocities: Vec<_> = recording.track(0).map(|sighting| sighting.velocity).collect();
    assert_eq!(velocities, [None, Some(Vec3::X * 20.0), None, None, None]);
}

#[test]
fn a_part_counts_from_its_own_start() {
    let part = along_x(&[(0, 0.0), (1, 1.0), (2, 4.0), (3, 5.0)]).part(1..3);
    assert_eq!(places(&part), [(0, 1.0), (1, 4.0)]);
    assert_eq!((part.facts().frames, part.facts().first_frame), (2, 1));
}

#[test]
fn only_short_gaps_are_filled() {
    let recording = along_x(&[(0, 0.0), (3, 6.0), (7, 0.0)]);
    let cleaning = Cleaning { fill_seconds: 0.2, smooth_seconds: 0.0 };
    assert_eq!(cleaning.positions_after(&recording), 5);
    assert_eq!(places(&cleaning.apply(recording)), [(0, 0.0), (1, 2.0), (2, 4.0), (3, 6.0), (7, 0.0)]);
}

#[test]
fn smoothing_is_a_centered_mean_that_stops_at_gaps() {
    let recording = along_x(&[(0, 0.0), (1, 6.0), (2, 0.0), (3, 3.0), (5, 50.0)]);
    let smoothed = Cleaning { fill_seconds: 0.0, smooth_seconds: 0.2 }.apply(recording);
    assert_eq!(places(&smoothed), [(0, 0.0), (1, 2.0), (2, 3.0), (3, 3.0), (5, 50.0)]);
}

#[test]
fn the_arena_is_round_about_a_ring_and_a_box_about_corners() {
    let on_ring = |frame: u32| {
        let at = Vec3::new(50.0, 20.0, 0.0) + direction_at(frame as f32) * 10.0;
        (frame, 0, at.x, at.y)
    };
    let circle = recording_of(1.0, (0..200).map(on_ring)).facts().world.circle().unwrap();
    assert!(circle.center.distance([50.0, 20.0].into()) < 0.05, "{circle:?}");
    assert!((circle.radius - 10.0).abs() < 0.05, "{circle:?}");

    let world = recording_of(1.0, [(0, 0, 1.0, 2.0), (1, 0, 9.0, 2.0), (2, 0, 9.0, 8.0)]).facts().world;
    assert_eq!((world.shape, &world.min[..2], &world.max[..2]), (TankShape::Box, &[1.0, 2.0][..], &[9.0, 8.0][..]));
}
