//! What a scene must satisfy to be simulated.

use std::fmt;
use std::ops::RangeInclusive;

use super::params::{self, COORDINATE, DISTANCE, Param, SIZE};
use super::{FishType, MAX_FISH, MAX_OBJECTS, MAX_TYPES, Model, Object, Scene, Spawn, World};
use crate::geometry::{rock, seaweed};

const MAX_NAME_CHARS: usize = 200;
const MAX_NOTES_CHARS: usize = 20_000;
const MIN_WORLD_SIDE: f32 = 1e-3;

/// One step of the way from the scene down to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment<'a> {
    Field(&'a str),
    Index(usize),
}

/// A value that cannot be simulated.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Invalid {
    pub path: Vec<Segment<'static>>,
    problem: String,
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

fn require(holds: bool, field: &'static str, problem: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Invalid { path: vec![Segment::Field(field)], problem: problem() }) }
}

fn inside(field: &'static str, index: Option<usize>, checked: Checked) -> Checked {
    checked.map_err(|mut invalid| {
        invalid.path.splice(0..0, std::iter::once(Segment::Field(field)).chain(index.map(Segment::Index)));
        invalid
    })
}

fn table<T>(table: &'static [Param<T>], owner: &T) -> Checked {
    table.iter().try_for_each(|Param { spec, get, .. }| {
        spec.check(get(owner)).map_err(|problem| Invalid { path: vec![Segment::Field(spec.key)], problem })
    })
}

fn numbers(field: &'static str, values: &[f32], limits: RangeInclusive<f64>) -> Checked {
    let narrow = *limits.start() as f32..=*limits.end() as f32;
    values.iter().try_for_each(|value| {
        require(narrow.contains(value), field, || {
            format!("must be from {} to {}, not {value}", limits.start(), limits.end())
        })
    })
}

fn text(field: &'static str, text: &str, most: usize) -> Checked {
    require(text.chars().count() <= most, field, || format!("must be at most {most} characters long"))
}

impl Scene {
    pub fn validate(&self) -> Checked {
        text("name", &self.name, MAX_NAME_CHARS)?;
        text("notes", &self.notes, MAX_NOTES_CHARS)?;
        table(params::SCENE, self)?;
        inside("world", None, world(&self.world))?;
        inside("evolution", None, table(params::EVOLUTION, &self.evolution))?;
        require(self.fish_types.len() <= MAX_TYPES, "fish_types", || format!("may hold at most {MAX_TYPES} types"))?;
        require(self.objects.len() <= MAX_OBJECTS, "objects", || format!("may hold at most {MAX_OBJECTS} objects"))?;
        for (index, kind) in self.fish_types.iter().enumerate() {
            inside("fish_types", Some(index), fish_type(kind, &self.fish_types[..index]))?;
        }
        self.objects.iter().enumerate().try_for_each(|(index, each)| inside("objects", Some(index), object(each)))
    }
}

fn world(world: &World) -> Checked {
    numbers("min", &world.min, COORDINATE)?;
    numbers("max", &world.max, COORDINATE)?;
    (0..3).try_for_each(|axis| {
        let (min, max) = (world.min[axis], world.max[axis]);
        let least = if axis < world.axes() { MIN_WORLD_SIDE } else { 0.0 };
        require(max - min >= least, "min", || {
            format!(
                "must be at least {least} below `max`, but along {} they are {min} and {max}",
                ["x", "y", "z"][axis]
            )
        })
    })
}

fn fish_type(kind: &FishType, earlier: &[FishType]) -> Checked {
    let name = &kind.name;
    text("name", name, MAX_NAME_CHARS)?;
    require(!name.trim().is_empty(), "name", || "must not be empty".into())?;
    require(name != "shark", "name", || "must not be \"shark\", which exports use for sharks".into())?;
    require(earlier.iter().all(|other| other.name != *name), "name", || {
        format!("must be unique, but {name:?} is taken")
    })?;
    table(params::FISH, kind)?;
    let total: usize = earlier.iter().chain([kind]).map(|each| each.count as usize).sum();
    require(total <= MAX_FISH, "count", || format!("makes {total} fish in all; a scene may have 0 to {MAX_FISH}"))?;
    let model = match &kind.model {
        Model::Couzin(zones) => table(params::COUZIN, zones),
        Model::Boids(boids) => table(params::BOIDS, boids),
    };
    inside("model", None, model)?;
    match &kind.spawn {
        Spawn::Anywhere => Ok(()),
        Spawn::Ball { center, radius } => {
            inside("spawn", None, numbers("center", center, COORDINATE).and(numbers("radius", &[*radius], DISTANCE)))
        }
        Spawn::Listed(poses) => poses.iter().enumerate().try_for_each(|(index, pose)| {
            let checked = numbers("position", &pose.position, COORDINATE)
                .and(numbers("heading", &pose.heading, COORDINATE))
                .and(require(pose.heading != [0.0; 3], "heading", || "must point somewhere, such as (1, 0, 0)".into()));
            inside("spawn", Some(index), checked)
        }),
    }
}

fn object(object: &Object) -> Checked {
    let template = |index: u32, count: usize| {
        require((index as usize) < count, "template", || format!("must be from 0 to {}, not {index}", count - 1))
    };
    match object {
        Object::Rock(prop) => template(prop.template, rock::TEMPLATES)?,
        Object::Seaweed(prop) => template(prop.template, seaweed::TEMPLATES)?,
        Object::Shark(shark) => table(params::SHARK, shark)?,
        Object::Wall(_) => {}
    }
    let [position, rotation, scale] = object.transform().map(|vector| vector.to_array());
    numbers("position", &position, COORDINATE)?;
    numbers("rotation", &rotation, COORDINATE)?;
    numbers("scale", &scale, SIZE)
}
