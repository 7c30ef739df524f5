//! Turns a sheet's marks into sightings, and refuses those that no recording can hold.

use glam::Vec2;

use super::sheet::{Mark, Sheet, Timing};
use crate::geometry::Bounds;
use crate::scene::Dimensions;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::words::{Notes, counted, listed, quoted};
use crate::tracks::recording::Sighting;

/// No picture has this many pixels across, but a map's coordinates do.
const FAR_FROM_ORIGIN: f32 = 1e5;
/// Single precision must tell apart this many places across the recording.
const FEWEST_PLACES_ACROSS: f32 = 1e4;
/// What some programs write for a fish that they have lost.
const STAND_INS: [Vec2; 2] = [Vec2::ZERO, Vec2::NEG_ONE];
const FEWEST_STAND_INS: usize = 10;

/// `frames` has the frame of each stamp. The sightings are in the order of a recording.
pub fn placed(sheet: &Sheet, frames: &[u32], notes: &mut Notes) -> Result<(Vec<Sighting>, Dimensions), TracksError> {
    let frame_of = |mark: &Mark| frames[mark.stamp as usize];
    let mut marks = sheet.marks.clone();
    marks.sort_unstable_by_key(|mark| (frame_of(mark), mark.fish, mark.stamp));
    let is_twice = |pair: &&[Mark]| pair[0].fish == pair[1].fish && frame_of(&pair[0]) == frame_of(&pair[1]);
    if let Some(pair) = marks.windows(2).find(is_twice) {
        return Err(seen_twice(sheet, pair[0], pair[1]));
    }

    let dimensions = settle_heights(&mut marks, notes);
    let sightings: Vec<Sighting> =
        marks.iter().map(|mark| Sighting::new(frame_of(mark), mark.fish, mark.position)).collect();
    refuse_coarse(&sightings).map_err(|error| sheet.blame(error))?;
    notes.warnings.extend(never_seen(sheet, &sightings));
    for place in STAND_INS {
        let count = sightings.iter().filter(|sighting| sighting.position.truncate() == place).count();
        if count >= FEWEST_STAND_INS {
            let Vec2 { x, y } = place;
            notes.warnings.push(format!(
                "{count} positions are exactly ({x}, {y}). If that stands for a lost fish, write NaN instead."
            ));
        }
    }
    Ok((sightings, dimensions))
}

fn seen_twice(sheet: &Sheet, one: Mark, other: Mark) -> TracksError {
    let first = sheet.stamps[one.stamp as usize];
    let second = sheet.stamps[other.stamp as usize];
    let when = match sheet.timing {
        Timing::Times => format!("the frame at {} s", first.seconds),
        Timing::Frames | Timing::Rows => format!("frame {}", first.frame),
    };
    let fish = quoted(&sheet.fish_names[one.fish as usize]);
    let lines = format!("{}s {} and {}", sheet.row_word, first.line, second.line);
    let advice = "remove one of them, or choose the column that tells the fish apart as the id";
    TracksError::of_columns(format!("fish {fish} is twice in {when}, on {lines}; {advice}"))
        .in_file(sheet.file_of(one.fish))
}

fn never_seen(sheet: &Sheet, sightings: &[Sighting]) -> Option<String> {
    let mut is_seen = vec![false; sheet.fish_names.len()];
    for sighting in sightings {
        is_seen[sighting.fish as usize] = true;
    }
    let unseen = sheet.fish_names.iter().zip(&is_seen).filter(|(_, is_seen)| !**is_seen).map(|(name, _)| quoted(name));
    is_seen.contains(&false).then(|| format!("No row has both an x and a y for fish {}.", listed(unseen)))
}

/// A recording is flat unless its heights differ.
fn settle_heights(marks: &mut Vec<Mark>, notes: &mut Notes) -> Dimensions {
    let mut heights = marks.iter().map(|mark| mark.position.z).filter(|z| !z.is_nan());
    let first = heights.next();
    if heights.all(|z| Some(z) == first) {
        notes.understood.extend(first.map(|z| format!("Every z is {z}, so the recording is flat.")));
        for mark in marks {
            mark.position.z = 0.0;
        }
        return Dimensions::Two;
    }
    let positions = marks.len();
    marks.retain(|mark| !mark.position.z.is_nan());
    if let left_out @ 1.. = positions - marks.len() {
        notes.warnings.push(format!("Left out {} without a z.", counted(left_out, "position")));
    }
    Dimensions::Three
}

fn refuse_coarse(sightings: &[Sighting]) -> Result<(), TracksError> {
    let bounds = Bounds::around(sightings.iter().map(|sighting| sighting.position));
    let farthest = bounds.min.abs().max(bounds.max.abs()).max_element();
    let size = bounds.size().max_element();
    if farthest > FAR_FROM_ORIGIN && farthest * f32::EPSILON * FEWEST_PLACES_ACROSS > size {
        return Err(TracksError::new(format!(
            "the coordinates reach {farthest} but span only {size}, too little for the 7 digits that Shoal keeps; \
             subtract a corner of the arena from them"
        )));
    }
    Ok(())
}
