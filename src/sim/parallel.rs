//! Splits a stage over threads. No result may depend on the split.

use std::ops::Range;

use rayon::prelude::*;

/// The fish in one task. It is the same for any number of threads, so sums over chunks round alike.
pub const CHUNK: usize = 512;

/// Below this many fish, waking threads costs more than it saves.
const WORTH_THREADS: usize = 2048;

fn is_worth_threads(item_count: usize) -> bool {
    item_count >= WORTH_THREADS && rayon::current_num_threads() > 1
}

/// Calls `work` with the index of each chunk's first item, and the chunk.
pub fn for_chunks<T: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) + Sync) {
    if is_worth_threads(items.len()) {
        let chunks = items.par_chunks_mut(CHUNK).enumerate();
        chunks.for_each(|(chunk_index, chunk)| work(chunk_index * CHUNK, chunk));
    } else {
        for (chunk_index, chunk) in items.chunks_mut(CHUNK).enumerate() {
            work(chunk_index * CHUNK, chunk);
        }
    }
}

/// As [`for_chunks`], with the results of `work` in order.
pub fn map_chunks_mut<T: Send, R: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) -> R + Sync) -> Vec<R> {
    let work_on = |(chunk_index, chunk): (usize, &mut [T])| work(chunk_index * CHUNK, chunk);
    if is_worth_threads(items.len()) {
        items.par_chunks_mut(CHUNK).enumerate().map(work_on).collect()
    } else {
        items.chunks_mut(CHUNK).enumerate().map(work_on).collect()
    }
}

/// The results of `work` for each chunk of `0..count`, in order.
pub fn map_chunks<R: Send>(count: usize, work: impl Fn(Range<usize>) -> R + Sync) -> Vec<R> {
    let work_on = |chunk_index: usize| {
        let first = chunk_index * CHUNK;
        work(first..count.min(first + CHUNK))
    };
    let chunk_indices = 0..count.div_ceil(CHUNK);
    if is_worth_threads(count) {
        chunk_indices.into_par_iter().map(work_on).collect()
    } else {
        chunk_indices.map(work_on).collect()
    }
}

/// Runs two jobs that each go over `count` items, side by side if that pays.
pub fn join(count: usize, first_job: impl FnOnce() + Send, second_job: impl FnOnce() + Send) {
    if is_worth_threads(count) {
        rayon::join(first_job, second_job);
    } else {
        first_job();
        second_job();
    }
}
