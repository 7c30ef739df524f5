//! The scenes that are compiled in.

use super::{Document, Origin};
use crate::format;

pub struct Example {
    pub group: &'static str,
    pub title: &'static str,
    pub file: &'static str,
    pub text: &'static str,
}

macro_rules! examples {
    ($($group:literal: $($title:literal $file:literal),*;)*) => {
        pub const ALL: &[Example] = &[$($(
            Example { group: $group, title: $title, file: $file, text: include_str!(concat!("../../scenes/", $file, ".ron")) }
        ),*),*];
    };
}

examples! {
    "Aquariums": "Reef" "reef", "Three schools" "tank", "Bait ball" "bait-ball", "Obstacle course (2D)" "obstacle-course", "50,000 fish (2D)" "fifty-thousand";
    "Couzin's states": "Swarm (3D)" "swarm-3d", "Torus (3D)" "torus-3d", "Dynamic parallel (3D)" "dynamic-parallel-3d",
        "Highly parallel (3D)" "highly-parallel-3d", "Swarm (2D)" "swarm-2d", "Mill (2D)" "mill-2d", "Parallel (2D)" "parallel-2d";
    "Boids": "Alignment alone" "boids-alignment", "Cohesion alone" "boids-cohesion", "Separation alone" "boids-separation",
        "All three rules" "boids", "Among discs and walls" "boids-obstacles", "Evolution arena" "evolution";
}

/// What the first launch and the link `#3d` show.
pub const FIRST: &str = "reef";
/// What the link `#2d` shows.
pub const FLAT: &str = "obstacle-course";

pub fn open(file: &str) -> Document {
    let example = ALL.iter().find(|example| example.file == file).unwrap_or(&ALL[0]);
    let (scene, comments) = format::read(example.file, example.text.as_bytes()).expect("a test loads every example");
    Document::new(scene, Origin { comments, ..Origin::default() })
}
