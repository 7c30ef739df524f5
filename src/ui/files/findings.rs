//! What a new window makes of the scenes that earlier ones have left.

use crate::editor::{Document, Leftover, Sessions, examples};
use crate::platform::HAS_FILES;

/// In a browser, Back and a restored tab lead to scenes without unsaved changes too. This many of them are kept.
const MOST_SAVED_IN_BROWSER: usize = 20;

/// The stored scene that a new window should carry on with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted<'a> {
    /// That of the window that closed last.
    Latest,
    /// The one with this key, which a tab had before it was reloaded.
    Own(&'a str),
    /// None, since it has a file or a link to open.
    Nothing,
}

#[derive(Default)]
pub struct Findings {
    /// The wanted scene, if it is there.
    pub wanted: Option<Leftover>,
    /// Unsaved scenes to offer.
    pub unsaved: Vec<Leftover>,
    /// A notice about each stored scene that is damaged.
    pub complaints: Vec<String>,
}

impl Findings {
    /// It also removes the leftovers that nobody will want.
    pub fn gather(sessions: &Sessions, wanted: Wanted<'_>) -> Self {
        let (leftovers, complaints) = sessions.leftovers();
        let mut findings = Self { complaints, ..Self::default() };
        // On a desktop, a launch that does not resume leaves the newest saved scene for one that does.
        let mut saved_to_spare = if HAS_FILES { usize::from(wanted != Wanted::Latest) } else { MOST_SAVED_IN_BROWSER };
        for leftover in leftovers {
            if findings.wanted.is_none() && wanted.matches(&leftover) {
                findings.wanted = Some(leftover);
            } else if leftover.document.is_dirty() {
                findings.unsaved.push(leftover);
            } else if saved_to_spare > 0 {
                saved_to_spare -= 1;
            } else {
                sessions.remove(leftover);
            }
        }
        findings
    }
}

impl Wanted<'_> {
    fn matches(self, leftover: &Leftover) -> bool {
        match self {
            // Unsaved work that a crash left is offered in a list instead.
            Self::Latest => leftover.was_closed() || !leftover.document.is_dirty(),
            Self::Own(key) => leftover.key() == key,
            Self::Nothing => false,
        }
    }
}

/// Whether the scene may be what froze or crashed its window, so that it must not be opened unasked.
pub fn is_suspect(leftover: &Leftover) -> bool {
    let is_first_example =
        |document: &Document| examples::open(examples::FIRST).scene().has_same_content(document.scene());
    !leftover.was_closed() && !is_first_example(&leftover.document)
}
