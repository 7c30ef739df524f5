//! The sweep's file as it grows, and as an earlier command has left it.

use std::io::{self, Write};
use std::path::Path;

use crate::cli::files::Start;
use crate::cli::terminal::Failure;
use crate::export::table::Table;
use crate::study::{Results, read_results, results_csv, write_outcome};

/// What a file already has of the rows that it should have, in their order.
#[derive(Clone, Copy)]
pub struct Progress {
    pub start: Start,
    /// How many results those are.
    written: usize,
}

impl Progress {
    pub const NONE: Self = Self { start: Start::EMPTY, written: 0 };

    /// Adds what the file at `path` holds to `results`.
    pub fn of_file(path: &Path, results: &mut Results) -> Result<Self, Failure> {
        let cannot_resume = |problem: String| Failure::Work(format!("cannot resume {}: {problem}", path.display()));
        let file = std::fs::read(path).map_err(|error| cannot_resume(error.to_string()))?;
        read_results(results, &file).map_err(cannot_resume)?;

        let written = (0..).take_while(|&sequence| results.get(sequence).is_some()).count();
        let in_order = results_csv(&results.plan, results.starting_at(0).take(written));
        if !file.starts_with(&in_order) {
            // A spreadsheet has saved it, or shards were joined in it.
            return Ok(Self { start: Start { length: 0, needs_copy: results.finished() > 0 }, written: 0 });
        }
        // What came early goes back into the file only when its turn comes.
        let start = Start { length: in_order.len() as u64, needs_copy: results.finished() > written };
        Ok(Self { start, written })
    }
}

/// Writes each result once those before it are written, so that the file is the same at any thread count.
pub struct OrderedRows<W: Write> {
    table: Table<W>,
    /// How many results are in the table, which is also the sequence number of the next.
    written: usize,
}

impl<W: Write> OrderedRows<W> {
    /// Writes at once what it can, so that a file that cannot be written costs no work.
    pub fn new(stream: W, results: &Results, progress: Progress) -> io::Result<Self> {
        let has_header = progress.start.length > 0;
        let table = if has_header { Table::headless(stream) } else { Table::new(stream, results.plan.columns())? };
        let mut rows = Self { table, written: progress.written };
        rows.catch_up(results)?;
        Ok(rows)
    }

    pub fn catch_up(&mut self, results: &Results) -> io::Result<()> {
        while let Some(outcome) = results.get(self.written) {
            write_outcome(&mut self.table, &results.plan, outcome)?;
            self.written += 1;
        }
        self.table.flush()
    }

    /// Writes the results that still wait for others, as some do after an interruption.
    pub fn finish(mut self, results: &Results) -> io::Result<()> {
        for outcome in results.starting_at(self.written) {
            write_outcome(&mut self.table, &results.plan, outcome)?;
        }
        self.table.flush()
    }
}
