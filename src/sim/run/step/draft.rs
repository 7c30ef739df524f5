//! What a step has worked out before it changes the run.

use std::sync::Arc;

use crate::scene::Scene;
use crate::sim::parallel::Job;
use crate::sim::schools::Fish;
use crate::sim::sharks::SharkState;
use crate::sim::surroundings::Contacts;

/// The stages that may take long, in their order. None of them changes the run's state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Begin,
    Decide {
        type_index: usize,
    },
    MoveSharks,
    SeparateBodies,
    Confine {
        type_index: usize,
    },
    Done,
}

/// A step that is under way. Its buffers serve the next one, and carry nothing to it.
#[derive(Default)]
pub struct Draft {
    pub(super) stage: Stage,
    /// The scene when the step ends, if keyframes change it.
    pub(super) next_pose: Option<Arc<Scene>>,
    /// Per school, the fish as they will be and their new rows of state, in the old order.
    pub(super) fish: Vec<Vec<Fish>>,
    pub(super) rows: Vec<Vec<f32>>,
    pub(super) sharks: Vec<SharkState>,
    /// The chunks of the present stage that are done.
    pub(super) decisions: Job<Vec<f32>>,
    pub(super) moves: Job<()>,
    pub(super) contacts: Contacts,
}

impl Draft {
    /// Forgets the work so far, which a change to the run has made wrong.
    pub fn discard(&mut self) {
        if self.is_begun() {
            *self = Self::default();
        }
    }

    pub fn is_begun(&self) -> bool {
        self.stage != Stage::Begin
    }
}
