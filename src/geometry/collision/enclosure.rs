//! The limits of the water: flat sides, a round one, or none.

use glam::{Vec2, Vec3};

use super::solid::Hit;
use crate::geometry::bounds::Bounds;
use crate::geometry::direction::unit_or;

/// A body too large for its tank is kept only this share of the tank's size from the sides.
const MOST_INSET_SHARE: f32 = 0.25;
/// A point that is put on a round side stays this share of its coordinates inside, which outgrows their rounding.
const ROUNDING_SHARE: f32 = 4.0 * f32::EPSILON;

/// An upright round side, as seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
}

/// A convex space: all that is within both `planes` and `circle`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enclosure {
    /// Infinite where there is no flat side.
    pub planes: Bounds,
    pub circle: Option<Circle>,
}

impl Enclosure {
    pub const ENDLESS: Self = Self { planes: Bounds { min: Vec3::NEG_INFINITY, max: Vec3::INFINITY }, circle: None };

    /// Whether `point` is inside or on a side.
    #[inline(always)]
    pub fn contains(&self, point: Vec3) -> bool {
        self.planes.contains(point) && self.circle.is_none_or(|circle| circle.contains(point))
    }

    /// Whether all of `area` is inside.
    #[inline(always)]
    pub fn holds(&self, area: Bounds) -> bool {
        let holds_corners = |circle: Circle| {
            let farthest = circle.to_axis(area.min).abs().max(circle.to_axis(area.max).abs());
            farthest.length_squared() <= circle.radius * circle.radius
        };
        self.planes.holds(area) && self.circle.is_none_or(holds_corners)
    }

    /// The nearest point to `point` that is at least `inset` inside.
    #[inline(always)]
    pub fn confine(&self, point: Vec3, inset: f32) -> Vec3 {
        let insets = (self.planes.size() * MOST_INSET_SHARE).min(Vec3::splat(inset));
        let within_planes = point.max(self.planes.min + insets).min(self.planes.max - insets);
        match self.circle {
            Some(circle) => circle.confine(within_planes, inset),
            None => within_planes,
        }
    }

    /// Gives `visit` the distance from `point` to each side that is nearer than `range`, and the way off that side.
    #[inline(always)]
    pub fn for_each_side(&self, point: Vec3, range: f32, mut visit: impl FnMut(f32, Vec3)) {
        let to_low_sides = point - self.planes.min;
        let to_high_sides = self.planes.max - point;
        if to_low_sides.min(to_high_sides).cmplt(Vec3::splat(range)).any() {
            for (axis, inwards) in Vec3::AXES.into_iter().enumerate() {
                if to_low_sides[axis] < range {
                    visit(to_low_sides[axis], inwards);
                }
                if to_high_sides[axis] < range {
                    visit(to_high_sides[axis], -inwards);
                }
            }
        }
        if let Some(circle) = self.circle {
            let inwards = circle.to_axis(point);
            let distance = circle.radius - inwards.length();
            if distance < range {
                visit(distance, unit_or(inwards, Vec3::X));
            }
        }
    }

    /// Where the straight path from `from`, which is inside, to `to` meets a side.
    #[inline(always)]
    pub fn exit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        if self.contains(to) { None } else { self.first_side(from, to) }
    }

    fn first_side(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let mut first = self.circle.filter(|circle| !circle.contains(to)).map(|circle| circle.exit(from, to));
        let stopped = to.max(self.planes.min).min(self.planes.max);
        for axis in (0..3).filter(|&axis| stopped[axis] != to[axis]) {
            let path = to[axis] - from[axis];
            let fraction = ((stopped[axis] - from[axis]) / path).clamp(0.0, 1.0);
            if first.is_none_or(|first| fraction < first.fraction) {
                first = Some(Hit { fraction, normal: Vec3::AXES[axis] * -path.signum() });
            }
        }
        first
    }
}

impl Circle {
    /// The level vector from `point` to the cylinder's axis.
    #[inline(always)]
    fn to_axis(self, point: Vec3) -> Vec3 {
        (self.center - point.truncate()).extend(0.0)
    }

    #[inline(always)]
    fn contains(self, point: Vec3) -> bool {
        self.to_axis(point).length_squared() <= self.radius * self.radius
    }

    #[inline(always)]
    fn confine(self, point: Vec3, inset: f32) -> Vec3 {
        let rounding = (self.center.abs().max_element() + self.radius) * ROUNDING_SHARE;
        let inset = inset.min(2.0 * self.radius * MOST_INSET_SHARE).max(rounding);
        let reach = (self.radius - inset).max(0.0);
        let inwards = self.to_axis(point);
        if inwards.length_squared() <= reach * reach {
            return point;
        }
        self.center.extend(point.z) - unit_or(inwards, Vec3::X) * reach
    }

    fn exit(self, from: Vec3, to: Vec3) -> Hit {
        let path = (to - from).with_z(0.0);
        let direction = unit_or(path, Vec3::X);
        let inwards = self.to_axis(from);
        let to_nearest = inwards.dot(direction);
        let miss_squared = (inwards - direction * to_nearest).length_squared();
        let distance = to_nearest + (self.radius * self.radius - miss_squared).max(0.0).sqrt();
        let fraction = (distance / path.length().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        Hit { fraction, normal: unit_or(inwards - direction * distance, -direction) }
    }
}
