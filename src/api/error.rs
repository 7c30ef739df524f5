//! The library's one error.

use std::fmt::Display;
use std::io;

use crate::format::ReadError;
use crate::scene::keys::KeyError;

/// What could not be read, changed or done. Its text says where and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    line: Option<usize>,
    kind: ErrorKind,
}

/// The sorts of [`Error`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value or a file's contents are wrong.
    Invalid,
    /// The scene has no such key or name.
    Unknown,
    /// A file could not be read or written.
    Io(io::ErrorKind),
}

impl Error {
    pub(super) fn invalid(message: impl ToString) -> Self {
        Self { message: message.to_string(), line: None, kind: ErrorKind::Invalid }
    }

    pub(super) fn unknown(message: impl ToString) -> Self {
        Self { kind: ErrorKind::Unknown, ..Self::invalid(message) }
    }

    pub(super) fn io(message: impl Display, cause: &io::Error) -> Self {
        Self { kind: ErrorKind::Io(cause.kind()), ..Self::invalid(message) }
    }

    pub(super) fn of_key(error: KeyError) -> Self {
        if matches!(error, KeyError::Unknown { .. }) { Self::unknown(error) } else { Self::invalid(error) }
    }

    pub(super) fn of_text(error: ReadError) -> Self {
        Self { line: error.line(), ..Self::invalid(error) }
    }

    /// The line of the scene's text that is at fault, from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Its sort.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}
