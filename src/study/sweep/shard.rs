//! The part of a sweep that one machine plays.

use std::str::FromStr;

/// Part `index`, from 1, of `count`: every `count`th run, starting with the `index`th.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    fn parse(text: &str) -> Option<Self> {
        let (index, count) = text.split_once('/')?;
        let shard = Self { index: index.parse().ok()?, count: count.parse().ok()? };
        (1..=shard.count).contains(&shard.index).then_some(shard)
    }

    /// How many of a sweep's `runs` are this shard's.
    pub(super) fn share_of(self, runs: usize) -> usize {
        (self.run(0)..runs).step_by(self.count).len()
    }

    /// The sweep's number for this shard's `nth` run. Both count from 0.
    pub(super) fn run(self, nth: usize) -> usize {
        self.index - 1 + nth * self.count
    }

    /// Which of this shard's runs the sweep's `run` is, if it is one of them.
    pub(super) fn place_of(self, run: usize) -> Option<usize> {
        (run % self.count == self.index - 1).then_some(run / self.count)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text).ok_or_else(|| "write K/N with K from 1 to N, as in 2/8".into())
    }
}
