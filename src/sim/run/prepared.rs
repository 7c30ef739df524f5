//! What a step needs that follows from the scene alone.

use std::collections::HashMap;
use std::sync::Arc;

use super::change::{Cause, Change, is_unchanged};
use crate::geometry::Solid;
use crate::scene::{FishType, FishTypeId, Object, ObjectId, Scene, Trait};
use crate::sim::models::compile;
use crate::sim::schools::GridNeeds;
use crate::sim::sharks::shark_lookout;
use crate::sim::steering::{Body, CompiledModel, Guides};
use crate::sim::surroundings::Obstacles;

/// How the fish of one type swim.
#[derive(Clone)]
pub struct Behavior {
    type_id: FishTypeId,
    pub model: Arc<dyn CompiledModel>,
    pub body: Body,
    /// The indices of the types that it schools with, its own among them.
    pub mates: Vec<usize>,
    /// Whether each fish has zones of its own.
    pub zones_vary: bool,
}

impl Behavior {
    fn new(fish_type: &FishType, scene: &Scene, earlier: &[Self]) -> Self {
        let model = compile(&fish_type.model);
        let earlier = earlier.iter().find(|behavior| behavior.type_id == fish_type.id);
        let body = Body::new(fish_type, &*model, scene, earlier.map(|behavior| &behavior.body));
        let zones_vary = Trait::ALL.into_iter().any(|which| which.is_zone() && fish_type.spread(which) > 0.0);
        Self { type_id: fish_type.id, model, body, mates: scene.mates_of(fish_type), zones_vary }
    }

    pub fn grid_needs(&self) -> GridNeeds {
        GridNeeds { radius: self.model.wide_radius(), nearest: self.body.nearest }
    }
}

/// However it came about, it answers as [`Self::new`] of the present scene does: a restored run depends on that.
#[derive(Clone)]
pub struct Prepared {
    /// One per fish type, in the scene's order.
    pub behaviors: Vec<Behavior>,
    pub obstacles: Arc<Obstacles>,
    /// Those of the solids that block sight.
    pub blinds: Arc<Obstacles>,
    /// The object of each of the obstacles' solids.
    pub solid_objects: Arc<[ObjectId]>,
    pub guides: Arc<Guides>,
}

impl Prepared {
    pub fn new(scene: &Scene) -> Self {
        let behaviors = behaviors(scene, &[]);
        let Solids { objects, all, opaque } = Solids::of(scene, |object| object.solid(&scene.world));
        Self {
            obstacles: Arc::new(Obstacles::new(scene.world, all, farthest_look_ahead(scene, &behaviors))),
            blinds: Arc::new(Obstacles::new(scene.world, opaque, farthest_sight(scene, &behaviors))),
            behaviors,
            solid_objects: objects.into(),
            guides: Arc::new(Guides::new(scene)),
        }
    }

    /// The same for `scene`, which differs from its own, `before`, by `change`. What that leaves alone is shared.
    pub fn updated(&self, before: &Scene, scene: &Scene, change: Change, cause: Cause) -> Self {
        let behaviors = if change.behavior { behaviors(scene, &self.behaviors) } else { self.behaviors.clone() };
        let guides = if change.guides { Arc::new(Guides::new(scene)) } else { self.guides.clone() };
        let solids = change.geometry.then(|| match cause {
            Cause::Edit => Solids::of(scene, |object| object.solid(&scene.world)),
            Cause::Keyframes => self.solids_after(before, scene),
        });
        let solid_objects = solids.as_ref().map_or(self.solid_objects.clone(), |solids| solids.objects[..].into());
        let (all, opaque) = solids.map(|solids| (solids.all, solids.opaque)).unzip();
        let rebuilt = |old: &Arc<Obstacles>, solids: Option<Vec<Solid>>, margin: f32| {
            if solids.is_none() && margin == old.margin() {
                return old.clone();
            }
            let solids = solids.unwrap_or_else(|| old.solids.clone());
            Arc::new(match cause {
                Cause::Edit => Obstacles::new(scene.world, solids, margin),
                Cause::Keyframes => old.following(scene.world, solids, margin),
            })
        };
        let obstacles = rebuilt(&self.obstacles, all, farthest_look_ahead(scene, &behaviors));
        let blinds = rebuilt(&self.blinds, opaque, farthest_sight(scene, &behaviors));
        Self { behaviors, obstacles, blinds, solid_objects, guides }
    }

    /// Only the objects that differ from their own in `before` are asked for theirs.
    fn solids_after(&self, before: &Scene, scene: &Scene) -> Solids {
        let mut old_objects = before.objects.iter();
        let mut old_solids = self.solid_objects.iter().zip(&self.obstacles.solids).peekable();
        Solids::of(scene, |object| {
            let is_as_before = old_objects.next().is_some_and(|old| is_unchanged(old, object));
            let (_, old_solid) = old_solids.next_if(|(id, _)| **id == object.id)?;
            if is_as_before { Some(old_solid.clone()) } else { object.solid(&scene.world) }
        })
    }

    /// Its solid for each of `objects`, if it has one.
    pub fn solids_of(&self, objects: &[ObjectId]) -> Vec<Option<&Solid>> {
        if *self.solid_objects == *objects {
            return self.obstacles.solids.iter().map(Some).collect();
        }
        let by_id: HashMap<&ObjectId, &Solid> = self.solid_objects.iter().zip(&self.obstacles.solids).collect();
        objects.iter().map(|id| by_id.get(id).copied()).collect()
    }

    /// Whether fish that are sorted for `other`'s searches are sorted for this one's too.
    pub fn sorts_as(&self, other: &Self) -> bool {
        let needs = |behavior: &Behavior| (behavior.model.near_radius(), behavior.grid_needs());
        self.behaviors.iter().map(needs).eq(other.behaviors.iter().map(needs))
    }
}

fn behaviors(scene: &Scene, earlier: &[Behavior]) -> Vec<Behavior> {
    scene.fish_types.iter().map(|fish_type| Behavior::new(fish_type, scene, earlier)).collect()
}

/// The solids of a scene, in its order.
#[derive(Default)]
struct Solids {
    /// The object of each of `all`.
    objects: Vec<ObjectId>,
    all: Vec<Solid>,
    opaque: Vec<Solid>,
}

impl Solids {
    /// `solid_of` is asked about each object in turn.
    fn of(scene: &Scene, mut solid_of: impl FnMut(&Object) -> Option<Solid>) -> Self {
        let mut solids = Self::default();
        for object in &scene.objects {
            let Some(solid) = solid_of(object) else { continue };
            if object.kind.blocks_sight() {
                solids.opaque.push(solid.clone());
            }
            solids.objects.push(object.id);
            solids.all.push(solid);
        }
        solids
    }
}

fn farthest_look_ahead(scene: &Scene, behaviors: &[Behavior]) -> f32 {
    let of_fish = behaviors.iter().map(|behavior| behavior.model.look_ahead(&behavior.body));
    let of_sharks = scene.sharks().map(|(_, shark)| shark_lookout(shark, scene).reach());
    of_fish.chain(of_sharks).fold(0.0, f32::max)
}

/// How far typical fish look at others and at sharks. A longer look is answered too, only more slowly.
fn farthest_sight(scene: &Scene, behaviors: &[Behavior]) -> f32 {
    let longest_spine = scene.sharks().map(|(_, shark)| shark.half_spine()).fold(0.0, f32::max);
    let sight = |behavior: &Behavior| behavior.model.reach().max(behavior.body.wariness.flee_radius + longest_spine);
    behaviors.iter().map(sight).fold(0.0, f32::max)
}
