//! Distributions and maps of recordings whose answers are worked out by hand.

use std::f32::consts::TAU;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::maps::{Following, Leaders, NeighborMaps, order_map};
use super::{Measure, Reference, Ruler, Samples, Summary};
use crate::geometry::{chance, direction_at};
use crate::tracks::Recording;
use crate::tracks::tests::recording_of;

const RULER: Ruler =
    Ruler { body_length: 1.0, spacing: 3.0, speed: 10.0, speed_spread: 0.0, turn_frames: 2, frames_per_second: 10.0 };

/// Fish that keep to a circle of radius 10, anticlockwise, at 6° a frame.
fn mill(fish: u32) -> Recording {
    let place = move |frame: u32, one: u32| {
        let at = direction_at(TAU * (frame as f32 / 60.0 + one as f32 / fish as f32)) * 10.0;
        (frame, one, at.x, at.y)
    };
    recording_of(10.0, (0..60).flat_map(|frame| (0..fish).map(move |one| place(frame, one))))
}

/// One fish with these speeds, between frames that keep each from the next.
fn speeds(speeds: impl IntoIterator<Item = f32>) -> Samples {
    let rows = (0..)
        .zip(speeds)
        .flat_map(|(index, speed)| (0..3).map(move |step| (index * 4 + step, 0, speed * step as f32, 0.0)));
    Samples::of(&recording_of(1.0, rows), &RULER)
}

#[track_caller]
fn assert_all_near(values: &[f32], expected: f32) {
    assert!(!values.is_empty());
    assert!(values.iter().all(|value| (value - expected).abs() < 0.02), "{values:?} are not {expected}");
}

#[test]
fn a_mill_has_the_measures_of_its_circle() {
    let samples = Samples::of(&mill(4), &RULER);
    // The chord over two frames is 20 sin 6°, in 0.2 s.
    assert_all_near(&samples[Measure::Speed], 10.453);
    assert_all_near(&samples[Measure::Turning], 12.0);
    assert_all_near(&samples[Measure::Spacing], 14.142);
    assert_all_near(&samples[Measure::Polarization], 0.0);
    assert_all_near(&samples[Measure::Rotation], 1.0);
    assert_all_near(&samples[Measure::Wall], 0.0);
}

#[test]
fn a_mill_lies_at_the_bottom_right_of_the_order_map() {
    let cells: Vec<_> = order_map(&mill(4)).cells().collect();
    assert_eq!(cells.len(), 1);
    assert_eq!((cells[0].count, cells[0].corners[0][1], cells[0].corners[1][0]), (58, 0.0, 1.0));
}

#[test]
fn the_distance_is_hellingers_over_the_real_deciles() {
    let reference = Reference::new(&speeds((1..=100).map(|speed| speed as f32)));
    let distance = |made: Samples| reference.distances(&made).of(Measure::Speed).unwrap();
    assert!(distance(speeds((1..=100).map(|speed| speed as f32))) < 1e-6);
    // Half of the bins, each with a fifth where the real has a tenth.
    assert!((distance(speeds((1..=50).map(|speed| speed as f32))) - (1.0 - 5.0 * 0.02_f64.sqrt()).sqrt()).abs() < 1e-6);
    assert_eq!(distance(Samples::default()), 1.0);
}

#[test]
fn a_constant_speed_is_not_told_apart_by_its_rounding() {
    let reference = Reference::new(&speeds((0..100).map(|index| 3.0 + index as f32 * 1e-6)));
    assert!(reference.distances(&speeds([3.001; 50])).of(Measure::Speed).unwrap() < 1e-6);
    assert_eq!(reference.distances(&speeds([3.1; 50])).of(Measure::Speed), Some(1.0));
}

#[test]
fn the_misfit_still_grows_once_nothing_overlaps() {
    let reference = Reference::new(&speeds([3.0; 50]));
    assert!(reference.misfit(&speeds([3.1; 50])) < reference.misfit(&speeds([3.2; 50])));
}

#[test]
fn a_lone_fish_has_no_spacing_and_its_score_does_without() {
    let samples = Samples::of(&mill(1), &RULER);
    let distances = Reference::new(&samples).distances(&samples);
    assert_eq!(distances.of(Measure::Spacing), None);
    assert!(distances.score().unwrap() < 1e-6);
}

#[test]
fn the_maps_have_right_to_the_right_and_ahead_above() {
    // The first swims along x, curves to its right and speeds up. The second rests where it is seen only once.
    let path = (0..5).map(|frame| (frame, 0, (frame * frame) as f32, if frame == 4 { -12.0 } else { 0.0 }));
    let maps = NeighborMaps::of(&recording_of(10.0, path.chain([(1, 1, 3.0, -5.0)])), &RULER);
    let [turning, speeding] = [maps.turning, maps.speeding].map(|grid| grid.cells().collect::<Vec<_>>());
    assert_eq!(turning.iter().map(|cell| cell.middle()).collect::<Vec<_>>(), [[5.0, 2.0]]);
    assert!((turning[0].mean - 45.0 / 0.2).abs() < 1e-3, "{turning:?}");
    assert!((speeding[0].mean - (60.0 * 2_f64.sqrt() - 20.0) / 0.2).abs() < 1e-2, "{speeding:?}");
}

#[test]
fn a_lead_that_is_lost_in_the_noise_is_none() {
    // The second is a frame ahead on the same waves, but zigzags in a rhythm of its own.
    let wave = |time: u32| (time as f32 * 0.05).sin() * 4.0;
    let zigzag = |frame: u32| (frame as f32 * 1.3).sin() * 0.4;
    let rows = (0..2000).flat_map(|frame| {
        let x = frame as f32 * 0.5;
        [(frame, 0, x, wave(frame)), (frame, 1, x, 1.0 + wave(frame + 1) + zigzag(frame))]
    });
    assert_eq!(Leaders::of(&recording_of(10.0, rows), &RULER).lags, [(0, 1, 0.0), (1, 0, 0.0)]);
}

#[test]
fn a_fish_that_retraces_anothers_path_follows_it_by_its_delay() {
    let place = |frame: u32, fish: u32, time: u32| (frame, fish, time as f32 * 0.5, (time as f32 * 0.15).sin() * 4.0);
    let recording = recording_of(10.0, (0..400).flat_map(|frame| [place(frame, 0, frame), place(frame, 1, frame + 4)]));
    assert_eq!(Leaders::of(&recording, &RULER).lags, [(0, 1, -0.4), (1, 0, 0.4)]);
    assert_eq!(Following::front_to_back(&recording, &RULER).best_lag(&RULER), Some(0.4));
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() })]

    #[test]
    fn spacing_and_polarization_are_those_of_plain_loops(seed: u64, fish in 2_u32..40) {
        let key = |frame: u32, one: u32, part: u64| seed ^ (u64::from(frame * 100 + one) << 2) ^ part;
        let at = |frame: u32, one: u32| {
            (chance(key(frame, one, 0)) < 0.8).then(|| [1, 2].map(|part| f64::from(chance(key(frame, one, part)) * 50.0)))
        };
        let rows = (0..8).flat_map(|frame| (0..fish).filter_map(move |one| at(frame, one).map(|[x, y]| (frame, one, x as f32, y as f32))));
        let summary = Summary::of(&recording_of(1.0, rows));

        let mean = |values: &[f64]| (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64);
        let mut spacings = Vec::new();
        let mut polarizations = Vec::new();
        for frame in 0..8 {
            let seen: Vec<[f64; 2]> = (0..fish).filter_map(|one| at(frame, one)).collect();
            let nearest = |one: &[f64; 2]| {
                seen.iter().filter(|other| *other != one).map(|other| (one[0] - other[0]).hypot(one[1] - other[1])).reduce(f64::min)
            };
            spacings.extend(mean(&seen.iter().filter_map(nearest).collect::<Vec<_>>()));
            let angle = |one: u32| {
                let [before, _, after] = [at(frame.checked_sub(1)?, one)?, at(frame, one)?, at(frame + 1, one).filter(|_| frame < 7)?];
                Some((after[1] - before[1]).atan2(after[0] - before[0]))
            };
            let angles: Vec<f64> = (0..fish).filter_map(angle).collect();
            if angles.len() >= 2 {
                let [x, y] = [f64::cos, f64::sin].map(|part| angles.iter().copied().map(part).sum::<f64>());
                polarizations.push(x.hypot(y) / angles.len() as f64);
            }
        }
        for (got, expected) in [(summary.nearest_neighbor, mean(&spacings)), (summary.polarization, mean(&polarizations))] {
            prop_assert_eq!(got.is_some(), expected.is_some());
            prop_assert!((got.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-3, "{:?} is not {:?}", got, expected);
        }
    }
}
