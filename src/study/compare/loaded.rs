//! A recording as the command line and the library load it, with what they tell of it.

use std::sync::Arc;

use serde::Serialize;

use super::observed::Observed;
use crate::analysis::{Quality, Summary};
use crate::scene::Unit;
use crate::tracks::{Calibration, Cleaning, MAX_POSITIONS, Reading, Recording};

#[derive(Clone)]
pub struct Loaded {
    pub observed: Observed,
    /// If neither the files nor the user gave one, the recordings have one of the file's frames a second.
    pub has_rate: bool,
    /// The file's frames from one of the recording's to the next.
    pub frame_step: u32,
    /// Before the cleaning.
    pub quality: Quality,
    /// What is wrong with the tracks or the cleaning, as sentences.
    pub warnings: Vec<String>,
    /// What stands before an option's name where the user gives it: `--` or nothing.
    option_prefix: &'static str,
}

/// What `shoal measure --json` prints.
#[derive(Serialize)]
pub struct Measured {
    #[serde(flatten)]
    pub summary: Summary,
    /// `None` if it is unknown.
    pub frames_per_second: Option<f64>,
    pub unit: Unit,
    dimensions: usize,
    body_length: Option<f32>,
    pub quality: Quality,
}

impl Loaded {
    /// `raw` is what `calibration` made of `reading`. Fails if `cleaning` asks for too much.
    pub fn new(
        reading: &Reading,
        calibration: &Calibration,
        raw: Recording,
        cleaning: Cleaning,
        option_prefix: &'static str,
    ) -> Result<Self, String> {
        let fill = format!("{option_prefix}fill {}", cleaning.fill_seconds);
        let smooth = format!("{option_prefix}smooth {}", cleaning.smooth_seconds);
        if cleaning.positions_after(&raw) > MAX_POSITIONS as u64 {
            return Err(format!(
                "{fill} would make more than the limit of {MAX_POSITIONS} positions; fill shorter gaps"
            ));
        }
        let quality = Quality::of(&raw);
        let mut warnings = quality.warnings();
        let facts = raw.facts();
        if cleaning.smooth_seconds > 0.0 && facts.frames_in(cleaning.smooth_seconds / 2.0) == 0 {
            warnings.push(format!("{smooth} does nothing, as it is less than two frames"));
        }
        if cleaning.fill_seconds > 0.0 && facts.frames_in(cleaning.fill_seconds) == 0 {
            warnings.push(format!("{fill} does nothing, as it is less than one frame"));
        }
        Ok(Self {
            observed: Observed::new(raw, cleaning),
            has_rate: calibration.frames_per_second.or(reading.own_rate()).is_some(),
            frame_step: reading.frame_step(),
            quality,
            warnings,
            option_prefix,
        })
    }

    /// After filling and smoothing.
    pub fn clean(&self) -> &Arc<Recording> {
        &self.observed.clean
    }

    /// A run has to be filmed at the recording's rate, so that must be known.
    pub fn for_runs(&self) -> Result<&Observed, String> {
        if !self.has_rate {
            return Err(format!("the files give no frame rate; give it with {}fps", self.option_prefix));
        }
        Ok(&self.observed)
    }

    pub fn rate_warning(&self) -> Option<String> {
        let prefix = self.option_prefix;
        (!self.has_rate).then(|| {
            format!("The files give no frame rate, so a frame counts as a second. Give the rate with {prefix}fps.")
        })
    }

    pub fn measured(&self) -> Measured {
        let facts = self.clean().facts();
        Measured {
            summary: Summary::of(self.clean()),
            frames_per_second: self.has_rate.then_some(facts.frames_per_second),
            unit: facts.world.unit,
            dimensions: facts.world.axes(),
            body_length: facts.body_length,
            quality: self.quality,
        }
    }
}
