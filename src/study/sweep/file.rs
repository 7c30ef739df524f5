//! A sweep's tables: a row for each run, which can be read back, and a row for each mean.

use std::collections::BTreeMap;
use std::io;
use std::str::FromStr;

use super::outcome::Outcome;
use super::plan::{Direction, Plan};
use super::quantity::Quantity;
use super::results::Results;
use super::summary::Summary;
use crate::analysis::{Estimate, GroupState};
use crate::export::table::{self, InMemory, Rows, Text};

const SUMMARY_COLUMNS: [&str; 8] = ["direction", "type", "quantity", "runs", "n", "mean", "low95", "high95"];

fn direction_word(direction: Option<Direction>) -> &'static str {
    match direction {
        Some(Direction::Up) => "up",
        Some(Direction::Down) => "down",
        None => "",
    }
}

/// Adds an outcome's rows to a table with the plan's columns.
pub fn write_outcome(table: &mut dyn Rows, plan: &Plan, outcome: &Outcome) -> io::Result<()> {
    let values = plan.values_at(outcome.cell);
    let seed = plan.seed(outcome.replicate);
    for (subject, summary) in plan.subjects.iter().zip(&outcome.summaries) {
        let Summary { alive, polarization, rotation, nearest_neighbor, groups, state, survivors } = *summary;
        for value in &values {
            table.cells(&[value])?;
        }
        table.cells(&[&direction_word(outcome.direction), &outcome.replicate, &seed, &Text(&subject.name)])?;
        table.cells(&[&alive, &polarization, &rotation, &nearest_neighbor])?;
        table.row(&[
            &groups,
            &state.map(|state| state.to_string()).unwrap_or_default(),
            &survivors,
            &plan.steps,
            &plan.scene_hash(),
        ])?;
    }
    Ok(())
}

/// The file that `shoal sweep` writes, with these outcomes in it.
pub fn results_csv<'a>(plan: &Plan, outcomes: impl Iterator<Item = &'a Outcome>) -> Vec<u8> {
    results_table(plan, outcomes)
}

pub fn results_table<'a, T: InMemory>(plan: &Plan, mut outcomes: impl Iterator<Item = &'a Outcome>) -> T {
    table::in_memory(plan.columns(), |table| outcomes.try_for_each(|outcome| write_outcome(table, plan, outcome)))
}

pub fn summary_csv(results: &Results) -> Vec<u8> {
    summary_table(results)
}

/// The mean and its 95% interval, for each quantity, fish type and cell.
pub fn summary_table<T: InMemory>(results: &Results) -> T {
    let plan = &results.plan;
    let header = plan.axes.iter().map(|axis| axis.key.as_str()).chain(SUMMARY_COLUMNS);
    table::in_memory(header, |table| {
        for quantity in Quantity::ALL.into_iter().filter(|&quantity| quantity != Quantity::State) {
            for (type_index, subject) in plan.subjects.iter().enumerate() {
                for spread in results.spreads(type_index, quantity) {
                    for value in plan.values_at(spread.cell) {
                        table.cells(&[&value])?;
                    }
                    let estimate = spread.estimate();
                    let mean = estimate.map(|estimate| estimate.mean);
                    let interval = estimate.as_ref().and_then(Estimate::interval);
                    let [low, high] = [0, 1].map(|end| interval.map(|ends| ends[end]));
                    table.cells(&[&direction_word(spread.direction), &Text(&subject.name)])?;
                    table.cells(&[&quantity.name().to_lowercase(), &spread.finished, &spread.values.len()])?;
                    table.row(&[&mean, &low, &high])?;
                }
            }
        }
        Ok(())
    })
}

/// Adds the whole outcomes in a sweep's file to `results`, or says why the file is not of their sweep.
pub fn read_results(results: &mut Results, file: &[u8]) -> Result<(), String> {
    // A kill may have cut the last row short.
    let whole_rows = file.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let plan = results.plan.clone();
    if whole_rows == 0 && results_csv(&plan, [].iter()).starts_with(file) {
        return Ok(());
    }
    let mut reader = csv::Reader::from_reader(&file[..whole_rows]);
    let header = reader.headers().map_err(|error| error.to_string())?;
    if !header.iter().eq(plan.columns().map(table::text)) {
        return Err(format!(
            "its columns are not this sweep's, which are {}",
            plan.columns().collect::<Vec<_>>().join(",")
        ));
    }

    let mut found: BTreeMap<usize, Vec<Option<Summary>>> = BTreeMap::new();
    for (line, record) in (2..).zip(reader.records()) {
        let record = record.map_err(|error| error.to_string())?;
        let row = Row::read(results, &record).map_err(|problem| format!("line {line} {problem}"))?;
        let summaries = found.entry(row.sequence).or_insert_with(|| vec![None; plan.subjects.len()]);
        summaries[row.type_index] = Some(row.summary);
    }
    for (sequence, summaries) in found {
        let run = results.shard.run(sequence / plan.stages());
        let (cell, direction) = plan.stage(run, sequence % plan.stages());
        if let Some(summaries) = summaries.into_iter().collect() {
            results.add([Outcome { sequence, cell, direction, replicate: plan.replicate(run), summaries }]);
        }
    }
    Ok(())
}

/// One fish type's part of an outcome.
struct Row {
    sequence: usize,
    type_index: usize,
    summary: Summary,
}

impl Row {
    /// An error follows the words "line N".
    fn read(results: &Results, record: &csv::StringRecord) -> Result<Self, String> {
        let plan = &results.plan;
        let cells: Vec<&str> = record.iter().collect();
        let (values, rest) = cells.split_at(plan.axes.len());
        let &[direction, replicate, seed, type_name, ref measures @ .., steps, scene_hash] = rest else {
            return Err("lacks columns".into());
        };
        if scene_hash != plan.scene_hash() {
            return Err("was made with another scene or --set".into());
        }
        if parsed::<u64>(steps)? != plan.steps {
            return Err(format!("was made with --steps {steps}"));
        }
        let replicate: usize = parsed(replicate)?;
        if parsed::<u64>(seed)? != plan.seed(replicate) {
            return Err("was made with another seed".into());
        }

        let values: Vec<f64> = values.iter().map(|value| parsed(value)).collect::<Result<_, _>>()?;
        let directions = [None, Some(Direction::Up), Some(Direction::Down)];
        let direction = directions.into_iter().find(|&known| direction_word(known) == direction);
        let place = plan.cell_with(&values).zip(direction).and_then(|(cell, way)| plan.place_of(cell, way, replicate));
        let (run, stage) = place.ok_or("has values or a replicate that this sweep lacks")?;
        let nth = results.shard.place_of(run).ok_or("is of another shard")?;
        let type_index = plan.subjects.iter().position(|subject| table::text(&subject.name) == type_name);
        Ok(Self {
            sequence: nth * plan.stages() + stage,
            type_index: type_index.ok_or("is of a fish type that this scene lacks")?,
            summary: summary_in(measures)?,
        })
    }
}

fn summary_in(cells: &[&str]) -> Result<Summary, String> {
    let &[alive, polarization, rotation, nearest_neighbor, groups, state, survivors] = cells else {
        return Err("lacks columns".into());
    };
    let if_any = |cell: &str| (!cell.is_empty()).then(|| parsed(cell)).transpose();
    let known_state = GroupState::ALL.into_iter().find(|known| known.to_string() == state);
    if known_state.is_none() && !state.is_empty() {
        return Err(format!("has `{state}` where a state belongs"));
    }
    Ok(Summary {
        alive: parsed(alive)?,
        polarization: if_any(polarization)?,
        rotation: if_any(rotation)?,
        nearest_neighbor: if_any(nearest_neighbor)?,
        groups: parsed(groups)?,
        state: known_state,
        survivors: parsed(survivors)?,
    })
}

fn parsed<T: FromStr>(cell: &str) -> Result<T, String> {
    cell.parse().map_err(|_| format!("has `{cell}` where a number belongs"))
}
