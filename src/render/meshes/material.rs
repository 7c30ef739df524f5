//! The ways that a mesh can be shaded.

/// How a mesh is shaded, in the order of drawing. The shaders know each by its name in capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    /// A soft ellipse on the floor.
    Shadow,
    /// The tank's edges and plinth, which the water does not tint.
    Frame,
    Stone,
    /// It sways.
    Seaweed,
    Fish,
    Shark,
    /// Unlit and translucent.
    Plain,
}

impl Material {
    pub const ALL: [Self; 7] =
        [Self::Shadow, Self::Frame, Self::Stone, Self::Seaweed, Self::Fish, Self::Shark, Self::Plain];

    /// Whether its instances are swimmers rather than props.
    pub fn swims(self) -> bool {
        matches!(self, Self::Fish | Self::Shark)
    }

    pub fn is_translucent(self) -> bool {
        matches!(self, Self::Shadow | Self::Plain)
    }
}
