//! Parameters addressed by name, such as `Sardine.orientation_radius`, `Bruce.speed` or `shark.speed`.

use super::document::Scene;
use super::fish::FishType;
use super::identity::ALL_SHARKS;
use super::params::{Kind, Parameters, Role, Spec};
use super::world::covers_side;

const WORLD: &str = "world";
/// What stands between a type's name and a trait.
const VARIATION: &str = ".variation";
const EVOLUTION: &str = "evolution";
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

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("there is no key `{key}`{}. This scene's keys are:\n  {}", hint(.key, .valid), .valid.join("\n  "))]
    Unknown { key: String, valid: Vec<String> },
    #[error("`{key}` {problem}")]
    Value { key: String, problem: String },
}

fn hint(key: &str, valid: &[String]) -> String {
    match nearest(key, valid.iter().map(String::as_str)) {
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

/// A part of a scene that has parameters.
struct Owner<'a> {
    /// What its keys start with. The scene's own have no such name.
    name: Option<&'a str>,
    values: Vec<(&'static Spec, f64)>,
    /// What its parameters' needs are judged by.
    table: &'a dyn Parameters,
    fish_type: Option<&'a FishType>,
}

impl<'a> Owner<'a> {
    fn new(name: Option<&'a str>, table: &'a dyn Parameters) -> Self {
        Self { name, values: table.values(), table, fish_type: None }
    }

    fn key(&self, scene: &Scene, spec: &'static Spec, value: f64) -> Key {
        let name = match self.name {
            Some(owner) => format!("{owner}.{}", spec.key),
            None => spec.key.to_owned(),
        };
        let is_felt = if self.name == Some(ALL_SHARKS) {
            scene.sharks().any(|(_, shark)| scene.feels(spec, shark, None))
        } else {
            scene.feels(spec, self.table, self.fish_type)
        };
        Key { name, spec, value, is_felt }
    }
}

fn owners(scene: &Scene) -> impl Iterator<Item = Owner<'_>> {
    let mut owners = Vec::new();
    for fish_type in &scene.fish_types {
        for table in [fish_type.model.parameters(), fish_type] {
            owners.push(Owner { fish_type: Some(fish_type), ..Owner::new(Some(&fish_type.name), table) });
        }
    }
    if let Some((_, first_shark)) = scene.sharks().next() {
        owners.push(Owner::new(Some(ALL_SHARKS), first_shark));
    }
    let values = [scene.world.sizes(), scene.world.values()].concat();
    owners.push(Owner { values, ..Owner::new(Some(WORLD), &scene.world) });
    owners.push(Owner::new(None, scene));
    owners.push(Owner::new(Some(EVOLUTION), &scene.evolution));
    let objects = scene.objects.iter().map(|object| Owner::new(Some(&object.name), object.kind.parameters()));
    owners.into_iter().chain(objects)
}

/// The owner's name and the parameter's. A name may have dots in it; a parameter's has one only after `variation`.
fn split<'a>(scene: &Scene, key: &'a str) -> (Option<&'a str>, &'a str) {
    let Some((owner, field)) = key.rsplit_once('.') else { return (None, key) };
    match owner.strip_suffix(VARIATION) {
        Some(type_name) if !scene.names().any(|name| name == owner) => (Some(type_name), &key[type_name.len() + 1..]),
        _ => (Some(owner), field),
    }
}

/// Whether `key` sets what `other` sets: it is the same key, `shark.speed` to its `Bruce.speed`, or
/// `world.size` to its `world.size_x`.
pub fn covers(scene: &Scene, key: &str, other: &str) -> bool {
    let (owner, field) = split(scene, key);
    let (other_owner, other_field) = split(scene, other);
    let is_other_a_shark = scene.sharks().any(|(object, _)| other_owner == Some(&object.name));
    let covers_owner = owner == other_owner || (owner == Some(ALL_SHARKS) && is_other_a_shark);
    covers_owner && (field == other_field || (owner == Some(WORLD) && covers_side(field, other_field)))
}

/// What `key` of `before` is called in `after`, if its fish type or object is still there.
pub fn renamed(key: &str, before: &Scene, after: &Scene) -> Option<String> {
    let (Some(owner), field) = split(before, key) else { return None };
    let has_field = |parameters: &dyn Parameters| parameters.value(field).is_some();
    let new_name = if let Some(fish_type) = before.fish_types.iter().find(|fish_type| fish_type.name == owner) {
        let is_its_key = has_field(fish_type) || has_field(fish_type.model.parameters());
        &after.fish_type(fish_type.id).filter(|_| is_its_key)?.name
    } else {
        let object =
            before.objects.iter().find(|object| object.name == owner && has_field(object.kind.parameters()))?;
        &after.object(object.id)?.name
    };
    Some(format!("{new_name}.{field}"))
}

/// The keys of `scene` that are worth offering: all but the choices of shape, of which every rock has one.
pub fn all(scene: &Scene) -> Vec<Key> {
    let mut keys = Vec::new();
    for owner in owners(scene) {
        for &(spec, value) in owner.values.iter().filter(|(spec, _)| spec.role != Role::Shape) {
            keys.push(owner.key(scene, spec, value));
        }
    }
    keys
}

pub fn find(scene: &Scene, key: &str) -> Result<Key, KeyError> {
    let (wanted_owner, field) = split(scene, key);
    for owner in owners(scene).filter(|owner| owner.name == wanted_owner) {
        if let Some(&(spec, value)) = owner.values.iter().find(|(spec, _)| spec.key == field) {
            return Ok(owner.key(scene, spec, value));
        }
    }
    let valid = all(scene).into_iter().map(|known| known.name).collect();
    Err(KeyError::Unknown { key: key.into(), valid })
}

/// Sets one parameter; a `shark.` key sets it for every shark. The scene as a whole may still be invalid.
pub fn set(scene: &mut Scene, key: &str, value: f64) -> Result<(), KeyError> {
    let spec = find(scene, key)?.spec;
    spec.check(value).map_err(|problem| KeyError::Value { key: key.into(), problem })?;
    let (Some(owner), field) = split(scene, key) else {
        scene.set_value(key, value);
        return Ok(());
    };
    for fish_type in scene.fish_types.iter_mut().filter(|fish_type| fish_type.name == owner) {
        fish_type.model.parameters_mut().set_value(field, value);
        fish_type.set_value(field, value);
    }
    for object in &mut scene.objects {
        if object.name == owner || (owner == ALL_SHARKS && object.shark().is_some()) {
            object.kind.parameters_mut().set_value(field, value);
        }
    }
    // A fish type may be called "world" too; the fields tell the two apart.
    match owner {
        WORLD => {
            scene.world.set_value(field, value);
            scene.world.set_size(field, value);
        }
        EVOLUTION => scene.evolution.set_value(field, value),
        _ => {}
    }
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
