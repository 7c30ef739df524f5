//! The background job that breeds a population or judges its winner.

use web_time::Instant;

use crate::platform::Task;
use crate::study::{Evolution, Population, Trial, Verdict};

pub enum Job {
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
pub enum News {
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
