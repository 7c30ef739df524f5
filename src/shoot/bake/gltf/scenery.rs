//! The nodes of props and cameras, which have keys only for what changes.

use glam::{Quat, Vec3};
use serde_json::{Value, json};

use super::axes;
use super::container::{Container, Element, bytes_of};
use super::keys::{Clock, gliding, nearest_to, property};
use crate::geometry::Placement;
use crate::scene::Shot;
use crate::shoot::bake::contents::Framing;

/// The extension that lets a field of view change. A reader without it keeps the first.
pub const POINTER_EXTENSION: &str = "KHR_animation_pointer";

/// One value of `N` numbers in every frame so far.
#[derive(Default)]
struct Track<const N: usize> {
    /// Up to the last frame in which it changed. A thing that stands still has one.
    values: Vec<[f32; N]>,
}

impl<const N: usize> Track<N> {
    fn record(&mut self, frame: u32, value: [f32; N]) {
        if let Some(&held) = self.values.last() {
            if held == value {
                return;
            }
            self.values.resize(frame as usize, held);
        }
        self.values.push(value);
    }

    fn first(&self) -> &[f32] {
        self.values.first().map_or(&[], |value| value)
    }

    fn changes(&self) -> bool {
        self.values.len() > 1
    }

    fn add_channel(&self, target: Value, element: Element, clock: &mut Clock, container: &mut Container) {
        if self.changes() {
            let times = clock.times_of(0..self.values.len() as u32, container);
            let values = container.add_values(bytes_of(self.values.as_flattened().iter().copied()), element);
            container.animate(target, &gliding(times, values));
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(self.values.as_slice())
    }
}

/// Where a node is in each frame.
#[derive(Default)]
pub struct Journey {
    translations: Track<3>,
    rotations: Track<4>,
    scales: Track<3>,
}

impl Journey {
    pub fn record(&mut self, frame: u32, placement: &Placement) {
        let position = axes::vector(placement.position);
        let rotation = axes::rotation(placement.rotation);
        self.record_converted(frame, Placement { position, rotation, scale: axes::scale(placement.scale) });
    }

    fn record_converted(&mut self, frame: u32, placement: Placement) {
        let before = self.rotations.values.last().map_or(Quat::IDENTITY, |&before| Quat::from_array(before));
        self.translations.record(frame, placement.position.to_array());
        self.rotations.record(frame, nearest_to(before, placement.rotation).to_array());
        self.scales.record(frame, placement.scale.to_array());
    }

    pub fn bytes(&self) -> usize {
        self.translations.bytes() + self.rotations.bytes() + self.scales.bytes()
    }

    /// `node` says all but where it is. Gives its index.
    pub fn add_node(&self, mut node: Value, clock: &mut Clock, container: &mut Container) -> usize {
        node["translation"] = self.translations.first().into();
        node["rotation"] = self.rotations.first().into();
        node["scale"] = self.scales.first().into();
        let index = container.nodes.add(&node);
        self.translations.add_channel(property(index, "translation"), Element::VECTOR, clock, container);
        self.rotations.add_channel(property(index, "rotation"), Element::ROTATION, clock, container);
        self.scales.add_channel(property(index, "scale"), Element::VECTOR, clock, container);
        index
    }
}

/// What one camera does.
#[derive(Default)]
pub struct Camerawork {
    journey: Journey,
    fields_of_view_rad: Track<1>,
}

impl Camerawork {
    pub fn record(&mut self, frame: u32, framing: &Framing) {
        let placement =
            Placement { position: axes::vector(framing.eye), rotation: axes::aim(framing.rotation), scale: Vec3::ONE };
        self.journey.record_converted(frame, placement);
        self.fields_of_view_rad.record(frame, [framing.field_of_view_rad]);
    }

    pub fn bytes(&self) -> usize {
        self.journey.bytes() + self.fields_of_view_rad.bytes()
    }

    pub fn zooms(&self) -> bool {
        self.fields_of_view_rad.changes()
    }

    /// `sight_meters` is the nearest and the farthest that it sees. Gives the index of its node.
    pub fn add_node(&self, name: &str, sight_meters: [f64; 2], clock: &mut Clock, container: &mut Container) -> usize {
        let camera = container.cameras.add(&json!({
            "name": name,
            "type": "perspective",
            "perspective": {
                "aspectRatio": Shot::ASPECT,
                "yfov": self.fields_of_view_rad.first().first(),
                "znear": sight_meters[0],
                "zfar": sight_meters[1],
            },
        }));
        let pointer = format!("/cameras/{camera}/perspective/yfov");
        let target = json!({ "path": "pointer", "extensions": { POINTER_EXTENSION: { "pointer": pointer } } });
        self.fields_of_view_rad.add_channel(target, Element::NUMBER, clock, container);
        self.journey.add_node(json!({ "name": name, "camera": camera }), clock, container)
    }
}
