//! The settings of an evolution.

use serde::{Deserialize, Serialize};

use super::fish::MAX_TYPES;
use super::numbers::whole;
use super::params::{Kind, Param, Role, Spec, Table, WEIGHT, param};

/// How species evolve in this scene. Its table describes the fields.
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

const NUMBER: Spec = Spec { role: Role::Study, ..Spec::NUMBER };
const WHOLE: Spec = Spec { kind: Kind::Whole, ..NUMBER };
const SWITCH: Spec = Spec { kind: Kind::Switch, ..NUMBER };

impl Table for EvolutionSettings {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            species,
            Spec {
                label: "Species",
                help: "How many species share the arena.",
                limits: 2.0..=MAX_TYPES as f64,
                comfortable: 2.0..=50.0,
                ..WHOLE
            }
        ),
        param!(
            fish_per_species,
            Spec {
                label: "Fish each",
                unit: " fish",
                help: "How many fish each species starts a generation with.",
                limits: 1.0..=5000.0,
                comfortable: 1.0..=100.0,
                ..WHOLE
            }
        ),
        param!(
            generation_time,
            Spec {
                label: "Generation",
                unit: " s",
                help: "How long a generation lasts.",
                limits: 1e-3..=1e6,
                comfortable: 5.0..=120.0,
                ..NUMBER
            }
        ),
        param!(
            trials,
            Spec {
                label: "Trials",
                help: "How many times each generation is played, from different starts; fitness is the mean.",
                limits: 1.0..=1000.0,
                comfortable: 1.0..=16.0,
                ..WHOLE
            }
        ),
        param!(
            memory,
            Spec {
                label: "Memory",
                unit: " gen.",
                help: "How many recent scores a species is ranked on.",
                limits: 3.0..=1000.0,
                comfortable: 3.0..=20.0,
                ..WHOLE
            }
        ),
        param!(
            elitism,
            Spec { label: "Elitism", help: "Keeps the best species and crosses the others with it.", ..SWITCH }
        ),
        param!(
            crossover,
            Spec {
                label: "Crossover",
                help: "The share that a child takes from the best species; 0.5 is the mean of both parents.",
                ..NUMBER
            }
        ),
        param!(
            mutation,
            Spec {
                label: "Mutation",
                help: "The largest random change to a gene; 0 switches mutation off.",
                limits: WEIGHT,
                comfortable: 0.0..=30.0,
                ..NUMBER
            }
        ),
        param!(
            variable_mutation,
            Spec {
                label: "Variable mutation",
                help: "Makes mutations grow while the same species stays best.",
                ..SWITCH
            }
        ),
        param!(
            mutation_growth,
            Spec {
                label: "Growth",
                help: "What the mutation step gains in each generation without a new best.",
                limits: WEIGHT,
                comfortable: 0.0..=10.0,
                ..NUMBER
            }
        ),
        param!(
            mutation_cap,
            Spec {
                label: "Cap",
                help: "The mutation step beyond which it starts again from its base.",
                limits: WEIGHT,
                comfortable: WEIGHT,
                ..NUMBER
            }
        ),
        param!(
            random_predation,
            Spec {
                label: "Random predation",
                help: "Now and then replaces the worst species with a random one.",
                ..SWITCH
            }
        ),
        param!(
            predation_interval,
            Spec {
                label: "Every",
                unit: " gen.",
                help: "The number of generations between replacements.",
                limits: 1.0..=1e6,
                comfortable: 1.0..=50.0,
                ..WHOLE
            }
        ),
        param!(
            validation_seeds,
            Spec {
                label: "Verdict seeds",
                help: "How many fresh seeds the winner and the control are tried on.",
                limits: 30.0..=10_000.0,
                comfortable: 30.0..=200.0,
                ..WHOLE
            }
        ),
    ];
}
