//! Splits a recording into the part that is fitted and the part that is held out.

use crate::analysis::{Distances, Reference, Ruler, Samples, mean};
use crate::tracks::Recording;

const BLOCKS: usize = 8;
/// Which of the recording's blocks, in order of time, are fitted. Both parts lie equally early on average, so that fish
/// which calm down during a trial do not set them apart.
const FITTED: [bool; BLOCKS] = [true, false, false, true, false, true, true, false];
const FIRST_HALF: [bool; BLOCKS] = [true, true, true, true, false, false, false, false];
/// Splits that are as even as the one above, and independent of each other. They show how much a part varies by chance.
const EVEN_SPLITS: [[bool; BLOCKS]; 4] = [
    FITTED,
    [true, false, false, true, true, false, false, true],
    [true, false, true, false, false, true, false, true],
    [true, true, false, false, false, false, true, true],
];

pub struct Parts {
    pub fitted: Reference,
    pub held_out: Reference,
    /// Of the fitted part from the held-out one: about the best that any model could score.
    pub between_parts: Distances,
    /// Of the first half from the second.
    pub between_halves: Distances,
    /// The misfit of one part to another, on average.
    pub chance_misfit: f64,
}

impl Parts {
    /// `recording` has sightings. Its blocks have equally many.
    pub fn new(recording: &Recording, ruler: &Ruler) -> Self {
        let sightings = recording.sightings();
        let start_of = |block: usize| {
            sightings.get(block * sightings.len() / BLOCKS).map_or(recording.facts().frames, |sighting| sighting.frame)
        };
        let blocks: [Samples; BLOCKS] =
            std::array::from_fn(|block| Samples::of(&recording.part(start_of(block)..start_of(block + 1)), ruler));
        let split = |pattern: [bool; BLOCKS]| {
            let part =
                |side: bool| blocks.iter().zip(pattern).filter(move |&(_, of)| of == side).map(|(block, _)| block);
            [true, false].map(|side| Samples::together(part(side)))
        };

        let [fitted, held_out] = split(FITTED);
        let [first_half, second_half] = split(FIRST_HALF);
        let misfits = EVEN_SPLITS.into_iter().map(split).map(|[one, other]| Reference::new(&one).misfit(&other));
        let held_out = Reference::new(&held_out);
        Self {
            between_parts: held_out.distances(&fitted),
            between_halves: Reference::new(&second_half).distances(&first_half),
            chance_misfit: mean(misfits).unwrap_or(0.0),
            fitted: Reference::new(&fitted),
            held_out,
        }
    }
}
