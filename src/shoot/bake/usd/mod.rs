//! USD as text, with one `PointInstancer` for all swimmers.

mod column;
mod instancer;
mod names;
mod scenery;
mod shapes;
mod values;
mod writer;

pub use writer::UsdWriter;
