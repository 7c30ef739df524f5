//! The scenes that are compiled in.

/// One of the files in `scenes/`.
pub struct Example {
    /// Its heading in the gallery.
    pub group: &'static str,
    pub title: &'static str,
    /// Its file's name, without the extension.
    pub file: &'static str,
    pub text: &'static str,
    /// A JPEG, which `assets/gallery/retake` makes.
    #[cfg(feature = "gui")]
    pub picture: &'static [u8],
}

macro_rules! examples {
    ($($group:literal { $($file:literal: $title:literal,)* })*) => {
        /// In the gallery's order.
        pub const ALL: &[Example] = &[$($(
            Example {
                group: $group,
                title: $title,
                file: $file,
                text: include_str!(concat!("../scenes/", $file, ".ron")),
                #[cfg(feature = "gui")]
                picture: include_bytes!(concat!("../assets/gallery/", $file, ".jpg")),
            },
        )*)*];
    };
}

examples! {
    "To watch, and to build on" {
        "reef": "Reef",
        "tank": "Three schools",
        "bait-ball": "Bait ball",
        "tetras": "Five tetras",
        "obstacle-course": "Obstacle course (2D)",
        "fifty-thousand": "50,000 fish (2D)",
    }
    "To direct a school" {
        "sardine-run": "Sardine run",
        "river": "River",
        "informed": "An informed few",
    }
    "To teach the three rules" {
        "boids-separation": "Separation alone",
        "boids-alignment": "Alignment alone",
        "boids-cohesion": "Cohesion alone",
        "boids": "All three rules",
        "boids-obstacles": "Among discs and walls",
    }
    "To study hunting and evolution" {
        "why-school": "Why school?",
        "confusion": "Confusion",
        "evolution": "Evolution arena",
        "evolution-costly": "Evolution at a price",
    }
    "To study Couzin's collective states" {
        "swarm-2d": "Swarm (2D)",
        "mill-2d": "Mill (2D)",
        "parallel-2d": "Parallel (2D)",
        "swarm-3d": "Swarm (3D)",
        "torus-3d": "Torus (3D)",
        "dynamic-parallel-3d": "Dynamic parallel (3D)",
        "highly-parallel-3d": "Highly parallel (3D)",
        "sorting": "Sorting by speed",
    }
}

/// What the first launch and the link `#3d` show.
pub const FIRST: &str = "reef";
/// What the link `#2d` shows.
const FLAT: &str = "obstacle-course";

/// The example that the fragment of a link such as `#2d` stands for.
pub fn of_fragment(fragment: &str) -> Option<&'static str> {
    match fragment.trim_end_matches(|letter: char| letter.is_ascii_punctuation()) {
        "2d" => Some(FLAT),
        "3d" => Some(FIRST),
        _ => None,
    }
}
