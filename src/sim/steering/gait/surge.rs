//! A school's smooth changes of pace.

use crate::scene::FishType;
use crate::sim::random::{Luck, SchoolLuck, Stream};

const PACE: Stream = Stream::named("pace");
const PHASE: Stream = Stream::named("pace phase");
/// The share of a surge that the whole school makes together. The rest is each fish's own.
const SHARED: f32 = 0.7;

/// It is a function of the time alone, so no fish has to remember it.
#[derive(Clone, Copy, Debug)]
pub struct Surge {
    /// The most by which the speed strays, as a share of it.
    share: f32,
    seconds_per_pace: f64,
}

impl Surge {
    /// `None` if the type keeps one speed.
    pub fn new(fish_type: &FishType) -> Option<Self> {
        (fish_type.surge > 0.0).then(|| Self { share: fish_type.surge, seconds_per_pace: fish_type.surge_time.into() })
    }

    /// The factor on the speed of one fish of a school at `time`.
    pub fn factor(self, birth_luck: SchoolLuck, ordinal: u32, time: f64) -> f32 {
        let paces = time / self.seconds_per_pace;
        let own_luck = birth_luck.of_fish(ordinal);
        let shared = wander(birth_luck.of_all(), paces);
        let own = wander(own_luck, paces + f64::from(own_luck.uniform(PHASE)));
        1.0 + self.share * (SHARED * shared + (1.0 - SHARED) * own)
    }
}

/// A curve that eases from one random value in `-1..1` to the next at each whole number.
fn wander(luck: Luck, place: f64) -> f32 {
    let value_at = |knot: u64| 2.0 * luck.again(knot).uniform(PACE) - 1.0;
    let knot = place as u64;
    let between = (place - knot as f64).min(1.0) as f32;
    let eased = between * between * (3.0 - 2.0 * between);
    value_at(knot) * (1.0 - eased) + value_at(knot.wrapping_add(1)) * eased
}
