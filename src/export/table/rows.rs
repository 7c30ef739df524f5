//! What takes a table's rows, whichever form it keeps them in.

use std::io;

use super::cell::{AsCell, Text};
use crate::analysis::Measures;
use crate::frame::Outcome;

/// The columns that describe a school, in the metrics and the sweep files.
pub const MEASURE_COLUMNS: [&str; 7] =
    ["type", "alive", "polarization", "rotation", "nearest_neighbor", "groups", "state"];
/// The columns that [`Rows::event_row`] fills.
pub const EVENT_COLUMNS: [&str; 5] = ["frame", "t", "event", "particle", "shark"];

/// The columns that [`Rows::measures_row`] fills.
pub fn metrics_header() -> impl Iterator<Item = &'static str> {
    ["frame", "t"].into_iter().chain(MEASURE_COLUMNS)
}

pub trait Rows {
    /// Adds cells to the present row.
    fn cells(&mut self, cells: &[&dyn AsCell]) -> io::Result<()>;

    /// Adds cells and ends the row.
    fn row(&mut self, cells: &[&dyn AsCell]) -> io::Result<()>;

    /// A row of a trajectory, with the position and then the velocity.
    fn particle_row(&mut self, step: u64, time: f64, id: u32, type_name: &str, motion: [f32; 6]) -> io::Result<()> {
        self.cells(&[&step, &time, &id, &Text(type_name)])?;
        self.row(&motion.each_ref().map(|value| value as &dyn AsCell))
    }

    /// A row of a metrics file.
    fn measures_row(&mut self, step: u64, time: f64, type_name: &str, measures: &Measures) -> io::Result<()> {
        let Measures { alive, polarization, rotation, nearest_neighbor, groups, state, .. } = *measures;
        self.cells(&[&step, &time, &Text(type_name)])?;
        let [polarization, rotation] = [polarization, rotation].map(|order| measures.has_order().then_some(order));
        self.row(&[&alive, &polarization, &rotation, &nearest_neighbor, &groups, &state.to_string()])
    }

    /// A row of an events file.
    fn event_row(&mut self, step: u64, time: f64, outcome: Outcome, [fish, shark]: [u32; 2]) -> io::Result<()> {
        self.row(&[&step, &time, &outcome.name(), &fish, &shark])
    }
}

/// A whole table: the bytes of its CSV file, or its columns.
pub trait InMemory {
    type Rows: Rows;

    fn start(header: Vec<String>) -> io::Result<Self::Rows>;

    fn finish(rows: Self::Rows) -> io::Result<Self>
    where
        Self: Sized;
}

/// The table that `fill` writes.
pub fn in_memory<T: InMemory>(
    header: impl IntoIterator<Item = impl AsRef<str>>,
    fill: impl FnOnce(&mut dyn Rows) -> io::Result<()>,
) -> T {
    let header = header.into_iter().map(|name| name.as_ref().to_owned()).collect();
    let filled = T::start(header).and_then(|mut rows| {
        fill(&mut rows)?;
        T::finish(rows)
    });
    filled.expect("writing whole rows to memory cannot fail")
}
