//! What a fish type had before its model or its start was switched.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use crate::scene::{FishType, Model, Spawn};

/// The last settings of each model and each kind of start that one type has had, for when it is switched back.
/// A file holds only those in use.
#[derive(Default)]
pub struct SetAside {
    models: HashMap<Discriminant<Model>, Model>,
    spawns: HashMap<Discriminant<Spawn>, Spawn>,
}

impl SetAside {
    pub fn note(&mut self, fish_type: &FishType) {
        self.models.insert(discriminant(&fish_type.model), fish_type.model);
        self.spawns.insert(discriminant(&fish_type.spawn), fish_type.spawn.clone());
    }

    /// The type's last settings for the model of `fresh`, or else `fresh`.
    pub fn model_like(&self, fresh: Model) -> Model {
        self.models.get(&discriminant(&fresh)).copied().unwrap_or(fresh)
    }

    /// The last start of each kind.
    pub fn spawns(&self) -> impl Iterator<Item = &Spawn> {
        self.spawns.values()
    }
}
