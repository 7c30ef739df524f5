//! Parameters addressed by name, such as `Sardine.orientation_radius`, `Bruce.position.x` or `shark.speed`.

mod address;
mod catalog;

pub use address::{Address, Owner};
pub use catalog::{Key, KeyError, all, covers, find, idle_warning, locate, nearest, renamed, set, set_text};
