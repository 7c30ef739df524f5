//! Plays the runs of a [`Plan`] on every core.

use std::sync::Arc;

use web_time::Instant;

use super::outcome::Outcome;
use super::plan::Plan;
use super::run::SweepRun;
use super::shard::Shard;
use crate::study::pool::Pool;

/// One shard of a sweep, under way.
pub struct Sweep {
    plan: Arc<Plan>,
    shard: Shard,
    pool: Pool<SweepRun>,
}

impl Sweep {
    pub fn new(plan: Arc<Plan>, shard: Shard) -> Self {
        let pool = Pool::new(shard.share_of(plan.runs()));
        Self { plan, shard, pool }
    }

    /// How many outcomes there will be in all.
    pub fn outcomes(&self) -> usize {
        self.shard.share_of(self.plan.runs()) * self.plan.stages()
    }

    pub fn is_done(&self) -> bool {
        self.pool.is_done()
    }

    /// Works until about `deadline`, and returns what finished.
    pub fn work(&mut self, deadline: Instant) -> Vec<Outcome> {
        self.pool.work(deadline, |nth| {
            let first_sequence = nth * self.plan.stages();
            SweepRun::new(self.plan.clone(), self.shard.run(nth), first_sequence)
        })
    }
}
