//! Listing, finding and setting parameters by their keys.

use std::sync::Arc;

use super::address::{Address, Owner};
use crate::scene::document::Scene;
use crate::scene::params::{Kind, Role, Spec};

/// The Jaro-Winkler similarity above which a name is offered as the one that was meant.
const LIKELY_MISSPELLING: f64 = 0.75;
/// Comparing costs the product of the lengths, so only this much of what was typed is compared.
const MOST_COMPARED_CHARS: usize = 300;

/// One parameter of one scene.
pub struct Key {
    pub name: String,
    pub spec: &'static Spec,
    /// The present value; for all sharks, the first one's.
    pub value: f64,
    /// Whether it can act on a run of this scene.
    pub is_felt: bool,
}

impl Key {
    fn at(address: Address, scene: &Scene) -> Self {
        let Address { spec, .. } = address;
        Self { name: address.key(scene), spec, value: address.value(scene), is_felt: address.is_felt(scene) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("there is no key `{key}`{}. This scene's keys are:\n  {}", hint(.meant), .valid.join("\n  "))]
    Unknown { key: String, meant: Option<String>, valid: Vec<String> },
    #[error("`{key}` {problem}")]
    Value { key: String, problem: String },
}

impl KeyError {
    /// Without the list of all keys.
    pub fn in_brief(&self) -> String {
        match self {
            Self::Unknown { key, meant, .. } => format!("there is no key `{key}`{}", hint(meant)),
            Self::Value { .. } => self.to_string(),
        }
    }
}

fn hint(meant: &Option<String>) -> String {
    match meant {
        Some(name) => format!(" (did you mean `{name}`?)"),
        None => String::new(),
    }
}

/// The name that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(MOST_COMPARED_CHARS).collect();
    let scored = names.into_iter().map(|name| (name, strsim::jaro_winkler(&typed, &name.to_lowercase())));
    let (name, score) = scored.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (score > LIKELY_MISSPELLING).then_some(name)
}

/// Whether setting `key` sets `other`: see [`Address::covers`].
pub fn covers(scene: &Scene, key: &str, other: &str) -> bool {
    let addresses = Address::of(scene, key).zip(Address::of(scene, other));
    addresses.is_some_and(|(address, other)| address.covers(other, scene))
}

/// What `key` of `before` is called in `after`, if it is of a fish type or an object that is still there.
pub fn renamed(key: &str, before: &Scene, after: &Scene) -> Option<String> {
    let is_named = |address: &Address| matches!(address.owner, Owner::FishType(_) | Owner::Object(_));
    Some(Address::of(before, key).filter(is_named)?.carried(before, after)?.key(after))
}

fn addresses(scene: &Scene) -> impl Iterator<Item = Address> {
    Owner::all(scene).flat_map(|owner| owner.addresses(scene))
}

/// The keys of `scene` that are worth offering: all but shapes and transforms, which every rock has.
pub fn all(scene: &Scene) -> Vec<Key> {
    let is_offered = |address: &Address| !matches!(address.spec.role, Role::Shape | Role::Component);
    addresses(scene).filter(is_offered).map(|address| Key::at(address, scene)).collect()
}

pub fn locate(scene: &Scene, key: &str) -> Result<Address, KeyError> {
    Address::of(scene, key).ok_or_else(|| {
        let known: Vec<String> = addresses(scene).map(|address| address.key(scene)).collect();
        let meant = nearest(key, known.iter().map(String::as_str)).map(str::to_owned);
        let valid = all(scene).into_iter().map(|offered| offered.name).collect();
        KeyError::Unknown { key: key.into(), meant, valid }
    })
}

pub fn find(scene: &Scene, key: &str) -> Result<Key, KeyError> {
    Ok(Key::at(locate(scene, key)?, scene))
}

/// Says so if `key` can act on none of the `variants` of a scene.
pub fn idle_warning(variants: &[&Scene], key: &str) -> Option<String> {
    let is_idle = variants.iter().all(|scene| find(scene, key).is_ok_and(|key| !key.is_felt));
    is_idle.then(|| format!("`{key}` does nothing with this scene's world, models and sharks"))
}

/// Sets one parameter for the whole run, in place of its keyframes; a `shark.` key sets it for every shark.
/// The scene as a whole may still be invalid.
pub fn set(scene: &mut Scene, key: &str, value: f64) -> Result<(), KeyError> {
    let address = locate(scene, key)?;
    let refusal = |problem: String| KeyError::Value { key: key.into(), problem };
    address.spec.check(value).map_err(refusal)?;
    let mut tracks = Vec::clone(&scene.keyframes);
    tracks.retain(|track| !covers(scene, key, &track.key));
    if let Some(wider) = tracks.iter().find(|track| covers(scene, &track.key, key)) {
        return Err(refusal(format!("follows the keyframes of `{}`; set that first", wider.key)));
    }
    scene.keyframes = Arc::new(tracks);
    address.store(scene, value);
    Ok(())
}

/// Like [`set`], from a number, `true`, `false` or the name of a choice as typed.
pub fn set_text(scene: &mut Scene, key: &str, text: &str) -> Result<(), KeyError> {
    let (names, wanted): (&[&str], String) = match find(scene, key)?.spec.kind {
        Kind::Switch => (&["false", "true"], "true or false".into()),
        Kind::Choice(names) => (names, format!("one of {}", names.join(", "))),
        Kind::Number | Kind::Whole => (&[], "a number with a decimal point".into()),
    };
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    let Some(value) = place.map(|place| place as f64).or_else(|| text.trim().parse().ok()) else {
        return Err(KeyError::Value { key: key.into(), problem: format!("must be {wanted}, not `{text}`") });
    };
    set(scene, key, value)
}
