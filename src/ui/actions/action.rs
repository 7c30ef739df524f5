//! The requests that panels, menus and keys make.

use std::path::PathBuf;

use glam::Vec2;

use super::courses::{Course, Place};
use crate::editor::{Edit, KeyframesAt, Lure, SampleRun, Selection, Swimmer, TracksView};
use crate::figure::Figure;
use crate::scene::ObjectId;
use crate::study::fit::Wishes;
use crate::study::{LineageId, Plan, Values};
use crate::ui::commands::Command;
use crate::ui::tab::Tab;

/// A request. It is carried out once the frame is drawn, and may be refused then.
pub enum Action {
    Run(Command),
    /// With the name of its undo step. Edits of one name merge while the pointer is down or a text field has focus.
    Edit(String, Edit),
    /// An edit, and a notice that shows only if it is accepted.
    AnnouncedEdit {
        name: String,
        edit: Edit,
        notice: String,
    },
    Select(Selection),
    /// Pastes the clipboard's objects with their middle over this point of the floor.
    PasteAt(Vec2),
    TogglePin(Swimmer),
    /// These objects are being dragged.
    Hold(Vec<ObjectId>),
    /// Takes back a view's drag: its edit, if the gesture in progress has this name, and what it selected.
    TakeBackDrag {
        edit_name: Option<String>,
        selection: Selection,
    },
    /// Pauses, and goes to this step.
    Seek(u64),
    /// The same, to the step that is nearest to these seconds.
    SeekTime(f64),
    PickKeyframes(KeyframesAt),
    /// For this frame, the pointer is this.
    Lure(Lure),
    /// In simulated seconds per real second.
    SetSpeed(f64),
    /// Of the next round object that is placed.
    SetRockRadius(f32),
    ShowTab(Tab),
    /// By the name of its file, without the extension.
    OpenExample(&'static str),
    OpenPath(PathBuf),
    /// Saves these bytes, and suggests this path.
    Export(PathBuf, Vec<u8>),
    /// Asks for a size and a format, and suggests this path with that format's extension.
    ExportFigure(PathBuf, Box<Figure>),
    Evolution(EvolutionAction),
    SetSweep(SweepSetting),
    StartSweep(Plan),
    CancelSweep,
    ContinueSweep,
    ShowPreviousSweep,
    Fit(FitAction),
    /// Plays a run of a study in the views, or with `None` the document's again.
    ShowSampleRun(Option<SampleRun>),
    AdoptSampleRun,
    ShowTracks(TracksView),
    /// The frame of the recording at which the ghosts are when the run starts.
    StartGhostsAt(u64),
    /// Whether a recording that is shown alone starts again at its end.
    LoopTracks(bool),
    ImportExampleTracks,
    StartCourse(&'static Course),
    /// `None` ends the course.
    GoToStep(Option<Place>),
    /// Only for what has already happened: an edit that is still in the queue may yet be refused.
    Notify(String),
}

impl Action {
    /// An edit, as the undo step called `name`.
    pub fn edit(name: impl Into<String>, edit: Edit) -> Self {
        Self::Edit(name.into(), edit)
    }
}

/// A new value for a field of the Sweep panel.
pub enum SweepSetting {
    /// Those of the first or the second axis.
    Values(usize, Values),
    Steps(u64),
    Replicates(usize),
    ReplicateToWatch(usize),
}

/// A request to the fit lab.
pub enum FitAction {
    Start(Wishes),
    SetStopped(bool),
    Discard,
    /// Opens the scene of the report at this index.
    Open(usize),
}

/// A request to the evolution lab.
pub enum EvolutionAction {
    /// Shows the present generation's arena in the views, or the document's own fish again.
    Watch(bool),
    EvolveNow,
    SetGenerationsToSkip(u32),
    /// Breeds this many generations unseen.
    FastForward(u32),
    Judge,
    Cancel,
    Reset,
    /// Carries on with a population that was set aside.
    ReturnTo(LineageId),
}
