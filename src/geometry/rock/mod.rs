//! What rocks collide as: merged hexagonal prisms and an arch, which stand on z = 0 within radius 1 of the z axis.
//!
//! Fish collide with spheres that are fitted to these shapes, so a change to a prism changes runs.

mod arch;
mod fit;
mod prism;
mod templates;

pub use arch::section_at as arch_section;
pub use templates::{BOULDERS, TEMPLATES, Template, template};
