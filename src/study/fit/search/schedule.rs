//! The stages of a fit, and how long each is.

use super::strategy::OFFSPRING;
use crate::study::fit::problem::Problem;

/// The rounds of each stage at the usual effort, with this many free parameters. Fewer take fewer.
const USUAL_FREE: f64 = 14.0;
const LEAST_SHARE_OF_ROUNDS: f64 = 0.3;
const RACING_ROUNDS: f64 = 13.0;
const REFINING_ROUNDS: f64 = 45.0;
const LONER_ROUNDS: f64 = 12.0;
const RANGING_ROUNDS: f64 = 18.0;
/// The runs whose mean judges one point.
const JUDGING_RUNS: f64 = 8.0;

/// Each stage takes its planned rounds, and then the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Every contender is searched for a while.
    Racing,
    /// Their best guesses are run anew, and the worst leaves.
    Choosing,
    Refining,
    /// The same model without its social rules is fitted too, as a yardstick.
    Loners,
    Scoring,
    Ranging,
}

pub const STAGES: [Stage; 8] = [
    Stage::Racing,
    Stage::Choosing,
    Stage::Racing,
    Stage::Choosing,
    Stage::Refining,
    Stage::Loners,
    Stage::Scoring,
    Stage::Ranging,
];
/// How many contenders are left after the first choice. The second leaves one.
pub const FINALISTS: usize = 2;

#[derive(Clone, Copy)]
pub struct Schedule {
    /// At the start.
    pub contenders: usize,
    most_free: usize,
    effort: f64,
}

impl Schedule {
    pub fn of(problem: &Problem) -> Self {
        let most_free = problem.spaces.iter().map(|space| space.free.len()).max().unwrap_or(0);
        Self { contenders: problem.spaces.len().max(FINALISTS), most_free, effort: problem.effort }
    }

    /// At most.
    pub fn planned_runs(&self) -> usize {
        let runs_per_round = |stage: Stage, racers: usize| match stage {
            Stage::Racing => racers * OFFSPRING,
            Stage::Choosing => racers * self.judging_runs(),
            Stage::Refining | Stage::Loners => OFFSPRING,
            Stage::Scoring => 2 * self.judging_runs(),
            Stage::Ranging => 2 * self.most_free,
        };
        let mut racers = self.contenders;
        let mut runs = 0;
        for stage in STAGES {
            runs += self.rounds(stage) * runs_per_round(stage, racers);
            if stage == Stage::Choosing {
                racers = FINALISTS;
            }
        }
        runs
    }

    pub fn rounds(&self, stage: Stage) -> usize {
        let share = (self.most_free as f64 / USUAL_FREE).max(LEAST_SHARE_OF_ROUNDS);
        let usual = match stage {
            Stage::Choosing | Stage::Scoring => return 1,
            Stage::Racing => RACING_ROUNDS * share,
            Stage::Refining => REFINING_ROUNDS * share,
            Stage::Loners => LONER_ROUNDS * share,
            Stage::Ranging => RANGING_ROUNDS,
        };
        (usual * self.effort).ceil() as usize
    }

    pub fn judging_runs(&self) -> usize {
        (JUDGING_RUNS * self.effort.sqrt()).ceil() as usize
    }
}
