//! What happens in a step besides swimming.

use crate::scene::ObjectId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A shark struck, and ate the fish with this id.
    Catch { shark: ObjectId, fish: u32 },
}
