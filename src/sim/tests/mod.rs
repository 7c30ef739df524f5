//! The engine, held to docs/model.md, to brute force and to its guarantees.

mod containment;
mod determinism;
mod explanation;
mod field;
mod hostile;
mod individuals;
mod reference;
mod schooling;
mod seams;
mod sharks;
mod support;
mod surroundings;
