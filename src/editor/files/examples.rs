//! The scenes that are compiled in.

use super::scene_file::SceneFile;
use crate::editor::document::Document;
use crate::format;

/// One of the files in `scenes/`.
pub struct Example {
    /// Its heading in the menu.
    pub group: &'static str,
    pub title: &'static str,
    /// Its file's name, without the extension.
    pub file: &'static str,
    pub text: &'static str,
}

macro_rules! examples {
    ($($group:literal { $($file:literal: $title:literal,)* })*) => {
        /// In the menu's order.
        pub const ALL: &[Example] = &[$($(
            Example {
                group: $group,
                title: $title,
                file: $file,
                text: include_str!(concat!("../../../scenes/", $file, ".ron")),
            },
        )*)*];
    };
}

examples! {
    "Aquariums" {
        "reef": "Reef",
        "tank": "Three schools",
        "bait-ball": "Bait ball",
        "obstacle-course": "Obstacle course (2D)",
        "fifty-thousand": "50,000 fish (2D)",
    }
    "Couzin's states" {
        "swarm-3d": "Swarm (3D)",
        "torus-3d": "Torus (3D)",
        "dynamic-parallel-3d": "Dynamic parallel (3D)",
        "highly-parallel-3d": "Highly parallel (3D)",
        "swarm-2d": "Swarm (2D)",
        "mill-2d": "Mill (2D)",
        "parallel-2d": "Parallel (2D)",
    }
    "Boids" {
        "boids-alignment": "Alignment alone",
        "boids-cohesion": "Cohesion alone",
        "boids-separation": "Separation alone",
        "boids": "All three rules",
        "boids-obstacles": "Among discs and walls",
        "evolution": "Evolution arena",
    }
}

/// What the first launch and the link `#3d` show.
pub const FIRST: &str = "reef";
/// What the link `#2d` shows.
pub const FLAT: &str = "obstacle-course";

/// The example with this [`Example::file`], or else the first.
pub fn open(file: &str) -> Document {
    let example = ALL.iter().find(|example| example.file == file).unwrap_or(&ALL[0]);
    let (scene, comments) = format::read(example.file, example.text.as_bytes()).expect("a test loads every example");
    Document::new(scene, SceneFile { comments, ..SceneFile::default() })
}
