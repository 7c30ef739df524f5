//! Vectors stored as one array per axis, to be read eight at a time.

use fearless_simd::prelude::*;
use glam::Vec3;

use super::lanes::{LANES, Vectors};

/// A list of vectors. Each array has [`LANES`] spare values at its end, so a block of lanes can start at any vector.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    x: Vec<f32>,
    y: Vec<f32>,
    z: Vec<f32>,
}

/// [`Columns`], with lengths that the compiler knows to be equal: one bounds check then covers all three.
#[derive(Clone, Copy)]
pub struct ColumnsRef<'a> {
    x: &'a [f32],
    y: &'a [f32],
    z: &'a [f32],
}

impl Columns {
    pub fn resize(&mut self, count: usize) {
        for column in [&mut self.x, &mut self.y, &mut self.z] {
            column.resize(count + LANES, 0.0);
        }
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> Vec3 {
        Vec3::new(self.x[place], self.y[place], self.z[place])
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, vector: Vec3) {
        self.x[place] = vector.x;
        self.y[place] = vector.y;
        self.z[place] = vector.z;
    }

    /// Stores each vector at its place.
    #[inline(always)]
    pub fn scatter(&mut self, placed: impl Iterator<Item = (usize, Vec3)>) {
        // Cut to one length, the three share a bounds check.
        let x = self.x.as_mut_slice();
        let y = &mut self.y[..x.len()];
        let z = &mut self.z[..x.len()];
        for (place, vector) in placed {
            x[place] = vector.x;
            y[place] = vector.y;
            z[place] = vector.z;
        }
    }

    /// The first `count` vectors and the spare values after them.
    #[inline(always)]
    pub fn view(&self, count: usize) -> ColumnsRef<'_> {
        let padded = count + LANES;
        ColumnsRef { x: &self.x[..padded], y: &self.y[..padded], z: &self.z[..padded] }
    }
}

impl ColumnsRef<'_> {
    #[inline(always)]
    pub fn get(self, place: usize) -> Vec3 {
        Vec3::new(self.x[place], self.y[place], self.z[place])
    }

    /// The eight vectors from the place `first` on. Lanes past the last vector hold leftovers.
    #[inline(always)]
    pub fn load<S: Simd, const D: usize>(self, simd: S, first: usize) -> Vectors<S, D> {
        let end = first + LANES;
        Vectors::load(simd, [&self.x[first..end], &self.y[first..end], &self.z[first..end]])
    }

    /// The number of vectors.
    pub fn len(self) -> usize {
        self.x.len() - LANES
    }
}
