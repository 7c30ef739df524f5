//! A trajectory as CSV: one row per swimmer and frame, in the columns that trackpy reads.

use std::io;

use super::output::{Output, Stream};
use super::particles::{Particle, for_each_particle};
use super::table::{self, Table};
use crate::frame::Frame;

const COLUMNS: [&str; 10] = ["frame", "t", "particle", "type", "x", "y", "z", "vx", "vy", "vz"];

pub struct TrajectoryCsv(Table<Stream>);

impl TrajectoryCsv {
    pub fn new(stream: Stream) -> io::Result<Self> {
        Table::new(stream, COLUMNS).map(Self)
    }
}

impl Output for TrajectoryCsv {
    fn write_frame(&mut self, frame: &Frame) -> io::Result<()> {
        // Formatted once, not for each row.
        let time = frame.time.to_string();
        let spell = |name: &str| table::text(name).into_owned();
        for_each_particle(frame, spell, |Particle { id, type_name, position, velocity }| {
            self.0.cells(&[&frame.step, &time, &id, &type_name])?;
            self.0.cells(&[&position.x, &position.y, &position.z])?;
            self.0.row(&[&velocity.x, &velocity.y, &velocity.z])
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
