//! Vectors stored as one array per axis, to be read eight at a time.

use fearless_simd::mask32x8;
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

    pub fn set(&mut self, place: usize, vector: Vec3) {
        [self.x[place], self.y[place], self.z[place]] = vector.to_array();
    }

    /// Makes them `vectors`.
    #[inline(always)]
    pub fn fill(&mut self, vectors: impl ExactSizeIterator<Item = Vec3>) {
        self.resize(vectors.len());
        for (((x, y), z), vector) in self.x.iter_mut().zip(&mut self.y).zip(&mut self.z).zip(vectors) {
            [*x, *y, *z] = vector.to_array();
        }
    }

    /// Stores the lanes of `vectors` that `keep` selects from the place `first` on. It may overwrite eight places.
    #[inline(always)]
    pub fn store_selected<S: Simd, const D: usize>(&mut self, first: usize, vectors: Vectors<S, D>, keep: mask32x8<S>) {
        vectors.x.compress(keep).store_slice(&mut self.x[first..first + LANES]);
        vectors.y.compress(keep).store_slice(&mut self.y[first..first + LANES]);
        if D == 3 {
            vectors.z.compress(keep).store_slice(&mut self.z[first..first + LANES]);
        }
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
