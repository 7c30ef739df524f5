//! Weathered stone. Each shape stays within the spheres that its template collides as.

mod carvings;
mod shapes;

pub use carvings::{Carving, facets};
