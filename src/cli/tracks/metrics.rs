//! A recording's measures as CSV: one row per frame.

use std::io::{self, Write};

use crate::analysis::{Order, mean, median, spacings};
use crate::export::table::{Table, optional};
use crate::tracks::{Recording, Sighting};

const COLUMNS: [&str; 7] = ["frame", "t", "seen", "polarization", "rotation", "nearest_neighbor", "median_speed"];
/// A longer stretch of frames without any fish gets no rows, so that the file's size follows the positions.
const LONGEST_EMPTY_STRETCH: u32 = 1000;

/// Frames are numbered as in the tracker's file, which has `frame_step` of them for each of the recording's.
pub fn write_recording_metrics(recording: &Recording, frame_step: u32, stream: &mut dyn Write) -> io::Result<()> {
    let facts = recording.facts();
    let mut table = Table::new(stream, COLUMNS)?;
    let mut write_row = |frame: u32, seen: &[Sighting]| {
        let number = facts.first_frame + i64::from(frame) * i64::from(frame_step);
        table.cells(&[&number, &(f64::from(frame) / facts.frames_per_second), &seen.len()])?;
        let order = Order::of(&facts.world, seen);
        let spacing = mean(spacings(&facts.world, seen).into_iter().map(f64::from));
        let speed = median(seen.iter().filter_map(|sighting| Some(sighting.velocity?.length())));
        let measures = [order.map(|order| order.polarization), order.map(|order| order.rotation), spacing, speed];
        let [polarization, rotation, spacing, speed] = measures.map(optional);
        table.row(&[&polarization, &rotation, &spacing, &speed])
    };

    let mut next = 0;
    for seen in recording.occupied_frames().map(Some).chain([None]) {
        let frame = seen.map_or(facts.frames, |seen| seen[0].frame);
        if frame - next <= LONGEST_EMPTY_STRETCH {
            for empty in next..frame {
                write_row(empty, &[])?;
            }
        }
        if let Some(seen) = seen {
            write_row(frame, seen)?;
        }
        next = frame + 1;
    }
    table.flush()
}
