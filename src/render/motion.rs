use glam::Vec3;

use crate::geometry::unit_or;
use crate::scene::{Object, Scene, World};
use crate::sim::{FishView, Frame, SharkState};

/// The place at the share `blend` of a step's way, which may lead across a periodic edge.
#[inline(always)]
pub(super) fn on_the_way(world: &World, from: Vec3, to: Vec3, blend: f32) -> Vec3 {
    to - world.offset(from, to) * (1.0 - blend)
}

/// The swimmers part of the way from one frame to the next.
#[derive(Clone, Copy)]
pub struct Motion<'a> {
    pub before: &'a Frame,
    pub now: &'a Frame,
    pub blend: f32,
    /// Sharks that are being dragged are drawn where this scene has them, without waiting for the run.
    pub held: (&'a Scene, &'a [usize]),
}

impl<'a> Motion<'a> {
    fn between(&self, before: (Vec3, Vec3), now: (Vec3, Vec3)) -> (Vec3, Vec3) {
        let position = on_the_way(&self.now.scene.world, before.0, now.0, self.blend);
        (position, unit_or(before.1.lerp(now.1, self.blend), now.1))
    }

    pub(super) fn fish_before(&self, kind: usize) -> &'a [Option<FishView>] {
        let key = self.now.schools[kind].key;
        self.before.schools.iter().find(|school| school.key == key).map_or(&[], |school| &school.fish)
    }

    pub fn fish(&self, kind: usize, ordinal: u32) -> Option<FishView> {
        let now = (*self.now.schools.get(kind)?.fish.get(ordinal as usize)?)?;
        let before = self.fish_before(kind).get(ordinal as usize).copied().flatten().unwrap_or(now);
        let (position, heading) = self.between((before.position, before.heading), (now.position, now.heading));
        Some(FishView { position, heading, ..now })
    }

    pub fn fish_by_id(&self, id: u32) -> Option<FishView> {
        self.now.locate(id).and_then(|(kind, ordinal)| self.fish(kind, ordinal))
    }

    pub fn sharks(&self) -> impl Iterator<Item = SharkState> {
        self.now.sharks().iter().enumerate().map(|(index, now)| {
            let before = self
                .before
                .sharks()
                .get(index)
                .filter(|before| before.id == now.id && before.traits.position == now.traits.position);
            let before = before.unwrap_or(now);
            let (position, heading) = self.between((before.position, before.heading), (now.position, now.heading));
            let (scene, held) = self.held;
            let in_hand = scene
                .objects
                .get(now.object)
                .filter(|object| held.contains(&now.object) && matches!(object, Object::Shark(_)));
            SharkState {
                position: in_hand.map_or(position, |shark| scene.world.flatten(shark.position())),
                heading,
                ..*now
            }
        })
    }

    /// The object at `index` of `scene`; if it is a shark, where it swims now.
    pub fn object_now(&self, scene: &Scene, index: usize) -> Option<Object> {
        let object = *scene.objects.get(index)?;
        let swimming =
            matches!(object, Object::Shark(_)).then(|| self.sharks().find(|shark| shark.object == index)).flatten();
        let keep_height =
            |position: Vec3| if scene.world.is_flat() { position.with_z(object.position().z) } else { position };
        Some(swimming.map_or(object, |shark| object.moved_to(keep_height(shark.position))))
    }
}
