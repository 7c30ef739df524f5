//! A scene at exact times, as film or as geometry.

mod film;
mod span;
mod take;
mod vantage;

pub use film::{Film, FilmFormat, FilmOrder, Size};
pub use span::Span;
pub use vantage::{View, cameras};
