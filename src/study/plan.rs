//! Which runs a sweep consists of.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::format::table::MEASURE_COLUMNS;
use crate::scene::{Scene, keys};

const MAX_VALUES: f64 = 10_000.0;
const MAX_RESULTS: f64 = 1_000_000.0;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PlanError(String);

/// One key and its range: `KEY=FROM:TO:STEP`.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub key: String,
    pub from: f64,
    pub to: f64,
    pub step: f64,
}

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text.rsplit_once('=').and_then(|(key, range)| {
            let numbers: Vec<f64> = range.split(':').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
            let [from, to, step] = numbers.try_into().ok()?;
            Some(Self { key: key.into(), from, to, step })
        });
        parsed.ok_or_else(|| "write KEY=FROM:TO:STEP, as in Sardine.orientation_radius=1:4:0.25".into())
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}:{}:{}", self.key, self.from, self.to, self.step)
    }
}

impl Axis {
    fn values(&self, scene: &Scene) -> Result<Vec<f64>, PlanError> {
        let Self { key, from, to, step } = self;
        let spec = keys::find(scene, key).map_err(|error| PlanError(error.to_string()))?.spec;
        let intervals = ((to - from) / step + 1e-9).floor();
        let refuse = |problem: &str| Err(PlanError(format!("`{self}` {problem}")));
        if !Plan::can_vary(key) {
            return refuse("cannot be swept: evolution's settings do not affect a run");
        } else if ![from, to, step].iter().all(|number| number.is_finite()) || *step <= 0.0 || to < from {
            return refuse("is empty: it needs finite numbers with FROM at most TO and STEP above 0");
        } else if intervals >= MAX_VALUES {
            return refuse(&format!("has more than {MAX_VALUES} values; use a larger STEP"));
        }
        // Twelve digits drop the binary noise, so that 0.1 + 2 * 0.1 is written 0.3.
        let tidy = |value: f64| format!("{value:.11e}").parse().unwrap_or(value);
        let values: Vec<f64> = (0..=intervals as usize).map(|i| tidy(from + step * i as f64)).collect();
        values
            .iter()
            .try_for_each(|&value| spec.check(value))
            .map_err(|problem| PlanError(format!("`{key}` {problem}")))?;
        Ok(values)
    }
}

/// Part `index`, from 1, of `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text
            .split_once('/')
            .and_then(|(index, count)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? }));
        parsed
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or_else(|| "write K/N with K from 1 to N, as in 2/8".into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// A checked sweep. A cell is one combination of values; the last axis counts fastest.
#[derive(Clone, Debug)]
pub struct Plan {
    pub scene: Arc<Scene>,
    pub axes: Vec<Axis>,
    /// The values of each axis.
    pub values: Vec<Vec<f64>>,
    /// Whether one run carries its fish up through all cells and down again.
    pub is_ramp: bool,
    pub steps: u64,
    pub replicates: usize,
}

impl Plan {
    pub fn new(
        scene: Arc<Scene>,
        axes: Vec<Axis>,
        is_ramp: bool,
        steps: u64,
        replicates: usize,
    ) -> Result<Self, PlanError> {
        let values: Vec<Vec<f64>> = axes.iter().map(|axis| axis.values(&scene)).collect::<Result<_, _>>()?;
        if let Some((_, axis)) =
            axes.iter().enumerate().find(|(i, axis)| axes[..*i].iter().any(|other| other.key == axis.key))
        {
            return Err(PlanError(format!("`{}` is varied twice", axis.key)));
        }
        let results = values.iter().map(|values| values.len() as f64).product::<f64>() * replicates as f64;
        if results > MAX_RESULTS {
            return Err(PlanError(format!(
                "this sweep has {results} runs; the limit is {MAX_RESULTS}. Use larger steps or fewer replicates"
            )));
        }
        let plan = Self { scene, axes, values, is_ramp, steps, replicates };
        // Each value is within its own limits; only the total of fish, highest in the last cell, can still be too much.
        plan.scene_at(plan.cells() - 1, 0).validate().map_err(|invalid| PlanError(invalid.to_string()))?;
        Ok(plan)
    }

    pub fn can_vary(key: &str) -> bool {
        key.strip_prefix("evolution.")
            .is_none_or(|rest| crate::scene::params::EVOLUTION.iter().all(|param| param.spec.key != rest))
    }

    pub fn cells(&self) -> usize {
        self.values.iter().map(Vec::len).product()
    }

    pub fn runs(&self) -> usize {
        self.replicates * if self.is_ramp { 1 } else { self.cells() }
    }

    /// How many results one run gives.
    pub fn stages(&self) -> usize {
        if self.is_ramp { 2 * self.cells() } else { 1 }
    }

    /// The cell and direction of a stage of a run.
    pub fn stage(&self, run: usize, stage: usize) -> (usize, Option<Direction>) {
        match self.is_ramp {
            false => (run / self.replicates, None),
            true if stage < self.cells() => (stage, Some(Direction::Up)),
            true => (self.stages() - 1 - stage, Some(Direction::Down)),
        }
    }

    pub fn values_at(&self, mut cell: usize) -> Vec<f64> {
        let mut chosen = vec![0.0; self.values.len()];
        for (value, values) in chosen.iter_mut().zip(&self.values).rev() {
            (*value, cell) = (values[cell % values.len()], cell / values.len());
        }
        chosen
    }

    pub fn seed(&self, replicate: usize) -> u64 {
        self.scene.seed.wrapping_add(replicate as u64)
    }

    pub fn scene_at(&self, cell: usize, replicate: usize) -> Scene {
        let mut scene = Scene { seed: self.seed(replicate), ..Scene::clone(&self.scene) };
        for (axis, value) in self.axes.iter().zip(self.values_at(cell)) {
            keys::set(&mut scene, &axis.key, value).expect("the plan checked its keys and values");
        }
        scene
    }

    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.axes.iter().map(|axis| axis.key.as_str()).chain(["direction", "replicate", "seed"]).chain(MEASURE_COLUMNS)
    }

    /// The shell command that runs this plan on the scene saved as `scene_file`.
    pub fn command_line(&self, scene_file: &str) -> String {
        let quote = |word: &str| {
            let plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./=:".contains(c));
            if plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
        };
        let flag = if self.is_ramp { "--ramp" } else { "--vary" };
        let axes: String = self.axes.iter().map(|axis| format!(" {flag} {}", quote(&axis.to_string()))).collect();
        format!(
            "shoal sweep {}{axes} --steps {} --replicates {} --out sweep.csv",
            quote(scene_file),
            self.steps,
            self.replicates
        )
    }
}
