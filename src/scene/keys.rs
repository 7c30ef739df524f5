//! Parameters addressed by name, such as `Sardine.orientation_radius` or `shark.speed`.

use super::params::{self, Kind, Param, Spec};
use super::{Model, Object, Scene};

/// One parameter of one scene.
pub struct Key {
    pub name: String,
    pub spec: &'static Spec,
    /// The present value; for sharks, the first one's.
    pub value: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("there is no key `{key}`{}. This scene's keys are:\n  {}", hint(.key, .valid), .valid.join("\n  "))]
    Unknown { key: String, valid: Vec<String> },
    #[error("`{key}` {problem}")]
    Value { key: String, problem: String },
}

fn hint(key: &str, valid: &[String]) -> String {
    nearest(key, valid.iter().map(String::as_str)).map(|name| format!(" (did you mean `{name}`?)")).unwrap_or_default()
}

/// The name that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(300).collect();
    let scored = names.into_iter().map(|name| (name, strsim::jaro_winkler(&typed, &name.to_lowercase())));
    scored.filter(|(_, score)| *score > 0.75).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name)
}

/// Hands each parameter's group, spec and value to `visitor`, and stores what that returns.
fn visit(scene: &mut Scene, mut visitor: impl FnMut(&str, &'static Spec, &dyn Fn() -> f64) -> Option<f64>) {
    type Visitor<'a> = &'a mut dyn FnMut(&str, &'static Spec, &dyn Fn() -> f64) -> Option<f64>;
    fn each<T>(group: &str, table: &'static [Param<T>], owner: &mut T, visitor: Visitor<'_>) {
        for param in table {
            if let Some(value) = visitor(group, &param.spec, &|| (param.get)(owner)) {
                (param.set)(owner, value);
            }
        }
    }
    for kind in &mut scene.fish_types {
        let group = format!("{}.", kind.name);
        match &mut kind.model {
            Model::Couzin(zones) => each(&group, params::COUZIN, zones, &mut visitor),
            Model::Boids(boids) => each(&group, params::BOIDS, boids, &mut visitor),
        }
        each(&group, params::FISH, kind, &mut visitor);
    }
    for object in &mut scene.objects {
        if let Object::Shark(shark) = object {
            each("shark.", params::SHARK, shark, &mut visitor);
        }
    }
    each("world.", params::WORLD, &mut scene.world, &mut visitor);
    each("", params::SCENE, scene, &mut visitor);
    each("evolution.", params::EVOLUTION, &mut scene.evolution, &mut visitor);
}

pub fn all(scene: &Scene) -> Vec<Key> {
    let mut keys = Vec::new();
    let mut seen = std::collections::HashSet::new();
    visit(&mut scene.clone(), |group, spec, value| {
        let name = format!("{group}{}", spec.key);
        if seen.insert(name.clone()) {
            keys.push(Key { name, spec, value: value() });
        }
        None
    });
    keys
}

pub fn find(scene: &Scene, key: &str) -> Result<Key, KeyError> {
    let mut keys = all(scene);
    match keys.iter().position(|known| known.name == key) {
        Some(index) => Ok(keys.swap_remove(index)),
        None => Err(KeyError::Unknown { key: key.into(), valid: keys.into_iter().map(|known| known.name).collect() }),
    }
}

/// Sets one parameter; a `shark.` key sets it for every shark. The scene as a whole may still be invalid.
pub fn set(scene: &mut Scene, key: &str, value: f64) -> Result<(), KeyError> {
    find(scene, key)?.spec.check(value).map_err(|problem| KeyError::Value { key: key.into(), problem })?;
    visit(scene, |group, spec, _| (key.strip_prefix(group) == Some(spec.key)).then_some(value));
    Ok(())
}

/// Like [`set`], from a number, `true` or `false` as typed.
pub fn set_text(scene: &mut Scene, key: &str, text: &str) -> Result<(), KeyError> {
    let is_switch = find(scene, key)?.spec.kind == Kind::Switch;
    let value = match text.trim().to_lowercase().as_str() {
        "true" if is_switch => Some(1.0),
        "false" if is_switch => Some(0.0),
        number => number.parse().ok(),
    };
    let wanted = if is_switch { "true or false" } else { "a number with a decimal point" };
    let refusal = || KeyError::Value { key: key.into(), problem: format!("must be {wanted}, not `{text}`") };
    set(scene, key, value.ok_or_else(refusal)?)
}
