//! What the interface and the run's worker say to each other.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::story::{Story, Swimmer};
use super::taped::Tape;
use super::timeline::TimedEdit;
use super::traces::Sample;
use crate::export::Recorder;
use crate::frame::Frame;
use crate::scene::Scene;
use crate::sim::{Explanation, Field, SchoolField};

/// What is being looked at. Nothing else is computed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Watch {
    /// The one to explain.
    pub fish: Option<u32>,
    /// Those whose stories are wanted.
    pub followed: Vec<Swimmer>,
    pub school_field: bool,
    pub neighbor_counts: bool,
    /// Without plots, only the status bar needs measures, and far less often.
    pub plots: bool,
    pub hash: bool,
}

pub enum Command {
    /// Run this scene from step 0, with these edits to come. It counts as a jump and as a revision.
    Start(Arc<Scene>, Vec<TimedEdit>),
    /// Show this recording from its start, in place of a run and for good. It counts as a start.
    Screen(Arc<Tape>),
    /// Carry on with this scene, and forget what lay ahead. It counts as a revision.
    Edit(Arc<Scene>),
    /// Step on until this step, reporting on the way.
    Advance(u64),
    /// Stop advancing. A seek goes on.
    Halt,
    /// Go to this step, forwards or backwards. It counts as a jump.
    Seek(u64),
    Watch(Watch),
    /// Start a recording, or end one.
    Record(Option<Recorder>),
    #[cfg(test)]
    Panic,
}

/// One step of the run, with all that the views may ask about it.
#[derive(Clone)]
pub struct Moment {
    pub frame: Arc<Frame>,
    pub field: Field,
    pub school_field: Option<Arc<SchoolField>>,
    /// Of the followed swimmers. They reach beyond this step as far as the timeline does.
    pub(super) stories: Vec<Arc<Story>>,
    /// About the watched fish, while it lives.
    pub explanation: Option<Explanation>,
    pub hash: Option<u64>,
    /// The steps that the timeline can show.
    pub span: RangeInclusive<u64>,
    pub span_seconds: RangeInclusive<f64>,
    /// Whether the timeline has edits after this step.
    pub(super) predates_edits: bool,
    /// How many revisions the timeline had taken in.
    pub(super) revisions: u64,
    /// Whether this is on the way to a step that was sought.
    pub(super) is_seeking: bool,
}

pub struct Report {
    /// How many jumps came before it.
    pub jumps: u64,
    pub moment: Moment,
    /// What was sampled since the last report, in order.
    pub samples: Vec<Sample>,
    /// The recent real time per step.
    pub step_seconds: f64,
    /// Set when a recording has ended, well or badly.
    pub recording_ended: Option<Result<(), String>>,
}
