//! What the user has picked.

use crate::scene::ObjectId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    /// Never empty. While the playhead is before an edit, an object may be only in the past or only in the document.
    Objects(Vec<ObjectId>),
    /// A fish of the run, by id.
    Fish(u32),
}

impl Selection {
    pub fn of(objects: impl IntoIterator<Item = ObjectId>) -> Self {
        let objects: Vec<ObjectId> = objects.into_iter().collect();
        if objects.is_empty() { Self::Nothing } else { Self::Objects(objects) }
    }

    pub fn objects(&self) -> &[ObjectId] {
        if let Self::Objects(objects) = self { objects } else { &[] }
    }

    pub fn fish(&self) -> Option<u32> {
        if let Self::Fish(id) = self { Some(*id) } else { None }
    }

    /// The selection after a click on `object`, which Shift adds or takes out.
    pub fn clicked(&self, object: ObjectId, shift: bool) -> Self {
        if !shift {
            return Self::of([object]);
        }
        let mut objects = self.objects().to_vec();
        if objects.contains(&object) {
            objects.retain(|&other| other != object);
        } else {
            objects.push(object);
        }
        Self::of(objects)
    }
}
