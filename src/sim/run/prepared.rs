//! What a step needs that follows from the scene alone.

use std::sync::Arc;

use super::change::Change;
use crate::geometry::Solid;
use crate::scene::{FishType, FishTypeId, ObjectId, Scene};
use crate::sim::models::compile;
use crate::sim::sharks::shark_look_ahead;
use crate::sim::steering::{Body, CompiledModel};
use crate::sim::surroundings::Obstacles;

/// How the fish of one type swim.
#[derive(Clone)]
pub struct Behavior {
    type_id: FishTypeId,
    pub model: Arc<dyn CompiledModel>,
    pub body: Body,
}

impl Behavior {
    fn new(fish_type: &FishType, scene: &Scene, earlier: &[Self]) -> Self {
        let model = compile(&fish_type.model);
        let earlier = earlier.iter().find(|behavior| behavior.type_id == fish_type.id);
        let body = Body::new(fish_type, model.shark_weight(), scene, earlier.map(|behavior| &behavior.body));
        Self { type_id: fish_type.id, model, body }
    }
}

/// However it came about, it is the same as [`Self::new`] of the present scene: a restored run depends on that.
#[derive(Clone)]
pub struct Prepared {
    /// One per fish type, in the scene's order.
    pub behaviors: Vec<Behavior>,
    pub obstacles: Arc<Obstacles>,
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
        Self { behaviors, obstacles: Arc::new(obstacles), solid_objects: solid_objects.into() }
    }

    /// The same for `scene`, which differs by `change`. What that leaves alone is shared.
    pub fn updated(&self, scene: &Scene, change: Change) -> Self {
        let behaviors = if change.behavior { behaviors(scene, &self.behaviors) } else { self.behaviors.clone() };
        if change.geometry {
            return Self::with_behaviors(scene, behaviors);
        }
        let margin = farthest_look_ahead(scene, &behaviors);
        let obstacles = if margin == self.obstacles.margin() {
            self.obstacles.clone()
        } else {
            Arc::new(Obstacles::new(scene.world, self.obstacles.solids.clone(), margin))
        };
        Self { behaviors, obstacles, solid_objects: self.solid_objects.clone() }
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

fn farthest_look_ahead(scene: &Scene, behaviors: &[Behavior]) -> f32 {
    let of_fish = behaviors.iter().map(|behavior| behavior.body.wariness.look_ahead);
    let of_sharks = scene.sharks().map(|(_, shark)| shark_look_ahead(shark, &scene.world));
    of_fish.chain(of_sharks).fold(0.0, f32::max)
}
