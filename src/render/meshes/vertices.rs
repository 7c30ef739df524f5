//! A list of triangles.

use std::collections::HashMap;

use glam::{Vec3, Vec4};

use crate::geometry::{Facet, unit};

/// One corner of a triangle.
#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// A prop's color and opacity. On a swimmer it is what [`Part::paint`](super::Part::paint) gives.
    pub paint: Vec4,
}

impl Vertex {
    pub fn unlit(position: Vec3, color: Vec4) -> Self {
        Self { position, normal: Vec3::Z, paint: color }
    }

    /// The same for two vertices only if they are.
    pub fn bits(&self) -> ([u32; 3], [u32; 3], [u32; 4]) {
        (bits_of(self.position), bits_of(self.normal), self.paint.to_array().map(f32::to_bits))
    }
}

fn bits_of(point: Vec3) -> [u32; 3] {
    point.to_array().map(f32::to_bits)
}

#[derive(Clone, Default)]
pub struct Vertices {
    /// Three to a triangle, counterclockwise from outside.
    pub corners: Vec<Vertex>,
}

impl Vertices {
    /// With sharp edges.
    pub fn of_facets(facets: &[Facet]) -> Self {
        let mut vertices = Self::default();
        for facet in facets {
            let normal = unit(facet.area_normal());
            for (position, color) in facet.corners.into_iter().zip(facet.colors) {
                vertices.corners.push(Vertex { position, normal, paint: color.extend(1.0) });
            }
        }
        vertices
    }

    /// Shaded as one smooth surface wherever facets share a corner.
    pub fn of_smooth_facets(facets: &[Facet]) -> Self {
        let mut normals: HashMap<[u32; 3], Vec3> = HashMap::new();
        for facet in facets {
            for corner in facet.corners {
                *normals.entry(bits_of(corner)).or_default() += facet.area_normal();
            }
        }
        let mut vertices = Self::of_facets(facets);
        for vertex in &mut vertices.corners {
            vertex.normal = normals[&bits_of(vertex.position)].normalize_or(vertex.normal);
        }
        vertices
    }

    pub fn is_empty(&self) -> bool {
        self.corners.is_empty()
    }

    /// Adds the quads between neighboring points of a grid. `vertex_at` takes a column and a row. The side from which
    /// columns count to the right and rows upwards is the outside.
    pub fn add_grid(&mut self, columns: usize, rows: usize, vertex_at: impl Fn(usize, usize) -> Vertex) {
        let points: Vec<Vertex> =
            (0..columns * rows).map(|index| vertex_at(index % columns, index / columns)).collect();
        for row in 1..rows {
            for column in 1..columns {
                let low_left = points[(row - 1) * columns + column - 1];
                let low_right = points[(row - 1) * columns + column];
                let high_right = points[row * columns + column];
                let high_left = points[row * columns + column - 1];
                self.add_triangle([low_left, low_right, high_right]);
                self.add_triangle([low_left, high_right, high_left]);
            }
        }
    }

    /// Where a grid comes to a point, half of its triangles are none.
    fn add_triangle(&mut self, corners: [Vertex; 3]) {
        let [first, second, third] = corners.map(|corner| (corner.position, corner.paint.w));
        if first != second && second != third && third != first {
            self.corners.extend(corners);
        }
    }

    /// Adds `left`, and its mirror image on the other side of y = 0.
    pub fn add_pair(&mut self, left: &Self) {
        let flip = Vec3::new(1.0, -1.0, 1.0);
        let mirror =
            |corner: &Vertex| Vertex { position: corner.position * flip, normal: corner.normal * flip, ..*corner };
        self.corners.extend(&left.corners);
        // In reverse, which keeps the outside out.
        self.corners.extend(left.corners.iter().rev().map(mirror));
    }
}
