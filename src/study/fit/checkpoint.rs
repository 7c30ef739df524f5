//! The outcomes of a fit's runs so far. A search that is given them takes the same course without running those again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::problem::Problem;
use super::trial::Outcome;

const CHECKPOINT_VERSION: u32 = 1;

/// It says nothing of the search, so it still opens, and serves as far as it can, if a later Shoal searches otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: u32,
    problem: String,
    /// By the fingerprint of each run's scene.
    pub(super) runs: BTreeMap<String, Outcome>,
}

impl Checkpoint {
    pub fn empty(problem: &Problem) -> Self {
        Self { version: CHECKPOINT_VERSION, problem: problem.fingerprint.clone(), runs: BTreeMap::new() }
    }

    /// Or why `problem` cannot carry on from it.
    pub fn read(problem: &Problem, bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: serde_json::Error| format!("it is damaged ({error})");
        // The version comes first, since a newer file may have other fields.
        let json: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
        if json["version"].as_u64().is_some_and(|version| version > CHECKPOINT_VERSION.into()) {
            return Err("it was made by a newer Shoal".into());
        }
        let checkpoint: Self = serde_json::from_value(json).map_err(damaged)?;
        if checkpoint.problem != problem.fingerprint {
            return Err("it was made with another recording, frame rate, scale or smoothing".into());
        }
        Ok(checkpoint)
    }

    pub fn write(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a checkpoint is plain data")
    }
}
