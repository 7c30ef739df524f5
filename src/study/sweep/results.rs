//! What a sweep has found so far, and what its replicates add up to.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::outcome::Outcome;
use super::plan::{Direction, Plan};
use super::quantity::Quantity;
use super::shard::Shard;
use super::summary::Summary;
use crate::analysis::{Estimate, GroupState};

#[derive(Clone)]
pub struct Results {
    pub plan: Arc<Plan>,
    pub shard: Shard,
    /// By their sequence numbers.
    outcomes: BTreeMap<usize, Outcome>,
}

/// A quantity over the finished replicates of one cell.
#[derive(Clone, Debug)]
pub struct Spread {
    pub cell: usize,
    pub direction: Option<Direction>,
    /// How many replicates have finished.
    pub finished: usize,
    /// Of those that have one. For [`Quantity::State`], 1 for each in the first of `commonest` and 0 for the others.
    pub values: Vec<f64>,
    /// The replicate that each of `values` is of.
    pub replicates: Vec<usize>,
    /// The commonest state among the replicates that have one; several in a tie.
    pub commonest: Vec<GroupState>,
}

impl Spread {
    pub fn estimate(&self) -> Option<Estimate> {
        Estimate::of(&self.values)
    }
}

impl Results {
    /// Of a sweep that has not started.
    pub fn new(plan: Arc<Plan>, shard: Shard) -> Self {
        Self { plan, shard, outcomes: BTreeMap::new() }
    }

    pub fn add(&mut self, outcomes: impl IntoIterator<Item = Outcome>) {
        self.outcomes.extend(outcomes.into_iter().map(|outcome| (outcome.sequence, outcome)));
    }

    pub fn get(&self, sequence: usize) -> Option<&Outcome> {
        self.outcomes.get(&sequence)
    }

    /// In order, from the sequence number `first` on.
    pub fn starting_at(&self, first: usize) -> impl Iterator<Item = &Outcome> {
        self.outcomes.range(first..).map(|(_, outcome)| outcome)
    }

    pub fn finished(&self) -> usize {
        self.outcomes.len()
    }

    pub fn planned(&self) -> usize {
        self.shard.share_of(self.plan.runs()) * self.plan.stages()
    }

    /// For one fish type, the cells that have results: the way up in order, and then the way down in the same order.
    pub fn spreads(&self, type_index: usize, quantity: Quantity) -> Vec<Spread> {
        let mut by_cell: BTreeMap<(Option<Direction>, usize), Vec<&Outcome>> = BTreeMap::new();
        for outcome in self.outcomes.values() {
            by_cell.entry((outcome.direction, outcome.cell)).or_default().push(outcome);
        }
        let mut spreads = Vec::new();
        for ((direction, cell), outcomes) in by_cell {
            let states: Vec<GroupState> =
                outcomes.iter().filter_map(|outcome| outcome.summaries[type_index].state).collect();
            let commonest = commonest(&states);
            let count = self.plan.fish_count_at(cell, type_index);
            let value_of = |summary: &Summary| match quantity {
                Quantity::State => summary.state.map(|own| f64::from(Some(&own) == commonest.first())),
                _ => quantity.of(summary, count),
            };
            let with_replicate =
                |outcome: &&Outcome| Some((value_of(&outcome.summaries[type_index])?, outcome.replicate));
            let (values, replicates) = outcomes.iter().filter_map(with_replicate).unzip();
            spreads.push(Spread { cell, direction, finished: outcomes.len(), values, replicates, commonest });
        }
        spreads
    }
}

fn commonest(states: &[GroupState]) -> Vec<GroupState> {
    let count = |state: &GroupState| states.iter().filter(|other| *other == state).count();
    let most = GroupState::ALL.iter().map(count).max().unwrap_or(0).max(1);
    GroupState::ALL.into_iter().filter(|state| count(state) == most).collect()
}
