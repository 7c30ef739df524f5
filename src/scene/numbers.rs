//! Numbers as people read and write them.

use glam::Vec3;
use serde::{Deserialize, Deserializer};

/// Two decimals are finer than a pointer can aim, and keep the file readable.
const TIDY_STEPS_PER_UNIT: f32 = 100.0;

/// `vector`, rounded to what is worth writing of a place that a pointer chose.
pub fn tidy(vector: Vec3) -> Vec3 {
    let rounded = (vector * TIDY_STEPS_PER_UNIT).round() / TIDY_STEPS_PER_UNIT;
    // Adding zero turns -0 into 0.
    rounded + 0.0
}

/// The `f64` that reads the same in decimal: 0.1 stays 0.1.
pub fn widen(value: f32) -> f64 {
    value.to_string().parse().unwrap_or(f64::from(value))
}

/// Reads a count, written as `30` or `30.0`.
pub fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if number >= 0.0 && number.fract() == 0.0 {
        // Saturates; validation then names the field's range.
        Ok(number as u32)
    } else {
        Err(serde::de::Error::custom(format!("write a whole number of 0 or more, not {number}")))
    }
}

/// `seconds`, rounded so that sums of decimal time steps read as they would on paper.
pub fn whole_nanoseconds(seconds: f64) -> f64 {
    const NANOSECONDS_PER_SECOND: f64 = 1e9;
    (seconds * NANOSECONDS_PER_SECOND).round() / NANOSECONDS_PER_SECOND
}

/// `value`, rounded to so many significant digits, of which there is at least one.
pub fn in_digits(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}
