//! Frames, rates, and what the user says of a recording.

use super::support::*;
use crate::scene::Unit;
use crate::tracks::{Calibration, Reading, Remedy};

/// One fish whose x is its true frame.
fn timed(header: &str, frames: impl Iterator<Item = u32>, time: impl Fn(f64) -> String) -> Reading {
    read(
        frames.fold(format!("{header},x,y\n"), |text, frame| format!("{text}{},{frame},0.5\n", time(f64::from(frame)))),
    )
}

fn with_drops() -> impl Iterator<Item = u32> {
    (0..600).filter(|frame| *frame != 7 && !(100..130).contains(frame))
}

#[test]
fn rounded_times_give_the_true_frames_and_the_rate_of_their_span() {
    for (rate, decimals) in [(28.0, 3), (30.0, 2), (40.0, 2), (29.97, 3), (60.0, 3)] {
        let reading = timed("time", with_drops(), |frame| format!("{:.decimals$}", 5.0 + frame / rate));
        assert!(seen(&reading).iter().all(|&(frame, _, x, _)| frame as f32 == x), "{rate}");
        assert!((reading.own_rate().unwrap() / rate - 1.0).abs() < 1e-3, "{rate}");
    }
}

#[test]
fn steps_that_only_rounding_has_doubled_skip_no_frame() {
    let reading = timed("time", 0..401, |frame| format!("{:.2}", frame / 80.0));
    assert_eq!(recording(&reading).facts().frames, 401);
    assert_eq!(reading.own_rate(), Some(80.0));
}

#[test]
fn times_come_in_any_unit() {
    assert_eq!(timed("time_ms", 0..9, |frame| (frame * 40.0).to_string()).own_rate(), Some(25.0));
    assert_eq!(timed("Time (ms)", 0..9, |frame| (frame * 40.0).to_string()).own_rate(), Some(25.0));
    assert_eq!(timed("t", 0..9, |frame| format!("1:02:{:05.2}", frame / 25.0)).own_rate(), Some(25.0));
    assert_says(timed("time", 0..9, |frame| (frame * 40.0).to_string()).warnings(), "milliseconds");
}

#[test]
fn a_given_rate_makes_rows_of_times_frames_and_says_so() {
    let reading = timed("time", with_drops(), |frame| (frame / 30.0).to_string());
    let calibration = Calibration { frames_per_second: Some(2.0), ..Calibration::default() };
    let recording = reading.recording(&calibration).unwrap();
    assert_eq!(recording.facts().frames, 569);
    assert_eq!(recording.facts().frames_per_second, 2.0);
    assert_eq!(seen_in(&recording)[7], (7, 0, 8.0, 0.5));
    assert!(reading.calibration_warning(&calibration).unwrap().contains("31 frames"));
    assert_eq!(reading.calibration_warning(&Calibration::default()), None);
}

#[test]
fn a_given_rate_is_that_of_the_files_frame_numbers() {
    let reading = timed("frame", (0..30).step_by(3), |frame| frame.to_string());
    let recording =
        reading.recording(&Calibration { frames_per_second: Some(30.0), ..Calibration::default() }).unwrap();
    assert_eq!(recording.sightings()[1].velocity.unwrap().x, 30.0);
}

#[test]
fn fish_whose_times_differ_a_little_share_their_frames() {
    assert_two_fish(&long("t,id,x,y", |frame, fish, x, y| {
        format!("{},{fish},{x},{y}", frame as f32 * 0.1 + fish as f32 * 0.002)
    }));
}

#[test]
fn times_that_are_coarser_than_the_rows_leave_each_row_a_frame() {
    let text = (0..40).fold("time,x1,y1,x2,y2\n".to_owned(), |text, row| format!("{text}{},{row},1,2,3\n", row / 10));
    assert_eq!(recording(&read(text)).facts().frames, 40);
}

#[test]
fn without_a_rate_a_frame_is_a_second() {
    let reading = read(LONG);
    assert_eq!(reading.own_rate(), None);
    assert_eq!(recording(&reading).facts().frames_per_second, 1.0);
}

#[test]
fn a_scale_and_a_flip_move_the_positions() {
    let unit = Unit::named("cm").ok();
    let calibration = Calibration { scale: Some(2.0), unit, flip_y: true, ..Calibration::default() };
    let recording = read(LONG).recording(&calibration).unwrap();
    assert_eq!(seen_in(&recording)[0], (0, 0, 21.0, 82.0));
    assert_eq!(Some(recording.facts().world.unit), unit);
}

#[test]
fn a_scale_drops_the_files_unit() {
    let scaled = read("x_px,y_px\n1,2\n").recording(&Calibration { scale: Some(2.0), ..Calibration::default() });
    assert_eq!(scaled.unwrap().facts().world.unit, Unit::default());
}

#[test]
fn senseless_calibrations_are_refused() {
    let reading = read(LONG);
    for value in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(reading.recording(&Calibration { frames_per_second: Some(value), ..Calibration::default() }).is_err());
        assert!(reading.recording(&Calibration { scale: Some(value), ..Calibration::default() }).is_err());
    }
    let huge = reading.recording(&Calibration { scale: Some(1e9), ..Calibration::default() });
    assert_eq!(huge.unwrap_err().remedy(), Some(Remedy::Scale));
}

#[test]
fn many_ids_over_many_frames_hold_only_their_positions() {
    let rows: String = (0..20_000).map(|id| format!("{},{id},1,{id}\n", id * 4000 + id % 2)).collect();
    let recording = recording(&read(format!("frame,id,x,y\n{rows}")));
    assert_eq!(recording.facts().frames, 79_996_002);
    assert_eq!(recording.sightings().len(), 20_000);
}
