//! A recording's tables. Frames are numbered as in the tracker's file, which has `frame_step` of them for each of the
//! recording's.

use std::io;

use glam::Vec3;

use super::table::{InMemory, Rows, Text, in_memory};
use crate::analysis::{Order, mean, median, spacings};
use crate::tracks::{Facts, Recording, Sighting};

pub const RECORDING_METRICS_COLUMNS: [&str; 7] =
    ["frame", "t", "seen", "polarization", "rotation", "nearest_neighbor", "median_speed"];
const POSITION_COLUMNS: [&str; 10] = ["frame", "t", "particle", "name", "x", "y", "z", "vx", "vy", "vz"];
/// A longer stretch of frames without any fish gets no rows, so that the file's size follows the positions.
const LONGEST_EMPTY_STRETCH: u32 = 1000;

fn write_time(table: &mut dyn Rows, facts: &Facts, frame_step: u32, frame: u32) -> io::Result<()> {
    let number = facts.first_frame + i64::from(frame) * i64::from(frame_step);
    table.cells(&[&number, &(f64::from(frame) / facts.frames_per_second)])
}

/// A row for each position. `particle` numbers the fish from 0, and `name` is the tracker's id.
pub fn positions_table<T: InMemory>(recording: &Recording, frame_step: u32) -> T {
    let facts = recording.facts();
    in_memory(POSITION_COLUMNS, |table| {
        for &Sighting { frame, fish, position, velocity } in recording.sightings() {
            write_time(table, facts, frame_step, frame)?;
            table.cells(&[&fish, &Text(&facts.fish_names[fish as usize])])?;
            table.cells(&[&position.x, &position.y, &position.z])?;
            let [x, y, z] = [0, 1, 2].map(|axis| velocity.map(|velocity: Vec3| velocity[axis]));
            table.row(&[&x, &y, &z])?;
        }
        Ok(())
    })
}

/// A row for each frame.
pub fn write_recording_metrics(table: &mut dyn Rows, recording: &Recording, frame_step: u32) -> io::Result<()> {
    let facts = recording.facts();
    let mut write_row = |frame: u32, seen: &[Sighting]| {
        write_time(table, facts, frame_step, frame)?;
        let order = Order::of(&facts.world, seen);
        let spacing = mean(spacings(&facts.world, seen).into_iter().map(f64::from));
        let speed = median(seen.iter().filter_map(|sighting| Some(sighting.velocity?.length())));
        let polarization = order.map(|order| order.polarization);
        let rotation = order.map(|order| order.rotation);
        table.row(&[&seen.len(), &polarization, &rotation, &spacing, &speed])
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
    Ok(())
}
