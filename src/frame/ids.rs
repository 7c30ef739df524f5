//! The ids of a school's fish.

/// Fish that were added together, and so have consecutive ordinals and ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Batch {
    first_ordinal: u32,
    first_id: u32,
}

/// Gives each ordinal of a school an id that is unique in the run, also when its count changes mid-run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ids {
    /// In order of their ordinals. The first starts at 0, and each ends where the next starts.
    batches: Vec<Batch>,
    count: u32,
}

impl Ids {
    /// Any ids, by ordinal.
    pub fn listed(ids: &[u32]) -> Self {
        let batches = (0..).zip(ids).map(|(first_ordinal, &first_id)| Batch { first_ordinal, first_id });
        Self { batches: batches.collect(), count: ids.len() as u32 }
    }

    /// How many ordinals are in use, by living and eaten fish.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// Gives up the ordinals from `count` on, or adds those below it with ids from `next_id` on.
    pub fn resize(&mut self, count: u32, next_id: &mut u32) {
        self.batches.retain(|batch| batch.first_ordinal < count);
        if count > self.count {
            self.batches.push(Batch { first_ordinal: self.count, first_id: *next_id });
            *next_id = next_id.wrapping_add(count - self.count);
        }
        self.count = count;
    }

    /// `ordinal` must be in use.
    pub fn id(&self, ordinal: u32) -> u32 {
        let later_batches = self.batches.partition_point(|batch| batch.first_ordinal <= ordinal);
        let batch = self.batches[later_batches - 1];
        batch.first_id.wrapping_add(ordinal - batch.first_ordinal)
    }

    /// The ordinal that has this id, if it is one of this school's.
    pub fn ordinal(&self, id: u32) -> Option<u32> {
        let mut end = self.count;
        for batch in self.batches.iter().rev() {
            let place_in_batch = id.wrapping_sub(batch.first_id);
            if place_in_batch < end - batch.first_ordinal {
                return Some(batch.first_ordinal + place_in_batch);
            }
            end = batch.first_ordinal;
        }
        None
    }
}
