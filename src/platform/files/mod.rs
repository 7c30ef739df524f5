//! The file system, for the editor and the command line alike.

mod paths;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use paths::{folder_of, follow_links, is_same_file};
pub use read::{read_limited, read_stream_limited};
pub use write::{PendingFile, check_writable, try_claim, write_atomically};
