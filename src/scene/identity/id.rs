//! Ids that outlast edits, undo and reordering.
//!
//! One counter serves the whole process, so an id is never given out twice: a run's past, the undo history and another
//! document cannot mistake one thing for another. Ids are not stored, and no result may depend on their values or order.

use std::sync::atomic::{AtomicU64, Ordering};

fn next() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObjectId(u64);

impl ObjectId {
    pub fn fresh() -> Self {
        Self(next())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FishTypeId(u64);

impl FishTypeId {
    pub fn fresh() -> Self {
        Self(next())
    }
}
