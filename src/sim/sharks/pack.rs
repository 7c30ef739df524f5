//! The sharks together: which are near a point, and what their bodies push aside.

use glam::Vec3;

use super::body::SharkState;
use crate::geometry::Bounds;
use crate::scene::World;
use crate::sim::neighbors::BoxGrid;
use crate::sim::surroundings::Obstacles;

/// How many cells wide a shark's reach is. They are filled anew in every step, so they are few.
const CELLS_PER_SHARK: u32 = 2;
/// What covers rounding: a factor on a reach, and a share of a shark's distance from the origin.
const REACH_MARGIN: f32 = 1.01;
const ROUNDING_PER_UNIT: f32 = 1e-6;

/// The sharks of one moment, each with a reach, so that a fish need not ask all of them.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    sharks: Vec<SharkState>,
    grid: BoxGrid,
}

impl Pack {
    fn new(world: &World, sharks: &[SharkState], reach_of: impl Fn(&SharkState) -> f32) -> Self {
        let box_about = |shark: &SharkState| {
            let rounding = ROUNDING_PER_UNIT * shark.position.abs().max_element();
            Bounds::around([shark.position]).grown(reach_of(shark) * REACH_MARGIN + rounding)
        };
        let boxes: Vec<Bounds> = sharks.iter().map(box_about).collect();
        Self { sharks: sharks.to_vec(), grid: BoxGrid::new(world, &boxes, CELLS_PER_SHARK) }
    }

    /// As fish fear them that flee within `flee_radius` at most.
    pub fn of_threats(world: &World, sharks: &[SharkState], flee_radius: f32) -> Self {
        Self::new(world, sharks, |shark| flee_radius + shark.traits.half_spine())
    }

    /// As they heed each other: within their two lengths.
    pub(super) fn of_rivals(world: &World, sharks: &[SharkState]) -> Self {
        let longest = sharks.iter().map(|shark| shark.traits.length).fold(0.0, f32::max);
        Self::new(world, sharks, |shark| shark.traits.length + longest)
    }

    pub fn is_empty(&self) -> bool {
        self.sharks.is_empty()
    }

    pub(super) fn all(&self) -> &[SharkState] {
        &self.sharks
    }

    /// Sharks in the scene's order, which include all that reach `point`.
    #[inline(always)]
    pub fn near(&self, point: Vec3) -> impl Iterator<Item = &SharkState> {
        self.grid.around(point).iter().map(|&index| &self.sharks[usize::from(index)])
    }
}

/// The sharks as fish bump into them.
pub struct Bodies(Pack);

impl Bodies {
    /// For fish whose own radius is at most `body_radius`.
    pub fn new(world: &World, sharks: &[SharkState], body_radius: f32) -> Self {
        Self(Pack::new(world, sharks, |shark| shark.traits.half_spine() + shark.traits.radius() + body_radius))
    }

    /// Where a fish that swims from `from` to `position` ends up once each body in turn has pushed it aside.
    /// A body that pokes through a solid pushes nobody on the other side.
    #[inline(always)]
    pub fn keep_out(&self, obstacles: &Obstacles, body_radius: f32, from: Vec3, mut position: Vec3) -> Vec3 {
        let Self(Pack { sharks, grid }) = self;
        let world = &obstacles.world;
        let mut left = grid.around(position);
        while let Some(&index) = left.split_off_first() {
            let shark = &sharks[usize::from(index)];
            let offset = world.offset(shark.position, position);
            let reach = shark.traits.half_spine() + shark.traits.radius() + body_radius;
            if offset.length_squared() < reach * reach
                && let Some(push) = shark.expel(offset, body_radius)
                && !obstacles.hides(from, world.offset(from, shark.position))
            {
                position += push;
                // Other sharks may be near where it is now.
                left = grid.around(position);
                left = &left[left.partition_point(|&other| other <= index)..];
            }
        }
        position
    }
}

/// Pushes overlapping sharks apart, each by half, unless there was a solid between them `before` the step.
/// Two count only if they began as rivals, which is twice as far apart as they can touch.
pub(super) fn separate(obstacles: &Obstacles, sharks: &mut [SharkState], before: &[SharkState]) {
    let world = &obstacles.world;
    let unpushed = Pack::of_rivals(world, sharks);
    for (later, shark) in unpushed.sharks.iter().enumerate() {
        let eye = before[later].position;
        let rivals = unpushed.grid.around(shark.position).iter().map(|&index| usize::from(index));
        for earlier in rivals.take_while(|&earlier| earlier < later) {
            if let Some(push) = sharks[later].expel_shark(&sharks[earlier], world)
                && !obstacles.hides(eye, world.offset(eye, before[earlier].position))
            {
                sharks[later].position -= push * 0.5;
                sharks[earlier].position += push * 0.5;
            }
        }
    }
}
