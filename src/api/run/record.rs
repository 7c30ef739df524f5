//! A run's tables, in memory.

use super::simulation::Simulation;
use crate::api::table::Table;
use crate::export::RunTable;
use crate::export::table::in_memory;

/// One of a run's tables, which grows by the moments that it is given.
#[derive(Clone, Debug)]
pub struct Record {
    which: RunTable,
    table: Table,
}

impl Record {
    /// One without rows.
    pub fn new(which: RunTable) -> Self {
        Self { which, table: Table(in_memory(which.header(), |_| Ok(()))) }
    }

    /// Adds the rows of this moment. For events those are the last step's, and a step without any costs nothing.
    pub fn add(&mut self, simulation: &Simulation) {
        if self.which == RunTable::Events && simulation.0.events().is_empty() {
            return;
        }
        self.which.write(&mut self.table.0, &simulation.0.frame()).expect("writing whole rows to memory cannot fail");
    }

    /// The rows so far.
    pub fn table(&self) -> &Table {
        &self.table
    }
}
