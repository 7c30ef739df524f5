//! Moves swimmers when an edit changes the water about them.

use std::collections::HashMap;
use std::mem::discriminant;

use glam::Vec3;

use super::prepared::Prepared;
use super::state::State;
use crate::geometry::{Solid, chance, unit_or};
use crate::scene::ObjectId;
use crate::sim::surroundings::{Obstacles, Rescue};

/// Swimmers that leave a plane are spread over this share of the world's height, of which this much counts at most.
const SPREAD_SHARE: f32 = 0.25;
const MOST_SPREAD_HEIGHT: f32 = 40.0;

/// A fish or a shark, to be moved.
struct Swimmer<'a> {
    /// The same in every run of the scene, and different for each swimmer.
    key: u64,
    position: &'a mut Vec3,
    heading: &'a mut Vec3,
}

/// A solid before and after an edit.
struct Shove<'a> {
    from: &'a Solid,
    to: &'a Solid,
}

impl Shove<'_> {
    /// Where it takes a swimmer at `position` that was in its way.
    fn push(&self, position: Vec3) -> Option<Vec3> {
        let sweep = self.from.bound.center.distance(self.to.bound.center) + self.from.bound.radius;
        if self.to.is_within(position, sweep) { self.to.carry(self.from, position) } else { None }
    }
}

impl State {
    fn for_each_swimmer(&mut self, mut visit: impl FnMut(Swimmer<'_>)) {
        for school in &mut self.schools {
            for fish in &mut school.fish {
                let key = (school.key << u32::BITS) | u64::from(fish.ordinal());
                visit(Swimmer { key, position: &mut fish.position, heading: &mut fish.heading });
            }
        }
        for shark in &mut self.sharks {
            visit(Swimmer { key: shark.id.into(), position: &mut shark.position, heading: &mut shark.heading });
        }
    }

    /// Flattens the swimmers, or spreads them about mid-water so that they can leave their plane.
    pub(super) fn change_dimensions(&mut self) {
        let world = self.scene.world;
        let bounds = world.bounds();
        let height = bounds.size().z.min(MOST_SPREAD_HEIGHT);
        self.for_each_swimmer(|swimmer| {
            swimmer.position.z = bounds.center().z + (chance(swimmer.key) - 0.5) * height * SPREAD_SHARE;
            *swimmer.heading = unit_or(world.flatten(*swimmer.heading), Vec3::X);
        });
    }

    /// A solid that moved pushes ahead of it whoever was in its way, so that nobody ends up on its other side.
    pub(super) fn plough(&mut self, before: &Prepared, now: &Prepared) {
        let old_solids: HashMap<ObjectId, &Solid> =
            before.solid_objects.iter().copied().zip(&before.obstacles.solids).collect();
        let mut shoves = Vec::new();
        let mut standing = Vec::new();
        for (object, solid) in now.solid_objects.iter().zip(&now.obstacles.solids) {
            match old_solids.get(object) {
                Some(&old) if old != solid && discriminant(&old.shape) == discriminant(&solid.shape) => {
                    shoves.push(Shove { from: old, to: solid });
                }
                _ => standing.push(solid),
            }
        }
        if shoves.is_empty() {
            return;
        }
        self.for_each_swimmer(|swimmer| {
            for shove in &shoves {
                let Some(pushed) = shove.push(*swimmer.position) else { continue };
                let pushed = now.obstacles.world.flatten(pushed);
                // Squeezed against something that stands still, it has no room: `make_room` takes over.
                if now.obstacles.is_free(pushed) && !is_blocked(&standing, *swimmer.position, pushed) {
                    *swimmer.position = pushed;
                }
            }
        });
    }

    /// Moves every swimmer that is in a solid or outside the world to free water.
    pub(super) fn make_room(&mut self, obstacles: &Obstacles) {
        let mut rescue = Rescue::new(obstacles);
        self.rescue_all(&mut rescue);
        if rescue.found_water_late() {
            self.rescue_all(&mut rescue);
        }
    }

    fn rescue_all(&mut self, rescue: &mut Rescue<'_>) {
        self.for_each_swimmer(|swimmer| *swimmer.position = rescue.place(*swimmer.position, swimmer.key));
    }
}

fn is_blocked(solids: &[&Solid], from: Vec3, to: Vec3) -> bool {
    solids.iter().any(|solid| solid.is_within(from, from.distance(to)) && solid.hit(from, to).is_some())
}
