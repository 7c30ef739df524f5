//! Whether a winner is really better than the control.

use std::fmt;

/// The first terms of Student's 97.5% point as a series in 1 / degrees of freedom; good to four digits from 30 seeds on.
const STUDENT_SERIES: [f64; 3] = [1.959_964, 2.372_27, 2.822_5];

/// The mean fitness of a species with the winner's genes and with the control's, on one seed.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub winner: f64,
    pub control: f64,
}

/// How a winner did against genes that are all 50.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub(super) fn from_pairs(pairs: &[Pair]) -> Self {
        let count = pairs.len() as f64;
        let winner = pairs.iter().map(|pair| pair.winner).sum::<f64>() / count;
        let control = pairs.iter().map(|pair| pair.control).sum::<f64>() / count;
        let gain = winner - control;

        let degrees_of_freedom = count - 1.0;
        let deviations = pairs.iter().map(|pair| pair.winner - pair.control - gain);
        let variance = deviations.map(|deviation| deviation * deviation).sum::<f64>() / degrees_of_freedom;
        let half_width = student_point(degrees_of_freedom) * (variance / count).sqrt();
        Self { seeds: pairs.len(), winner, control, interval: [gain - half_width, gain + half_width] }
    }

    pub fn gain_percent(&self) -> f64 {
        100.0 * (self.winner - self.control) / self.control
    }
}

fn student_point(degrees_of_freedom: f64) -> f64 {
    let [normal, first, second] = STUDENT_SERIES;
    normal + first / degrees_of_freedom + second / (degrees_of_freedom * degrees_of_freedom)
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
