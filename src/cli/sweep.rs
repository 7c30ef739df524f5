//! `shoal sweep`: many runs over ranges of parameters, as one table.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::console::warn;
use super::failure::Failure;
use super::files::{Export, Keeping};
use super::interrupt::Interrupt;
use super::progress::{next_pause, progress_bar};
use super::scene_arguments::SceneArguments;
use crate::export::table::Table;
use crate::export::{Sink, TABLE_EXTENSIONS};
use crate::scene::Scene;
use crate::study::{Axis, Outcome, Plan, Shard, Sweep, write_outcome};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("ranges").required(true))]
pub struct SweepCommand {
    #[command(flatten)]
    scene: SceneArguments,
    /// Try each value in a fresh run; repeat the flag for a grid
    #[arg(long, value_name = "KEY=FROM:TO:STEP", group = "ranges", num_args = 1..)]
    vary: Vec<Axis>,
    /// Carry the same fish up through the values and down again
    #[arg(long, value_name = "KEY=FROM:TO:STEP", group = "ranges")]
    ramp: Option<Axis>,
    /// Steps at each value; measures are means over the last half
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    steps: u64,
    /// Runs of each value, with the seeds S, S+1, ...
    #[arg(long, value_name = "R", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    replicates: u32,
    /// The CSV file to write (- for standard output)
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Do only part K (from 1) of N
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    keeping: Keeping,
}

impl SweepCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        let plan = Arc::new(self.plan(scene)?);
        // The first and the last cell have each key's extremes.
        self.scene.warn_about(&[&plan.scene_at(0, 0), &plan.scene_at(plan.cells() - 1, 0)]);
        let mut sweep = Sweep::new(plan.clone(), self.shard.unwrap_or(Shard::WHOLE));
        if sweep.outcomes() == 0 {
            warn(format_args!("this shard is empty, since the whole sweep has only {} runs", plan.runs()));
        }

        let export = Export::open(&self.out, TABLE_EXTENSIONS, self.scene.path())?;
        let interrupt = Interrupt::catch();
        Export::start_all(&[&export], self.keeping)?;
        let Sink { name, stream } = export.into_sink();
        let cannot_write = Failure::writing(Path::new(&name));
        let mut results = OrderedResults::new(stream, plan).map_err(&cannot_write)?;

        let bar = progress_bar(sweep.outcomes() as u64, "results");
        while !sweep.is_done() && !interrupt.is_requested() {
            let outcomes = sweep.work(next_pause());
            results.add(outcomes).map_err(&cannot_write)?;
            bar.set_position(results.count() as u64);
        }
        let written = results.finish().map_err(&cannot_write)?;

        if !sweep.is_done() {
            let planned = sweep.outcomes();
            return Err(Failure::Work(format!("interrupted; {written} of {planned} results are in {name}")));
        }
        Ok(())
    }

    fn plan(&self, scene: Arc<Scene>) -> Result<Plan, Failure> {
        let axes = match &self.ramp {
            Some(axis) => vec![axis.clone()],
            None => self.vary.clone(),
        };
        let is_ramp = self.ramp.is_some();
        Plan::new(scene, axes, is_ramp, self.steps, self.replicates as usize).map_err(Failure::usage)
    }
}

/// Writes each result once those before it are written, so that the file is the same at any thread count.
struct OrderedResults<W: Write> {
    table: Table<W>,
    plan: Arc<Plan>,
    /// How many results are in the table, which is also the sequence number of the next.
    written: usize,
    /// Those that came early, by sequence number.
    waiting: BTreeMap<usize, Outcome>,
}

impl<W: Write> OrderedResults<W> {
    /// Writes the header at once, so that a file that cannot be written costs no work.
    fn new(stream: W, plan: Arc<Plan>) -> io::Result<Self> {
        let mut table = Table::new(stream, plan.columns())?;
        table.flush()?;
        Ok(Self { table, plan, written: 0, waiting: BTreeMap::new() })
    }

    fn count(&self) -> usize {
        self.written + self.waiting.len()
    }

    fn add(&mut self, outcomes: Vec<Outcome>) -> io::Result<()> {
        for outcome in outcomes {
            self.waiting.insert(outcome.sequence, outcome);
        }
        while let Some(outcome) = self.waiting.remove(&self.written) {
            write_outcome(&mut self.table, &self.plan, &outcome)?;
            self.written += 1;
        }
        self.table.flush()
    }

    /// Writes the results that still wait, as some do after an interruption. Gives how many the table then has.
    fn finish(mut self) -> io::Result<usize> {
        for outcome in self.waiting.values() {
            write_outcome(&mut self.table, &self.plan, outcome)?;
        }
        self.table.flush()?;
        Ok(self.count())
    }
}
