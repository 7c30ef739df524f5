//! Background work: on a thread of its own where there are threads, else in slices between frames.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use web_time::Instant;

use super::wake::Wake;

/// How long a thread works before it reports and looks for commands.
const THREAD_SLICE: Duration = Duration::from_millis(30);
/// The most that a slice between frames grows to, in times the executor's.
const MOST_SLICE_GROWTH: u32 = 4;

/// Work that can be done a little at a time.
pub trait Task: 'static {
    type Command: Send;
    type Report: Send;

    fn handle(&mut self, _command: Self::Command) {}

    /// Whether it has work to do. Only a command can make an idle task busy.
    fn is_busy(&self) -> bool;

    /// Works until about `deadline`, making at least some progress.
    fn work(&mut self, deadline: Instant) -> Option<Self::Report>;
}

/// Where tasks run.
#[derive(Clone)]
pub struct Executor {
    pub wake: Wake,
    /// The least time that a busy task gets in each frame; `None` gives each task a thread.
    pub slice: Option<Duration>,
}

impl Executor {
    pub fn spawn<T: Task + Send>(&self, task: T) -> Worker<T> {
        self.spawn_with(move || task)
    }

    /// For a task that cannot move between threads, such as one with a graphics context: it is made where it runs.
    pub fn spawn_with<T: Task>(&self, make: impl FnOnce() -> T + Send + 'static) -> Worker<T> {
        let wake = self.wake.clone();
        let place = match self.slice {
            Some(slice) => Place::Inline(Inline::start(make(), slice, wake)),
            None => Place::Thread(Thread::start(make, wake)),
        };
        Worker { place, crash: None }
    }
}

/// A running task. Dropping it cancels the task.
///
/// If the task panics, it is dropped and the interface is woken. [`Self::poll`] still gives the reports from before
/// the panic, and [`Self::take_crash`] then says why no more will come. In a browser a panic ends the whole program.
pub struct Worker<T: Task> {
    place: Place<T>,
    /// The panic's message, from when `place` becomes `Gone` until it is taken.
    crash: Option<String>,
}

enum Place<T: Task> {
    Thread(Thread<T>),
    Inline(Inline<T>),
    /// The task panicked. Nothing leads out of this state.
    Gone,
}

/// What a task has to tell. A crash is the last thing that it tells.
enum News<Report> {
    Report(Report),
    Crash(String),
}

impl<T: Task> Worker<T> {
    pub fn send(&mut self, command: T::Command) {
        match &mut self.place {
            Place::Thread(thread) => {
                // Only a thread that has crashed takes no commands, and `poll` will hear of that.
                thread.commands.send(command).ok();
            }
            Place::Inline(inline) => {
                if let Err(message) = inline.handle(command) {
                    self.give_up(message);
                }
            }
            Place::Gone => {}
        }
    }

    /// The reports since the last call. Call it once a frame.
    pub fn poll(&mut self) -> Vec<T::Report> {
        let all_news = match &mut self.place {
            Place::Thread(thread) => thread.news.try_iter().collect(),
            Place::Inline(inline) => Vec::from_iter(inline.take_turn()),
            Place::Gone => Vec::new(),
        };
        let mut reports = Vec::new();
        for news in all_news {
            match news {
                News::Report(report) => reports.push(report),
                News::Crash(message) => self.give_up(message),
            }
        }
        reports
    }

    /// The panic's message, once, if the task has panicked. Call it after [`Self::poll`].
    pub fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }

    fn give_up(&mut self, message: String) {
        self.place = Place::Gone;
        self.crash = Some(message);
    }
}

/// The lines to a task's own thread, which ends when they are dropped.
struct Thread<T: Task> {
    commands: Sender<T::Command>,
    /// One channel for reports and the crash, so that neither overtakes the other.
    news: Receiver<News<T::Report>>,
}

impl<T: Task> Thread<T> {
    fn start(make: impl FnOnce() -> T + Send + 'static, wake: Wake) -> Self {
        let (commands, inbox) = mpsc::channel();
        let (outbox, news) = mpsc::channel();
        std::thread::spawn(move || {
            let tell = |news: News<T::Report>| {
                if outbox.send(news).is_ok() {
                    wake();
                }
            };
            if let Err(message) = catch_panic(|| serve(&mut make(), &inbox, &tell)) {
                tell(News::Crash(message));
            }
        });
        Self { commands, news }
    }
}

/// Runs `task` until its worker is dropped. Commands go before work, and an idle task sleeps until one comes.
fn serve<T: Task>(task: &mut T, inbox: &Receiver<T::Command>, tell: &impl Fn(News<T::Report>)) {
    loop {
        let next = if task.is_busy() { inbox.try_recv() } else { inbox.recv().map_err(TryRecvError::from) };
        match next {
            Ok(command) => task.handle(command),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                if let Some(report) = task.work(Instant::now() + THREAD_SLICE) {
                    tell(News::Report(report));
                }
            }
        }
    }
}

/// A task that works on the caller's thread, whenever it is polled.
struct Inline<T: Task> {
    task: T,
    least_slice: Duration,
    wake: Wake,
    /// When its last turn ended.
    idle_since: Instant,
}

impl<T: Task> Inline<T> {
    fn start(task: T, least_slice: Duration, wake: Wake) -> Self {
        wake();
        Self { task, least_slice, wake, idle_since: Instant::now() }
    }

    /// An error is the message of a panic.
    fn handle(&mut self, command: T::Command) -> Result<(), String> {
        let outcome = catch_panic(|| self.task.handle(command));
        (self.wake)();
        outcome
    }

    fn take_turn(&mut self) -> Option<News<T::Report>> {
        match catch_panic(|| self.work_if_busy()) {
            Ok(report) => report.map(News::Report),
            Err(message) => Some(News::Crash(message)),
        }
    }

    fn work_if_busy(&mut self) -> Option<T::Report> {
        if !self.task.is_busy() {
            return None;
        }
        // Whatever comes of this turn, another frame must follow it.
        (self.wake)();
        // Where frames are slow anyway, a fixed slice would starve the task.
        let half_a_frame = self.idle_since.elapsed() / 2;
        let slice = half_a_frame.clamp(self.least_slice, self.least_slice * MOST_SLICE_GROWTH);
        let report = self.task.work(Instant::now() + slice);
        self.idle_since = Instant::now();
        report
    }
}

/// The result of `action`, or the message of its panic. What it was changing must not be used after a panic.
fn catch_panic<R>(action: impl FnOnce() -> R) -> Result<R, String> {
    panic::catch_unwind(AssertUnwindSafe(action)).map_err(|payload| {
        if let Some(message) = payload.downcast_ref::<&str>() {
            (*message).to_owned()
        } else if let Some(message) = payload.downcast_ref::<String>() {
            message.clone()
        } else {
            "a panic without a message".to_owned()
        }
    })
}

#[cfg(test)]
mod tests;
