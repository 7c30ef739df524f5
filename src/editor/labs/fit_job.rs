//! A fit as background work that can be held.

use web_time::Instant;

use crate::platform::Task;
use crate::study::compare::Observed;
use crate::study::fit::{Fit, Problem, Report, Wishes};

/// News wakes the window, which takes time from the fit, so it is told this many times in all.
const TELLINGS: f32 = 200.0;
/// Less than this share of a fit says little about the rest.
const LEAST_SHARE_FOR_ESTIMATE: f32 = 0.02;

pub struct FitJob {
    stage: Stage,
    is_held: bool,
    progress: FitProgress,
    share_told: f32,
}

enum Stage {
    /// Getting ready takes a while too, so it is left to the worker.
    Due(Observed, Wishes),
    Searching(Box<Fit>),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FitProgress {
    /// From 0 to 1.
    pub share: f32,
    pub activity: &'static str,
    /// Without the time for which it was held.
    seconds_worked: f32,
}

pub enum Order {
    Hold(bool),
    #[cfg(test)]
    Crash,
}

pub enum News {
    Progress(FitProgress),
    /// Nothing can be fitted, for this reason.
    Refused(String),
    Done(Box<Report>),
}

impl FitProgress {
    pub(super) const AT_FIRST: Self = Self { share: 0.0, activity: "Measuring the recording", seconds_worked: 0.0 };

    pub fn seconds_left(&self) -> Option<f32> {
        (self.share >= LEAST_SHARE_FOR_ESTIMATE).then(|| self.seconds_worked * (1.0 - self.share) / self.share)
    }
}

impl FitJob {
    pub fn new(observed: Observed, wishes: Wishes) -> Self {
        Self { stage: Stage::Due(observed, wishes), is_held: false, progress: FitProgress::AT_FIRST, share_told: 0.0 }
    }

    fn end(&mut self, news: News) -> Option<News> {
        self.stage = Stage::Over;
        Some(news)
    }
}

impl Task for FitJob {
    type Command = Order;
    type Report = News;

    fn handle(&mut self, order: Order) {
        match order {
            Order::Hold(is_held) => self.is_held = is_held,
            #[cfg(test)]
            Order::Crash => panic!("a test asked for this"),
        }
    }

    fn is_busy(&self) -> bool {
        !self.is_held && !matches!(self.stage, Stage::Over)
    }

    fn work(&mut self, deadline: Instant) -> Option<News> {
        let fit = match &mut self.stage {
            Stage::Due(observed, wishes) => {
                let fit = match Problem::new(observed, wishes) {
                    Ok(problem) => Fit::new(problem),
                    Err(cause) => return self.end(News::Refused(cause)),
                };
                self.progress.activity = fit.activity();
                self.stage = Stage::Searching(Box::new(fit));
                return Some(News::Progress(self.progress));
            }
            Stage::Searching(fit) => fit,
            Stage::Over => return None,
        };
        let started = Instant::now();
        if let Some(report) = fit.work(deadline) {
            return self.end(News::Done(Box::new(report)));
        }
        let [over, planned] = fit.progress();
        let share = over as f32 / planned as f32;
        let seconds_worked = self.progress.seconds_worked + started.elapsed().as_secs_f32();
        self.progress = FitProgress { share, activity: fit.activity(), seconds_worked };
        if (share - self.share_told) * TELLINGS < 1.0 {
            return None;
        }
        self.share_told = share;
        Some(News::Progress(self.progress))
    }
}
