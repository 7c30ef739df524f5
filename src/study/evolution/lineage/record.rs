//! A population with what is known about it. Its serde form is a stored format.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::study::evolution::judging::Verdict;
use crate::study::evolution::population::Population;

/// Tells a lineage from the others of this window, through all its generations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineageId(u64);

impl LineageId {
    pub fn fresh() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed))
    }
}

/// A population of which at least one generation has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineage {
    #[serde(skip, default = "LineageId::fresh")]
    pub id: LineageId,
    pub population: Population,
    /// Where its last generation lived.
    pub home: Home,
    /// Of the present winner.
    pub judgement: Option<Judgement>,
}

/// A scene, as far as a population needs to recognize it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Home {
    pub title: String,
    /// See [`crate::study::habitat`].
    pub habitat: String,
}

impl Home {
    /// Whether it is neither an edited `other`, nor the same under a new name.
    pub fn is_another_scene_than(&self, other: &Self) -> bool {
        self.title != other.title && self.habitat != other.habitat
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judgement {
    pub verdict: Verdict,
    pub home: Home,
}
