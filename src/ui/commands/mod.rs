//! The one table of commands. Menus, the toolbar, shortcuts and the help sheet all read it.

mod command;
mod shortcuts;
mod tool;

pub use command::{Command, entries};
pub use shortcuts::{FLY_KEYS, take_shortcuts};
pub use tool::Tool;
