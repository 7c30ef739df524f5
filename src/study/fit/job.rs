//! Plays a fit's rounds on every core, a slice of time at once.

use std::sync::Arc;

use web_time::Instant;

use super::checkpoint::Checkpoint;
use super::problem::Problem;
use super::report::Report;
use super::search::Search;
use super::trial::{Outcome, Trial};
use crate::scene::Scene;
use crate::study::fingerprint::fingerprint;
use crate::study::pool::Pool;

/// A fit under way. It stops by not being given time, and its result depends on neither that nor the threads.
pub struct Fit {
    problem: Arc<Problem>,
    search: Search,
    checkpoint: Checkpoint,
    round: Option<Round>,
}

struct Round {
    /// The fingerprint of each of its scenes.
    keys: Vec<String>,
    /// Those that the checkpoint lacked, each with its place in `keys`.
    to_play: Vec<(usize, Arc<Scene>)>,
    played: usize,
    pool: Pool<Trial>,
}

impl Fit {
    pub fn new(problem: Problem) -> Self {
        let checkpoint = Checkpoint::empty(&problem);
        Self::resume(problem, checkpoint)
    }

    /// `checkpoint` is of `problem`.
    pub fn resume(problem: impl Into<Arc<Problem>>, checkpoint: Checkpoint) -> Self {
        let problem = problem.into();
        Self { search: Search::new(problem.clone()), problem, checkpoint, round: None }
    }

    pub fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    /// How many runs are over, and how many there are at most.
    pub fn progress(&self) -> [usize; 2] {
        let in_round = self.round.as_ref().map_or(0, |round| round.played);
        [self.search.runs() + in_round, self.search.schedule.planned_runs()]
    }

    /// Such as "Trying each model".
    pub fn activity(&self) -> &'static str {
        self.search.activity()
    }

    /// Works until about `deadline`, and gives the report once there is one.
    pub fn work(&mut self, deadline: Instant) -> Option<Report> {
        while !self.search.is_done() {
            let mut round = self.round.take().unwrap_or_else(|| self.next_round());
            let start = |nth: usize| {
                let (index, scene) = &round.to_play[nth];
                Trial::new(self.problem.clone(), scene.clone(), *index)
            };
            for (index, outcome) in round.pool.work(deadline, start) {
                self.checkpoint.runs.insert(round.keys[index].clone(), outcome);
                round.played += 1;
            }
            if round.pool.is_done() {
                let outcomes: Vec<Outcome> = round.keys.iter().map(|key| self.checkpoint.runs[key]).collect();
                self.search.tell(&outcomes);
            } else {
                self.round = Some(round);
            }
            if Instant::now() >= deadline {
                break;
            }
        }
        self.search.report()
    }

    fn next_round(&mut self) -> Round {
        let scenes = self.search.ask();
        // The name is the file's, which may have changed, and no run depends on it.
        let key_of = |scene: &Scene| fingerprint(&Scene { name: String::new(), ..scene.clone() });
        let keys: Vec<String> = scenes.iter().map(key_of).collect();
        let scenes = scenes.into_iter().map(Arc::new).enumerate();
        let to_play: Vec<_> = scenes.filter(|(index, _)| !self.checkpoint.runs.contains_key(&keys[*index])).collect();
        Round { played: keys.len() - to_play.len(), pool: Pool::new(to_play.len()), keys, to_play }
    }
}
