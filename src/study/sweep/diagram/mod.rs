//! A sweep's results as a figure.

mod build;
mod curves;
mod map;
mod view;
mod words;

pub use view::{Diagram, Form, Spot, View};
