//! What an evolution has come to, in figures and in words.

mod figures;
mod words;

pub use figures::{comparison_figure, genes_figure, survival_figure};
pub use words::{what_evolved, what_it_gained};
