//! How an object in the view relates to the same one in the document, which differ while the run is rewound.

use crate::scene::Object;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is drawn as the document has it.
    Current,
    ChangedLater,
    AddedLater,
    RemovedLater,
    /// Neither has it.
    Gone,
}

impl Standing {
    pub fn of(drawn: Option<&Object>, in_document: Option<&Object>) -> Self {
        let Some(drawn) = drawn else {
            return if in_document.is_some() { Self::AddedLater } else { Self::Gone };
        };
        match in_document {
            Some(latest) if latest.transform == drawn.transform && latest.kind == drawn.kind => Self::Current,
            Some(_) => Self::ChangedLater,
            None => Self::RemovedLater,
        }
    }

    /// What to say of a single object.
    pub fn hint(self) -> Option<&'static str> {
        match self {
            Self::Current => None,
            Self::ChangedLater => Some("The view shows an earlier moment."),
            Self::AddedLater => Some("It is not there yet at this moment."),
            Self::RemovedLater => Some("It was removed later in this run."),
            Self::Gone => Some("It is no longer in the scene."),
        }
    }

    /// What to say of `count` objects of a group.
    pub fn group_hint(self, count: usize) -> Option<String> {
        let are = if count == 1 { "is" } else { "are" };
        let were = if count == 1 { "was" } else { "were" };
        match self {
            Self::Current | Self::ChangedLater => self.hint().map(str::to_owned),
            Self::AddedLater => Some(format!("{count} of them {are} not there yet at this moment.")),
            Self::RemovedLater => Some(format!("{count} of them {were} removed later in this run.")),
            Self::Gone => Some(format!("{count} of them {are} no longer in the scene.")),
        }
    }

    pub const ALL: [Self; 5] = [Self::Current, Self::ChangedLater, Self::AddedLater, Self::RemovedLater, Self::Gone];
}
