//! The tables of a run, which grow frame by frame. The ids in all are a trajectory's `particle`.

use std::io;

use super::output::{Output, Stream};
use super::particles::{Particle, for_each_particle};
use super::table::{EVENT_COLUMNS, Rows, Table, Text, metrics_header};
use crate::analysis::measures;
use crate::frame::Frame;
use crate::scene::Trait;

/// Those that trackpy reads.
const TRAJECTORY_COLUMNS: [&str; 10] = ["frame", "t", "particle", "type", "x", "y", "z", "vx", "vy", "vz"];

/// A table of a run, with the columns of the `shoal run` flag of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RunTable {
    /// A row for each living fish and each shark.
    Trajectory,
    /// A row for each fish type and each group of types.
    Metrics,
    /// A row for each catch and miss.
    Events,
    /// A row for each fish, living or eaten, with its own speed, length, turn rate and radii.
    Traits,
}

impl RunTable {
    pub(crate) fn header(self) -> Vec<&'static str> {
        match self {
            Self::Trajectory => TRAJECTORY_COLUMNS.into(),
            Self::Metrics => metrics_header().collect(),
            Self::Events => EVENT_COLUMNS.into(),
            Self::Traits => ["particle", "type"].into_iter().chain(Trait::ALL.map(Trait::key)).collect(),
        }
    }

    pub(crate) fn write(self, rows: &mut dyn Rows, frame: &Frame) -> io::Result<()> {
        match self {
            Self::Trajectory => write_trajectory(rows, frame),
            Self::Metrics => write_metrics(rows, frame),
            Self::Events => write_events(rows, frame),
            Self::Traits => write_traits(rows, frame),
        }
    }
}

fn write_trajectory(rows: &mut dyn Rows, frame: &Frame) -> io::Result<()> {
    for_each_particle(frame, str::to_owned, |Particle { id, type_name, position, velocity }| {
        let motion = [position.x, position.y, position.z, velocity.x, velocity.y, velocity.z];
        rows.particle_row(frame.step, frame.time, id, type_name, motion)
    })
}

fn write_metrics(rows: &mut dyn Rows, frame: &Frame) -> io::Result<()> {
    for (subject, measures) in frame.scene.subjects().iter().zip(measures(frame)) {
        rows.measures_row(frame.step, frame.time, &subject.name, &measures)?;
    }
    Ok(())
}

fn write_events(rows: &mut dyn Rows, frame: &Frame) -> io::Result<()> {
    for event in &frame.events {
        if let Some(shark) = frame.sharks.iter().find(|shark| shark.object == event.shark) {
            rows.event_row(frame.step, frame.time, event.outcome, [event.fish, shark.id])?;
        }
    }
    Ok(())
}

/// A trait that a fish's model has no use for is left empty.
fn write_traits(rows: &mut dyn Rows, frame: &Frame) -> io::Result<()> {
    for (fish_type, school) in frame.types() {
        for ordinal in 0..school.ids.count() {
            rows.cells(&[&school.ids.id(ordinal), &Text(&fish_type.name)])?;
            for which in Trait::ALL {
                let own = fish_type.typical(which).map(|typical| typical * school.builds.of(ordinal)[which]);
                rows.cells(&[&own])?;
            }
            rows.row(&[])?;
        }
    }
    Ok(())
}

/// The file of `shoal run --traits`.
#[cfg(feature = "gui")]
pub fn traits_csv(frame: &Frame) -> Vec<u8> {
    super::table::in_memory(RunTable::Traits.header(), |rows| write_traits(rows, frame))
}

/// One of them as a file.
pub struct RunCsv {
    which: RunTable,
    table: Table<Stream>,
}

impl RunCsv {
    pub fn new(which: RunTable, stream: Stream) -> io::Result<Self> {
        Ok(Self { which, table: Table::new(stream, which.header())? })
    }
}

impl Output for RunCsv {
    fn write_frame(&mut self, frame: &Frame) -> io::Result<()> {
        self.which.write(&mut self.table, frame)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.table.flush()
    }
}
