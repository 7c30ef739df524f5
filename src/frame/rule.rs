//! The reasons that a fish can have to turn.

/// A term of a fish's wish, and what counted most in its turn. Each model has its own names for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// Nothing pulled. Its term is always zero.
    #[default]
    Cruise,
    Repulsion,
    Alignment,
    Attraction,
    Shark,
    Obstacle,
}

impl Rule {
    /// A rule's place here is `rule as usize`.
    pub const ALL: [Self; 6] =
        [Self::Cruise, Self::Repulsion, Self::Alignment, Self::Attraction, Self::Shark, Self::Obstacle];
    pub const COUNT: usize = Self::ALL.len();
}

const _: () = {
    let mut index = 0;
    while index < Rule::COUNT {
        assert!(Rule::ALL[index] as usize == index, "`Rule::ALL` must be in the order of the variants");
        index += 1;
    }
};
