//! The water: how many dimensions it has, how large it is and what happens at its edge.

use glam::{BVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::unit::Unit;
use crate::geometry::{Bounds, Circle, Enclosure};
use crate::scene::params::{Param, Spec, Table, param};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dimensions {
    /// Everything lies in the plane z = 0.
    Two,
    Three,
}

/// What happens at the edge of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boundary {
    /// Nothing passes the sides.
    Tank,
    /// What leaves at one side comes back at the other.
    Periodic,
    /// There is no edge; the box only says where fish start.
    Open,
    /// A seabed and a surface, with no sides.
    Ocean,
}

/// A tank as seen from above. Other boundaries ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TankShape {
    Box,
    /// The widest upright cylinder about the middle of the box.
    Round,
}

/// The space that a scene takes place in. Z is up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct World {
    pub dimensions: Dimensions,
    /// The corners of the box. A flat world keeps its heights, for when it is made 3D again.
    pub min: [f32; 3],
    pub max: [f32; 3],
    pub boundary: Boundary,
    pub shape: TankShape,
    pub unit: Unit,
    pub solid_bodies: bool,
}

impl Default for World {
    fn default() -> Self {
        Self {
            dimensions: Dimensions::Three,
            min: [-60.0, -40.0, 0.0],
            max: [60.0, 40.0, 50.0],
            boundary: Boundary::Tank,
            shape: TankShape::Box,
            unit: Unit::default(),
            solid_bodies: true,
        }
    }
}

impl Table for World {
    const PARAMS: &'static [Param<Self>] = &[param!(
        solid_bodies,
        Spec {
            label: "Solid bodies",
            help: "Pushes overlapping fish apart; the published model does not.",
            ..Spec::SWITCH
        }
    )];
}

impl World {
    #[inline]
    pub fn is_flat(&self) -> bool {
        self.dimensions == Dimensions::Two
    }

    /// The number of axes that fish move along.
    pub fn axes(&self) -> usize {
        if self.is_flat() { 2 } else { 3 }
    }

    /// Drops the height of a point or direction in a flat world.
    #[inline]
    pub fn flatten(&self, vector: impl Into<Vec3>) -> Vec3 {
        let vector: Vec3 = vector.into();
        if self.is_flat() { vector.with_z(0.0) } else { vector }
    }

    /// The box that fish start in. A tank lies within it.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds { min: self.flatten(self.min), max: self.flatten(self.max) }
    }

    /// The side of a round tank.
    pub fn circle(&self) -> Option<Circle> {
        let bounds = self.bounds();
        let is_round = self.boundary == Boundary::Tank && self.shape == TankShape::Round;
        is_round.then(|| Circle {
            center: bounds.center().truncate(),
            radius: bounds.size().truncate().min_element() / 2.0,
        })
    }

    /// [`Self::bounds`], drawn close about a round tank.
    pub fn tight_bounds(&self) -> Bounds {
        let bounds = self.bounds();
        self.circle().map_or(bounds, |Circle { center, radius }| Bounds {
            min: (center - radius).extend(bounds.min.z),
            max: (center + radius).extend(bounds.max.z),
        })
    }

    /// What swimmers cannot pass.
    pub fn enclosure(&self) -> Enclosure {
        let circle = self.circle();
        let has_flat_sides = self.boundary == Boundary::Tank && circle.is_none();
        let has_floor = matches!(self.boundary, Boundary::Tank | Boundary::Ocean) && !self.is_flat();
        let is_closed = BVec3::new(has_flat_sides, has_flat_sides, has_floor);
        let endless = Enclosure::ENDLESS.planes;
        let planes = Bounds {
            min: Vec3::select(is_closed, self.min.into(), endless.min),
            max: Vec3::select(is_closed, self.max.into(), endless.max),
        };
        Enclosure { planes, circle }
    }

    /// Whether fish can swim off sideways for ever.
    pub fn is_endless(&self) -> bool {
        matches!(self.boundary, Boundary::Open | Boundary::Ocean)
    }

    /// The same without what no run depends on.
    pub fn without_unit(&self) -> Self {
        Self { unit: Unit::default(), ..*self }
    }

    /// The height half way up the box, even in a flat world.
    pub fn mid_water(&self) -> f32 {
        (self.min[2] + self.max[2]) * 0.5
    }

    pub fn shortest_side(&self) -> f32 {
        let size = self.bounds().size();
        if self.is_flat() { size.truncate().min_element() } else { size.min_element() }
    }

    /// The lengths after which a periodic world repeats. A flat world's height counts as 1.
    #[inline]
    pub fn period(&self) -> Option<Vec3> {
        if self.boundary != Boundary::Periodic {
            return None;
        }
        let size = self.bounds().size();
        Some(if self.is_flat() { size.with_z(1.0) } else { size })
    }

    /// The vector from `from` to the nearest image of `to`.
    #[inline]
    pub fn offset(&self, from: Vec3, to: Vec3) -> Vec3 {
        let offset = to - from;
        match self.period() {
            Some(period) if offset.abs().cmpgt(period * 0.5).any() => offset - period * (offset / period).round(),
            _ => offset,
        }
    }

    /// The moves that show `point` as it lies when seen across each periodic edge or corner within `reach` of it.
    /// Of two opposite edges only the nearer counts.
    #[inline]
    pub fn shifts_near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = Vec3> + use<> {
        let bounds = self.bounds();
        let period = self.flatten(self.period().unwrap_or_default());
        let to_low_edges = point - bounds.min;
        let to_high_edges = bounds.max - point;
        let across_nearer = Vec3::select(to_low_edges.cmplt(to_high_edges), period, -period);
        let is_near = to_low_edges.min(to_high_edges).cmplt(Vec3::splat(reach));
        partial_shifts(Vec3::select(is_near, across_nearer, Vec3::ZERO))
    }

    /// The moves that bring back into a periodic world those parts of a path to `end` that lie across its edges.
    #[inline]
    pub fn shifts_towards(&self, end: Vec3) -> impl Iterator<Item = Vec3> + use<> {
        partial_shifts(self.wrap(end) - end)
    }

    /// The image of `point` inside a periodic world; in other worlds, `point` itself.
    #[inline]
    pub fn wrap(&self, point: Vec3) -> Vec3 {
        let bounds = self.bounds();
        match self.period() {
            Some(period) if !bounds.contains(point) => {
                let laps = ((point - bounds.min) / period).floor();
                let wrapped = point - period * laps;
                // Rounding can leave it a hair outside.
                wrapped.max(bounds.min).min(bounds.max)
            }
            _ => point,
        }
    }
}

/// `shift` along each non-empty set of the axes that it moves along.
#[inline]
fn partial_shifts(shift: Vec3) -> impl Iterator<Item = Vec3> {
    // A set has a bit for each axis.
    let moved_axes = shift.cmpne(Vec3::ZERO).bitmask();
    let axis_sets = (1..=moved_axes).filter(move |axes| axes & !moved_axes == 0);
    axis_sets.map(move |axes| shift * Vec3::from(BVec3::new(axes & 1 != 0, axes & 2 != 0, axes & 4 != 0)))
}
