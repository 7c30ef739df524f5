//! What an earlier window left.

use std::time::Duration;

use super::keys::{self, Discarded};
use super::stored::Stored;
use crate::editor::document::Document;
use crate::platform::Claim;

/// An entry that no open window is using.
pub struct Leftover {
    pub(super) key: String,
    /// Keeps another window from taking it too.
    pub(super) claim: Claim,
    pub(super) stored: Stored,
    pub document: Document,
}

impl Leftover {
    pub(super) fn read(key: &str, claim: Claim, text: &str) -> Result<Self, String> {
        let stored = Stored::parse(text)?;
        let document = stored.document()?;
        Ok(Self { key: key.to_owned(), claim, stored, document })
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// False if the window was killed or crashed.
    pub fn was_closed(&self) -> bool {
        self.stored.closed
    }

    pub fn is_discarded(&self) -> bool {
        Discarded::parse(&self.key).is_some()
    }

    pub fn age(&self) -> Duration {
        keys::now().saturating_sub(self.stored.written_at())
    }
}
