//! What a fit found.

use super::problem::Free;
use crate::analysis::Distances;
use crate::scene::Scene;

/// A range that comes this near an end of what was searched, as a share of that, has no end of its own there.
const OPEN_END: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// In the recording's coordinates. [`Self::documented_scene`] is the one to save.
    pub scene: Scene,
    pub model: &'static str,
    /// Of its runs from the part of the recording that the search never saw.
    pub held_out: Distances,
    /// The yardsticks. These two are of the recording from itself.
    pub between_parts: Distances,
    pub between_halves: Distances,
    /// Of the same model, fitted without its social rules.
    pub loners: Distances,
    /// The models that lost, after their shorter search.
    pub rivals: Vec<(&'static str, Distances)>,
    pub parameters: Vec<Parameter>,
    pub runs: usize,
    /// What it was fitted to, and how, as a sentence.
    pub method: String,
    /// Where the user's scene was not followed, as sentences.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub key: String,
    pub label: &'static str,
    /// With the space that goes before it, if any does.
    pub unit: String,
    pub value: f64,
    /// The values with which some run fitted as well as the best, but for chance.
    pub range: [f64; 2],
    /// Whether the data set each end. If not, the search ended there.
    pub is_bounded: [bool; 2],
}

impl Parameter {
    /// `places` are the ends of its range, from 0 to 1.
    pub(super) fn new(scene: &Scene, free: &Free, places: [f64; 2]) -> Self {
        let spec = free.address.spec;
        Self {
            key: free.address.key(scene),
            label: spec.label,
            unit: scene.world.unit.spell(spec.unit),
            value: free.address.value(scene),
            range: places.map(|place| free.value_at(place)),
            is_bounded: [places[0] > OPEN_END, places[1] < 1.0 - OPEN_END],
        }
    }
}
