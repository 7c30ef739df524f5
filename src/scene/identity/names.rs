//! Names. Fish types and objects share one set of them, since a key such as `Bruce.speed` may mean either.

use std::collections::{HashMap, HashSet};

use crate::scene::document::Scene;
use crate::scene::objects::Object;

pub const MAX_NAME_CHARS: usize = 200;
/// What keys and exports call every shark, so that nothing else may be called it.
pub const ALL_SHARKS: &str = "shark";
/// What a name leaves free for a space and a number.
const NUMBER_CHARS: usize = 8;

/// What is wrong with `name`, to follow the word "name"; `is_taken` says whether something else has it.
pub fn name_problem(name: &str, is_taken: bool) -> Option<String> {
    if name.chars().count() > MAX_NAME_CHARS {
        Some(format!("must be at most {MAX_NAME_CHARS} characters long"))
    } else if name.trim().is_empty() {
        Some("must not be empty".into())
    } else if name == ALL_SHARKS {
        Some(format!("must not be {ALL_SHARKS:?}, which keys and exports use for all sharks"))
    } else if is_taken {
        Some(format!("must be unique, but {name:?} is taken"))
    } else {
        None
    }
}

/// `name` without the number at its end: "Rock" for "Rock 12".
pub(super) fn stem(name: &str) -> &str {
    match name.rsplit_once(' ') {
        Some((stem, number)) if number.parse::<u32>().is_ok() => stem,
        _ => name,
    }
}

/// Hands out names that a scene does not use yet.
struct Namer {
    taken: HashSet<String>,
    /// The last number tried with each stem, which keeps naming thousands of rocks linear.
    last_numbers: HashMap<String, usize>,
}

impl Namer {
    fn new(scene: &Scene) -> Self {
        Self { taken: scene.names().map(str::to_owned).collect(), last_numbers: HashMap::new() }
    }

    /// `stem` with the lowest free number from `first` on.
    fn numbered(&mut self, stem: &str, first: usize) -> String {
        let stem: String = stem.chars().take(MAX_NAME_CHARS - NUMBER_CHARS).collect();
        let number = self.last_numbers.entry(stem.clone()).or_insert(first - 1);
        loop {
            *number += 1;
            let name = format!("{stem} {number}");
            if self.taken.insert(name.clone()) {
                return name;
            }
        }
    }

    /// `wanted` if it is free, else numbered: the second Bruce is "Bruce 2".
    fn like(&mut self, wanted: &str) -> String {
        if self.taken.insert(wanted.to_owned()) { wanted.to_owned() } else { self.numbered(stem(wanted), 2) }
    }

    /// "Rock 2" for the second rock.
    fn after_kind(&mut self, object: &Object) -> String {
        self.numbered(object.descriptor().label, 1)
    }
}

impl Scene {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let of_types = self.fish_types.iter().map(|fish_type| fish_type.name.as_str());
        let of_objects = self.objects.iter().map(|object| object.name.as_str());
        of_types.chain(of_objects)
    }

    /// Why what is called `present` cannot be called `wanted` instead, to follow the word "name".
    pub fn rename_problem(&self, present: &str, wanted: &str) -> Option<String> {
        let is_taken = wanted != present && self.names().any(|name| name == wanted);
        name_problem(wanted, is_taken)
    }

    /// `wanted`, numbered if a fish type or an object already has that name.
    pub fn unused_name(&self, wanted: &str) -> String {
        Namer::new(self).like(wanted)
    }

    /// Names each object that has no name after its kind.
    pub fn name_unnamed_objects(&mut self) {
        let mut namer = Namer::new(self);
        for object in self.objects.iter_mut().filter(|object| object.name.is_empty()) {
            object.name = namer.after_kind(object);
        }
    }

    /// Adds `objects`. One without a name is named after its kind, and one whose name is taken is numbered.
    pub fn add_objects(&mut self, objects: Vec<Object>) {
        let mut namer = Namer::new(self);
        for mut object in objects {
            object.name = if object.name.is_empty() { namer.after_kind(&object) } else { namer.like(&object.name) };
            self.objects.push(object);
        }
    }
}
