//! Background work: on a thread of its own where there are threads, else in slices between frames.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use web_time::Instant;

use super::Wake;

/// How long a thread works before it looks for commands and reports.
const THREAD_SLICE: Duration = Duration::from_millis(30);

pub trait Task: Send + 'static {
    type Command: Send;
    type Report: Send;

    fn handle(&mut self, _command: Self::Command) {}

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

/// A running task. Dropping it cancels the task.
pub struct Worker<T: Task>(Place<T>);

enum Place<T: Task> {
    Thread { commands: Sender<T::Command>, reports: Receiver<T::Report> },
    Inline { task: T, slice: Duration, wake: Wake, idle_since: Instant },
}

impl Executor {
    pub fn spawn<T: Task>(&self, mut task: T) -> Worker<T> {
        let wake = self.wake.clone();
        if let Some(slice) = self.slice {
            wake();
            return Worker(Place::Inline { task, slice, wake, idle_since: Instant::now() });
        }
        let ((commands, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            loop {
                let next = if task.is_busy() { inbox.try_recv() } else { inbox.recv().map_err(Into::into) };
                match next {
                    Ok(command) => task.handle(command),
                    Err(TryRecvError::Disconnected) => return,
                    Err(TryRecvError::Empty) => {
                        if task.work(Instant::now() + THREAD_SLICE).is_some_and(|report| outbox.send(report).is_ok()) {
                            wake();
                        }
                    }
                }
            }
        });
        Worker(Place::Thread { commands, reports })
    }
}

impl<T: Task> Worker<T> {
    pub fn send(&mut self, command: T::Command) {
        match &mut self.0 {
            Place::Thread { commands, .. } => drop(commands.send(command)),
            Place::Inline { task, wake, .. } => {
                task.handle(command);
                wake();
            }
        }
    }

    /// The reports since the last call. Call it once a frame.
    pub fn poll(&mut self) -> Vec<T::Report> {
        match &mut self.0 {
            Place::Thread { reports, .. } => reports.try_iter().collect(),
            Place::Inline { task, slice, wake, idle_since } if task.is_busy() => {
                wake();
                // Where frames are slow anyway, a fixed slice would starve the task.
                let slice = (idle_since.elapsed() / 2).clamp(*slice, *slice * 4);
                let report = task.work(Instant::now() + slice);
                *idle_since = Instant::now();
                report.into_iter().collect()
            }
            Place::Inline { .. } => Vec::new(),
        }
    }
}
