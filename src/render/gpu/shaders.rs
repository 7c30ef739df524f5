//! Says which files make up each shader, and compiles them.

use glam::Vec3;
use three_d::core::{Context, CoreError, Program};

use super::patterns::BRIGHTEST_CAUSTIC;
use crate::render::meshes::{Detail, Material, Mesh, Part, WAVE_CONSTANTS};
use crate::render::picture::{Batch, Picture, Quality, Shade};
use crate::scene::Pattern;

macro_rules! sources {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../../../assets/shaders/", $name))),+)
    };
}

/// What every shader starts with.
const WATER: &str = sources!("shared/water.glsl");

/// Each is a program of its own, since a software renderer works through every branch of one for every pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    /// The three backdrops: water without sides, water with sides, and any water from above.
    Ocean,
    Tank,
    Plan,
    /// What takes no light.
    Flat,
    Stone,
    Seaweed,
    Speck,
    Fish,
    Shark,
}

impl Shader {
    pub fn of_backdrop(picture: &Picture) -> Self {
        match picture {
            Picture { lens, .. } if lens.is_plan => Self::Plan,
            Picture { stage, .. } if stage.world.is_endless() => Self::Ocean,
            _ => Self::Tank,
        }
    }

    pub fn of_batch(batch: Batch) -> Self {
        match batch.material {
            Material::Shadow | Material::Frame | Material::Mote | Material::Plain => Self::Flat,
            Material::Stone | Material::Wall => Self::Stone,
            Material::Seaweed => Self::Seaweed,
            Material::Fish | Material::Ghost if matches!(batch.mesh, Mesh::Fish { detail: Detail::Speck, .. }) => {
                Self::Speck
            }
            Material::Fish | Material::Ghost => Self::Fish,
            Material::Shark => Self::Shark,
        }
    }

    /// For vertices, and for fragments.
    fn sources(self) -> [&'static str; 2] {
        const SCREEN: &str = sources!("backdrops/screen.vert");
        match self {
            Self::Ocean => {
                [SCREEN, sources!("shared/caustics.glsl", "backdrops/backdrop.glsl", "backdrops/ocean.frag")]
            }
            Self::Tank => [SCREEN, sources!("shared/caustics.glsl", "backdrops/backdrop.glsl", "backdrops/tank.frag")],
            Self::Plan => [SCREEN, sources!("shared/caustics.glsl", "backdrops/backdrop.glsl", "backdrops/plan.frag")],
            Self::Flat => [sources!("props/prop.glsl", "props/flat.vert"), sources!("props/flat.frag")],
            Self::Stone => {
                [sources!("props/prop.glsl", "props/stone.vert"), sources!("shared/caustics.glsl", "props/stone.frag")]
            }
            Self::Seaweed => [sources!("props/prop.glsl", "props/seaweed.vert"), sources!("props/seaweed.frag")],
            Self::Speck => [
                sources!("swimmers/swimming.glsl", "swimmers/silver.glsl", "swimmers/speck.vert"),
                sources!("swimmers/speck.frag"),
            ],
            Self::Fish => [
                sources!("swimmers/swimming.glsl", "swimmers/fish.vert"),
                sources!("swimmers/silver.glsl", "swimmers/fish.frag"),
            ],
            Self::Shark => [
                sources!("swimmers/swimming.glsl", "swimmers/shark.vert"),
                sources!("shared/caustics.glsl", "swimmers/shark.frag"),
            ],
        }
    }

    pub fn compile(self, context: &Context, quality: Quality) -> Result<Program, CoreError> {
        let start = definitions(quality) + WATER;
        let [vertex, fragment] = self.sources().map(|source| start.clone() + source);
        Program::from_source(context, &vertex, &fragment)
    }
}

/// The numbers that the shaders share with the code.
fn definitions(quality: Quality) -> String {
    let define = |name: &str, value: String| format!("#define {} {value}\n", name.to_uppercase());
    let Vec3 { x, y, z } = Shade::CELLS.as_vec3();
    let mut lines = vec![
        define("is_full_quality", u8::from(quality == Quality::Full).to_string()),
        define("shade_cells", format!("vec3({x:?}, {y:?}, {z:?})")),
        define("brightest_caustic", format!("{BRIGHTEST_CAUSTIC:?}")),
    ];
    lines.extend(Material::ALL.map(|material| define(&format!("{material:?}"), (material as u8).to_string())));
    lines.extend(Part::ALL.map(|part| define(&format!("{part:?}"), (part as u8).to_string())));
    lines.extend(Pattern::ALL.map(|pattern| define(&format!("{pattern:?}_pattern"), (pattern as u8).to_string())));
    lines.extend(WAVE_CONSTANTS.map(|(name, value)| define(name, format!("{value:?}"))));
    lines.concat()
}
