//! The engine. A step uses only `+ - * /` and `sqrt`, in an order that depends on the state alone,
//! so every machine, thread count and instruction set gets the same bits.

mod avoidance;
mod boids;
mod columns;
mod contacts;
mod couzin;
mod decide;
mod explain;
mod frame;
mod grid;
mod kd_tree;
mod lanes;
mod live_edit;
mod measures;
mod near;
mod noise;
mod obstacles;
mod parallel;
mod school;
mod search;
mod sharks;
mod simulation;
mod spawn;
mod steering;
#[cfg(test)]
mod tests;

pub use avoidance::Field;
pub use explain::{Explanation, Zone};
pub use frame::{FishView, Frame};
pub use measures::{GroupState, Measures};
pub use sharks::SharkState;
pub use simulation::{Simulation, Snapshot};
pub use steering::Rule;
