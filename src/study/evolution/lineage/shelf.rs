//! The population that is evolving, and those that were set aside for it.

use std::sync::Arc;

use super::record::{Lineage, LineageId};

/// Setting one more aside forgets the oldest.
const MOST_SET_ASIDE: usize = 10;

#[derive(Default)]
pub struct Shelf {
    /// `None` until a generation has ended.
    pub current: Option<Arc<Lineage>>,
    /// The last to be set aside first.
    earlier: Vec<Arc<Lineage>>,
}

impl Shelf {
    pub fn earlier(&self) -> &[Arc<Lineage>] {
        &self.earlier
    }

    /// Each lineage, and whether it is the current one.
    pub fn all(&self) -> impl Iterator<Item = (&Arc<Lineage>, bool)> {
        let earlier = self.earlier.iter().map(|lineage| (lineage, false));
        self.current.iter().map(|lineage| (lineage, true)).chain(earlier)
    }

    /// Adds one that is older than all others. It is the current one if it `was_current` and there is none.
    pub fn add_older(&mut self, lineage: Arc<Lineage>, was_current: bool) {
        if was_current && self.current.is_none() {
            self.current = Some(lineage);
        } else if self.earlier.len() < MOST_SET_ASIDE {
            self.earlier.push(lineage);
        }
    }

    /// Sets a copy of the current one aside, as a lineage of its own.
    pub fn keep_copy(&mut self) {
        let copy = self.current.as_deref().map(|current| Lineage { id: LineageId::fresh(), ..current.clone() });
        self.earlier.splice(..0, copy.map(Arc::new));
        self.earlier.truncate(MOST_SET_ASIDE);
    }

    /// Sets the current one aside, and makes the earlier one with the id `next` current, if there is one.
    pub fn switch_to(&mut self, next: Option<LineageId>) {
        self.earlier.splice(..0, self.current.take());
        self.current = self.earlier.extract_if(.., |lineage| Some(lineage.id) == next).next();
        self.earlier.truncate(MOST_SET_ASIDE);
    }
}
