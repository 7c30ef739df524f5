//! A scene with some parameters free, each of which a search sees as a number from 0 to 1.

use crate::scene::keys::Address;
use crate::scene::params::Kind;
use crate::scene::{Scene, in_digits};

/// Values are rounded as they are written, so that the scene that was scored is the one that is saved.
const DIGITS_KEPT: usize = 3;

#[derive(Clone, Debug)]
pub struct Space {
    pub scene: Scene,
    pub free: Vec<Free>,
}

#[derive(Clone, Copy, Debug)]
pub struct Free {
    pub address: Address,
    /// The least and the most that are tried.
    pub span: [f64; 2],
    /// The value that the recording suggests, and how unsure that is: 1 for a mere guess.
    pub guess: f64,
    pub doubt: f64,
    /// Whether it acts only between fish.
    pub is_social: bool,
}

impl Free {
    /// Equal steps of `place` are equal ratios. In a span that has zero they grow away from it, since small values matter more.
    pub fn value_at(&self, place: f64) -> f64 {
        let [low, high] = self.span;
        let value = if low > 0.0 {
            low * libm::pow(high / low, place)
        } else {
            let root = signed_root(low) + (signed_root(high) - signed_root(low)) * place;
            root * root.abs()
        };
        let rounded = if self.address.spec.kind == Kind::Whole { value.round() } else { rounded(value) };
        rounded.clamp(*self.address.spec.limits.start(), *self.address.spec.limits.end())
    }

    pub fn place_of(&self, value: f64) -> f64 {
        let [low, high] = self.span;
        let value = value.clamp(low, high);
        let stretched = if low > 0.0 { libm::log } else { signed_root };
        (stretched(value) - stretched(low)) / (stretched(high) - stretched(low))
    }
}

impl Space {
    /// For each axis, the place of the scene's own value, and full doubt.
    pub fn own_start(&self) -> Vec<(f64, f64)> {
        self.free.iter().map(|free| (free.place_of(free.address.value(&self.scene)), 1.0)).collect()
    }

    /// For each axis, the place that the recording suggests, and its doubt.
    pub fn guessed_start(&self) -> Vec<(f64, f64)> {
        self.free.iter().map(|free| (free.place_of(free.guess), free.doubt)).collect()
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

fn signed_root(value: f64) -> f64 {
    value.abs().sqrt().copysign(value)
}

pub fn rounded(value: f64) -> f64 {
    in_digits(value, DIGITS_KEPT)
}
