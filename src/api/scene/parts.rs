//! Every field of a scene, its fish types and its objects, through JSON.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::text::Scene;
use crate::api::error::Error;
use crate::format::{describe_unknown, migrate};
use crate::scene::keys::{self, Address, Owner};
use crate::scene::{self, FishType, Object, VERSION};

/// How serde starts its message, and what Shoal calls that.
const UNKNOWNS: [(&str, &str); 2] = [("unknown field", "field"), ("unknown variant", "name")];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Additions {
    fish_types: Vec<FishType>,
    objects: Vec<Object>,
}

/// Where a named thing is in its list.
#[derive(Clone, Copy)]
enum Part {
    FishType(usize),
    Object(usize),
}

impl Part {
    fn owner(self) -> Owner {
        match self {
            Self::FishType(index) => Owner::FishType(index),
            Self::Object(index) => Owner::Object(index),
        }
    }
}

impl Scene {
    /// The fields of [`Self::to_ron`] as JSON, in which `Tank` is `"Tank"` and `Rock(template: 2)` is
    /// `{"Rock": {"template": 2}}`.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&*self.content).expect("a scene is plain data")
    }

    /// Replaces the scene's own fields that a JSON object has, such as `{"name": "Reef", "world": {"boundary": "Open"}}`.
    /// Each is replaced whole: what its value leaves out takes its default. A value that changes loses its keyframes.
    pub fn update(&mut self, fields: &str) -> Result<(), Error> {
        let fields: Map<String, Value> = parse(fields)?;
        if fields.get("version").is_some_and(|version| *version != VERSION) {
            return Err(Error::invalid("`version` belongs to a file, and cannot be changed"));
        }
        self.edit(|scene| {
            let has_new_keyframes = fields.contains_key("keyframes");
            let before = std::mem::take(scene);
            *scene = migrate(convert(merged(json!(before), fields))?);
            scene.inherit_ids(&before);
            if has_new_keyframes { Ok(()) } else { hold_new_values(scene, &before, None) }
        })
    }

    /// Adds to the lists of a JSON object such as `{"fish_types": [{"name": "Tetra"}], "objects": [{"Rock": {}}]}`.
    /// Gives their names, the types' first. An object without one is named after its kind.
    pub fn add(&mut self, lists: &str) -> Result<Vec<String>, Error> {
        let Additions { fish_types, objects } = convert(parse(lists)?)?;
        let mut names: Vec<String> = fish_types.iter().map(|fish_type| fish_type.name.clone()).collect();
        self.edit(|scene| {
            let first_new = scene.objects.len();
            scene.fish_types.extend(fish_types);
            scene.objects.extend(objects);
            *scene = migrate(std::mem::take(scene));
            names.extend(scene.objects[first_new..].iter().map(|object| object.name.clone()));
            Ok(names)
        })
    }

    /// As [`Self::update`], for the fish type or the object called `name`. What refers to it follows a new name,
    /// and the fields that are given lose their keyframes.
    pub fn update_part(&mut self, name: &str, fields: &str) -> Result<(), Error> {
        let fields: Map<String, Value> = parse(fields)?;
        let given: Vec<String> = fields.keys().cloned().collect();
        self.edit_part(name, &given, |scene, part| {
            match part {
                Part::FishType(index) => {
                    let fish_type = &mut scene.fish_types[index];
                    *fish_type = FishType { id: fish_type.id, ..convert(merged(json!(fish_type), fields))? };
                }
                Part::Object(index) => {
                    let object = &mut scene.objects[index];
                    let mut record = json!(object);
                    // Its fields are within the one entry, which is named after its kind.
                    if let Some(own_fields) = record.as_object_mut().and_then(|kinds| kinds.values_mut().next()) {
                        *own_fields = merged(own_fields.take(), fields);
                    }
                    *object = Object { id: object.id, ..convert(record)? };
                }
            }
            Ok(())
        })
    }

    /// Removes the fish type or the object called `name`, with its keyframes.
    pub fn remove(&mut self, name: &str) -> Result<(), Error> {
        self.edit_part(name, &[], |scene, part| {
            match part {
                Part::FishType(index) => drop(scene.fish_types.remove(index)),
                Part::Object(index) => drop(scene.objects.remove(index)),
            }
            Ok(())
        })
    }

    fn edit_part(
        &mut self,
        name: &str,
        given_fields: &[String],
        edit: impl FnOnce(&mut scene::Scene, Part) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let before = self.content.clone();
        let part = find_part(&before, name)?;
        self.edit(|scene| {
            edit(scene, part)?;
            *scene = migrate(std::mem::take(scene));
            scene.mend_references(&before);
            hold_new_values(scene, &before, Some((part.owner(), given_fields)))
        })
    }
}

/// Takes the keyframes from each value that differs from its own in `before`, or is among the `given` fields of one
/// owner. They would hide it.
fn hold_new_values(
    scene: &mut scene::Scene,
    before: &scene::Scene,
    given: Option<(Owner, &[String])>,
) -> Result<(), Error> {
    for track in before.keyframes.iter() {
        let Some(old) = Address::of(before, &track.key) else { continue };
        let Some(keyed) = old.carried(before, scene) else { continue };
        let field = keyed.spec.key.split('.').next().unwrap_or_default();
        let given = given.filter(|(_, fields)| fields.iter().any(|given| given == field));
        let given = given.map(|(owner, _)| Address { owner, ..keyed }).filter(|&given| keyed.covers(given, scene));
        // That of all sharks is only the first one's, which may be another now.
        let has_changed = keyed.owner != Owner::AllSharks && keyed.value(scene) != old.value(before);
        if let Some(address) = given.or(has_changed.then_some(keyed)) {
            keys::set(scene, &address.key(scene), address.value(scene)).map_err(Error::of_key)?;
        }
    }
    Ok(())
}

fn find_part(scene: &scene::Scene, name: &str) -> Result<Part, Error> {
    let fish_type = scene.fish_types.iter().position(|fish_type| fish_type.name == name).map(Part::FishType);
    let object = || scene.objects.iter().position(|object| object.name == name).map(Part::Object);
    fish_type.or_else(object).ok_or_else(|| {
        let names: Vec<&str> = scene.names().collect();
        Error::unknown(describe_unknown("fish type or object", name, &names))
    })
}

fn merged(mut record: Value, fields: Map<String, Value>) -> Value {
    if let Some(own_fields) = record.as_object_mut() {
        own_fields.extend(fields);
    }
    record
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(Error::invalid)
}

/// Its errors name the field, and guess at a misspelled one as those of a file do.
fn convert<T: DeserializeOwned>(value: Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let mut problem = error.inner().to_string();
        // serde quotes the word that it found, and then those that it expected.
        let quoted: Vec<&str> = problem.split('`').skip(1).step_by(2).collect();
        if let Some((_, what)) = UNKNOWNS.iter().find(|(start, _)| problem.starts_with(start))
            && let [found, expected @ ..] = &quoted[..]
        {
            problem = describe_unknown(what, found, expected);
        }
        Error::invalid(format_args!("in `{}`: {problem}", error.path()))
    })
}
