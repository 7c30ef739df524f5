//! Which runs a sweep consists of.

use std::sync::{Arc, OnceLock};

use super::axis::{Axis, reason_not_to_vary};
use crate::export::table::MEASURE_COLUMNS;
use crate::scene::params::Spec;
use crate::scene::{Scene, Subject, keys};
use crate::study::fingerprint::fingerprint;

const MAX_RESULTS: f64 = 1_000_000.0;
/// What a shell takes as it is, besides letters and digits.
const PLAIN_PUNCTUATION: &str = "_-./=:";

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PlanError(String);

/// Which way a ramp is going through its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Down,
}

/// A checked sweep.
///
/// A cell is one combination of values; the last axis counts fastest. A run is one simulation, and a stage is its stay
/// in one cell, which gives one result. Only a ramp's runs have more than one stage.
#[derive(Clone, Debug)]
pub struct Plan {
    pub scene: Arc<Scene>,
    /// What each run measures. A result's `type_index` is a place in this list, which has the types first.
    pub subjects: Vec<Subject>,
    pub axes: Vec<Axis>,
    /// The values of each axis.
    pub values: Vec<Vec<f64>>,
    /// Whether one run carries its fish up through all cells and down again.
    pub is_ramp: bool,
    /// The length of a stage.
    pub steps: u64,
    /// How many seeds each cell is played with.
    pub replicates: usize,
    /// Made when it is first needed, since that means writing the whole scene out.
    scene_hash: OnceLock<String>,
}

impl Plan {
    pub fn new(
        scene: Arc<Scene>,
        axes: Vec<Axis>,
        is_ramp: bool,
        steps: u64,
        replicates: usize,
    ) -> Result<Self, PlanError> {
        let mut values = Vec::new();
        for axis in &axes {
            values.push(axis.checked_values(&scene).map_err(PlanError)?);
        }
        let plan = Self {
            subjects: scene.subjects(),
            scene,
            axes,
            values,
            is_ramp,
            steps,
            replicates,
            scene_hash: OnceLock::new(),
        };
        plan.check_axes_differ()?;
        plan.check_size()?;
        // Each value is within its own limits, but the world can still be too small, or the total of fish too large.
        for scene in plan.extremes() {
            scene.validate().map_err(|invalid| PlanError(invalid.in_editor_words()))?;
        }
        Ok(plan)
    }

    fn check_axes_differ(&self) -> Result<(), PlanError> {
        for (index, axis) in self.axes.iter().enumerate() {
            for earlier in &self.axes[..index] {
                if keys::covers(&self.scene, &earlier.key, &axis.key) {
                    return Err(PlanError(format!("`{}` is varied twice", axis.key)));
                }
                if keys::covers(&self.scene, &axis.key, &earlier.key) {
                    return Err(PlanError(format!("`{}` is varied twice", earlier.key)));
                }
            }
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), PlanError> {
        // As a float, since the product may not fit an integer.
        let cells: f64 = self.values.iter().map(|values| values.len() as f64).product();
        let results = cells * self.replicates as f64;
        if results > MAX_RESULTS {
            return Err(PlanError(format!(
                "this sweep has {results} runs; the limit is {MAX_RESULTS}. Use larger steps or fewer replicates"
            )));
        }
        Ok(())
    }

    /// Whether a parameter can be an axis.
    pub fn can_vary(spec: &Spec) -> bool {
        reason_not_to_vary(spec).is_none()
    }

    pub fn cells(&self) -> usize {
        self.values.iter().map(Vec::len).product()
    }

    pub fn runs(&self) -> usize {
        if self.is_ramp { self.replicates } else { self.replicates * self.cells() }
    }

    /// How many results one run gives.
    pub fn stages(&self) -> usize {
        if self.is_ramp { 2 * self.cells() } else { 1 }
    }

    /// The cell and direction of a stage of a run.
    pub fn stage(&self, run: usize, stage: usize) -> (usize, Option<Direction>) {
        if !self.is_ramp {
            (run / self.replicates, None)
        } else if stage < self.cells() {
            (stage, Some(Direction::Up))
        } else {
            (self.stages() - 1 - stage, Some(Direction::Down))
        }
    }

    /// The run and the stage that give this result, if the plan has it.
    pub fn place_of(&self, cell: usize, direction: Option<Direction>, replicate: usize) -> Option<(usize, usize)> {
        if replicate >= self.replicates || direction.is_some() != self.is_ramp {
            return None;
        }
        Some(match direction {
            None => (cell * self.replicates + replicate, 0),
            Some(Direction::Up) => (replicate, cell),
            Some(Direction::Down) => (replicate, 2 * self.cells() - 1 - cell),
        })
    }

    /// Which replicate a run is.
    pub(super) fn replicate(&self, run: usize) -> usize {
        run % self.replicates
    }

    /// The axes that have more than one value.
    pub fn varied_axes(&self) -> Vec<usize> {
        (0..self.axes.len()).filter(|&axis| self.values[axis].len() > 1).collect()
    }

    /// Which of its values each axis has in a cell.
    pub(super) fn indices_at(&self, cell: usize) -> Vec<usize> {
        // The cell's number has one digit for each axis, whose base is the number of that axis's values.
        let mut indices = Vec::new();
        let mut digits_left = cell;
        for values in self.values.iter().rev() {
            indices.push(digits_left % values.len());
            digits_left /= values.len();
        }
        indices.reverse();
        indices
    }

    /// The value of each axis in a cell.
    pub fn values_at(&self, cell: usize) -> Vec<f64> {
        self.values.iter().zip(self.indices_at(cell)).map(|(values, index)| values[index]).collect()
    }

    /// The cell in which the axes have these values.
    pub(super) fn cell_with(&self, wanted: &[f64]) -> Option<usize> {
        let mut cell = 0;
        for (values, value) in self.values.iter().zip(wanted) {
            cell = cell * values.len() + values.binary_search_by(|own| own.total_cmp(value)).ok()?;
        }
        Some(cell)
    }

    /// How many fish of a subject start in a cell.
    pub(super) fn fish_count_at(&self, cell: usize, type_index: usize) -> u32 {
        let count_of = |&member: &usize| {
            let fish_type = &self.scene.fish_types[member];
            let key = format!("{}.count", fish_type.name);
            let axis = self.axes.iter().position(|axis| axis.key == key);
            axis.map_or(fish_type.count, |axis| self.values_at(cell)[axis] as u32)
        };
        self.subjects[type_index].type_indices.iter().map(count_of).sum()
    }

    /// Tells this plan's scene from any that would give other results with the same seed.
    pub fn scene_hash(&self) -> &str {
        self.scene_hash.get_or_init(|| fingerprint(&self.scene.setup()))
    }

    pub fn seed(&self, replicate: usize) -> u64 {
        self.scene.seed.wrapping_add(replicate as u64)
    }

    /// The scene of a cell. It keeps the ids of the plan's scene, so a run can go from one cell to the next.
    pub fn scene_at(&self, cell: usize, replicate: usize) -> Scene {
        let mut scene = Scene { seed: self.seed(replicate), ..Scene::clone(&self.scene) };
        for (axis, value) in self.axes.iter().zip(self.values_at(cell)) {
            keys::set(&mut scene, &axis.key, value).expect("the plan checked its keys and values");
        }
        scene
    }

    /// The scenes of the first and the last cell, which have each key's extremes.
    pub fn extremes(&self) -> [Scene; 2] {
        [0, self.cells() - 1].map(|cell| self.scene_at(cell, 0))
    }

    /// The header of the sweep's file.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        let axis_keys = self.axes.iter().map(|axis| axis.key.as_str());
        axis_keys.chain(["direction", "replicate", "seed"]).chain(MEASURE_COLUMNS).chain([
            "survivors",
            "steps",
            "scene_hash",
        ])
    }

    /// The shell command that runs this plan on the scene saved as `scene_file`.
    pub fn command_line(&self, scene_file: &str) -> String {
        let flag = if self.is_ramp { "--ramp" } else { "--vary" };
        let mut command = format!("shoal sweep {}", shell_word(scene_file));
        for axis in &self.axes {
            command += &format!(" {flag} {}", shell_word(&axis.to_string()));
        }
        command += &format!(" --steps {} --replicates {} --out sweep.csv", self.steps, self.replicates);
        command
    }
}

/// `word`, quoted if a shell would split or expand it.
fn shell_word(word: &str) -> String {
    quote_for(cfg!(windows), word)
}

pub(super) fn quote_for(is_windows: bool, word: &str) -> String {
    let is_plain =
        word.chars().all(|character| character.is_ascii_alphanumeric() || PLAIN_PUNCTUATION.contains(character));
    if is_plain {
        word.to_owned()
    } else if is_windows {
        // The Command Prompt knows no single quotes, and PowerShell takes these too.
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
