//! What has been chosen and typed about a tracker's files.

use crate::scene::Unit;
use crate::tracks::{Calibration, Cleaning, ColumnChoices, FRAME_RATES};
use crate::ui::widgets::Numbers;

/// What a recording plays at when nobody has said.
pub const ASSUMED_RATE: f64 = 30.0;

const RATES: Numbers = Numbers::number(FRAME_RATES, " fps");
const SIZES: Numbers = Numbers::number(1e-6..=1e6, "");
const TIMES: Numbers = Numbers::number(0.0..=3600.0, " s");

/// The texts are as typed. An empty one leaves the file's own value, or does nothing.
#[derive(Clone, Default, PartialEq)]
pub struct TracksSettings {
    pub choices: ColumnChoices,
    pub rate: String,
    pub scale: String,
    pub unit: String,
    pub flip_y: bool,
    pub body_length: String,
    pub fill: String,
    pub smooth: String,
}

impl TracksSettings {
    pub fn calibration(&self) -> Result<Calibration, String> {
        let unit = Some(self.unit.trim()).filter(|unit| !unit.is_empty());
        Ok(Calibration {
            frames_per_second: read("Frame rate", RATES, &self.rate)?,
            scale: read("Scale", SIZES, &self.scale)?,
            unit: unit.map(Unit::named).transpose().map_err(|problem| format!("Unit: {problem}"))?,
            flip_y: self.flip_y,
            body_length: read("Body length", SIZES, &self.body_length)?.map(|length| length as f32),
        })
    }

    pub fn cleaning(&self) -> Result<Cleaning, String> {
        Ok(Cleaning {
            fill_seconds: read("Fill gaps", TIMES, &self.fill)?.unwrap_or(0.0),
            smooth_seconds: read("Smooth", TIMES, &self.smooth)?.unwrap_or(0.0),
        })
    }
}

fn read(label: &str, numbers: Numbers, text: &str) -> Result<Option<f64>, String> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    numbers.read(text).map(Some).map_err(|flaw| format!("{label} {flaw}"))
}
