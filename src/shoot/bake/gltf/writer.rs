//! Gathers a bake's frames, and writes them as one scene with one animation.

use std::collections::BTreeMap;
use std::io;

use serde_json::{Value, json};

use super::axes;
use super::container::Container;
use super::keys::Clock;
use super::life::{Label, Life};
use super::scenery::{Camerawork, Journey, POINTER_EXTENSION};
use super::shapes::add_meshes;
use super::size::{BYTES_PER_KEY, Size};
use crate::shoot::bake::contents::{Cast, Finish, GENERATOR, Sample, sun_rotation};
use crate::shoot::bake::pieces::Pieces;

const LIGHTS_EXTENSION: &str = "KHR_lights_punctual";
/// Blender makes a sun of strength 3 of this.
const SUN_LUX: u32 = 2049;

pub struct GltfWriter {
    /// Whether each body has morph targets.
    bends: Vec<bool>,
    frame_count: u32,
    /// By id.
    lives: BTreeMap<u32, Life>,
    /// Of all lives together.
    key_count: u64,
    props: Vec<Journey>,
    cameras: Vec<Camerawork>,
}

impl GltfWriter {
    pub fn new(cast: &Cast) -> Self {
        let mut lives = BTreeMap::new();
        for &(id, body) in &cast.absent {
            lives.insert(id, Life::new(body));
        }
        let props = cast.props.iter().map(|_| Journey::default()).collect();
        let cameras = cast.camera_names.iter().map(|_| Camerawork::default()).collect();
        let bends = cast.bodies.iter().map(|body| body.bends).collect();
        Self { bends, frame_count: 0, lives, key_count: 0, props, cameras }
    }

    pub fn record(&mut self, sample: &Sample) {
        let frame = self.frame_count;
        for swimmer in &sample.swimmers {
            let life = self.lives.entry(swimmer.id).or_insert_with(|| Life::new(swimmer.body));
            life.record(frame, swimmer, sample.period, self.bends[swimmer.body]);
        }
        for (journey, placement) in self.props.iter_mut().zip(&sample.props) {
            journey.record(frame, placement);
        }
        for (camera, framing) in self.cameras.iter_mut().zip(&sample.cameras) {
            camera.record(frame, framing);
        }
        self.key_count += sample.swimmers.len() as u64;
        self.frame_count += 1;
    }

    /// So far.
    pub fn size(&self) -> Size {
        let prop_bytes: usize = self.props.iter().map(Journey::bytes).sum();
        let camera_bytes: usize = self.cameras.iter().map(Camerawork::bytes).sum();
        let key_bytes = self.key_count * BYTES_PER_KEY + (prop_bytes + camera_bytes) as u64;
        Size { nodes: self.lives.len() as u64, frames: self.frame_count, key_bytes }
    }

    pub fn write(mut self, cast: &Cast, out: &mut Pieces) -> io::Result<()> {
        let mut container = Container::default();
        let mut clock = Clock::new(cast.frames_per_second);
        // First, so that a body's index is its mesh's.
        add_meshes(&cast.bodies, Finish::SKIN, &mut container);
        add_meshes(&cast.shapes, Finish::MATTE, &mut container);

        let mut children = self.add_cameras(cast, &mut clock, &mut container);
        children.push(add_sun(&mut container));
        children.extend(self.add_set(cast, &mut clock, &mut container));
        children.extend(self.add_schools(cast, &mut clock, &mut container));
        // glTF is in meters. Scaling only the root leaves every position as the trajectory has it.
        let scale = [cast.meters_per_unit; 3];
        let root = container.nodes.add(&json!({ "name": cast.name, "scale": scale, "children": children }));
        container.write(&cast.name, self.top_members(cast, root), out)
    }

    fn top_members(&self, cast: &Cast, root: usize) -> Value {
        let mut extensions = vec![LIGHTS_EXTENSION];
        if self.cameras.iter().any(Camerawork::zooms) {
            extensions.push(POINTER_EXTENSION);
        }
        let sun = json!({ "name": "Sun", "type": "directional", "intensity": SUN_LUX });
        json!({
            "asset": { "version": "2.0", "generator": GENERATOR },
            "extensionsUsed": extensions,
            "extensions": { LIGHTS_EXTENSION: { "lights": [sun] } },
            "scene": 0,
            "scenes": [{
                "name": cast.name,
                "nodes": [root],
                "extras": { "fps": cast.frames_per_second, "frames": self.frame_count },
            }],
        })
    }

    fn add_cameras(&self, cast: &Cast, clock: &mut Clock, container: &mut Container) -> Vec<usize> {
        let sight_meters = cast.sight.map(|units| f64::from(units) * cast.meters_per_unit);
        let named = self.cameras.iter().zip(&cast.camera_names);
        named.map(|(camera, name)| camera.add_node(name, sight_meters, clock, container)).collect()
    }

    fn add_set(&self, cast: &Cast, clock: &mut Clock, container: &mut Container) -> Option<usize> {
        let mut nodes = Vec::new();
        for (journey, prop) in self.props.iter().zip(&cast.props) {
            let node = json!({ "name": prop.name, "mesh": cast.bodies.len() + prop.shape });
            nodes.push(journey.add_node(node, clock, container));
        }
        add_group("Set", &nodes, container)
    }

    /// Gives a node for each body that has swimmers, with those as its children.
    fn add_schools(&mut self, cast: &Cast, clock: &mut Clock, container: &mut Container) -> Vec<usize> {
        let mut schools = vec![Vec::new(); cast.bodies.len()];
        for (id, life) in std::mem::take(&mut self.lives) {
            let body = life.body;
            let name = cast.shark_names.get(&id).cloned().unwrap_or_else(|| format!("{} {id}", cast.bodies[body].name));
            schools[body].push(life.add_node(Label { id, name }, self.frame_count, clock, container));
        }
        let named = cast.bodies.iter().zip(&schools);
        named.filter_map(|(body, nodes)| add_group(&body.name, nodes, container)).collect()
    }
}

fn add_sun(container: &mut Container) -> usize {
    let rotation = axes::aim(sun_rotation()).to_array();
    let extensions = json!({ LIGHTS_EXTENSION: { "light": 0 } });
    container.nodes.add(&json!({ "name": "Sun", "rotation": rotation, "extensions": extensions }))
}

fn add_group(name: &str, children: &[usize], container: &mut Container) -> Option<usize> {
    (!children.is_empty()).then(|| container.nodes.add(&json!({ "name": name, "children": children })))
}
