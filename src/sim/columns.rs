//! Vectors stored as one array per axis, to be read eight at a time.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::{LANES, Vectors};

#[derive(Clone, Debug, Default)]
pub struct Columns {
    /// Padded, so that a block of lanes can start at any vector.
    axes: [Vec<f32>; 3],
}

/// [`Columns`], with lengths that the compiler knows to be equal: one bounds check then covers all three.
#[derive(Clone, Copy)]
pub struct ColumnsRef<'a>([&'a [f32]; 3]);

impl Columns {
    pub fn resize(&mut self, count: usize) {
        self.axes.iter_mut().for_each(|axis| axis.resize(count + LANES, 0.0));
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Vec3 {
        let [x, y, z] = &self.axes;
        Vec3::new(x[place], y[place], z[place])
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, vector: Vec3) {
        let [x, y, z] = &mut self.axes;
        [x[place], y[place], z[place]] = vector.to_array();
    }

    /// Stores each vector at its place.
    #[inline(always)]
    pub fn scatter(&mut self, placed: impl Iterator<Item = (usize, Vec3)>) {
        let [x, y, z] = &mut self.axes;
        let (y, z, x) = (&mut y[..x.len()], &mut z[..x.len()], &mut x[..]);
        for (place, vector) in placed {
            [x[place], y[place], z[place]] = vector.to_array();
        }
    }

    /// The first `count` vectors and the padding.
    #[inline(always)]
    pub fn view(&self, count: usize) -> ColumnsRef<'_> {
        let [x, y, z] = &self.axes;
        ColumnsRef([&x[..count + LANES], &y[..count + LANES], &z[..count + LANES]])
    }
}

impl ColumnsRef<'_> {
    #[inline(always)]
    pub fn load<S: Simd, const D: usize>(self, simd: S, first: usize) -> Vectors<S, D> {
        let (Self([x, y, z]), block) = (self, first..first + LANES);
        Vectors::load(simd, [&x[block.clone()], &y[block.clone()], &z[block]])
    }

    pub fn len(self) -> usize {
        self.0[0].len() - LANES
    }
}
