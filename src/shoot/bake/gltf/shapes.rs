//! Meshes and their materials.

use glam::Vec3;
use serde_json::{Value, json};

use super::axes;
use super::container::Container;
use crate::shoot::bake::contents::{Finish, Shape};
use crate::shoot::bake::tail::{BENT_SHAPES, Wave};

/// Adds them in their order. Those that bend get morph targets.
pub fn add_meshes(shapes: &[Shape], finish: Finish, container: &mut Container) {
    if shapes.is_empty() {
        return;
    }
    let material = container.materials.add(&json!({
        "name": finish.name,
        // Fins and blades have no thickness.
        "doubleSided": true,
        "pbrMetallicRoughness": { "metallicFactor": finish.metallic, "roughnessFactor": finish.roughness },
    }));
    for Shape { name, mesh, bends } in shapes {
        let mut primitive = json!({
            "attributes": {
                "POSITION": add_vectors(mesh.positions.iter().copied(), container),
                "NORMAL": add_vectors(mesh.normals.iter().copied(), container),
                "COLOR_0": container.add_attribute(&mesh.colors),
            },
            "indices": container.add_indices(&mesh.indices),
            "material": material,
        });
        if *bends {
            primitive["targets"] = add_bent_shapes(&mesh.positions, container);
        }
        container.meshes.add(&json!({ "name": name, "primitives": [primitive] }));
    }
}

fn add_bent_shapes(positions: &[Vec3], container: &mut Container) -> Value {
    let wave = Wave::fitted();
    let add_target = |shape| {
        let offsets = positions.iter().map(|position| Vec3::Y * wave.bend(shape, position.x));
        json!({ "POSITION": add_vectors(offsets, container) })
    };
    (0..BENT_SHAPES).map(add_target).collect()
}

fn add_vectors(vectors: impl Iterator<Item = Vec3>, container: &mut Container) -> usize {
    container.add_attribute(&vectors.map(axes::vector).collect::<Vec<_>>())
}
