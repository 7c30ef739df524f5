//! The turns that neighbors and walls give a kick, in radians to the left.

use glam::{Vec2, Vec3};

use crate::frame::Rule;
use crate::geometry::unit_or;
use crate::scene::BurstCoast;
use crate::sim::neighbors::Sighting;
use crate::sim::surroundings::Obstacles;

/// Beyond this many wall ranges a wall has no effect that matters.
const FELT_WALL_RANGES: f32 = 3.0;
/// A surface whose normal is less level than this is a floor or a ceiling, which a level kick cannot answer.
const STEEPEST_WALL_NORMAL: f32 = 0.87;

/// The measured shapes. Each is its first number, which gives it a mean square of 1, times a sum of harmonics.
const WALL_BY_ANGLE: [f32; 2] = [1.9157, 0.7];
const ATTRACTION_BY_BEARING: [f32; 2] = [1.395, -0.33];
const ATTRACTION_BY_HEADING: [f32; 3] = [0.9326, -0.48, -0.31];
const ALIGNMENT_BY_HEADING: [f32; 2] = [1.6385, 0.3];
const ALIGNMENT_BY_BEARING: [f32; 3] = [0.9012, 0.6, -0.32];

/// An angle as seen from above, by its cosine and sine, which spares all trigonometry.
#[derive(Clone, Copy)]
struct Angle {
    cos: f32,
    sin: f32,
}

impl Angle {
    fn between(from: Vec3, to: Vec3) -> Self {
        let from = bearing(from);
        let to = bearing(to);
        Self { cos: from.dot(to), sin: from.perp_dot(to) }
    }

    fn cos_double(self) -> f32 {
        self.cos * self.cos - self.sin * self.sin
    }

    /// `scale · sin a · (1 + weight · cos 2a)`.
    fn odd_shape(self, [scale, weight]: [f32; 2]) -> f32 {
        scale * self.sin * (1.0 + weight * self.cos_double())
    }

    /// `scale · (1 + first · cos a + second · cos 2a)`.
    fn even_shape(self, [scale, first, second]: [f32; 3]) -> f32 {
        scale * (1.0 + first * self.cos + second * self.cos_double())
    }
}

/// The level unit vector along `vector`.
pub fn bearing(vector: Vec3) -> Vec2 {
    unit_or(vector.with_z(0.0), Vec3::X).truncate()
}

/// What one neighbor does to a kick.
#[derive(Clone, Copy)]
pub struct Influence {
    /// Its place in the list of mates.
    pub place: usize,
    /// Towards it, or away from it if it is too close.
    pub attraction: f32,
    /// Repulsion if it is too close.
    pub attraction_rule: Rule,
    pub alignment: f32,
}

/// What the nearest wall does to a kick.
#[derive(Clone, Copy, Default)]
pub struct WallEffect {
    pub turn: f32,
    /// From 0 far off to 1 at the wall distance.
    pub closeness: f32,
}

impl BurstCoast {
    /// The influences of those of `mates` that a fish with `heading` heeds.
    pub(super) fn influences(&self, heading: Vec3, mates: &[Sighting]) -> Vec<Influence> {
        let influence_of = |(place, mate)| self.influence(place, heading, mate);
        let mut influences: Vec<Influence> = mates.iter().enumerate().map(influence_of).collect();
        let most = self.most_influential as usize;
        if most > 0 && influences.len() > most {
            let strength = |influence: &Influence| (influence.attraction + influence.alignment).abs();
            // Fully ordered, so that the result does not depend on how it is selected.
            let order = |one: &Influence, other: &Influence| {
                strength(other).total_cmp(&strength(one)).then(one.place.cmp(&other.place))
            };
            influences.select_nth_unstable_by(most, order);
            influences.truncate(most);
            influences.sort_unstable_by(order);
        }
        influences
    }

    fn influence(&self, place: usize, heading: Vec3, mate: &Sighting) -> Influence {
        let distance = mate.offset.length();
        let bearing = Angle::between(heading, mate.offset);
        let difference = Angle::between(heading, mate.heading);
        let spacings = distance / self.spacing;

        let attraction_ranges = distance / self.attraction_range;
        let by_distance = (spacings - 1.0) / (1.0 + attraction_ranges * attraction_ranges);
        let [scale, weight] = ATTRACTION_BY_BEARING;
        let by_bearing = scale * bearing.sin * (1.0 + weight * bearing.cos);
        let attraction = self.attraction * by_distance * by_bearing * difference.even_shape(ATTRACTION_BY_HEADING);

        let by_distance = (spacings + 1.0) * bell(distance / self.alignment_range);
        let by_angles = difference.odd_shape(ALIGNMENT_BY_HEADING) * bearing.even_shape(ALIGNMENT_BY_BEARING);
        let attraction_rule = if spacings < 1.0 { Rule::Repulsion } else { Rule::Attraction };
        Influence { place, attraction, attraction_rule, alignment: self.alignment * by_distance * by_angles }
    }

    /// How far off a fish that keeps `wall_distance` feels a wall.
    pub(super) fn wall_reach(&self, wall_distance: f32) -> f32 {
        wall_distance + FELT_WALL_RANGES * self.wall_range
    }

    pub(super) fn wall_effect(
        &self,
        obstacles: &Obstacles,
        wall_distance: f32,
        point: Vec3,
        heading: Vec3,
    ) -> WallEffect {
        let mut nearest: Option<(f32, Vec3)> = None;
        obstacles.for_each_surface(point, self.wall_reach(wall_distance), |distance, normal| {
            if normal.z.abs() < STEEPEST_WALL_NORMAL && nearest.is_none_or(|(least, _)| distance < least) {
                nearest = Some((distance, normal));
            }
        });
        let Some((distance, normal)) = nearest else { return WallEffect::default() };
        let closeness = bell((distance - wall_distance).max(0.0) / self.wall_range);
        let turn = self.wall_turn * closeness * Angle::between(-normal, heading).odd_shape(WALL_BY_ANGLE);
        WallEffect { turn, closeness }
    }
}

fn bell(value: f32) -> f32 {
    libm::expf(-value * value)
}
