//! The Selection panel.

mod directing;
mod fish;
mod group;
mod object;
mod panel;
mod real_fish;
mod standing;

pub use panel::selection_ui;
