//! A sweep.

use std::sync::Arc;
use std::time::Duration;

use super::study::{Checkpointed, Study, deadline_in};
use crate::api::error::Error;
use crate::api::scene::Scene;
use crate::api::table::Table;
use crate::scene::keys;
use crate::study::{self, Axis, Plan, Results, Shard, read_results, results_csv, results_table, summary_table};

/// What to sweep. Each field is the `shoal sweep` flag of its name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SweepOptions {
    /// Each `KEY=FROM:TO:STEP` or `KEY=A,B,C`. Several make a grid.
    pub vary: Vec<String>,
    /// Carries the same fish up through the values of the one key, and down again.
    pub ramp: bool,
    /// At each value. Measures are means over the last half.
    pub steps: u64,
    /// Runs of each value, with the scene's seed and those after it.
    pub replicates: u32,
    /// `K/N` does only part K, from 1, of N.
    pub shard: Option<String>,
}

impl SweepOptions {
    /// One run of `steps` steps, in which nothing varies yet.
    pub fn new(steps: u64) -> Self {
        Self { vary: Vec::new(), ramp: false, steps, replicates: 1, shard: None }
    }
}

/// One scene, played at many values of its parameters. Its checkpoint is its results as CSV.
pub struct Sweep {
    results: Results,
    job: study::Sweep,
}

impl Sweep {
    /// Checks every value, and plays nothing yet.
    pub fn new(scene: &Scene, options: &SweepOptions) -> Result<Self, Error> {
        if options.steps == 0 || options.replicates == 0 {
            return Err(Error::invalid("`steps` and `replicates` must be at least 1"));
        }
        if options.ramp && options.vary.len() != 1 {
            return Err(Error::invalid(format_args!("a ramp varies one key, not {}", options.vary.len())));
        }
        let mut axes = Vec::new();
        for text in &options.vary {
            let axis: Axis = text.parse().map_err(|problem| Error::invalid(format_args!("in `{text}`: {problem}")))?;
            scene.get(&axis.key)?;
            axes.push(axis);
        }
        let shard = options.shard.as_deref().map_or(Ok(Shard::WHOLE), str::parse);
        let shard = shard.map_err(|problem| Error::invalid(format_args!("in `shard`: {problem}")))?;
        let plan = Plan::new(scene.content.clone(), axes, options.ramp, options.steps, options.replicates as usize);
        let results = Results::new(Arc::new(plan.map_err(Error::invalid)?), shard);
        Ok(Self { job: study::Sweep::completing(&results), results })
    }

    /// The runs that have finished, as `--out` has them.
    pub fn results(&self) -> Table {
        Table(results_table(&self.results.plan, self.results.starting_at(0)))
    }

    /// The mean of each quantity with its 95% interval, as `--summary` has them.
    pub fn summary(&self) -> Table {
        Table(summary_table(&self.results))
    }
}

impl Study for Sweep {
    fn work(&mut self, time: Duration) -> bool {
        self.results.add(self.job.work(deadline_in(time)));
        self.job.is_done()
    }

    fn progress(&self) -> f64 {
        let planned = self.results.planned();
        if planned == 0 { 1.0 } else { self.results.finished() as f64 / planned as f64 }
    }

    fn warnings(&self) -> Vec<String> {
        let plan = &self.results.plan;
        let extremes = plan.extremes();
        let of_scenes = crate::scene::Scene::warnings_of_all(&extremes.each_ref());
        let mut warnings: Vec<String> = of_scenes.iter().map(ToString::to_string).collect();
        warnings.extend(plan.axes.iter().filter_map(|axis| keys::idle_warning(&extremes.each_ref(), &axis.key)));
        warnings
    }
}

impl Checkpointed for Sweep {
    fn checkpoint(&self) -> Vec<u8> {
        results_csv(&self.results.plan, self.results.starting_at(0))
    }

    fn take_up(&mut self, checkpoint: &[u8]) -> Result<(), String> {
        read_results(&mut self.results, checkpoint)?;
        self.job = study::Sweep::completing(&self.results);
        Ok(())
    }
}
