//! The edit that puts simulated fish where the real ones are.

use std::sync::Arc;

use super::held::ImportedTracks;
use crate::editor::document::{Edit, MAX_KEPT_FISH, new_things};
use crate::frame::Frame;
use crate::scene::params::Parameters;
use crate::scene::{FishType, Pose, Scene, Spawn, in_digits};

/// However fast or slow the real fish are for their size, the scene's pace changes by at most this factor.
const MOST_PACE_FACTOR: f64 = 1000.0;
const DIGITS_KEPT: usize = 3;

impl ImportedTracks {
    /// Starts the first fish type of `scene` as the real fish are in `frame`. Gives the edit, and what to say once it is made.
    pub fn start_from(&self, scene: &Scene, frame: &Frame) -> Result<(Edit, String), String> {
        if !(1..=MAX_KEPT_FISH).contains(&frame.alive()) {
            return Err(format!("A start takes 1 to {MAX_KEPT_FISH} fish, and this frame has {}.", frame.alive()));
        }
        let mut started = scene.clone();
        let is_empty = scene.fish_types.is_empty();
        if is_empty {
            started.fish_types.push(new_things::fish_type(scene));
        }
        let mut notice = format!("{} now starts where the real fish were.", started.fish_types[0].name);
        if !self.lies_in(&scene.world) {
            self.move_into_arena(&mut started);
            notice += " The scene has their tank, size and speed";
            let has_lost_things =
                scene.fish_types.len() > 1 || !scene.objects.is_empty() || scene.is_shot() || !scene.notes.is_empty();
            notice += if has_lost_things { ", and nothing else of its old world." } else { "." };
        } else if is_empty {
            self.match_real_fish(&mut started);
        }
        let real_fish = frame.schools.iter().flat_map(|school| school.fish.iter().flatten());
        let poses = real_fish.map(|fish| Pose { position: fish.position.into(), heading: fish.heading.into() });
        started.fish_types[0].count = frame.alive() as u32;
        started.fish_types[0].spawn = Spawn::Listed(Arc::new(poses.collect()));
        started.mend_references(scene);
        Ok((Edit::Replace(Box::new(started)), notice + " Undo takes it back."))
    }

    /// What stood in the old world, or told of it, has no place in the arena.
    fn move_into_arena(&self, scene: &mut Scene) {
        scene.world = self.clean.facts().world;
        scene.notes.clear();
        scene.objects.clear();
        scene.keyframes = Arc::default();
        scene.duration = 0.0;
        scene.fish_types.truncate(1);
        self.match_real_fish(scene);
    }

    /// Scales lengths and times, so that the first type swims as before, but at the real fish's size and speed.
    fn match_real_fish(&self, scene: &mut Scene) {
        let real = self.tape.fish_type();
        let fish_type: &mut FishType = &mut scene.fish_types[0];
        let size = f64::from(real.length / fish_type.length);
        let speed = f64::from(real.speed / fish_type.calm_speed());
        let pace =
            if speed.is_normal() { (speed / size).clamp(MOST_PACE_FACTOR.recip(), MOST_PACE_FACTOR) } else { 1.0 };
        rescale(fish_type, size, pace);
        rescale(fish_type.model.parameters_mut(), size, pace);
        rescale(scene, size, pace);
    }
}

fn rescale(owner: &mut dyn Parameters, size: f64, pace: f64) {
    for (spec, value) in owner.values() {
        let factor = match spec.unit.trim() {
            "u" => size,
            "u/s" => size * pace,
            "°/s" => pace,
            "s" => pace.recip(),
            _ => continue,
        };
        owner.set_value(
            spec.key,
            in_digits(value * factor, DIGITS_KEPT).clamp(*spec.limits.start(), *spec.limits.end()),
        );
    }
}
