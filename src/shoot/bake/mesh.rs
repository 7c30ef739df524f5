//! A sculpture as both formats want it: shared vertices, and colors in linear light.

use std::collections::HashMap;

use glam::Vec3;

use crate::geometry::{Bounds, unit_or};
use crate::render::{Corner, Sculpture};

#[derive(Default)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    /// Unit vectors.
    pub normals: Vec<Vec3>,
    /// Linear, from 0 to 1.
    pub colors: Vec<Vec3>,
    /// Three for each triangle, anticlockwise from outside.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// Triangles without an area are left out.
    pub fn welded(sculpture: &Sculpture) -> Self {
        let mut mesh = Self::default();
        let mut known: HashMap<[[u32; 3]; 3], u32> = HashMap::new();
        for &triangle in sculpture.corners.as_chunks::<3>().0 {
            let [first, second, third] = triangle.map(|corner| corner.position);
            let Some(facing) = (second - first).cross(third - first).try_normalize() else { continue };
            for corner in triangle {
                let normal = unit_or(corner.normal, facing);
                let bits = [corner.position, normal, corner.color].map(|vector| vector.to_array().map(f32::to_bits));
                let index = *known.entry(bits).or_insert_with(|| mesh.add_vertex(Corner { normal, ..corner }));
                mesh.indices.push(index);
            }
        }
        mesh
    }

    fn add_vertex(&mut self, corner: Corner) -> u32 {
        self.positions.push(corner.position);
        self.normals.push(corner.normal);
        self.colors.push(corner.color.clamp(Vec3::ZERO, Vec3::ONE).map(linear_from_srgb));
        self.positions.len() as u32 - 1
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.positions.iter().copied())
    }
}

/// The numbers are those of the sRGB standard.
fn linear_from_srgb(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}
