//! Why tracks could not be read, in words that suit both the editor and the command line.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TracksError {
    file: Option<String>,
    message: String,
    remedy: Option<Remedy>,
    /// The file shows no sign of holding tracks, so it can be passed over if others do.
    is_foreign: bool,
}

/// The setting that may help. Each interface has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Columns,
    Part,
    Scale,
}

impl TracksError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { file: None, message: message.into(), remedy: None, is_foreign: false }
    }

    pub(super) fn of_columns(message: impl Into<String>) -> Self {
        Self::new(message).mended_by(Remedy::Columns)
    }

    pub(super) fn mended_by(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(super) fn foreign(self) -> Self {
        Self { is_foreign: true, ..self }
    }

    pub(super) fn in_file(self, name: &str) -> Self {
        Self { file: Some(name.to_owned()), ..self }
    }

    pub(super) fn is_foreign(&self) -> bool {
        self.is_foreign
    }

    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }
}

impl fmt::Display for TracksError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "{file}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
