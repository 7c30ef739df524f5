//! One parameter of a sweep, and the values that it takes.

use std::fmt;
use std::str::FromStr;

use crate::scene::params::{Role, Spec};
use crate::scene::{Scene, keys};

const MAX_VALUES: f64 = 10_000.0;
/// The share of a step by which rounding may leave a range short, and it still reaches TO.
const STEP_TOLERANCE: f64 = 1e-9;

/// One key and its range: `KEY=FROM:TO:STEP`.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub key: String,
    pub from: f64,
    pub to: f64,
    pub step: f64,
}

impl Axis {
    fn parse(text: &str) -> Option<Self> {
        let (key, range) = text.rsplit_once('=')?;
        let numbers: Vec<f64> = range.split(':').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
        let [from, to, step] = numbers.try_into().ok()?;
        Some(Self { key: key.into(), from, to, step })
    }

    /// Its values in rising order, of which there is at least one; or why `scene` cannot take them.
    pub(super) fn values(&self, scene: &Scene) -> Result<Vec<f64>, String> {
        let Self { ref key, from, to, step } = *self;
        let spec = keys::find(scene, key).map_err(|error| error.to_string())?.spec;
        if let Some(reason) = reason_not_to_vary(spec) {
            return Err(format!("`{self}` cannot be swept: {reason}"));
        }
        let is_finite = from.is_finite() && to.is_finite() && step.is_finite();
        if !is_finite || step <= 0.0 || to < from {
            return Err(format!("`{self}` is empty: it needs finite numbers with FROM at most TO and STEP above 0"));
        }
        let intervals = ((to - from) / step + STEP_TOLERANCE).floor();
        if intervals >= MAX_VALUES {
            return Err(format!("`{self}` has more than {MAX_VALUES} values; use a larger STEP"));
        }
        let mut values = Vec::new();
        for index in 0..=intervals as usize {
            let value = without_binary_noise(from + step * index as f64);
            spec.check(value).map_err(|problem| format!("`{key}` {problem}"))?;
            values.push(value);
        }
        Ok(values)
    }
}

pub(super) fn reason_not_to_vary(spec: &Spec) -> Option<&'static str> {
    match spec.role {
        Role::Setting | Role::Gene => None,
        Role::Shape => Some("shapes have no order"),
        Role::Study => Some("evolution's settings do not affect a run"),
    }
}

/// Keeps twelve digits, so that 0.1 + 2 * 0.1 is written 0.3.
fn without_binary_noise(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text).ok_or_else(|| "write KEY=FROM:TO:STEP, as in Sardine.orientation_radius=1:4:0.25".into())
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}:{}:{}", self.key, self.from, self.to, self.step)
    }
}
