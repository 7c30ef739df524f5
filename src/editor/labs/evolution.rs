//! Evolution in the editor: the population, and the background job that breeds or judges it.

use std::borrow::Cow;
use std::sync::Arc;

use web_time::Instant;

use crate::platform::{Executor, Task, Worker};
use crate::scene::Scene;
use crate::study::{self, Evolution, Population, Trial, Verdict};

enum Job {
    /// Plays `wanted` generations of `steps` steps each.
    Breed {
        evolution: Evolution,
        steps: u64,
        wanted: u32,
        done: u32,
    },
    Judge(Trial),
    Finished,
}

/// What a job reports. Progress is from 0 to 1.
enum News {
    Bred { population: Population, progress: f32 },
    Judging { progress: f32 },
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
            Self::Breed { evolution, steps, wanted, done } => {
                let generation_has_ended = evolution.work(*steps, deadline);
                if !generation_has_ended {
                    return None;
                }
                *done += 1;
                Some(News::Bred { population: evolution.population.clone(), progress: *done as f32 / *wanted as f32 })
            }
            Self::Judge(trial) => {
                let Some(verdict) = trial.work(deadline) else {
                    return Some(News::Judging { progress: trial.progress() });
                };
                *self = Self::Finished;
                Some(News::Judged(verdict))
            }
            Self::Finished => None,
        }
    }
}

/// What the lab is doing.
enum Activity {
    Idle,
    Working {
        worker: Box<Worker<Job>>,
        progress: f32,
    },
    /// The last job panicked, with this message until it is taken. The next one waits to be asked for.
    Crashed(Option<String>),
}

pub struct EvolutionLab {
    /// `None` before the first generation has ended.
    population: Option<Population>,
    /// Of the present winner.
    pub verdict: Option<Verdict>,
    /// Whether the views show the present generation's arena.
    pub is_watching: bool,
    activity: Activity,
    executor: Executor,
}

impl EvolutionLab {
    pub(in crate::editor) fn new(executor: Executor) -> Self {
        Self { population: None, verdict: None, is_watching: false, activity: Activity::Idle, executor }
    }

    /// The species as they are, or as they would start in `base`.
    pub fn population(&self, base: &Scene) -> Cow<'_, Population> {
        match &self.population {
            Some(population) => Cow::Borrowed(population),
            None => Cow::Owned(Population::new(base)),
        }
    }

    /// The first trial of the present generation, if that is being watched.
    pub(in crate::editor) fn watched_arena(&self, base: &Scene) -> Option<Scene> {
        if !self.is_watching {
            return None;
        }
        let population = self.population(base);
        Some(study::arena(base, &population.species, population.generations(), 0))
    }

    /// What a reset would lose, in words.
    pub fn work_so_far(&self) -> Option<String> {
        match self.population.as_ref().map(Population::generations) {
            Some(1) => Some("the evolution after 1 generation".to_owned()),
            Some(generations) => Some(format!("the evolution after {generations} generations")),
            None => self.is_busy().then(|| "the evolution in its first generation".to_owned()),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.progress().is_some()
    }

    /// Whether a watched generation that is over may be ended without a click.
    pub(in crate::editor) fn can_breed_unasked(&self) -> bool {
        matches!(self.activity, Activity::Idle)
    }

    /// How far the job is, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        if let Activity::Working { progress, .. } = self.activity { Some(progress) } else { None }
    }

    fn start(&mut self, job: Job) {
        self.activity = Activity::Working { worker: Box::new(self.executor.spawn(job)), progress: 0.0 };
    }

    /// Plays `generations` generations of `steps` steps in the background.
    pub fn breed(&mut self, base: &Arc<Scene>, generations: u32, steps: u64) {
        let evolution = Evolution::new(base.clone(), self.population(base).into_owned());
        self.start(Job::Breed { evolution, steps, wanted: generations.max(1), done: 0 });
    }

    pub fn judge(&mut self, base: &Arc<Scene>) {
        if let Some(winner) = self.population.as_ref().and_then(Population::winner) {
            self.start(Job::Judge(Trial::new(base.clone(), winner.clone())));
        }
    }

    /// Stops the job. The generations that it finished stay.
    pub fn cancel(&mut self) {
        self.activity = Activity::Idle;
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.executor.clone());
    }

    /// Takes in the job's news; true if a generation has ended.
    pub(in crate::editor) fn poll(&mut self) -> bool {
        let Activity::Working { worker, progress } = &mut self.activity else { return false };
        let mut has_bred = false;
        for news in worker.poll() {
            match news {
                News::Bred { population, progress: so_far } => {
                    self.population = Some(population);
                    self.verdict = None;
                    *progress = so_far;
                    has_bred = true;
                }
                News::Judging { progress: so_far } => *progress = so_far,
                News::Judged(verdict) => {
                    self.verdict = Some(verdict);
                    *progress = 1.0;
                }
            }
        }
        if let Some(cause) = worker.take_crash() {
            self.activity = Activity::Crashed(Some(cause));
        } else if *progress >= 1.0 {
            self.activity = Activity::Idle;
        }
        has_bred
    }

    /// Why the last job crashed, once.
    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        if let Activity::Crashed(cause) = &mut self.activity { cause.take() } else { None }
    }
}
