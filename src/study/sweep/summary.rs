//! A school's measures, averaged over many steps.

use crate::analysis::{GroupState, Measures};

/// The means of one type's measures over the last half of a stage's steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub alive: f64,
    /// `alive` as a share of the type's count.
    pub survival: f64,
    pub polarization: f64,
    pub rotation: f64,
    /// Over the steps that had one.
    pub nearest_neighbor: Option<f64>,
    pub groups: f64,
    /// The state of the means.
    pub state: GroupState,
}

/// The sums behind a [`Summary`].
#[derive(Clone, Copy, Default)]
pub struct Totals {
    samples: f64,
    alive: f64,
    polarization: f64,
    rotation: f64,
    groups: f64,
    /// Of the share of the fish that is in the largest group.
    together: f64,
    nearest_neighbor: f64,
    /// The samples with at least two fish.
    nearest_neighbor_samples: f64,
}

impl Totals {
    pub fn add(&mut self, measures: &Measures) {
        self.samples += 1.0;
        self.alive += measures.alive as f64;
        self.polarization += measures.polarization;
        self.rotation += measures.rotation;
        self.groups += measures.groups as f64;
        self.together += measures.largest_group as f64 / measures.alive.max(1) as f64;
        if let Some(distance) = measures.nearest_neighbor {
            self.nearest_neighbor += distance;
            self.nearest_neighbor_samples += 1.0;
        }
    }

    /// The means, for a type that started with `count` fish.
    pub fn summary(&self, count: u32) -> Summary {
        let alive = self.alive / self.samples;
        let polarization = self.polarization / self.samples;
        let rotation = self.rotation / self.samples;
        let together = self.together / self.samples;
        let had_neighbors = self.nearest_neighbor_samples > 0.0;
        Summary {
            alive,
            survival: alive / f64::from(count.max(1)),
            polarization,
            rotation,
            nearest_neighbor: had_neighbors.then(|| self.nearest_neighbor / self.nearest_neighbor_samples),
            groups: self.groups / self.samples,
            state: GroupState::classify(polarization, rotation, together),
        }
    }
}
