use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::geometry::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dimensions {
    Two,
    Three,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boundary {
    Tank,
    Periodic,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct World {
    pub dimensions: Dimensions,
    pub min: [f32; 3],
    pub max: [f32; 3],
    pub boundary: Boundary,
    pub solid_bodies: bool,
}

impl Default for World {
    fn default() -> Self {
        Self {
            dimensions: Dimensions::Three,
            min: [-60.0, -40.0, 0.0],
            max: [60.0, 40.0, 50.0],
            boundary: Boundary::Tank,
            solid_bodies: true,
        }
    }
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

    /// The box that fish start in, and stay in unless the world is open.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds { min: self.flatten(self.min), max: self.flatten(self.max) }
    }

    pub fn shortest_side(&self) -> f32 {
        self.bounds().size().to_array().into_iter().take(self.axes()).fold(f32::INFINITY, f32::min)
    }

    /// The lengths after which a periodic world repeats. A flat world's height counts as 1.
    #[inline]
    pub fn period(&self) -> Option<Vec3> {
        let size = self.bounds().size();
        (self.boundary == Boundary::Periodic).then(|| if self.is_flat() { size.with_z(1.0) } else { size })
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

    /// Where `point` lies as seen across each periodic edge or corner that is within `reach` of it.
    #[inline]
    pub fn images_near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = Vec3> {
        let (bounds, period) = (self.bounds(), self.flatten(self.period().unwrap_or_default()));
        let if_near = |gap: Vec3| Vec3::select(gap.cmplt(Vec3::splat(reach)), period, Vec3::ZERO);
        let shift = if_near(point - bounds.min) - if_near(bounds.max - point);
        let crossed = shift.cmpne(Vec3::ZERO).bitmask();
        let subsets = (1..=crossed).filter(move |axes| axes & !crossed == 0);
        subsets.map(move |axes| point + shift * Vec3::from([0, 1, 2].map(|axis| (axes >> axis & 1) as f32)))
    }

    /// The image of `point` inside a periodic world; in other worlds, `point` itself.
    #[inline]
    pub fn wrap(&self, point: Vec3) -> Vec3 {
        let bounds = self.bounds();
        match self.period() {
            Some(period) if !bounds.contains(point) => {
                (point - period * ((point - bounds.min) / period).floor()).max(bounds.min).min(bounds.max)
            }
            _ => point,
        }
    }
}
