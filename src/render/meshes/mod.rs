//! Every mesh that is drawn, as plain triangle lists, and the materials that shade them.

mod material;
mod mesh;
mod noise;
mod primitives;
mod rocks;
mod swimmers;
mod vertices;

pub use material::Material;
pub use mesh::Mesh;
pub use noise::noise;
pub use rocks::Carving;
pub use swimmers::{Detail, Part, WAVE_CONSTANTS, sway};
pub use vertices::{Vertex, Vertices};
