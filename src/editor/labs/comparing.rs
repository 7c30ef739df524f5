//! Keeps a comparison of the scene and the recording up to date, while someone looks at it.

use std::sync::Arc;

use web_time::Instant;

use crate::editor::imported::ImportedTracks;
use crate::platform::{Executor, Task, Worker};
use crate::scene::Scene;
use crate::study::compare::{Comparing, Comparison, Observed};

/// A change must rest this long before a run is made of it, so that a drag does not start one in every frame.
const SETTLING_SECONDS: f64 = 0.4;
const CRASHED: &str = "its run stopped with a fault";

/// What the Compare tab wants to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    Nothing,
    /// The scene, beside the recording if there is one.
    Everything,
    /// Only the recording, if there is one.
    Recording,
}

/// How a comparison came out.
pub struct Compared {
    /// `None` if neither side could be measured.
    pub comparison: Option<Arc<Comparison>>,
    /// Why the scene is not in it, though it was wanted.
    pub refusal: Option<String>,
}

/// What a comparison depends on.
struct Subject {
    scene: Option<Arc<Scene>>,
    tracks_revision: Option<u64>,
}

enum State {
    /// For this many more seconds.
    Settling(f64),
    /// With its progress.
    Running(Worker<Job>, f32),
    Done,
}

/// `shown` is of `subject` only in the state `Done`. Nothing moves while the interest is `Nothing`.
pub struct CompareLab {
    pub interest: Interest,
    subject: Subject,
    state: State,
    shown: Option<Compared>,
    crash: Option<String>,
    executor: Executor,
}

impl CompareLab {
    pub(in crate::editor) fn new(executor: Executor) -> Self {
        Self {
            interest: Interest::Nothing,
            subject: Subject { scene: None, tracks_revision: None },
            state: State::Done,
            shown: None,
            crash: None,
            executor,
        }
    }

    /// The last result. It is out of date while there is [`Self::progress`].
    pub fn shown(&self) -> Option<&Compared> {
        self.shown.as_ref()
    }

    /// How far the next result is, from 0 to 1, if one is due.
    pub fn progress(&self) -> Option<f32> {
        match self.state {
            State::Settling(_) => Some(0.0),
            State::Running(_, progress) => Some(progress),
            State::Done => None,
        }
    }

    /// `seconds` of real time have passed since the last call.
    pub(in crate::editor) fn follow(&mut self, scene: &Arc<Scene>, tracks: Option<&ImportedTracks>, seconds: f64) {
        if self.interest == Interest::Nothing {
            if self.progress().is_some() {
                self.state = State::Settling(0.0);
            }
            return;
        }
        let wants_scene = self.interest == Interest::Everything || tracks.is_none();
        let subject =
            Subject { scene: wants_scene.then(|| scene.clone()), tracks_revision: tracks.map(|held| held.revision) };
        if !subject.gives_same_as(&self.subject) {
            self.state = State::Settling(if self.shown.is_some() { SETTLING_SECONDS } else { 0.0 });
        } else if let State::Settling(left) = &mut self.state {
            *left -= seconds;
        }
        self.subject = subject;
        match self.state {
            State::Settling(left) if left > 0.0 => (self.executor.wake)(),
            State::Settling(_) => {
                let job = Job::Due(self.subject.scene.clone(), tracks.map(ImportedTracks::observed));
                self.state = State::Running(self.executor.spawn(job), 0.0);
            }
            _ => self.poll(),
        }
        self.follow_name();
    }

    fn poll(&mut self) {
        let State::Running(job, progress) = &mut self.state else { return };
        let last_news = job.poll().pop();
        self.crash = job.take_crash();
        let compared = match last_news {
            _ if self.crash.is_some() => Compared { comparison: None, refusal: Some(CRASHED.into()) },
            Some(News::Done(compared)) => compared,
            Some(News::Progress(share)) => return *progress = share,
            None => return,
        };
        self.shown = Some(compared);
        self.state = State::Done;
    }

    /// No run feels the scene's name, but an exported figure has it.
    fn follow_name(&mut self) {
        let (State::Done, Some(scene)) = (&self.state, &self.subject.scene) else { return };
        let Some(Compared { comparison: Some(comparison), refusal: None }) = &mut self.shown else { return };
        let run = comparison.sides.len() - 1;
        if comparison.sides[run].name != scene.name {
            Arc::make_mut(comparison).sides[run].name.clone_from(&scene.name);
        }
    }

    /// Why the last job crashed, once.
    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }
}

impl Subject {
    fn gives_same_as(&self, other: &Self) -> bool {
        let is_same_run = match (&self.scene, &other.scene) {
            (Some(one), Some(other)) if Arc::ptr_eq(one, other) => true,
            (Some(one), Some(other)) => {
                one.seed == other.seed && one.world.unit == other.world.unit && one.has_same_setup(other)
            }
            (one, other) => one.is_none() && other.is_none(),
        };
        is_same_run && self.tracks_revision == other.tracks_revision
    }
}

enum Job {
    /// Getting ready takes a while too, so it is left to the worker.
    Due(Option<Arc<Scene>>, Option<Observed>),
    Running(Box<Comparing>),
    Over,
}

enum News {
    Progress(f32),
    Done(Compared),
}

impl Task for Job {
    type Command = ();
    type Report = News;

    fn is_busy(&self) -> bool {
        !matches!(self, Self::Over)
    }

    fn work(&mut self, deadline: Instant) -> Option<News> {
        let mut comparing = match std::mem::replace(self, Self::Over) {
            Self::Due(scene, observed) => match scene.map(|scene| Comparing::new(scene, observed.as_ref())) {
                Some(Ok(comparing)) => Box::new(comparing),
                refused => {
                    let comparison = observed.map(|observed| Arc::new(Comparison::of_recording(&observed.clean)));
                    return Some(News::Done(Compared { comparison, refusal: refused.and_then(Result::err) }));
                }
            },
            Self::Running(comparing) => comparing,
            Self::Over => return None,
        };
        if let Some(comparison) = comparing.work(deadline) {
            return Some(News::Done(Compared { comparison: Some(Arc::new(comparison)), refusal: None }));
        }
        let progress = comparing.progress();
        *self = Self::Running(comparing);
        Some(News::Progress(progress))
    }
}
