//! The one table of commands. Menus, the toolbar, shortcuts and the help sheet all read it.

mod command;
mod key_names;
mod shortcuts;
mod tool;

pub use command::{Command, entries};
pub use key_names::{command_key_name, shortcut_name};
pub use shortcuts::{FLY_KEYS, take_shortcuts};
pub use tool::Tool;
