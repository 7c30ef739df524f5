//! What the interface knows of the run, and what it has asked of it.

use web_time::Instant;

use crate::editor::playback::messages::Watch;
use crate::editor::playback::pace::Pace;
use crate::editor::playback::reel::Reel;
use crate::editor::playback::taped::Source;
use crate::editor::playback::traces::Traces;
use crate::platform::{Executor, Worker};

/// What the run has last been told to do.
///
/// ```text
/// start, seek          reached           play
/// ----------> Seeking --------> Holding <------> Playing        any -- panic --> Crashed -- start --> Seeking
///                                         pause
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// On its way to this step. Each moment that it reports is shown at once.
    Seeking { to: u64 },
    /// Standing still.
    Holding,
    /// Working towards this step, a little ahead of the playhead. Moments wait until they are due.
    Playing { requested: u64 },
    /// The worker is gone, and only a start makes another.
    Crashed,
}

/// A seek to a time.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub(super) seconds: f64,
    pub(super) guesses_left: u8,
}

/// A run from the start that is on its way to the playhead. The views keep the old picture until it gets there.
#[derive(Clone, Copy)]
pub(super) struct Replay {
    pub(super) started: Instant,
    pub(super) reached_seconds: f64,
}

/// The commands that were sent, counted as the run counts them. It says in each report how many it had heard,
/// which tells what is out of date.
#[derive(Default)]
pub(super) struct Sent {
    /// Starts and seeks. A moment from before the last is dropped.
    pub(super) jumps: u64,
    /// `jumps` at the last start. Samples from before that are of another run.
    pub(super) jumps_at_start: u64,
    /// Starts and edits.
    pub(super) revisions: u64,
    pub(super) watch: Watch,
}

/// The run as the interface sees it. See [`Phase`] for its states.
pub struct Playback {
    /// What the user wants. The phase follows at the next tick, once a seek is over.
    pub paused: bool,
    /// Simulated seconds per real second.
    pub speed: f64,
    pub traces: Traces,
    /// From the request for a recording until the run says that it has ended.
    pub is_recording: bool,
    /// How the last recording ended, until someone takes it.
    pub recording_ended: Option<Result<(), String>>,
    /// Why the worker crashed, until someone takes it.
    pub(super) crash: Option<String>,
    pub(super) phase: Phase,
    /// Both only while seeking.
    pub(super) errand: Option<Errand>,
    pub(super) replay: Option<Replay>,
    /// When the present run of seeks began.
    pub(super) seeking_since: Instant,
    pub(super) sent: Sent,
    pub(super) reel: Reel,
    /// The recent real time per step; zero before the first.
    pub(super) step_seconds: f64,
    pub(super) pace: Pace,
    pub(super) worker: Worker<Source>,
    pub(super) executor: Executor,
}
