//! The scenes that these tests share, and how they load one.

use crate::format::{ReadError, read, write};
use crate::scene::Scene;

pub const EVERY_FIELD: &str = include_str!("../../../tests/fixtures/v1/every-field.ron");

/// A small scene to spoil. Tests count on which line each field is in.
pub const CLEAN: &str = r#"Scene(
    version: 2,
    world: (boundary: Tank, min: (-9.0, -9.0, 0.0)),
    fish_types: [(
        name: "Sardine",
        count: 30,
        speed: 3.0,
        model: Couzin(repulsion_radius: 1.0),
    )],
    objects: [Rock(scale: (2.0, 2.0, 2.0))],
)
"#;

pub fn load(text: impl AsRef<[u8]>) -> Result<Scene, ReadError> {
    read("reef.ron", text.as_ref()).map(|(scene, _)| scene)
}

pub fn object_names(scene: &Scene) -> Vec<&str> {
    scene.objects.iter().map(|object| object.name.as_str()).collect()
}

#[track_caller]
pub fn assert_same_content(actual: &Scene, expected: &Scene) {
    assert!(actual.has_same_content(expected), "{}\nis not\n{}", write(actual, ""), write(expected, ""));
}

#[track_caller]
pub fn assert_contains(message: &str, words: &str) {
    assert!(message.contains(words), "{words:?} is not in: {message}");
}
