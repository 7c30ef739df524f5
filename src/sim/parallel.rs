//! Splits a stage over threads, and over turns. No result may depend on either.

use std::ops::Range;

use rayon::prelude::*;
use web_time::Instant;

/// The items in one task of a stage that does little with each. It is the same for any number of threads, so sums over
/// chunks round alike.
pub const CHUNK: usize = 512;
/// With fewer chunks, waking threads costs more than it saves.
const FEWEST_CHUNKS_FOR_THREADS: usize = 6;

/// The fish in one task of a [`Job`]: few enough that a small school keeps threads busy, and more in a large one.
const SMALL_SCHOOL_CHUNK: usize = 128;
const LARGE_SCHOOL: usize = 32 * CHUNK;

fn is_worth_threads(item_count: usize, chunk_size: usize) -> bool {
    item_count >= FEWEST_CHUNKS_FOR_THREADS * chunk_size && rayon::current_num_threads() > 1
}

/// Calls `work` with the index of each chunk's first item, and the chunk.
pub fn for_chunks<T: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) + Sync) {
    if is_worth_threads(items.len(), CHUNK) {
        let chunks = items.par_chunks_mut(CHUNK).enumerate();
        chunks.for_each(|(chunk_index, chunk)| work(chunk_index * CHUNK, chunk));
    } else {
        for (chunk_index, chunk) in items.chunks_mut(CHUNK).enumerate() {
            work(chunk_index * CHUNK, chunk);
        }
    }
}

/// The results of `work` for each chunk of `0..count`, in order.
pub fn map_chunks<R: Send>(count: usize, work: impl Fn(Range<usize>) -> R + Sync) -> Vec<R> {
    let work_on = |chunk_index: usize| {
        let first = chunk_index * CHUNK;
        work(first..count.min(first + CHUNK))
    };
    let chunk_indices = 0..count.div_ceil(CHUNK);
    if is_worth_threads(count, CHUNK) {
        chunk_indices.into_par_iter().map(work_on).collect()
    } else {
        chunk_indices.map(work_on).collect()
    }
}

/// Runs two jobs that each go over `count` items, side by side if that pays.
pub fn join(count: usize, first_job: impl FnOnce() + Send, second_job: impl FnOnce() + Send) {
    if is_worth_threads(count, CHUNK) {
        rayon::join(first_job, second_job);
    } else {
        first_job();
        second_job();
    }
}

/// When work has to break off, if ever.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(pub Option<Instant>);

impl Deadline {
    pub const NEVER: Self = Self(None);

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|instant| Instant::now() >= instant)
    }
}

/// The size of a [`Job`]'s chunks for this many fish.
pub fn chunk_for_fish(count: usize) -> usize {
    if count < LARGE_SCHOOL { SMALL_SCHOOL_CHUNK } else { CHUNK }
}

/// A stage that may take long, and so can break off between its chunks. It holds the results of those that are done.
#[derive(Debug)]
pub struct Job<R>(Vec<Option<R>>);

impl<R> Default for Job<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Send> Job<R> {
    pub fn is_begun(&self) -> bool {
        !self.0.is_empty()
    }

    /// Calls `work` as [`for_chunks`] does, for the chunks that are left: at least one, and more until `deadline`.
    /// Once all are done it gives their results in order, and is ready for other items.
    pub fn resume<T: Send>(
        &mut self,
        items: &mut [T],
        chunk_size: usize,
        deadline: Deadline,
        work: &(dyn Fn(usize, &mut [T]) -> R + Sync),
    ) -> Option<Vec<R>> {
        let Self(results) = self;
        results.resize_with(items.len().div_ceil(chunk_size), || None);
        let first_left = results.iter().position(Option::is_none);
        let work_on = |(chunk_index, (chunk, result)): (usize, (&mut [T], &mut Option<R>))| {
            if result.is_none() && (Some(chunk_index) == first_left || !deadline.has_passed()) {
                *result = Some(work(chunk_index * chunk_size, chunk));
            }
        };
        if is_worth_threads(items.len(), chunk_size) {
            // Chunks differ much in cost, so any one must be free for an idle thread to take.
            items.par_chunks_mut(chunk_size).zip(&mut *results).enumerate().with_max_len(1).for_each(work_on);
        } else {
            items.chunks_mut(chunk_size).zip(&mut *results).enumerate().for_each(work_on);
        }
        results.iter().all(Option::is_some).then(|| results.drain(..).flatten().collect())
    }
}
