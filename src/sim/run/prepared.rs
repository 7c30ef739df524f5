//! What a step needs that follows from the scene alone.

use std::sync::Arc;

use super::change::Change;
use crate::geometry::Solid;
use crate::scene::{FishType, FishTypeId, ObjectId, Scene, Trait};
use crate::sim::models::compile;
use crate::sim::sharks::shark_lookout;
use crate::sim::steering::{Body, CompiledModel};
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
}

/// However it came about, it is the same as [`Self::new`] of the present scene: a restored run depends on that.
#[derive(Clone)]
pub struct Prepared {
    /// One per fish type, in the scene's order.
    pub behaviors: Vec<Behavior>,
    pub obstacles: Arc<Obstacles>,
    /// Those of the solids that block sight.
    pub blinds: Arc<Obstacles>,
    /// The object of each of the obstacles' solids.
    pub solid_objects: Arc<[ObjectId]>,
}

impl Prepared {
    pub fn new(scene: &Scene) -> Self {
        Self::with_behaviors(scene, behaviors(scene, &[]))
    }

    fn with_behaviors(scene: &Scene, behaviors: Vec<Behavior>) -> Self {
        let solids = scene.objects.iter().filter_map(|object| Some((object.id, object.solid(&scene.world)?)));
        let (solid_objects, solids): (Vec<ObjectId>, Vec<Solid>) = solids.unzip();
        let obstacles = Obstacles::new(scene.world, solids, farthest_look_ahead(scene, &behaviors));
        let opaque = scene.objects.iter().filter(|object| object.kind.blocks_sight());
        let opaque = opaque.filter_map(|object| object.solid(&scene.world)).collect();
        let blinds = Obstacles::new(scene.world, opaque, farthest_sight(scene, &behaviors));
        Self {
            behaviors,
            obstacles: Arc::new(obstacles),
            blinds: Arc::new(blinds),
            solid_objects: solid_objects.into(),
        }
    }

    /// The same for `scene`, which differs by `change`. What that leaves alone is shared.
    pub fn updated(&self, scene: &Scene, change: Change) -> Self {
        let behaviors = if change.behavior { behaviors(scene, &self.behaviors) } else { self.behaviors.clone() };
        if change.geometry {
            return Self::with_behaviors(scene, behaviors);
        }
        let obstacles = with_margin(&self.obstacles, farthest_look_ahead(scene, &behaviors));
        let blinds = with_margin(&self.blinds, farthest_sight(scene, &behaviors));
        Self { behaviors, obstacles, blinds, solid_objects: self.solid_objects.clone() }
    }

    /// Whether fish that are sorted for `other`'s searches are sorted for this one's too.
    pub fn has_radii_of(&self, other: &Self) -> bool {
        let radii = |behavior: &Behavior| [behavior.model.near_radius(), behavior.model.wide_radius()];
        self.behaviors.iter().map(radii).eq(other.behaviors.iter().map(radii))
    }
}

fn behaviors(scene: &Scene, earlier: &[Behavior]) -> Vec<Behavior> {
    scene.fish_types.iter().map(|fish_type| Behavior::new(fish_type, scene, earlier)).collect()
}

fn with_margin(obstacles: &Arc<Obstacles>, margin: f32) -> Arc<Obstacles> {
    if margin == obstacles.margin() {
        return obstacles.clone();
    }
    Arc::new(Obstacles::new(obstacles.world, obstacles.solids.clone(), margin))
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
