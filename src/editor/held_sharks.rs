//! What the run is told of sharks that the user's hand holds, or has put back.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use glam::Vec3;

use crate::frame::Frame;
use crate::scene::{ObjectId, Scene};

/// The run puts a shark wherever its start is moved, so taking back a drag would send it to its old start.
/// Instead the run is given a start where the shark was picked up, until the document's changes or the run restarts.
#[derive(Default)]
pub struct HeldSharks {
    /// Where each of the held sharks swam when it was picked up.
    picked_up_at: HashMap<ObjectId, Vec3>,
    put_back: HashMap<ObjectId, PutBack>,
}

struct PutBack {
    at: Vec3,
    /// The document's start that `at` stands in for.
    start: Vec3,
}

impl HeldSharks {
    /// Notes where `frame` has those of `held` that were not held before.
    pub fn pick_up(&mut self, held: &[ObjectId], frame: &Frame) {
        let held: HashSet<&ObjectId> = held.iter().collect();
        self.picked_up_at.retain(|id, _| held.contains(id));
        for shark in frame.sharks.iter().filter(|shark| held.contains(&shark.object)) {
            self.picked_up_at.entry(shark.object).or_insert(shark.position);
        }
    }

    /// Lets go of the sharks where they were picked up. `document` is as it was before the drag.
    pub fn put_back(&mut self, document: &Scene) {
        for (object, _) in document.sharks() {
            let start = object.transform.position;
            if let Some(at) = self.picked_up_at.remove(&object.id)
                && at != document.world.flatten(start)
            {
                self.put_back.insert(object.id, PutBack { at, start });
            }
        }
    }

    /// Makes `scene` the run's: held sharks have no speed, and those put back start there. Without any it stays shared.
    pub fn adapt(&mut self, scene: &mut Arc<Scene>, held: &[ObjectId]) {
        let starts: HashMap<ObjectId, Vec3> =
            scene.sharks().map(|(object, _)| (object.id, object.transform.position)).collect();
        self.put_back.retain(|id, put_back| starts.get(id) == Some(&put_back.start));
        let held: HashSet<&ObjectId> = held.iter().filter(|id| starts.contains_key(id)).collect();
        if held.is_empty() && self.put_back.is_empty() {
            return;
        }
        for object in &mut Arc::make_mut(scene).objects {
            if let Some(put_back) = self.put_back.get(&object.id) {
                object.transform.position = put_back.at;
            }
            if held.contains(&object.id)
                && let Some(shark) = object.shark_mut()
            {
                shark.speed = 0.0;
            }
        }
    }
}
