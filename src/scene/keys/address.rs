//! Where in a scene a key leads.

use arrayvec::ArrayVec;

use crate::scene::document::Scene;
use crate::scene::identity::ALL_SHARKS;
use crate::scene::params::{Parameters, Spec};
use crate::scene::world::covers_side;

const WORLD: &str = "world";
const EVOLUTION: &str = "evolution";
/// A fish type has the most: its model's, its own and its start's.
const MOST_TABLES: usize = 3;

/// A part of a scene that has parameters. Indices hold only for the version of the scene that they were found in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    FishType(usize),
    AllSharks,
    World,
    Scene,
    Evolution,
    Object(usize),
}

/// One parameter of one owner.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub owner: Owner,
    pub spec: &'static Spec,
}

impl Owner {
    pub(super) fn all(scene: &Scene) -> impl Iterator<Item = Self> + use<> {
        let fish_types = (0..scene.fish_types.len()).map(Self::FishType);
        let objects = (0..scene.objects.len()).map(Self::Object);
        fish_types.chain([Self::AllSharks, Self::World, Self::Scene, Self::Evolution]).chain(objects)
    }

    /// What its keys start with. The scene's own have no such name.
    pub fn name(self, scene: &Scene) -> Option<&str> {
        match self {
            Self::FishType(type_index) => Some(&scene.fish_types[type_index].name),
            Self::AllSharks => Some(ALL_SHARKS),
            Self::World => Some(WORLD),
            Self::Scene => None,
            Self::Evolution => Some(EVOLUTION),
            Self::Object(index) => Some(&scene.objects[index].name),
        }
    }

    /// For all sharks, the first one's.
    pub(super) fn tables(self, scene: &Scene) -> ArrayVec<&dyn Parameters, MOST_TABLES> {
        let mut tables = ArrayVec::<&dyn Parameters, MOST_TABLES>::new();
        match self {
            Self::FishType(type_index) => {
                let fish_type = &scene.fish_types[type_index];
                tables.push(fish_type.model.parameters());
                tables.push(fish_type);
                tables.extend(fish_type.spawn.parameters());
            }
            Self::AllSharks => {
                if let Some((_, first_shark)) = scene.sharks().next() {
                    tables.push(first_shark);
                }
            }
            Self::World => tables.push(&scene.world),
            Self::Scene => tables.push(scene),
            Self::Evolution => tables.push(&scene.evolution),
            Self::Object(index) => {
                tables.push(scene.objects[index].kind.parameters());
                tables.push(&scene.objects[index].transform);
            }
        }
        tables
    }

    /// Each of its parameters.
    pub(super) fn addresses(self, scene: &Scene) -> Vec<Address> {
        let mut specs: Vec<&'static Spec> = Vec::new();
        if self == Self::World {
            specs.extend(scene.world.size_specs());
        }
        for table in self.tables(scene) {
            specs.extend(table.specs());
        }
        if let Self::Object(index) = self {
            specs.retain(|spec| scene.objects[index].descriptor().has(spec));
        }
        specs.into_iter().map(|spec| Address { owner: self, spec }).collect()
    }

    /// The same owner in another version of the scene, if it is still there.
    fn carried(self, before: &Scene, after: &Scene) -> Option<Self> {
        match self {
            Self::FishType(type_index) => {
                let id = before.fish_types[type_index].id;
                after.fish_types.iter().position(|fish_type| fish_type.id == id).map(Self::FishType)
            }
            Self::Object(index) => {
                let id = before.objects[index].id;
                after.objects.iter().position(|object| object.id == id).map(Self::Object)
            }
            Self::AllSharks | Self::World | Self::Scene | Self::Evolution => Some(self),
        }
    }

    fn address_of(self, scene: &Scene, field: &str) -> Option<Address> {
        self.addresses(scene).into_iter().find(|address| address.spec.key == field)
    }
}

impl Address {
    /// Both a name and a field may have dots in them, so each dot is tried, and the longest name wins.
    /// A fish type may be called "world" too; the fields tell the two apart.
    pub fn of(scene: &Scene, key: &str) -> Option<Self> {
        let named = Owner::all(scene).filter_map(|owner| {
            let field = match owner.name(scene) {
                Some(name) => key.strip_prefix(name)?.strip_prefix('.')?,
                None => key,
            };
            owner.address_of(scene, field)
        });
        named.min_by_key(|address| address.spec.key.len())
    }

    pub fn key(self, scene: &Scene) -> String {
        match self.owner.name(scene) {
            Some(name) => format!("{name}.{}", self.spec.key),
            None => self.spec.key.to_owned(),
        }
    }

    /// Such as "Bruce: Position".
    #[cfg(feature = "gui")]
    pub fn title(self, scene: &Scene) -> String {
        let label = self.spec.label;
        self.owner.name(scene).map_or(label.to_owned(), |name| format!("{name}: {label}"))
    }

    /// The same parameter in another version of the scene, if it is still there.
    pub fn carried(self, before: &Scene, after: &Scene) -> Option<Self> {
        self.owner.carried(before, after)?.address_of(after, self.spec.key)
    }

    /// Whether setting this sets `other`: it is the same, `shark.speed` to its `Bruce.speed`, or `world.size` to its
    /// `world.size_x`.
    pub fn covers(self, other: Self, scene: &Scene) -> bool {
        let is_other_a_shark = matches!(other.owner, Owner::Object(index) if scene.objects[index].shark().is_some());
        let covers_owner = self.owner == other.owner || (self.owner == Owner::AllSharks && is_other_a_shark);
        let is_side_of_whole = self.owner == Owner::World && covers_side(self.spec.key, other.spec.key);
        covers_owner && (self.spec.key == other.spec.key || is_side_of_whole)
    }

    pub fn value(self, scene: &Scene) -> f64 {
        let field = self.spec.key;
        let in_table = self.owner.tables(scene).into_iter().find_map(|table| table.value(field));
        in_table.or_else(|| scene.world.size(field)).expect("an address is of a parameter that its owner has")
    }

    /// Stores `value` unchecked.
    pub fn store(self, scene: &mut Scene, value: f64) {
        let field = self.spec.key;
        match self.owner {
            Owner::FishType(type_index) => {
                let fish_type = &mut scene.fish_types[type_index];
                fish_type.model.parameters_mut().set_value(field, value);
                fish_type.set_value(field, value);
                if let Some(start) = fish_type.spawn.parameters_mut() {
                    start.set_value(field, value);
                }
            }
            Owner::AllSharks => {
                for shark in scene.objects.iter_mut().filter_map(|object| object.shark_mut()) {
                    shark.set_value(field, value);
                }
            }
            Owner::World => {
                scene.world.set_value(field, value);
                scene.world.set_size(field, value);
            }
            Owner::Scene => scene.set_value(field, value),
            Owner::Evolution => scene.evolution.set_value(field, value),
            Owner::Object(index) => {
                let object = &mut scene.objects[index];
                object.kind.parameters_mut().set_value(field, value);
                object.transform.set_value(field, value);
            }
        }
    }

    /// Whether it can act on a run of `scene`.
    pub fn is_felt(self, scene: &Scene) -> bool {
        let fish_type = if let Owner::FishType(index) = self.owner { Some(&scene.fish_types[index]) } else { None };
        if self.owner == Owner::AllSharks {
            return scene.sharks().any(|(_, shark)| scene.feels(self.spec, shark, None));
        }
        let table = self.owner.tables(scene).into_iter().find(|table| table.value(self.spec.key).is_some());
        table.is_none_or(|table| scene.feels(self.spec, table, fish_type))
    }
}
