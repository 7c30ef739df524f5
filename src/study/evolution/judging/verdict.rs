//! Whether a winner is really better than the control.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::analysis::Estimate;

/// The mean fitness of a species with the winner's genes and with the control's, on one seed.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub winner: f64,
    pub control: f64,
}

/// How a winner did against genes that are all 50.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub seeds: usize,
    /// The mean fitness of a species with the winner's genes, and with the control's.
    pub winner: f64,
    pub control: f64,
    /// The 95% interval of the winner's lead, from the paired differences.
    pub interval: [f64; 2],
}

impl Verdict {
    /// From one pair per seed; there are at least 30.
    pub(in crate::study) fn from_pairs(pairs: &[Pair]) -> Self {
        let count = pairs.len() as f64;
        let winner = pairs.iter().map(|pair| pair.winner).sum::<f64>() / count;
        let control = pairs.iter().map(|pair| pair.control).sum::<f64>() / count;
        let leads: Vec<f64> = pairs.iter().map(|pair| pair.winner - pair.control).collect();
        let margin = Estimate::of(&leads).and_then(|lead| lead.margin).unwrap_or(f64::INFINITY);
        let gain = winner - control;
        Self { seeds: pairs.len(), winner, control, interval: [gain - margin, gain + margin] }
    }

    pub fn gain_percent(&self) -> f64 {
        100.0 * (self.winner - self.control) / self.control
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seeds, winner, control, interval: [low, high] } = *self;
        if low > 0.0 {
            write!(f, "Gain of {:+.1}%", self.gain_percent())?;
        } else if high < 0.0 {
            write!(f, "No gain: worse by {:.1}%", -self.gain_percent())?;
        } else {
            write!(f, "No gain")?;
        }
        write!(f, ". On {seeds} fresh seeds the winner scored {winner:.1} s and all-50 genes {control:.1} s")?;
        write!(f, " (95% interval of the difference: {low:+.1} to {high:+.1} s).")
    }
}
