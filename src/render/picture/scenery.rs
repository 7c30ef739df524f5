//! Adds what stands still to a picture: the tank, the props and what drifts.

use std::collections::HashSet;

use glam::Vec3;

use super::batches::{Picture, Shadow};
use crate::geometry::{Flow, Placement};
use crate::render::looks::{Look, PropLook, flow_of};
use crate::render::meshes::{Carving, Material};
use crate::render::motion::Motion;
use crate::scene::{Object, ObjectId};

/// A prop's shadow falls as if from this far above its base.
const CASTING_HEIGHT: f32 = 2.0;
/// No part of a rock is farther from its base than this many times its largest scale.
const ROCK_REACH: f32 = 2.5;
/// The radii on screen, in points, from which a rock gets more triangles.
const FINE_ROCK_FROM: f32 = 150.0;
const MEDIUM_ROCK_FROM: f32 = 18.0;
/// A plant feels the water at this height above its foot, per unit of its scale.
const FEELING_HEIGHT: f32 = 4.0;
/// The speed of water that bends a plant half as far as any can.
const HALF_BENDING_SPEED: f32 = 2.0;

impl Picture {
    pub fn add_scenery(&mut self, motion: &Motion<'_>, selected: &[ObjectId]) {
        self.add_tank();
        self.add_motes();
        let selected: HashSet<ObjectId> = selected.iter().copied().collect();
        let flows: Vec<Flow> = motion.scene.guides().filter_map(|guide| flow_of(guide, &self.stage.world)).collect();
        for object in motion.objects().filter(|object| !object.hidden) {
            if let Look::Prop(look) = Look::of(object, &self.stage.world) {
                self.add_object(object, &look, selected.contains(&object.id), &flows);
            }
        }
    }

    fn carving_for(&self, placement: &Placement) -> Carving {
        let radius = placement.scale.max_element();
        if !self.lens.may_show(placement.position, radius * ROCK_REACH) {
            return Carving::Rough;
        }
        match self.size_for_detail(radius, placement.position) {
            FINE_ROCK_FROM.. => Carving::Fine,
            MEDIUM_ROCK_FROM.. => Carving::Medium,
            _ => Carving::Rough,
        }
    }

    fn add_object(&mut self, object: &Object, look: &PropLook, is_selected: bool, flows: &[Flow]) {
        let placement = self.stage.placement(object, look);
        let highlight = f32::from(is_selected);
        let tint = if look.material == Material::Seaweed { bend(&placement, flows) } else { look.tint };
        let mesh = look.mesh.carved(self.carving_for(&placement));
        self.add_prop(look.material, mesh, &placement, tint.extend(highlight));
        self.add_shadow(Shadow {
            caster: placement.position + Vec3::Z * CASTING_HEIGHT,
            along: placement.rotation * Vec3::X,
            radii: placement.scale.truncate() * look.shadow.spread + look.shadow.margin,
            core: look.shadow.core,
            darkness: look.shadow.darkness,
        });
    }
}

/// Which way and how far the water bends a plant, up to a length of 1. The shader reads it in place of a tint.
fn bend(plant: &Placement, flows: &[Flow]) -> Vec3 {
    let point = plant.position + Vec3::Z * FEELING_HEIGHT * plant.scale.z;
    let velocity: Vec3 = flows.iter().map(|flow| flow.velocity.with_z(0.0) * flow.share_at(point)).sum();
    velocity / (velocity.length() + HALF_BENDING_SPEED)
}
