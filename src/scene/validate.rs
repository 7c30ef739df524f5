//! What a scene must satisfy to be simulated.

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;

use super::document::{MAX_OBJECTS, Scene};
use super::fish::{FishType, MAX_FISH, MAX_TYPES, Pose, Spawn};
use super::identity::{MAX_NAME_CHARS, name_problem};
use super::objects::Object;
use super::params::{COORDINATE, DISTANCE, Parameters, SIZE};
use super::world::World;

const MAX_NOTES_CHARS: usize = 20_000;
const MIN_WORLD_SIDE: f32 = 1e-3;

/// One step of the way from the scene down to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment<'a> {
    Field(&'a str),
    Index(usize),
}

/// What a value is called in a file, and in the editor.
#[derive(Clone, Copy)]
struct Field {
    key: &'static str,
    label: &'static str,
}

const fn field(key: &'static str, label: &'static str) -> Field {
    Field { key, label }
}

/// A value that cannot be simulated. It displays with its path in a file.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Invalid {
    pub path: Vec<Segment<'static>>,
    problem: String,
    /// The same, with the names and labels that the editor shows.
    as_shown: String,
}

impl Invalid {
    fn new(field: Field, problem: impl Into<String>) -> Self {
        let problem = problem.into();
        let path = field.key.split('.').map(Segment::Field).collect();
        Self { path, as_shown: format!("{} {problem}", field.label), problem }
    }

    /// A sentence for someone who sees the scene in the editor, such as "Rock 1: Scale must be …".
    pub fn in_editor_words(&self) -> String {
        format!("{}.", self.as_shown)
    }

    /// The same fault, in what the editor calls `owner`.
    fn of(mut self, owner: &str) -> Self {
        self.as_shown = format!("{owner}: {}", self.as_shown);
        self
    }

    /// The same fault, seen from what has its owner in `field`.
    fn inside(mut self, field: &'static str) -> Self {
        self.path.insert(0, Segment::Field(field));
        self
    }

    /// The same fault, seen from what has its owner at `index` of the list `field`.
    fn inside_item(mut self, field: &'static str, index: usize) -> Self {
        self.path.insert(0, Segment::Index(index));
        self.inside(field)
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        for segment in &self.path {
            match segment {
                Segment::Field(field) => name += &format!(".{field}"),
                Segment::Index(index) => name += &format!("[{index}]"),
            }
        }
        write!(f, "`{}` {}", name.trim_start_matches('.'), self.problem)
    }
}

type Checked = Result<(), Invalid>;

impl Scene {
    pub fn validate(&self) -> Checked {
        check_length(field("name", "Name"), &self.name, MAX_NAME_CHARS)?;
        check_length(field("notes", "Notes"), &self.notes, MAX_NOTES_CHARS)?;
        check_parameters(self)?;
        check_world(&self.world).map_err(|invalid| invalid.inside("world").of("World"))?;
        check_parameters(&self.evolution).map_err(|invalid| invalid.inside("evolution").of("Evolution"))?;
        if self.fish_types.len() > MAX_TYPES {
            return Err(Invalid::new(field("fish_types", "A scene"), format!("may hold at most {MAX_TYPES} types")));
        }
        if self.objects.len() > MAX_OBJECTS {
            return Err(Invalid::new(field("objects", "A scene"), format!("may hold at most {MAX_OBJECTS} objects")));
        }
        let mut so_far = SoFar::default();
        for (index, fish_type) in self.fish_types.iter().enumerate() {
            let checked = check_fish_type(fish_type, &mut so_far);
            checked.map_err(|invalid| invalid.inside_item("fish_types", index).of(&fish_type.name))?;
        }
        for (index, object) in self.objects.iter().enumerate() {
            let checked = check_object(object, &mut so_far);
            checked.map_err(|invalid| invalid.inside_item("objects", index).of(&object.name))?;
        }
        debug_assert!(self.has_unique_ids(), "a copy of an object or a fish type needs a fresh id");
        Ok(())
    }

    fn has_unique_ids(&self) -> bool {
        let type_ids: HashSet<_> = self.fish_types.iter().map(|fish_type| fish_type.id).collect();
        let object_ids: HashSet<_> = self.objects.iter().map(|object| object.id).collect();
        type_ids.len() == self.fish_types.len() && object_ids.len() == self.objects.len()
    }
}

/// What the types and objects that were checked before have used up.
#[derive(Default)]
struct SoFar<'a> {
    names: HashSet<&'a str>,
    fish: usize,
    listed_fish: usize,
}

impl<'a> SoFar<'a> {
    fn claim_name(&mut self, name: &'a str) -> Checked {
        let is_taken = !self.names.insert(name);
        match name_problem(name, is_taken) {
            Some(problem) => Err(Invalid::new(field("name", "Name"), problem)),
            None => Ok(()),
        }
    }
}

fn check_parameters(owner: &dyn Parameters) -> Checked {
    for (spec, value) in owner.values() {
        spec.check(value).map_err(|problem| Invalid::new(field(spec.key, spec.label), problem))?;
    }
    Ok(())
}

fn check_numbers(field: Field, values: &[f32], limits: RangeInclusive<f64>) -> Checked {
    let (low, high) = limits.into_inner();
    // Narrowed, so that a value that was written as the limit itself passes.
    let allowed = low as f32..=high as f32;
    match values.iter().find(|value| !allowed.contains(value)) {
        Some(value) => Err(Invalid::new(field, format!("must be from {low} to {high}, not {value}"))),
        None => Ok(()),
    }
}

fn check_length(field: Field, text: &str, most_chars: usize) -> Checked {
    if text.chars().count() > most_chars {
        return Err(Invalid::new(field, format!("must be at most {most_chars} characters long")));
    }
    Ok(())
}

fn check_world(world: &World) -> Checked {
    check_numbers(field("min", "Minimum"), &world.min, COORDINATE)?;
    check_numbers(field("max", "Maximum"), &world.max, COORDINATE)?;
    for (axis, axis_name) in ["x", "y", "z"].into_iter().enumerate() {
        let min = world.min[axis];
        let max = world.max[axis];
        let least = if axis < world.axes() { MIN_WORLD_SIDE } else { 0.0 };
        if max - min < least {
            let problem = |max_name| {
                format!("must be at least {least} below {max_name}, but along {axis_name} they are {min} and {max}")
            };
            let as_shown = format!("Minimum {}", problem("Maximum"));
            return Err(Invalid { path: vec![Segment::Field("min")], problem: problem("`max`"), as_shown });
        }
    }
    check_parameters(world)
}

fn check_fish_type<'a>(fish_type: &'a FishType, so_far: &mut SoFar<'a>) -> Checked {
    so_far.claim_name(&fish_type.name)?;
    check_length(field("group", "Group"), &fish_type.group, MAX_NAME_CHARS)?;
    check_parameters(fish_type)?;
    so_far.fish += fish_type.count as usize;
    if so_far.fish > MAX_FISH {
        let problem = format!("makes {} fish in all; a scene may have 0 to {MAX_FISH}", so_far.fish);
        return Err(Invalid::new(field("count", "Count"), problem));
    }
    check_parameters(fish_type.model.parameters()).map_err(|invalid| invalid.inside("model"))?;
    match &fish_type.spawn {
        Spawn::Anywhere => {}
        Spawn::Ball { center, radius } => check_ball(center, *radius).map_err(|invalid| invalid.inside("spawn"))?,
        Spawn::Listed(poses) => {
            so_far.listed_fish += poses.len();
            if so_far.listed_fish > MAX_FISH {
                let problem = format!("makes {} listed fish in all; a scene may list {MAX_FISH}", so_far.listed_fish);
                return Err(Invalid::new(field("spawn", "Start"), problem));
            }
            for (index, pose) in poses.iter().enumerate() {
                check_pose(pose).map_err(|invalid| invalid.inside_item("spawn", index))?;
            }
        }
    }
    Ok(())
}

fn check_ball(center: &[f32; 3], radius: f32) -> Checked {
    check_numbers(field("center", "Center"), center, COORDINATE)?;
    check_numbers(field("radius", "Radius"), &[radius], DISTANCE)
}

fn check_pose(pose: &Pose) -> Checked {
    check_numbers(field("position", "A kept position"), &pose.position, COORDINATE)?;
    check_numbers(field("heading", "A kept heading"), &pose.heading, COORDINATE)?;
    if pose.heading == [0.0; 3] {
        return Err(Invalid::new(field("heading", "A kept heading"), "must point somewhere, such as (1, 0, 0)"));
    }
    Ok(())
}

fn check_object<'a>(object: &'a Object, so_far: &mut SoFar<'a>) -> Checked {
    so_far.claim_name(&object.name)?;
    check_parameters(object.kind.parameters())?;
    let transform = &object.transform;
    check_numbers(field("position", object.descriptor().position_label), &transform.position.to_array(), COORDINATE)?;
    check_numbers(field("rotation", "Rotation"), &transform.rotation.to_array(), COORDINATE)?;
    check_numbers(field("scale", "Scale"), &transform.scale.to_array(), SIZE)
}
