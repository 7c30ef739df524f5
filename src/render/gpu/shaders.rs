//! Compiles the shaders.

use three_d::core::{Context, CoreError, Program};

use crate::render::meshes::Material;

macro_rules! source {
    ($name:literal) => {
        include_str!(concat!("../../../assets/shaders/", $name))
    };
}

/// What every shader starts with.
const WATER: &str = source!("water.glsl");
/// A vertex shader has no derivatives, and never calls the shared code that needs them.
const NO_DERIVATIVES: &str = "#define fwidth(p) (p)\n";

pub struct Shaders {
    /// The water, the floor and what lies beyond them.
    pub backdrop: Program,
    prop: Program,
    swimmer: Program,
}

impl Shaders {
    pub fn compile(context: &Context) -> Result<Self, CoreError> {
        Ok(Self {
            backdrop: compile(context, source!("backdrop.vert"), source!("backdrop.frag"))?,
            prop: compile(context, source!("prop.vert"), source!("prop.frag"))?,
            swimmer: compile(context, source!("swimmer.vert"), source!("swimmer.frag"))?,
        })
    }

    pub fn all(&self) -> [&Program; 3] {
        [&self.backdrop, &self.prop, &self.swimmer]
    }

    pub fn for_material(&self, material: Material) -> &Program {
        if material.swims() { &self.swimmer } else { &self.prop }
    }
}

fn compile(context: &Context, vertex: &str, fragment: &str) -> Result<Program, CoreError> {
    let materials = Material::ALL.map(definition).concat();
    let vertex = format!("{materials}{NO_DERIVATIVES}{WATER}{vertex}");
    let fragment = format!("{materials}{WATER}{fragment}");
    Program::from_source(context, &vertex, &fragment)
}

/// The line that gives a material's name its number.
fn definition(material: Material) -> String {
    let name = format!("{material:?}").to_uppercase();
    format!("#define {name} {}\n", material as i32)
}
