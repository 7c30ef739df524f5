//! The names of the meshes, by which a picture asks for them and a renderer keeps them.

use super::primitives;
use super::rocks::{self, Carving};
use super::swimmers::{self, Detail, Part};
use super::vertices::{Vertex, Vertices};
use crate::geometry::{Facet, seaweed};
use crate::scene::{Body, Shark};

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
    /// `is_flat` gives the mound that stands for it in a flat world.
    Rock {
        carving: Carving,
        index: u32,
        is_flat: bool,
    },
    Seaweed {
        index: u32,
    },
    Fish {
        detail: Detail,
        body: Body,
        from_above: bool,
    },
    Shark {
        is_fine: bool,
        from_above: bool,
    },
}

impl Mesh {
    /// The triangles that a ray can hit. Only a block, a rock and seaweed have any.
    pub fn facets(self) -> &'static [Facet] {
        match self {
            Self::Block => primitives::block(),
            Self::Rock { carving, index, is_flat } => rocks::facets(index, is_flat, carving),
            Self::Seaweed { index } => seaweed::template(index),
            Self::Square | Self::Ball | Self::Capsule | Self::Fish { .. } | Self::Shark { .. } => &[],
        }
    }

    pub fn vertices(self) -> Vertices {
        match self {
            Self::Square => primitives::square(),
            Self::Ball => primitives::capsule(1.0, 0.0),
            Self::Capsule => primitives::capsule(Shark::GIRTH, Shark::HALF_SPINE),
            Self::Block => Vertices::of_facets(self.facets()),
            Self::Rock { .. } | Self::Seaweed { .. } => Vertices::of_smooth_facets(self.facets()),
            Self::Fish { detail, body, from_above } => swimmers::fish(body, detail, from_above),
            Self::Shark { is_fine, from_above } => swimmers::shark(is_fine, from_above),
        }
    }

    /// Whether [`Self::vertices_to_draw`] has a front for every side that can be seen, so that backs need not be drawn.
    pub fn hides_its_backs(self) -> bool {
        match self {
            Self::Rock { .. } | Self::Shark { .. } => true,
            Self::Fish { detail, .. } => detail != Detail::Speck,
            Self::Square | Self::Block | Self::Ball | Self::Capsule | Self::Seaweed { .. } => false,
        }
    }

    /// With a second face on a fish's fins, which are single sheets.
    pub fn vertices_to_draw(self) -> Vertices {
        let mut vertices = self.vertices();
        if matches!(self, Self::Fish { .. }) {
            let fins = vertices.corners.iter().filter(|corner| Part::of(corner.paint) == Part::Fin);
            let backs: Vec<Vertex> = fins.rev().copied().collect();
            vertices.corners.extend(backs);
        }
        vertices
    }

    /// The same shape with that many triangles, if it has a choice.
    pub fn carved(self, carving: Carving) -> Self {
        if let Self::Rock { index, is_flat, .. } = self { Self::Rock { carving, index, is_flat } } else { self }
    }
}
