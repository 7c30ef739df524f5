//! Where a browser tab is in its history.

/// One entry of a tab's history. It outlasts a reload, and Back and Forward move between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The store's key for the scene that was shown here; `None` on arriving for the first time.
    pub session: Option<String>,
    /// The address's fragment, if it has one.
    pub link: Option<String>,
}
