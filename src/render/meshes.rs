//! Every mesh that is drawn, as plain triangle lists.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::{Vec3, Vec4};

use super::creatures::{self, Detail};
use crate::geometry::{Bounds, Facet, rock, seaweed};
use crate::scene::{Object, World};
use crate::sim::SharkState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mesh {
    /// From -1 to 1 in x and y.
    Square,
    /// The unit cube that stands on the origin.
    Block,
    Ball,
    /// A shark's collision shape.
    Capsule,
    Rock(u32),
    RoundRock(u32),
    Seaweed(u32),
    Fish {
        detail: Detail,
        from_above: bool,
    },
    Shark {
        from_above: bool,
    },
}

/// Three entries to a triangle. What the fourth coordinate and the detail mean is up to the shader.
#[derive(Clone, Default)]
pub struct Vertices {
    pub positions: Vec<[f32; 4]>,
    pub details: Vec<[f32; 4]>,
}

impl Vertices {
    pub fn push(&mut self, position: Vec4, detail: Vec4) {
        self.positions.push(position.into());
        self.details.push(detail.into());
    }

    /// Adds the quads between neighboring points of a `columns` by `rows` grid.
    pub fn add_grid(&mut self, columns: usize, rows: usize, vertex: impl Fn(usize, usize) -> (Vec4, Vec4)) {
        for (column, row) in (1..rows).flat_map(|row| (1..columns).map(move |column| (column, row))) {
            let corners = [(1, 1), (0, 1), (0, 0), (1, 0)].map(|(left, down)| vertex(column - left, row - down));
            [0, 1, 2, 0, 2, 3].into_iter().for_each(|i| self.push(corners[i].0, corners[i].1));
        }
    }
}

static BLOCK: LazyLock<Vec<Facet>> = LazyLock::new(|| {
    let corners = Bounds { min: Vec3::new(-0.5, -0.5, 0.0), max: Vec3::new(0.5, 0.5, 1.0) }.corners();
    let sides = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
    let triangles = sides.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
    triangles.map(|triangle| Facet { corners: triangle.map(|i| corners[i]), colors: [Vec3::ONE; 3] }).collect()
});

impl Mesh {
    pub fn of_object(object: &Object, world: &World) -> Self {
        match object {
            Object::Rock(rock) if world.is_flat() => Self::RoundRock(rock.template),
            Object::Rock(rock) => Self::Rock(rock.template),
            Object::Seaweed(weed) => Self::Seaweed(weed.template),
            Object::Wall(_) => Self::Block,
            Object::Shark(_) => Self::Shark { from_above: false },
        }
    }

    /// The triangles of a rock, wall or plant.
    pub fn facets(self) -> Option<&'static [Facet]> {
        match self {
            Self::Block => Some(&BLOCK),
            Self::Rock(template) => Some(&rock::template(template).facets),
            Self::RoundRock(template) => Some(&rock::template(template).round_facets),
            Self::Seaweed(template) => Some(seaweed::template(template)),
            _ => None,
        }
    }

    pub fn vertices(self) -> Vertices {
        let mut vertices = Vertices::default();
        match self {
            Self::Fish { detail, from_above } => return creatures::fish(detail, from_above),
            Self::Shark { from_above } => return creatures::shark(from_above),
            Self::Square => vertices
                .add_grid(2, 2, |x, y| (Vec4::new(x as f32 * 2.0 - 1.0, y as f32 * 2.0 - 1.0, 0.0, 0.0), Vec4::ONE)),
            Self::Ball => add_capsule(&mut vertices, 1.0, 0.0),
            Self::Capsule => add_capsule(&mut vertices, SharkState::GIRTH, SharkState::HALF_SPINE),
            Self::Block | Self::Rock(_) | Self::RoundRock(_) | Self::Seaweed(_) => {
                let corners =
                    self.facets().into_iter().flatten().flat_map(|facet| facet.corners.into_iter().zip(facet.colors));
                corners.for_each(|(corner, color)| vertices.push(corner.extend(0.0), color.extend(1.0)));
            }
        }
        vertices
    }
}

fn add_capsule(vertices: &mut Vertices, radius: f32, half_spine: f32) {
    const SIDES: usize = 24;
    const RINGS: usize = 12;
    vertices.add_grid(SIDES + 1, RINGS + 2, |side, ring| {
        // The equator comes twice, once at each end of the spine.
        let (ring, end) = if ring <= RINGS / 2 { (ring, half_spine) } else { (ring - 1, -half_spine) };
        let ((girth, along), (sin, cos)) =
            ((PI * ring as f32 / RINGS as f32).sin_cos(), (TAU * side as f32 / SIDES as f32).sin_cos());
        (Vec4::new(end + along * radius, girth * sin * radius, girth * cos * radius, 0.0), Vec4::ONE)
    });
}
