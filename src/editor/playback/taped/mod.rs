//! A recording of real fish in the place of a simulation.

mod headings;
mod screening;
mod seats;
mod stories;
mod tape;

pub use screening::Source;
pub use stories::StorySpan;
pub use tape::Tape;
