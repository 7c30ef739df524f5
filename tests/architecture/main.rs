//! The rules of docs/architecture.md, held against the source.

mod circles;
mod layout;
mod mentions;
mod module_tree;
mod resolve;
mod rooms;
mod source;
mod tuples;
