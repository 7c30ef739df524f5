//! Evolution in the editor: the population, and the background job that breeds or judges it.

use std::sync::Arc;

use web_time::Instant;

use crate::platform::{Executor, Task, Worker};
use crate::scene::Scene;
use crate::study::{self, Evolution, Population, Trial, Verdict};

enum Job {
    Breed { evolution: Evolution, steps: u64, wanted: u32, done: u32 },
    Judge(Trial),
    Finished,
}

enum News {
    Bred(Population, f32),
    Judging(f32),
    Judged(Verdict),
}

impl Task for Job {
    type Command = ();
    type Report = News;

    fn is_busy(&self) -> bool {
        match self {
            Self::Breed { wanted, done, .. } => done < wanted,
            Self::Judge(_) => true,
            Self::Finished => false,
        }
    }

    fn work(&mut self, deadline: Instant) -> Option<News> {
        match self {
            Self::Breed { evolution, steps, wanted, done } => evolution.work(*steps, deadline).then(|| {
                *done += 1;
                News::Bred(evolution.population.clone(), *done as f32 / *wanted as f32)
            }),
            Self::Judge(trial) => {
                let Some(verdict) = trial.work(deadline) else { return Some(News::Judging(trial.progress())) };
                *self = Self::Finished;
                Some(News::Judged(verdict))
            }
            Self::Finished => None,
        }
    }
}

pub struct EvolutionLab {
    /// `None` before the first generation has ended.
    population: Option<Population>,
    /// Of the present winner.
    pub verdict: Option<Verdict>,
    /// Whether the views show the present generation's arena.
    pub is_watching: bool,
    job: Option<(Worker<Job>, f32)>,
    executor: Executor,
}

impl EvolutionLab {
    pub(super) fn new(executor: Executor) -> Self {
        Self { population: None, verdict: None, is_watching: false, job: None, executor }
    }

    pub fn population(&self, base: &Scene) -> std::borrow::Cow<'_, Population> {
        self.population
            .as_ref()
            .map_or_else(|| std::borrow::Cow::Owned(Population::new(base)), std::borrow::Cow::Borrowed)
    }

    /// The first trial of the present generation, if that is being watched.
    pub(super) fn watched_arena(&self, base: &Scene) -> Option<Scene> {
        self.is_watching.then(|| {
            let population = self.population(base);
            study::arena(base, &population.species, population.generations(), 0)
        })
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// How far the job is, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|(_, progress)| *progress)
    }

    /// Plays `generations` generations of `steps` steps in the background.
    pub fn breed(&mut self, base: &Arc<Scene>, generations: u32, steps: u64) {
        let evolution = Evolution::new(base.clone(), self.population(base).into_owned());
        self.job =
            Some((self.executor.spawn(Job::Breed { evolution, steps, wanted: generations.max(1), done: 0 }), 0.0));
    }

    pub fn judge(&mut self, base: &Arc<Scene>) {
        if let Some(winner) = self.population.as_ref().and_then(Population::winner) {
            self.job = Some((self.executor.spawn(Job::Judge(Trial::new(base.clone(), winner.clone()))), 0.0));
        }
    }

    /// Stops the job. The generations that it finished stay.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.executor.clone());
    }

    /// Takes in the job's news; true if a generation has ended.
    pub(super) fn poll(&mut self) -> bool {
        let Some((worker, progress)) = &mut self.job else { return false };
        let mut bred = false;
        for news in worker.poll() {
            match news {
                News::Bred(population, share) => {
                    (self.population, self.verdict, *progress, bred) = (Some(population), None, share, true)
                }
                News::Judging(share) => *progress = share,
                News::Judged(verdict) => (self.verdict, *progress) = (Some(verdict), 1.0),
            }
        }
        self.job.take_if(|(_, progress)| *progress >= 1.0);
        bred
    }
}
