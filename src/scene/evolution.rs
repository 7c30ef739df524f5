use serde::{Deserialize, Serialize};

use super::whole;

/// How species evolve in this scene. The fields are described in the parameter table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EvolutionSettings {
    #[serde(deserialize_with = "whole")]
    pub species: u32,
    #[serde(deserialize_with = "whole")]
    pub fish_per_species: u32,
    pub generation_time: f32,
    #[serde(deserialize_with = "whole")]
    pub trials: u32,
    #[serde(deserialize_with = "whole")]
    pub memory: u32,
    pub elitism: bool,
    pub crossover: f32,
    pub mutation: f32,
    pub variable_mutation: bool,
    pub mutation_growth: f32,
    pub mutation_cap: f32,
    pub random_predation: bool,
    #[serde(deserialize_with = "whole")]
    pub predation_interval: u32,
    #[serde(deserialize_with = "whole")]
    pub validation_seeds: u32,
}

impl Default for EvolutionSettings {
    fn default() -> Self {
        Self {
            species: 20,
            fish_per_species: 20,
            generation_time: 30.0,
            trials: 4,
            memory: 7,
            elitism: true,
            crossover: 0.5,
            mutation: 5.0,
            variable_mutation: true,
            mutation_growth: 1.0,
            mutation_cap: 20.0,
            random_predation: true,
            predation_interval: 10,
            validation_seeds: 40,
        }
    }
}
