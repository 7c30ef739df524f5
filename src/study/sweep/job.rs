//! Plays the runs of a [`Plan`] on every core.

use std::sync::Arc;

use web_time::Instant;

use super::outcome::Outcome;
use super::plan::Plan;
use super::results::Results;
use super::run::SweepRun;
use super::shard::Shard;
use crate::study::pool::Pool;

/// One shard of a sweep, under way.
pub struct Sweep {
    plan: Arc<Plan>,
    shard: Shard,
    /// The runs to play, by their places in the shard.
    to_play: Vec<usize>,
    pool: Pool<SweepRun>,
}

impl Sweep {
    /// Plays what `results` lack. A ramp that lacks any stage is played from its start.
    pub fn completing(results: &Results) -> Self {
        let Results { plan, shard, .. } = results;
        let is_whole = |nth: usize| (0..plan.stages()).all(|stage| results.get(nth * plan.stages() + stage).is_some());
        let to_play: Vec<usize> = (0..shard.share_of(plan.runs())).filter(|&nth| !is_whole(nth)).collect();
        Self { plan: plan.clone(), shard: *shard, pool: Pool::new(to_play.len()), to_play }
    }

    pub fn is_done(&self) -> bool {
        self.pool.is_done()
    }

    /// Works until about `deadline`, and returns what finished.
    pub fn work(&mut self, deadline: Instant) -> Vec<Outcome> {
        self.pool.work(deadline, |index| {
            let nth = self.to_play[index];
            SweepRun::new(self.plan.clone(), self.shard.run(nth), nth * self.plan.stages())
        })
    }
}
