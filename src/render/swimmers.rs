//! Adds fish and sharks to a picture, between two steps.

use std::collections::HashMap;
use std::f64::consts::TAU;

use glam::Vec3;

use super::ColorBy;
use super::coloring::Painter;
use super::creatures::Detail;
use super::meshes::Mesh;
use super::picture::{Instances, Material, Picture};
use crate::geometry::unit_or;
use crate::scene::{Object, Scene};
use crate::sim::{FishView, Frame, SharkState};

/// The lengths on screen, in points, below which a fish gets a simpler shape, and to which a tiny one is enlarged.
const SIMPLE_BELOW: f32 = 9.0;
const SPECK_BELOW: f32 = 4.5;
const SMALLEST: f32 = 3.0;
const MOST_SHADOWS: usize = 4000;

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
    #[inline]
    fn between(&self, before: (Vec3, Vec3), now: (Vec3, Vec3)) -> (Vec3, Vec3) {
        let position = now.0 - self.now.scene.world.offset(before.0, now.0) * (1.0 - self.blend);
        (position, unit_or(before.1.lerp(now.1, self.blend), now.1))
    }

    fn fish_before(&self, kind: usize) -> &'a [Option<FishView>] {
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

/// How far each swimmer leans into its turn. Fish turn in jerks, so the lean is smoothed over frames.
#[derive(Default)]
pub struct Banks {
    /// By school key; sharks have key 0.
    angles: HashMap<u64, Vec<f32>>,
    seconds: f64,
}

fn push(instances: &mut Instances, (position, heading): (Vec3, Vec3), length: f32, bank: f32, color: Vec3, phase: f32) {
    instances[0].push(position.extend(length).into());
    instances[1].push(heading.extend(bank).into());
    instances[2].push(color.extend(phase).into());
}

impl Picture {
    pub fn add_swimmers(&mut self, motion: &Motion<'_>, color_by: ColorBy, selected: &[usize], banks: &mut Banks) {
        let (scene, from_above) = (&motion.now.scene, self.lens.is_plan);
        let easing =
            1.0 - (-3.0 * (self.seconds - std::mem::replace(&mut banks.seconds, self.seconds)).abs()).exp() as f32;
        let per_second = 1.0 / (motion.now.time() - motion.before.time()).max(1e-6) as f32;
        let lean = |bank: &mut f32, before: Vec3, now: Vec3| {
            *bank += ((before.cross(now).z * per_second * 0.55).clamp(-0.8, 0.8) - *bank) * easing;
            if from_above { *bank * 0.5 } else { *bank }
        };
        let seconds = self.seconds;
        let beat = |speed: f32, length: f32| (seconds * f64::from((speed / length).clamp(0.4, 2.6)) * TAU % TAU) as f32;
        let (painter, casts_shadows) = (Painter::new(color_by, &scene.fish_types), motion.now.alive() <= MOST_SHADOWS);
        let mut by_detail: [Instances; 3] = Default::default();
        banks.angles.retain(|&key, _| key == 0 || motion.now.schools.iter().any(|school| school.key == key));

        for (kind, (school, traits)) in motion.now.schools.iter().zip(&scene.fish_types).enumerate() {
            let (earlier, phase) = (motion.fish_before(kind), beat(traits.speed, traits.length));
            let angles = banks.angles.entry(school.key).or_default();
            angles.resize(school.fish.len(), 0.0);
            for (ordinal, fish) in school.living() {
                let before = earlier.get(ordinal as usize).and_then(Option::as_ref).unwrap_or(fish);
                let pose = motion.between((before.position, before.heading), (fish.position, fish.heading));
                let units_per_point = self.lens.units_per_point(pose.0);
                let length = traits.length.max(SMALLEST * units_per_point);
                if casts_shadows {
                    let blur = (pose.0.z - self.stage.water.min.z).max(0.0) * 0.03;
                    let darkness = 0.2 * traits.length / (traits.length + 4.0 * blur);
                    self.add_shadow(
                        pose.0,
                        pose.1,
                        [traits.length * 0.6 + blur, traits.length * 0.22 + blur],
                        0.0,
                        darkness,
                    );
                }
                if self.may_show(pose.0, length) {
                    let detail = usize::from(length < SIMPLE_BELOW * units_per_point)
                        + usize::from(length < SPECK_BELOW * units_per_point);
                    let bank = lean(&mut angles[ordinal as usize], before.heading, fish.heading);
                    push(
                        &mut by_detail[detail],
                        pose,
                        length,
                        bank,
                        painter.color(kind, fish),
                        phase + (ordinal % 97) as f32 * 2.4,
                    );
                }
            }
        }
        for (detail, instances) in [Detail::Full, Detail::Simple, Detail::Speck].into_iter().zip(by_detail) {
            self.batches.insert((Material::Fish, Mesh::Fish { detail, from_above }), instances);
        }

        let angles = banks.angles.entry(0).or_default();
        angles.resize(motion.now.sharks().len(), 0.0);
        for (index, shark) in motion.sharks().enumerate() {
            let now = motion.now.sharks()[index].heading;
            let bank =
                lean(&mut angles[index], motion.before.sharks().get(index).map_or(now, |before| before.heading), now);
            let color = if selected.contains(&shark.object) {
                Vec3::new(0.78, 0.70, 0.50)
            } else {
                Vec3::new(0.50, 0.56, 0.62)
            };
            let (length, phase) =
                (shark.traits.length, beat(shark.traits.speed * 1.3, shark.traits.length) + index as f32);
            push(
                self.batches.entry((Material::Shark, Mesh::Shark { from_above })).or_default(),
                (shark.position, shark.heading),
                length,
                bank,
                color,
                phase,
            );
            self.add_shadow(shark.position, shark.heading, [length * 0.62, length * 0.2], 0.1, 0.3);
        }
    }

    #[inline]
    fn may_show(&self, center: Vec3, radius: f32) -> bool {
        let (clip, projection) = (self.lens.clip_from_world * center.extend(1.0), &self.lens.clip_from_view);
        clip.x.abs() < clip.w + radius * projection.x_axis.x && clip.y.abs() < clip.w + radius * projection.y_axis.y
    }
}
