//! The ways that a mesh can be shaded.

/// How a mesh is shaded, in the order of drawing. The shaders know each by its name in capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    /// A soft ellipse on the floor.
    Shadow,
    /// The tank's plinth, which the water does not tint.
    Frame,
    Stone,
    /// Stone that keeps its straight sides.
    Wall,
    /// It sways.
    Seaweed,
    Fish,
    Shark,
    /// A real fish beside simulated ones, which is seen through.
    Ghost,
    /// A speck that drifts in the water, turned to the eye.
    Mote,
    /// Unlit and translucent.
    Plain,
}

impl Material {
    pub const ALL: [Self; 10] = [
        Self::Shadow,
        Self::Frame,
        Self::Stone,
        Self::Wall,
        Self::Seaweed,
        Self::Fish,
        Self::Shark,
        Self::Ghost,
        Self::Mote,
        Self::Plain,
    ];

    pub fn is_translucent(self) -> bool {
        matches!(self, Self::Shadow | Self::Ghost | Self::Mote | Self::Plain)
    }
}
