//! Every mesh that is drawn, as plain triangle lists, and the materials that shade them.

mod anatomy;
mod fish;
mod material;
mod mesh;
mod primitives;
mod shark;
mod vertices;

pub use fish::Detail;
pub use material::Material;
pub use mesh::{Mesh, Template};
pub use vertices::{Vertex, Vertices};
