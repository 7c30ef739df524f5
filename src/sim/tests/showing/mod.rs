//! What the editor is told of a run, held to what the run does.

mod explanation;
mod field;
