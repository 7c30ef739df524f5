//! The state of the sheet in which tracks are imported.

use std::sync::Arc;

use super::loading::Offered;
use super::preparing::{Outcome, Prepared, prepare};
use super::settings::TracksSettings;
use crate::platform::{Errand, Executor};

/// One errand at a time works the outcome out, until that is of the present settings.
pub struct TracksForm {
    pub offered: Vec<Offered>,
    pub settings: TracksSettings,
    /// The latest, which may be of earlier settings.
    pub outcome: Option<Arc<Outcome>>,
    /// Whether its recording is the one that the editor holds.
    pub is_revision: bool,
    /// The settings at a click on Import, which may come before their outcome.
    accepted: Option<TracksSettings>,
    errand: Option<Errand<Outcome>>,
    executor: Executor,
}

impl TracksForm {
    pub fn new(offered: Vec<Offered>, executor: Executor) -> Self {
        let settings = TracksSettings::default();
        Self { offered, settings, outcome: None, is_revision: false, accepted: None, errand: None, executor }
    }

    /// For other settings of what has been imported.
    pub fn revising(outcome: Arc<Outcome>, executor: Executor) -> Self {
        let settings = outcome.settings.clone();
        Self { settings, outcome: Some(outcome), is_revision: true, ..Self::new(Vec::new(), executor) }
    }

    pub fn poll(&mut self) {
        if let Some(outcome) = self.errand.as_ref().and_then(Errand::poll) {
            self.outcome = Some(Arc::new(outcome));
            self.errand = None;
        }
        if self.errand.is_none() && !self.is_up_to_date() {
            let offered = self.offered.clone();
            let settings = self.settings.clone();
            let earlier = self.outcome.clone();
            self.errand = Some(self.executor.start_errand(move || prepare(&offered, settings, earlier.as_deref())));
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.settings == self.settings)
    }

    /// Whether the present settings give a recording, or yet may.
    pub fn can_be_accepted(&self) -> bool {
        self.outcome.is_some() && (!self.is_up_to_date() || self.prepared().is_some())
    }

    pub fn accept(&mut self) {
        self.accepted = Some(self.settings.clone());
    }

    /// Whether the present settings were accepted, and have given a recording.
    pub fn is_settled(&self) -> bool {
        self.accepted.as_ref() == Some(&self.settings) && self.prepared().is_some()
    }

    /// What the present settings give, once that is known and unless they give an error.
    pub fn prepared(&self) -> Option<&Prepared> {
        self.outcome.as_ref().filter(|_| self.is_up_to_date())?.prepared.as_ref().ok()
    }
}
