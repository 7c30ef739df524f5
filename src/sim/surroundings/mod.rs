//! What swimmers keep clear of and bump into: solids, the tank, sharks and each other.

mod areas;
mod avoidance;
mod broad_phase;
mod contacts;
mod obstacles;
mod rescue;
mod screens;
mod sweep;
mod threat;
mod vicinity;

pub use areas::Areas;
pub use avoidance::{Lookout, Way};
pub use contacts::{Contacts, Sizes};
pub use obstacles::Obstacles;
pub use rescue::Rescue;
pub use screens::Screens;
pub use sweep::{Mover, Sweep};
pub use threat::Wariness;
pub use vicinity::Vicinity;
