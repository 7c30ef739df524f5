//! A list of triangles, laid out as the GPU takes it.

use glam::Vec4;

use crate::geometry::Facet;

/// One corner of a triangle.
#[derive(Clone, Copy)]
pub struct Vertex {
    /// On a swimmer, `w` is 1 for a fin and 0 for the body.
    pub position: Vec4,
    /// A prop's color, or a swimmer's normal.
    pub detail: Vec4,
}

/// The fields of [`Vertex`] as columns, with three entries to a triangle.
#[derive(Clone, Default)]
pub struct Vertices {
    pub positions: Vec<[f32; 4]>,
    pub details: Vec<[f32; 4]>,
}

impl Vertices {
    pub fn of_facets(facets: &[Facet]) -> Self {
        let mut vertices = Self::default();
        for facet in facets {
            for (corner, color) in facet.corners.into_iter().zip(facet.colors) {
                vertices.push(Vertex { position: corner.extend(0.0), detail: color.extend(1.0) });
            }
        }
        vertices
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    pub fn push(&mut self, vertex: Vertex) {
        self.positions.push(vertex.position.into());
        self.details.push(vertex.detail.into());
    }

    /// Adds the quads between neighboring points of a grid. `vertex_at` takes a column and a row.
    pub fn add_grid(&mut self, columns: usize, rows: usize, vertex_at: impl Fn(usize, usize) -> Vertex) {
        for row in 1..rows {
            for column in 1..columns {
                let low_left = vertex_at(column - 1, row - 1);
                let low_right = vertex_at(column, row - 1);
                let high_right = vertex_at(column, row);
                let high_left = vertex_at(column - 1, row);
                for vertex in [low_left, low_right, high_right, low_left, high_right, high_left] {
                    self.push(vertex);
                }
            }
        }
    }
}
