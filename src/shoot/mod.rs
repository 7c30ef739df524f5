//! A scene at exact times, as film or as geometry.

mod take;

pub use take::Take;
