//! Adds fish and sharks to a picture, between two steps.

use std::collections::HashMap;
use std::f64::consts::TAU;

use glam::Vec3;

use super::coloring::Painter;
use super::creatures::Detail;
use super::meshes::Mesh;
use super::motion::on_the_way;
use super::picture::{Instances, Material, Picture};
use super::{ColorBy, Motion};

/// The lengths on screen, in points, below which a fish gets a simpler shape, and to which a tiny one is enlarged.
const SIMPLE_BELOW: f32 = 9.0;
const SPECK_BELOW: f32 = 4.5;
const SMALLEST: f32 = 3.0;
const MOST_SHADOWS: usize = 4000;

/// How far each swimmer leans into its turn. Fish turn in jerks, so the lean is smoothed over frames.
#[derive(Default)]
pub struct Banks {
    /// By school key; sharks have key 0.
    angles: HashMap<u64, Vec<f32>>,
    seconds: f64,
}

/// How one frame moves the bank angles on.
#[derive(Clone, Copy)]
struct Leaning {
    easing: f32,
    steps_per_second: f32,
    /// The share of a lean that is drawn.
    shown: f32,
}

impl Leaning {
    #[inline]
    fn lean(self, bank: &mut f32, before: Vec3, now: Vec3) -> f32 {
        *bank += ((before.cross(now).z * self.steps_per_second * 0.55).clamp(-0.8, 0.8) - *bank) * self.easing;
        *bank * self.shown
    }
}

/// The shader normalizes the heading.
#[inline(always)]
fn push(instances: &mut Instances, (position, heading): (Vec3, Vec3), length: f32, bank: f32, color: Vec3, phase: f32) {
    instances[0].push(position.extend(length).into());
    instances[1].push(heading.extend(bank).into());
    instances[2].push(color.extend(phase).into());
}

impl Picture {
    pub fn add_swimmers(&mut self, motion: &Motion<'_>, color_by: ColorBy, selected: &[usize], banks: &mut Banks) {
        let elapsed = (self.seconds - std::mem::replace(&mut banks.seconds, self.seconds)).abs();
        let leaning = Leaning {
            easing: 1.0 - (-3.0 * elapsed).exp() as f32,
            steps_per_second: 1.0 / (motion.now.time() - motion.before.time()).max(1e-6) as f32,
            shown: if self.lens.is_plan { 0.5 } else { 1.0 },
        };
        banks.angles.retain(|&key, _| key == 0 || motion.now.schools.iter().any(|school| school.key == key));
        self.add_fish(motion, &Painter::new(color_by, &motion.now.scene.fish_types), leaning, banks);
        if motion.now.alive() <= MOST_SHADOWS {
            self.add_fish_shadows(motion);
        }
        self.add_sharks(motion, selected, leaning, banks.angles.entry(0).or_default());
    }

    fn tail_phase(&self, speed: f32, length: f32) -> f32 {
        (self.seconds * f64::from((speed / length).clamp(0.4, 2.6)) * TAU % TAU) as f32
    }

    /// This loop is most of a frame's work in a large scene.
    fn add_fish(&mut self, motion: &Motion<'_>, painter: &Painter, leaning: Leaning, banks: &mut Banks) {
        let (lens, world, blend) = (self.lens, motion.now.scene.world, motion.blend);
        let mut by_detail: [Instances; 3] = Default::default();
        by_detail[Detail::Speck as usize][..3].iter_mut().for_each(|values| values.reserve(motion.now.alive()));
        for (kind, (school, traits)) in motion.now.schools.iter().zip(&motion.now.scene.fish_types).enumerate() {
            let (earlier, phase) = (motion.fish_before(kind), self.tail_phase(traits.speed, traits.length));
            let angles = banks.angles.entry(school.key).or_default();
            angles.resize(school.fish.len(), 0.0);
            for (ordinal, fish) in school.living() {
                let before = earlier.get(ordinal as usize).and_then(Option::as_ref).unwrap_or(fish);
                let position = on_the_way(&world, before.position, fish.position, blend);
                let units_per_point = lens.units_per_point(position);
                let length = traits.length.max(SMALLEST * units_per_point);
                if !lens.may_show(position, length) {
                    continue;
                }
                let (pose, color) = ((position, before.heading.lerp(fish.heading, blend)), painter.color(kind, fish));
                if length < SPECK_BELOW * units_per_point {
                    push(&mut by_detail[Detail::Speck as usize], pose, length, 0.0, color, 0.0);
                } else {
                    let detail = if length < SIMPLE_BELOW * units_per_point { Detail::Simple } else { Detail::Full };
                    let bank = leaning.lean(&mut angles[ordinal as usize], before.heading, fish.heading);
                    let own_phase = phase + (ordinal % 97) as f32 * 2.4;
                    push(&mut by_detail[detail as usize], pose, length, bank, color, own_phase);
                }
            }
        }
        for (detail, instances) in [Detail::Full, Detail::Simple, Detail::Speck].into_iter().zip(by_detail) {
            self.batches.insert((Material::Fish, Mesh::Fish { detail, from_above: lens.is_plan }), instances);
        }
    }

    fn add_fish_shadows(&mut self, motion: &Motion<'_>) {
        for (kind, (school, traits)) in motion.now.schools.iter().zip(&motion.now.scene.fish_types).enumerate() {
            for fish in school.living().filter_map(|(ordinal, _)| motion.fish(kind, ordinal)) {
                let (length, blur) = (traits.length, (fish.position.z - self.stage.water.min.z).max(0.0) * 0.03);
                let radii = [length * 0.6 + blur, length * 0.22 + blur];
                self.add_shadow(fish.position, fish.heading, radii, 0.0, 0.2 * length / (length + 4.0 * blur));
            }
        }
    }

    fn add_sharks(&mut self, motion: &Motion<'_>, selected: &[usize], leaning: Leaning, angles: &mut Vec<f32>) {
        angles.resize(motion.now.sharks().len(), 0.0);
        for (index, shark) in motion.sharks().enumerate() {
            let now = motion.now.sharks()[index].heading;
            let before = motion.before.sharks().get(index).map_or(now, |before| before.heading);
            let (bank, length) = (leaning.lean(&mut angles[index], before, now), shark.traits.length);
            let color = if selected.contains(&shark.object) { [0.78, 0.70, 0.50] } else { [0.50, 0.56, 0.62] };
            let phase = self.tail_phase(shark.traits.speed * 1.3, length) + index as f32;
            let batch = self.batches.entry((Material::Shark, Mesh::Shark { from_above: self.lens.is_plan }));
            push(batch.or_default(), (shark.position, shark.heading), length, bank, color.into(), phase);
            self.add_shadow(shark.position, shark.heading, [length * 0.62, length * 0.2], 0.1, 0.3);
        }
    }
}
