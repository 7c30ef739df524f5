//! What passes between a command and whoever runs it: messages, progress, Ctrl+C and the exit status.

mod console;
mod failure;
mod interrupt;
mod progress;

pub use console::{STANDARD_INPUT, STANDARD_OUTPUT, is_dash, print_aside, print_result, warn};
pub use failure::Failure;
#[cfg(unix)]
pub use interrupt::respect_nohup;
pub use interrupt::{Interrupt, survive_file_size_limit};
pub use progress::{next_pause, progress_bar};
