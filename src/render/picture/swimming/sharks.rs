//! Adds sharks and their shadows to a picture.

use std::collections::HashSet;

use glam::{Vec2, Vec3};

use super::gaits::{Gaits, Stride};
use crate::render::coloring::SHARK_COLOR;
use crate::render::meshes::{Material, Mesh};
use crate::render::motion::Motion;
use crate::render::picture::batches::{Picture, Shadow};
use crate::render::picture::instances::{Bearing, Swimmer};
use crate::scene::{ObjectId, Pattern};

/// The length on screen, in points, from which a shark gets its fine shape.
const FINE_FROM: f32 = 40.0;
const SELECTED_COLOR: Vec3 = Vec3::new(0.78, 0.66, 0.42);

/// The radii of a shadow, per unit of body length.
const SHADOW_RADII: Vec2 = Vec2::new(0.62, 0.2);
const SHADOW_DARKNESS: f32 = 0.3;
const SHADOW_CORE: f32 = 0.1;

impl Picture {
    pub(super) fn add_sharks(&mut self, motion: &Motion<'_>, selected: &[ObjectId], stride: Stride, gaits: &mut Gaits) {
        let selected: HashSet<ObjectId> = selected.iter().copied().collect();
        let hidden: HashSet<ObjectId> =
            motion.objects().filter(|object| object.hidden).map(|object| object.id).collect();
        for moving in motion.shark_motions() {
            let shark = moving.shown;
            if hidden.contains(&shark.object) {
                continue;
            }
            let length = shark.traits.length;
            let (gait, jaw) = gaits.of_shark(shark.id);
            let swimmer = Swimmer {
                position: shark.position,
                heading: shark.heading,
                length,
                bank_rad: stride.shark_lean(gait, &moving),
                color: if selected.contains(&shark.object) { SELECTED_COLOR } else { SHARK_COLOR },
                luck: 0.0,
            };
            let gape = jaw.follow(&shark, motion.now, stride.seconds);
            let bearing = Bearing { stroke: stride.shark_stroke(gait, &moving), pattern: Pattern::Plain, gape };
            let is_fine = self.size_for_detail(length, shark.position) >= FINE_FROM;
            let mesh = Mesh::Shark { is_fine, from_above: self.lens.is_plan };
            self.instances(Material::Shark, mesh).push_swimmer(swimmer, bearing);
            self.add_shadow(Shadow {
                caster: shark.position,
                along: shark.heading,
                radii: length * SHADOW_RADII,
                core: SHADOW_CORE,
                darkness: SHADOW_DARKNESS,
            });
        }
    }
}
