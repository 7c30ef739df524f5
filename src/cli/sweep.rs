use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::common::{Failure, Interrupt, SceneArguments, create, next_pause, progress_bar};
use crate::format::table::Table;
use crate::study::{Axis, Plan, Shard, Sweep, write_outcome};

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
}

impl SweepCommand {
    pub fn execute(self) -> Result<(), Failure> {
        let scene = self.scene.prepare()?;
        self.scene.protect([&self.out])?;
        let is_ramp = self.ramp.is_some();
        let axes = self.ramp.map_or(self.vary, |axis| vec![axis]);
        let plan =
            Arc::new(Plan::new(scene, axes, is_ramp, self.steps, self.replicates as usize).map_err(Failure::usage)?);
        let failed = Failure::writing(&self.out);
        let mut table = Table::new(create(&self.out)?.stream, plan.columns()).map_err(&failed)?;
        table.flush().map_err(&failed)?;

        let (mut sweep, interrupt) = (Sweep::new(plan.clone(), self.shard.unwrap_or(Shard::WHOLE)), Interrupt::catch());
        let bar = progress_bar(sweep.outcomes() as u64, "results");
        // Results wait for those before them, so that the file is the same at any thread count.
        let (mut waiting, mut written) = (BTreeMap::new(), 0);
        loop {
            waiting.extend(sweep.work(next_pause()).into_iter().map(|outcome| (outcome.sequence, outcome)));
            let stopping = sweep.is_done() || interrupt.is_requested();
            while let Some(first) = waiting.first_entry().filter(|first| stopping || *first.key() == written) {
                write_outcome(&mut table, &plan, &first.remove()).map_err(&failed)?;
                written += 1;
            }
            table.flush().map_err(&failed)?;
            bar.set_position((written + waiting.len()) as u64);
            if sweep.is_done() {
                return Ok(());
            } else if stopping {
                return Err(Failure::Work(format!(
                    "interrupted; {written} of {} results are in {}",
                    sweep.outcomes(),
                    self.out.display()
                )));
            }
        }
    }
}
