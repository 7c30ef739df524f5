//! Tells which things of a scene that was read afresh are the things of an earlier one. Files hold no ids.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use super::names::stem;
use crate::scene::document::Scene;
use crate::scene::fish::FishType;
use crate::scene::objects::Object;

impl Scene {
    /// Whether the two would be saved as the same text: `==`, but blind to ids.
    pub fn has_same_content(&self, other: &Self) -> bool {
        let mut copy = self.clone();
        for (own, theirs) in copy.fish_types.iter_mut().zip(&other.fish_types) {
            own.id = theirs.id;
        }
        for (own, theirs) in copy.objects.iter_mut().zip(&other.objects) {
            own.id = theirs.id;
        }
        copy == *other
    }

    /// Whether the two list the very same fish types and objects, whatever was changed about them.
    pub fn has_ids_of(&self, other: &Self) -> bool {
        let type_id = |fish_type: &FishType| fish_type.id;
        let object_id = |object: &Object| object.id;
        self.fish_types.iter().map(type_id).eq(other.fish_types.iter().map(type_id))
            && self.objects.iter().map(object_id).eq(other.objects.iter().map(object_id))
    }

    /// Gives each fish type and object the id of the one in `earlier` that it is a new version of.
    pub fn inherit_ids(&mut self, earlier: &Self) {
        let mut types = Pairing::new(&self.fish_types, &earlier.fish_types);
        types.pair_by(|_, fish_type| Some(fish_type.id));
        types.pair_by(|_, fish_type| Some(fish_type.name.as_str()));
        if self.fish_types.len() == earlier.fish_types.len() {
            // It was renamed where it stands.
            types.pair_by(|index, _| Some(index));
        }
        let partners = types.partners;
        for (fish_type, partner) in self.fish_types.iter_mut().zip(partners) {
            if let Some(index) = partner {
                fish_type.id = earlier.fish_types[index].id;
            }
        }

        let mut objects = Pairing::new(&self.objects, &earlier.objects);
        objects.pair_by(|_, object| Some(object.id));
        objects.pair_by(|_, object| Some((object.kind.tag(), chosen_name(object)?)));
        // In a file that names nothing, "Shark 1" is another shark once the first is removed. Its place says more.
        objects.pair_by(|_, object| Some((object.kind.tag(), object.transform.position.to_array().map(f32::to_bits))));
        objects.pair_by(|_, object| Some((object.kind.tag(), object.name.as_str())));
        objects.pair_by(|index, object| Some((object.kind.tag(), index)));
        let partners = objects.partners;
        for (object, partner) in self.objects.iter_mut().zip(partners) {
            if let Some(index) = partner {
                object.id = earlier.objects[index].id;
            }
        }
    }
}

/// The object's name, unless that is only its kind and a number.
fn chosen_name(object: &Object) -> Option<&str> {
    (stem(&object.name) != object.descriptor().label).then_some(&object.name)
}

/// Pairs new items with old ones, one to one, by ever weaker evidence.
struct Pairing<'a, T> {
    new: &'a [T],
    old: &'a [T],
    /// For each new item, the index of its old one.
    partners: Vec<Option<usize>>,
    is_old_paired: Vec<bool>,
}

impl<'a, T> Pairing<'a, T> {
    fn new(new: &'a [T], old: &'a [T]) -> Self {
        Self { new, old, partners: vec![None; new.len()], is_old_paired: vec![false; old.len()] }
    }

    /// Pairs those that are still single and have the same key, in order. `key` gets an item's index too.
    fn pair_by<K: Eq + Hash>(&mut self, key: impl Fn(usize, &'a T) -> Option<K>) {
        let mut singles: HashMap<K, VecDeque<usize>> = HashMap::new();
        for (index, item) in self.old.iter().enumerate() {
            if !self.is_old_paired[index]
                && let Some(key) = key(index, item)
            {
                singles.entry(key).or_default().push_back(index);
            }
        }
        for (index, item) in self.new.iter().enumerate() {
            if self.partners[index].is_none()
                && let Some(key) = key(index, item)
                && let Some(partner) = singles.get_mut(&key).and_then(VecDeque::pop_front)
            {
                self.partners[index] = Some(partner);
                self.is_old_paired[partner] = true;
            }
        }
    }
}
