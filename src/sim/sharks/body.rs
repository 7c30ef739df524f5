//! A shark's body, which is a capsule along its heading, and what it pushes aside.

use glam::Vec3;

use crate::geometry::{left_of, unit_or};
use crate::scene::{Object, ObjectId, Shark, Transform, World};

/// Projecting back and forth between two axes this often comes close to their nearest points.
const PROJECTIONS: usize = 4;

/// A shark as it swims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SharkState {
    /// Unique among the run's fish and sharks.
    pub id: u32,
    pub object: ObjectId,
    /// Its object's settings and transform, as last applied.
    pub traits: Shark,
    pub start: Transform,
    /// Where an edit last put it.
    pub put_at: Vec3,
    pub position: Vec3,
    /// A unit vector.
    pub heading: Vec3,
    pub speed: f32,
    /// The seconds until it can strike again.
    pub pause: f32,
    pub chase: Chase,
}

/// What a shark remembers of its chase. A strike ends it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chase {
    /// The id of the fish that it keeps to, seen or not, while `patience` lasts.
    pub quarry: u32,
    /// In seconds.
    pub patience: f32,
    /// Its recent turns with its prey near, added up: along their axis, and as long as their angle in radians.
    pub circled: Vec3,
    /// Whether it is swimming straight on, to get room for a new run at its quarry.
    pub is_breaking_out: bool,
    /// The seconds for which it has been ready to strike with slow prey near.
    pub thwarted: f32,
}

impl Chase {
    /// For the state hash.
    pub fn numbers(self) -> [f32; 7] {
        let Vec3 { x, y, z } = self.circled;
        [self.quarry as f32, self.patience, x, y, z, self.is_breaking_out.into(), self.thwarted]
    }
}

impl SharkState {
    pub fn at_start(id: u32, object: &Object, traits: Shark, world: &World) -> Self {
        let placement = object.placement(world);
        Self {
            id,
            object: object.id,
            traits,
            start: object.transform,
            put_at: object.transform.position,
            position: placement.position,
            heading: unit_or(world.flatten(placement.rotation * Vec3::X), Vec3::X),
            speed: traits.speed,
            pause: 0.0,
            chase: Chase::default(),
        }
    }

    pub fn is_ready_to_strike(&self) -> bool {
        self.traits.strikes() && self.pause <= 0.0
    }

    /// The vector to a point at `offset` from the shark's center, from the nearest point of its axis.
    #[inline(always)]
    pub fn away_from_spine(&self, offset: Vec3) -> Vec3 {
        let half_spine = self.traits.half_spine();
        let along = offset.dot(self.heading).clamp(-half_spine, half_spine);
        offset - self.heading * along
    }

    /// The move that takes a ball of `radius` at `offset` from the shark's center out of its body.
    #[inline(always)]
    pub(super) fn expel(&self, offset: Vec3, radius: f32) -> Option<Vec3> {
        let away = self.away_from_spine(offset);
        let reach = self.traits.radius() + radius;
        let overlaps = away.length_squared() < reach * reach;
        overlaps.then(|| unit_or(away, left_of(self.heading)) * reach - away)
    }

    /// The move that takes `other` out of this shark's body.
    pub(super) fn expel_shark(&self, other: &Self, world: &World) -> Option<Vec3> {
        let offset = world.offset(self.position, other.position);
        if offset.length() > self.traits.length + other.traits.length {
            return None;
        }
        let mut on_other_spine = offset;
        for _ in 0..PROJECTIONS {
            let on_own_spine = on_other_spine - self.away_from_spine(on_other_spine);
            on_other_spine = on_own_spine - other.away_from_spine(on_own_spine - offset);
        }
        self.expel(on_other_spine, other.traits.radius())
    }
}
