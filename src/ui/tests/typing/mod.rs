//! What is typed counts, or is refused with a reason; and keys and fingers on other people's machines.

mod fields;
mod keyboards;
mod shared;
mod taps;
