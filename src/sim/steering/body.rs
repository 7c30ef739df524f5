//! What a fish can do, whatever model it schools by.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::noise::Noise;
use super::schooling::Schooling;
use super::senses::Senses;
use super::turn::TurnLimit;
use super::wish::Steering;
use crate::scene::{FishType, Scene};
use crate::sim::neighbors::{ALL_ROUND_DEG, Cone, LANES, Vectors, only};
use crate::sim::surroundings::Wariness;

/// A fish's solid body is a ball of this radius per unit of length.
const RADIUS_PER_LENGTH: f32 = 0.3;

/// A fish type's constants in the form that a step uses.
#[derive(Clone, Debug)]
pub struct Body {
    pub radius: f32,
    pub cone: Cone,
    pub wariness: Wariness,
    speed: f32,
    /// What full flight adds to the speed.
    burst: f32,
    leveling: f32,
    limit: TurnLimit,
    pub(super) noise: Noise,
}

impl Body {
    /// `earlier` is the type's body before an edit. Its table of noise, which is most of the work, may serve again.
    pub fn new(fish_type: &FishType, shark_weight: f32, scene: &Scene, earlier: Option<&Self>) -> Self {
        let noise = match earlier {
            Some(earlier) if earlier.noise.deviation_deg == fish_type.noise => earlier.noise.clone(),
            _ => Noise::new(fish_type.noise),
        };
        Self {
            radius: fish_type.length * RADIUS_PER_LENGTH,
            cone: Cone::new(fish_type.field_of_view),
            wariness: Wariness::new(fish_type, shark_weight, &scene.world),
            speed: fish_type.speed,
            burst: (fish_type.burst_speed - fish_type.speed).max(0.0),
            leveling: fish_type.leveling,
            limit: TurnLimit::new(fish_type.turn_rate, scene.time_step),
            noise,
        }
    }

    /// The same without a blind cone and without noise.
    pub fn seeing_clearly(&self) -> Self {
        Self { cone: Cone::new(ALL_ROUND_DEG), noise: Noise::new(0.0), ..self.clone() }
    }

    /// The whole decision of eight fish: the model's wish, then leveling, sharks, obstacles and the turn limit.
    #[inline(always)]
    pub(super) fn steer<S: Simd, const D: usize>(
        &self,
        simd: S,
        model: &impl Schooling,
        senses: &Senses,
        state: &mut [[f32; LANES]],
    ) -> Steering<S, D> {
        let mut steering = model.steer::<S, D>(simd, senses, &self.noise, state);
        steering.credit_strongest();
        if D == 3 && self.leveling > 0.0 {
            let leveled = Vectors { z: steering.wish.z * (1.0 - self.leveling), ..steering.wish };
            steering.wish = leveled.unit_or(steering.heading);
        }
        steering.speed = f32x8::splat(simd, self.speed);
        let threat = senses.threat.load::<S, D>(simd);
        let is_threatened = threat.is_some();
        if is_threatened.any_true() {
            let fear = only(is_threatened, threat.length().min(1.0));
            steering.speed += fear * self.burst;
            model.flee(&mut steering, threat, fear);
        }
        steering.avoid_and_turn(senses.obstacles.load(simd), &self.limit);
        steering
    }
}
