//! What a user asks of a fit.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use crate::scene::{Model, Scene, World};

pub const EFFORTS: RangeInclusive<f64> = 0.01..=20.0;

#[derive(Clone, Debug)]
pub struct Wishes {
    /// Gives the arena, its objects, the time step and all that is not free.
    pub scene: Option<Arc<Scene>>,
    /// By default the scene's own, and without a scene the best.
    pub models: Option<Models>,
    /// Each `KEY` or `KEY=LOW:HIGH`. With none, a model's usual parameters are free.
    pub free: Vec<String>,
    pub seed: u64,
    /// How long the search is: 1 is usual. Within [`EFFORTS`].
    pub effort: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Models {
    /// Whichever fits best.
    Best,
    /// Only which it is counts, and not its settings.
    Only(Model),
}

impl Default for Wishes {
    fn default() -> Self {
        Self { scene: None, models: None, free: Vec::new(), seed: 1, effort: 1.0 }
    }
}

impl FromStr for Models {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters: String = text.to_lowercase().replace("and", "").matches(char::is_alphabetic).collect();
        let model =
            Model::choices(&World::default()).into_iter().find(|model| model.label().eq_ignore_ascii_case(&letters));
        match model {
            Some(model) => Ok(Self::Only(model)),
            None if letters == "best" => Ok(Self::Best),
            None => Err("write couzin, boids, burst-coast or best".into()),
        }
    }
}
