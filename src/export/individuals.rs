//! Tables about single fish: what each drew, and the strikes at them. Their ids are a trajectory's `particle`.

use std::io::{self, Write};

use super::output::{Output, Stream};
use super::table::{self, Table};
use crate::frame::{Frame, Outcome};
use crate::scene::Trait;

pub const EVENT_COLUMNS: [&str; 5] = ["frame", "t", "event", "particle", "shark"];

/// One row for each strike.
pub struct EventsCsv(Table<Stream>);

impl EventsCsv {
    pub fn new(stream: Stream) -> io::Result<Self> {
        Table::new(stream, EVENT_COLUMNS).map(Self)
    }
}

impl Output for EventsCsv {
    fn write_frame(&mut self, frame: &Frame) -> io::Result<()> {
        for event in &frame.events {
            if let Some(shark) = frame.sharks.iter().find(|shark| shark.object == event.shark) {
                self.0.event_row(frame.step, frame.time, event.outcome, [event.fish, shark.id])?;
            }
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<W: Write> Table<W> {
    /// A row of an events file.
    pub fn event_row(&mut self, step: u64, time: f64, outcome: Outcome, [fish, shark]: [u32; 2]) -> io::Result<()> {
        self.row(&[&step, &time, &outcome.name(), &fish, &shark])
    }
}

/// What [`write_traits`] writes.
#[cfg(feature = "gui")]
pub fn traits_csv(frame: &Frame) -> Vec<u8> {
    let mut csv = Vec::new();
    write_traits(&mut csv, frame).expect("writing to memory cannot fail");
    csv
}

/// One row for each fish of `frame`, living or eaten. A trait that its model has no use for is left empty.
pub fn write_traits(stream: impl Write, frame: &Frame) -> io::Result<()> {
    let mut table = Table::new(stream, ["particle", "type"].into_iter().chain(Trait::ALL.map(Trait::key)))?;
    for (fish_type, school) in frame.types() {
        for ordinal in 0..school.ids.count() {
            table.cells(&[&school.ids.id(ordinal), &table::text(&fish_type.name)])?;
            for which in Trait::ALL {
                let own = fish_type.typical(which).map(|typical| typical * school.builds.of(ordinal)[which]);
                table.cells(&[&table::optional(own)])?;
            }
            table.row(&[])?;
        }
    }
    table.flush()
}
