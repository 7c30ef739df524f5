//! Binary glTF 2.0, with a node for each swimmer.

mod axes;
mod container;
mod keys;
mod life;
mod scenery;
mod shapes;
mod size;
mod writer;

pub use size::Size;
pub use writer::GltfWriter;
