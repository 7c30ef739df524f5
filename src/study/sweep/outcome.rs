//! What one stage of a sweep gave, and its rows in the sweep's file.

use std::io::{self, Write};

use super::plan::{Direction, Plan};
use super::summary::Summary;
use crate::export::table::{self, Table};

/// The result of one cell and replicate.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Its place among this shard's results, whichever finishes first.
    pub sequence: usize,
    pub cell: usize,
    /// `None` outside a ramp.
    pub direction: Option<Direction>,
    pub replicate: usize,
    /// One per fish type.
    pub summaries: Vec<Summary>,
}

/// Adds an outcome's rows to a table with the plan's columns.
pub fn write_outcome(table: &mut Table<impl Write>, plan: &Plan, outcome: &Outcome) -> io::Result<()> {
    let values = plan.values_at(outcome.cell);
    let seed = plan.seed(outcome.replicate);
    let direction = match outcome.direction {
        Some(Direction::Up) => "up",
        Some(Direction::Down) => "down",
        None => "",
    };
    for (fish_type, summary) in plan.scene.fish_types.iter().zip(&outcome.summaries) {
        let Summary { alive, polarization, rotation, nearest_neighbor, groups, state, .. } = *summary;
        for value in &values {
            table.cells(&[value])?;
        }
        table.cells(&[&direction, &outcome.replicate, &seed, &table::text(&fish_type.name)])?;
        table.row(&[&alive, &polarization, &rotation, &table::optional(nearest_neighbor), &groups, &state])?;
    }
    Ok(())
}
