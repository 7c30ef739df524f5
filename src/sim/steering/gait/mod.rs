//! How a body moves: the limits on its turn and its pitch, its stamina, and its changes of pace.

mod pitch;
mod stamina;
mod surge;
mod turn;

pub use pitch::PitchLimit;
pub use stamina::{Reserve, Stamina};
pub use surge::Surge;
pub use turn::{TurnLimit, TurnLimits};
