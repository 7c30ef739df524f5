//! A scene's parameters, by the keys that `shoal run --set` takes.

use std::sync::Arc;

use super::text::Scene;
use crate::api::error::Error;
use crate::api::table::Table;
use crate::export::table::{Text, in_memory};
use crate::scene::keys::{self, Key};
use crate::scene::params::Kind;

const PARAMETER_COLUMNS: [&str; 6] = ["key", "value", "unit", "low", "high", "help"];

/// The value of a parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Setting {
    /// Such as a speed.
    Number(f64),
    /// Such as a count.
    Whole(i64),
    /// On or off.
    Switch(bool),
    /// The name of one of several options, such as a shark's target.
    Choice(&'static str),
}

impl Scene {
    /// A parameter by its key. That of all sharks is the first one's, and keyframes do not count.
    pub fn get(&self, key: &str) -> Result<Setting, Error> {
        let Key { spec, value, .. } = keys::find(&self.content, key).map_err(Error::of_key)?;
        Ok(match spec.kind {
            Kind::Number => Setting::Number(value),
            Kind::Whole => Setting::Whole(value as i64),
            Kind::Switch => Setting::Switch(value != 0.0),
            Kind::Choice(names) => Setting::Choice(names[value as usize]),
        })
    }

    /// Changes a parameter by the key that `shoal run --set` takes. A switch is 0 or 1.
    pub fn set(&mut self, key: &str, value: f64) -> Result<(), Error> {
        self.edit(|scene| keys::set(scene, key, value).map_err(Error::of_key))
    }

    /// The same from a number, `true`, `false` or the name of a choice, as `--set` takes them.
    pub fn set_text(&mut self, key: &str, text: &str) -> Result<(), Error> {
        self.edit(|scene| keys::set_text(scene, key, text).map_err(Error::of_key))
    }

    /// Says so if the parameter with this key can do nothing in this scene, as `leveling` in a flat one.
    pub fn idle_warning(&self, key: &str) -> Option<String> {
        keys::idle_warning(&[&self.content], key)
    }

    /// Changes the seed of the starting positions and of the noise.
    pub fn set_seed(&mut self, seed: u64) {
        Arc::make_mut(&mut self.content).seed = seed;
    }

    /// A row for each parameter but shapes and coordinates: `key`, `value`, `unit`, `low`, `high` and `help`.
    pub fn parameters(&self) -> Table {
        Table(in_memory(PARAMETER_COLUMNS, |table| {
            for Key { name, spec, value, .. } in keys::all(&self.content) {
                let unit = self.content.world.unit.spell(spec.unit);
                table.row(&[&Text(&name), &value, &unit.trim(), spec.limits.start(), spec.limits.end(), &spec.help])?;
            }
            Ok(())
        }))
    }
}
