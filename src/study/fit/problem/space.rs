//! A scene with some parameters free, each of which a search sees as a number from 0 to 1.

use crate::scene::Scene;
use crate::scene::keys::Address;
use crate::scene::params::Kind;

/// Values are rounded as they are written, so that the scene that was scored is the one that is saved.
const DECIMALS_AFTER_FIRST_DIGIT: usize = 2;

#[derive(Clone, Debug)]
pub struct Space {
    /// With each free parameter at the value that the search starts from.
    pub scene: Scene,
    pub free: Vec<Free>,
}

#[derive(Clone, Copy, Debug)]
pub struct Free {
    pub address: Address,
    /// The least and the most that are tried.
    pub span: [f64; 2],
    /// Whether it acts only between fish.
    pub is_social: bool,
}

impl Free {
    /// Equal steps of `place` are equal ratios. From zero or below they grow instead, since small values matter more.
    pub fn value_at(&self, place: f64) -> f64 {
        let [low, high] = self.span;
        let value = if low > 0.0 { low * libm::pow(high / low, place) } else { low + (high - low) * place * place };
        let rounded = if self.address.spec.kind == Kind::Whole { value.round() } else { rounded(value) };
        rounded.clamp(*self.address.spec.limits.start(), *self.address.spec.limits.end())
    }

    pub fn place_of(&self, value: f64) -> f64 {
        let [low, high] = self.span;
        let value = value.clamp(low, high);
        if low > 0.0 { libm::log(value / low) / libm::log(high / low) } else { ((value - low) / (high - low)).sqrt() }
    }
}

impl Space {
    pub fn start(&self) -> Vec<f64> {
        self.free.iter().map(|free| free.place_of(free.address.value(&self.scene))).collect()
    }

    pub fn scene_at(&self, point: &[f64]) -> Scene {
        let mut scene = self.scene.clone();
        for (free, &place) in self.free.iter().zip(point) {
            free.address.store(&mut scene, free.value_at(place));
        }
        scene
    }

    /// Of its first fish type.
    pub fn model_title(&self) -> &'static str {
        self.scene.fish_types[0].model.title()
    }
}

pub fn rounded(value: f64) -> f64 {
    format!("{value:.DECIMALS_AFTER_FIRST_DIGIT$e}").parse().unwrap_or(value)
}
