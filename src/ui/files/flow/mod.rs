//! What happens when the user opens, saves, shares, exports or quits.
//!
//! The methods of [`FileFlow`] are in layers, and each file calls only those before it: `documents`, `asking`, `links`,
//! `visits`, `saving`, `exporting`, `shots`, `importing`, `reloading`, `answers`, `polling`.

mod answers;
mod asking;
mod documents;
mod exporting;
mod importing;
mod links;
mod polling;
mod reloading;
mod saving;
mod shots;
mod visits;

pub use documents::FileFlow;
