//! Keeps the run in step with the document.

mod bearing;
mod detour;
mod evolving;
mod failure;
mod following;
mod held_sharks;
mod real_fish;
mod relay;
mod runs;
mod state;
mod tick;

pub use following::MOST_PINS;
pub use state::Editor;
