//! Why a command ended early, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::path::Path;

pub const WORK_FAILED_STATUS: u8 = 1;
/// The status that clap gives to the mistakes that it finds.
const BAD_USAGE_STATUS: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A bad scene, or work that failed or was interrupted.
    #[error("{0}")]
    Work(String),
    /// Arguments that make no sense, alone or for this scene.
    #[error("{0}")]
    Usage(String),
}

impl Failure {
    pub fn work(error: impl Display) -> Self {
        Self::Work(error.to_string())
    }

    pub fn usage(error: impl Display) -> Self {
        Self::Usage(error.to_string())
    }

    /// For `map_err`: blames an error on the file at `path`.
    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Work(format!("cannot write {}: {error}", path.display()))
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Work(_) => WORK_FAILED_STATUS,
            Self::Usage(_) => BAD_USAGE_STATUS,
        }
    }
}
