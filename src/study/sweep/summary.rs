//! A school's measures, averaged over many steps.

use crate::analysis::{GroupState, Measures};

/// The means of one type's measures over the last half of a stage's steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub alive: f64,
    /// These three and the state are over the steps that had at least two fish.
    pub polarization: Option<f64>,
    pub rotation: Option<f64>,
    pub nearest_neighbor: Option<f64>,
    pub groups: f64,
    /// The state of the means.
    pub state: Option<GroupState>,
    /// How many lived after the last step.
    pub survivors: usize,
}

/// The sums behind a [`Summary`].
#[derive(Clone, Copy, Default)]
pub struct Totals {
    samples: f64,
    alive: f64,
    groups: f64,
    last_alive: usize,
    /// The samples with at least two fish, which alone count in the sums below.
    ordered_samples: f64,
    polarization: f64,
    rotation: f64,
    nearest_neighbor: f64,
    /// Of the share of the fish that is in the largest group.
    together: f64,
}

impl Totals {
    pub fn add(&mut self, measures: &Measures) {
        self.samples += 1.0;
        self.alive += measures.alive as f64;
        self.groups += measures.groups as f64;
        self.last_alive = measures.alive;
        if measures.has_order() {
            self.ordered_samples += 1.0;
            self.polarization += measures.polarization;
            self.rotation += measures.rotation;
            self.nearest_neighbor += measures.nearest_neighbor.unwrap_or_default();
            self.together += measures.largest_group as f64 / measures.alive as f64;
        }
    }

    pub fn summary(&self) -> Summary {
        let mean = |sum: f64| (self.ordered_samples > 0.0).then(|| sum / self.ordered_samples);
        let state = match [self.polarization, self.rotation, self.together].map(mean) {
            [Some(polarization), Some(rotation), Some(together)] => {
                Some(GroupState::classify(polarization, rotation, together))
            }
            _ => None,
        };
        Summary {
            alive: self.alive / self.samples,
            polarization: mean(self.polarization),
            rotation: mean(self.rotation),
            nearest_neighbor: mean(self.nearest_neighbor),
            groups: self.groups / self.samples,
            state,
            survivors: self.last_alive,
        }
    }
}
