//! Bursts tire a fish.

use crate::sim::schools::Column;

/// Recovering takes this many times as long as the burst that it makes up for.
const REST_PER_BURST: f32 = 4.0;
/// A fish that has spent its reserve cannot burst until this share is back.
const SECOND_WIND: f32 = 0.5;

/// How fast the reserve of a type with limited stamina goes and comes.
#[derive(Clone, Copy, Debug)]
pub struct Stamina {
    /// The share that a step at burst speed takes.
    cost_per_step: f32,
}

/// What one fish has left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reserve {
    /// From 0 to 1.
    pub share: f32,
    /// Whether it ran out, and has yet to get its second wind.
    pub is_spent: bool,
}

impl Reserve {
    /// What a fish keeps it in.
    pub const COLUMNS: [Column; 2] =
        [Column { name: "reserve", start: |_| 1.0 }, Column { name: "is spent", start: |_| 0.0 }];

    #[inline(always)]
    pub fn from_columns([share, is_spent]: [f32; 2]) -> Self {
        Self { share, is_spent: is_spent != 0.0 }
    }

    #[inline(always)]
    pub fn to_columns(self) -> [f32; 2] {
        [self.share, self.is_spent.into()]
    }
}

impl Stamina {
    /// `None` for 0 seconds, which is no limit.
    pub fn new(seconds: f32, time_step: f32) -> Option<Self> {
        (seconds > 0.0).then(|| Self { cost_per_step: (time_step / seconds).min(f32::MAX) })
    }

    /// Takes a step in which a fish wants the share `wanted` of its burst. Gives the share that it gets.
    #[inline(always)]
    pub fn exert(self, reserve: &mut Reserve, wanted: f32) -> f32 {
        if wanted == 0.0 || reserve.is_spent {
            reserve.share = (reserve.share + self.cost_per_step / REST_PER_BURST).min(1.0);
            reserve.is_spent &= reserve.share < SECOND_WIND;
            return 0.0;
        }
        let affordable = reserve.share / self.cost_per_step;
        if wanted >= affordable {
            *reserve = Reserve { share: 0.0, is_spent: true };
            return affordable;
        }
        reserve.share -= wanted * self.cost_per_step;
        wanted
    }
}
