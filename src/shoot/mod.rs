//! A scene at exact times, as film or as geometry.

mod bake;
mod film;
mod span;
mod take;
mod vantage;

pub use bake::{Bake, BakeFormat, BakeOrder};
pub use film::{Film, FilmFormat, FilmOrder, Size};
pub use span::Span;
pub use vantage::{View, cameras};
