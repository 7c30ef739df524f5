//! What panels may ask for.

use std::path::PathBuf;

use egui::Rect;

use super::commands::Command;
use super::layout::Tab;
use super::settings::ViewOptions;
use crate::editor::{Edit, Editor, Selection};
use crate::study::{Direction, Plan};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Select,
    Rock,
    Wall,
    Seaweed,
    Shark,
    Erase,
}

pub enum Action {
    Run(Command),
    /// With the name of its undo step. Edits of one name merge while the pointer is down or a text field has focus.
    Edit(String, Edit),
    Select(Selection),
    /// These objects are being dragged.
    Hold(Vec<usize>),
    Seek(u64),
    SetSpeed(f64),
    ShowTab(Tab),
    OpenExample(&'static str),
    OpenPath(PathBuf),
    /// Saves these bytes under a name that ends like this.
    Export(&'static str, Vec<u8>),
    /// Saves this part of the window as a PNG with a name that ends like this.
    ExportPicture(&'static str, Rect),
    Evolution(EvolutionAction),
    StartSweep(Plan),
    CancelSweep,
    OpenSweepRun {
        cell: usize,
        direction: Option<Direction>,
        replicate: usize,
    },
    Notify(String),
}

pub enum EvolutionAction {
    Watch(bool),
    EvolveNow,
    FastForward(u32),
    Judge,
    Cancel,
    Reset,
}

/// What a panel gets: the editor to read, the view's own preferences, and a queue.
pub struct Cx<'a> {
    pub editor: &'a Editor,
    pub options: &'a mut ViewOptions,
    pub tool: Tool,
    /// Whether keys belong to a text field or a dialog.
    pub keys_are_taken: bool,
    /// Whether Esc has called off the drag in progress.
    pub drag_is_cancelled: bool,
    pub actions: Vec<Action>,
}

impl Cx<'_> {
    pub fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn edit(&mut self, name: impl Into<String>, edit: Edit) {
        self.act(Action::Edit(name.into(), edit));
    }
}
