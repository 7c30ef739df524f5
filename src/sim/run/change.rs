//! What a new version of a scene means to a run.

use crate::scene::{FishType, Object, Scene, Spawn};

/// The kinds of work that an edit calls for. Names, notes, colors, looks, the unit, seaweed and start places call for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// How some fish or shark swims.
    pub behavior: bool,
    /// The world or a solid: where swimmers may be.
    pub geometry: bool,
    /// Who is in the run: the types, their counts, the sharks and where those are put.
    pub population: bool,
    /// A goal, a path or a current, or whom it acts on.
    pub guides: bool,
}

/// Why a scene has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Edit,
    /// Time has passed. The scene has the same types and objects as before, and the sharks have moved already.
    Keyframes,
}

impl Change {
    pub const NOTHING: Self = Self { behavior: false, geometry: false, population: false, guides: false };

    pub fn between(old: &Scene, new: &Scene, cause: Cause) -> Self {
        let has_same_types = same_lists(&old.fish_types, &new.fish_types, |a, b| a.id == b.id);
        let has_same_counts = same_lists(&old.fish_types, &new.fish_types, |a, b| a.count == b.count);
        let swims_the_same = same_lists(&old.fish_types, &new.fish_types, |a, b| swimmer(a) == swimmer(b));
        let has_same_sharks = same_lists(sharks(old), sharks(new), |a, b| a.id == b.id && a.transform == b.transform);
        let has_same_names = same_lists(&old.fish_types, &new.fish_types, |a, b| a.name == b.name);
        let has_same_guides = same_lists(old.guides(), new.guides(), is_unchanged);
        let is_guided = new.guides().next().is_some();
        let hunts_the_same = same_lists(sharks(old), sharks(new), |a, b| a.kind == b.kind);
        let has_same_world = old.world.without_unit() == new.world.without_unit();
        Self {
            // How far a swimmer looks ahead depends on the world.
            behavior: !(swims_the_same && hunts_the_same && has_same_world && old.time_step == new.time_step),
            geometry: !(has_same_world && has_same_solids(old, new)),
            population: !(has_same_types && has_same_counts && (has_same_sharks || cause == Cause::Keyframes)),
            guides: !(has_same_types && has_same_guides) || (is_guided && !(has_same_names && has_same_world)),
        }
    }
}

fn same_lists<T>(
    old: impl IntoIterator<Item = T>,
    new: impl IntoIterator<Item = T>,
    is_same: impl Fn(T, T) -> bool,
) -> bool {
    let mut new = new.into_iter();
    let starts_the_same = old.into_iter().all(|old| new.next().is_some_and(|new| is_same(old, new)));
    starts_the_same && new.next().is_none()
}

/// `fish_type` without what has no bearing on a fish that is swimming. A new field counts until it is listed here.
fn swimmer(fish_type: &FishType) -> FishType {
    FishType { name: String::new(), count: 0, spawn: Spawn::Anywhere, ..fish_type.unpainted() }
}

fn sharks(scene: &Scene) -> impl Iterator<Item = &Object> {
    scene.sharks().map(|(object, _)| object)
}

pub(super) fn is_unchanged(old: &Object, new: &Object) -> bool {
    old.id == new.id && old.transform == new.transform && old.kind == new.kind
}

fn has_same_solids(old: &Scene, new: &Scene) -> bool {
    // Building a solid takes trigonometry, so only objects that differ are asked for theirs.
    let is_solid = |object: &Object| object.solid(&new.world).is_some();
    let is_same_solid = |a: &Object, b: &Object| is_unchanged(a, b) || !(is_solid(a) || is_solid(b));
    if same_lists(&old.objects, &new.objects, is_same_solid) {
        return true;
    }
    let old_solids = old.objects.iter().filter(|object| is_solid(object));
    let new_solids = new.objects.iter().filter(|object| is_solid(object));
    same_lists(old_solids, new_solids, is_unchanged)
}
