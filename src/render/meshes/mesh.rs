//! The names of the meshes, by which a picture asks for them and a renderer keeps them.

use std::cmp::Ordering;

use super::fish::{self, Detail};
use super::vertices::Vertices;
use super::{primitives, shark};
use crate::geometry::Facet;
use crate::scene::Shark;

/// The meshes of one material are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mesh {
    /// From -1 to 1 in x and y.
    Square,
    /// The unit cube that stands on the origin.
    Block,
    /// Of radius 1.
    Ball,
    /// The collision shape of a shark of length 1.
    Capsule,
    Template(Template),
    Fish {
        detail: Detail,
        from_above: bool,
    },
    Shark {
        from_above: bool,
    },
}

impl Mesh {
    /// The triangles that a ray can hit. Only a block and a template have any.
    pub fn facets(self) -> &'static [Facet] {
        match self {
            Self::Block => primitives::block(),
            Self::Template(template) => template.facets,
            Self::Square | Self::Ball | Self::Capsule | Self::Fish { .. } | Self::Shark { .. } => &[],
        }
    }

    pub fn vertices(self) -> Vertices {
        match self {
            Self::Square => primitives::square(),
            Self::Ball => primitives::capsule(1.0, 0.0),
            Self::Capsule => primitives::capsule(Shark::GIRTH, Shark::HALF_SPINE),
            Self::Block | Self::Template(_) => Vertices::of_facets(self.facets()),
            Self::Fish { detail, from_above } => fish::vertices(detail, from_above),
            Self::Shark { from_above } => shark::vertices(from_above),
        }
    }
}

/// A shape that a kind of object brings with it. Two with the same family and index count as the same.
#[derive(Clone, Copy, Debug)]
pub struct Template {
    pub family: &'static str,
    pub index: u32,
    pub facets: &'static [Facet],
}

impl Ord for Template {
    fn cmp(&self, other: &Self) -> Ordering {
        self.family.cmp(other.family).then(self.index.cmp(&other.index))
    }
}

impl PartialOrd for Template {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Template {}
