//! What a fish can do, whatever model it schools by.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::gait::{PitchLimit, Reserve, Stamina, Surge, TurnLimit, TurnLimits};
use super::noise::Noise;
use super::schooling::{ModelFacts, Schooling};
use super::senses::Senses;
use super::wish::{Say, Steering};
use crate::scene::{Build, FishType, Scene, Trait};
use crate::sim::neighbors::{ALL_ROUND_DEG, Cone, LANES, Packed, Vectors, only};
use crate::sim::schools::{Column, Fish, School};
use crate::sim::surroundings::{Lookout, Wariness};

/// A fish's solid body is a ball of this radius per unit of length.
pub const RADIUS_PER_LENGTH: f32 = 0.3;

/// A fish type's constants in the form that a step uses.
#[derive(Clone, Debug)]
pub struct Body {
    pub length: f32,
    pub radius: f32,
    pub cone: Cone,
    /// How many neighbors count; 0 is all.
    pub nearest: usize,
    pub wall_distance: f32,
    pub lookout: Lookout,
    pub wariness: Wariness,
    pub speed: f32,
    /// What full flight adds to the speed.
    pub burst: f32,
    pub stamina: Option<Stamina>,
    pub pitch: Option<PitchLimit>,
    pub(super) noise: Noise,
    leveling: f32,
    surge: Option<Surge>,
    turn_rate_deg: f32,
    time_step: f32,
    turn_limit: TurnLimit,
}

/// The speeds and turn limits of eight fish.
pub struct Gaits {
    speeds: [f32; LANES],
    bursts: [f32; LANES],
    turn_limits: TurnLimits,
}

impl Body {
    /// `earlier` is the type's body before an edit. Its table of noise, which is most of the work, may serve again.
    pub fn new(fish_type: &FishType, model: &dyn ModelFacts, scene: &Scene, earlier: Option<&Self>) -> Self {
        let noise = match earlier {
            Some(earlier) if earlier.noise.deviation_deg == fish_type.noise => earlier.noise.clone(),
            _ => Noise::new(fish_type.noise),
        };
        let FishType { length, turn_rate, wall_distance, flee_radius, .. } = *fish_type;
        let Scene { time_step, world, .. } = *scene;
        let radius = length * RADIUS_PER_LENGTH;
        let speed = fish_type.calm_speed();
        let burst = (fish_type.burst_speed - speed).max(0.0);
        let may_flee = scene.sharks().next().is_some();
        let top_speed = speed * (1.0 + fish_type.surge) + if may_flee { burst } else { 0.0 };
        Self {
            length,
            radius,
            cone: Cone::new(fish_type.view_deg()),
            nearest: fish_type.nearest as usize,
            wall_distance,
            lookout: Lookout::new(wall_distance + radius, top_speed, turn_rate, time_step, &world),
            wariness: Wariness { flee_radius, shark_weight: model.shark_weight() },
            speed,
            burst,
            stamina: Stamina::new(fish_type.stamina, time_step),
            pitch: PitchLimit::new(fish_type.max_pitch, &world),
            noise,
            leveling: fish_type.leveling,
            surge: Surge::new(fish_type),
            turn_rate_deg: turn_rate,
            time_step,
            turn_limit: TurnLimit::new(turn_rate, time_step),
        }
    }

    /// The same without a blind cone and without noise.
    pub fn seeing_clearly(&self) -> Self {
        Self { cone: Cone::new(ALL_ROUND_DEG), noise: Noise::new(0.0), ..self.clone() }
    }

    /// What each fish carries for its body. These columns follow its model's.
    pub fn columns(&self) -> &'static [Column] {
        if self.stamina.is_some() { &Reserve::COLUMNS } else { &[] }
    }

    /// The reserve in a fish's whole row of state, if its stamina is limited.
    pub fn reserve(&self, row: &[f32]) -> Option<Reserve> {
        self.stamina.and(row.last_chunk().copied()).map(Reserve::from_columns)
    }

    /// The radius of the tightest turn of a fish that has `speed`. It does not shrink as the fish brakes.
    #[inline(always)]
    pub fn turning_radius(&self, speed: f32, build: &Build) -> f32 {
        self.lookout.turning_radius(speed.max(self.speed * build[Trait::Speed]) / build[Trait::TurnRate])
    }

    /// Those of typical fish.
    #[inline(always)]
    pub(super) fn gaits(&self) -> Gaits {
        Gaits {
            speeds: [self.speed; LANES],
            bursts: [self.burst; LANES],
            turn_limits: TurnLimits::all(self.turn_limit),
        }
    }

    /// Changes typical `gaits`, or those of other fish of `school`, into those of `batch` at `time`.
    #[inline(always)]
    pub(super) fn fit_gaits(&self, gaits: &mut Gaits, school: &School, batch: &[Fish], time: f64) {
        if school.traits.builds.are_alike() && self.surge.is_none() {
            return;
        }
        for (lane, fish) in (0..LANES).zip(batch) {
            let build = school.traits.builds.of(fish.ordinal());
            let pace = self.surge.map_or(1.0, |surge| surge.factor(school.birth_luck, fish.ordinal(), time));
            gaits.speeds[lane] = self.speed * build[Trait::Speed] * pace;
            // A surge does not take a fleeing fish past its burst speed.
            let top_speed = (self.speed + self.burst) * build[Trait::Speed];
            gaits.bursts[lane] = if self.burst > 0.0 { (top_speed - gaits.speeds[lane]).max(0.0) } else { 0.0 };
            let agility = build[Trait::TurnRate];
            let own_limit = || TurnLimit::new(self.turn_rate_deg * agility, self.time_step);
            gaits.turn_limits.set(lane, if agility == 1.0 { self.turn_limit } else { own_limit() });
        }
    }

    /// The whole decision of eight fish: the model's wish, then a program's own rule, leveling, guides,
    /// sharks, surfaces and the limits.
    #[inline(always)]
    pub(super) fn steer<S: Simd, const D: usize>(
        &self,
        simd: S,
        model: &impl Schooling,
        senses: &Senses,
        gaits: &Gaits,
        own_rule: Option<&(Say, Packed)>,
        state: &mut [[f32; LANES]],
    ) -> Steering<S, D> {
        let (model_state, own_state) = state.split_at_mut(model.columns().len());
        let mut steering = model.steer::<S, D>(simd, senses, &self.noise, model_state);
        steering.credit_strongest();
        if let Some((say, vectors)) = own_rule {
            steering.obey(*say, vectors.load(simd));
        }
        if D == 3 && self.leveling > 0.0 {
            let leveled = Vectors { z: steering.wish.z * (1.0 - self.leveling), ..steering.wish };
            steering.wish = leveled.unit_or(steering.heading);
        }
        let threat = senses.threat.load::<S, D>(simd);
        let is_threatened = threat.is_some();
        let mut fear = f32x8::splat(simd, 0.0);
        if is_threatened.any_true() {
            fear = only(is_threatened, threat.length().min(1.0));
        }
        let guidance = senses.guidance.load::<S, D>(simd);
        if guidance.is_some().any_true() {
            steering.follow(guidance, fear);
        }
        if is_threatened.any_true() {
            model.flee(&mut steering, threat, fear);
        }
        let effort = f32x8::from_slice(simd, &self.exert(fear.to_array(), own_state));
        steering.speed = f32x8::from_slice(simd, &gaits.speeds) + effort * f32x8::from_slice(simd, &gaits.bursts);
        steering.avoid(&senses.surfaces);
        steering.turn(&gaits.turn_limits, self.pitch);
        steering
    }

    /// The share of its burst that each fish makes. `state` has the body's own columns.
    #[inline(always)]
    fn exert(&self, mut efforts: [f32; LANES], state: &mut [[f32; LANES]]) -> [f32; LANES] {
        if let Some(stamina) = self.stamina
            && let [shares, are_spent] = state
        {
            for (lane, effort) in efforts.iter_mut().enumerate() {
                let mut reserve = Reserve::from_columns([shares[lane], are_spent[lane]]);
                *effort = stamina.exert(&mut reserve, if self.burst > 0.0 { *effort } else { 0.0 });
                [shares[lane], are_spent[lane]] = reserve.to_columns();
            }
        }
        efforts
    }
}
