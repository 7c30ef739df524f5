//! Splits a stage over threads. No result may depend on the split.

use rayon::prelude::*;

/// The fish in one task.
pub const CHUNK: usize = 512;

/// Below this many fish, waking threads costs more than it saves.
const WORTH_THREADS: usize = 2048;

fn is_worth_threads(items: usize) -> bool {
    items >= WORTH_THREADS && rayon::current_num_threads() > 1
}

/// Calls `work` with each chunk of `items` and the index of its first item.
pub fn for_chunks<T: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) + Sync) {
    if is_worth_threads(items.len()) {
        items.par_chunks_mut(CHUNK).enumerate().for_each(|(i, chunk)| work(i * CHUNK, chunk));
    } else {
        items.chunks_mut(CHUNK).enumerate().for_each(|(i, chunk)| work(i * CHUNK, chunk));
    }
}

/// The results of `work` for each chunk of `0..count`, in order.
pub fn map_chunks<R: Send>(count: usize, work: impl Fn(std::ops::Range<usize>) -> R + Sync) -> Vec<R> {
    let chunk = |i: usize| work(i * CHUNK..((i + 1) * CHUNK).min(count));
    if is_worth_threads(count) {
        (0..count.div_ceil(CHUNK)).into_par_iter().map(chunk).collect()
    } else {
        (0..count.div_ceil(CHUNK)).map(chunk).collect()
    }
}

/// Runs two jobs that each go over `count` items, side by side if that pays.
pub fn join(count: usize, a: impl FnOnce() + Send, b: impl FnOnce() + Send) {
    if is_worth_threads(count) {
        rayon::join(a, b);
    } else {
        a();
        b();
    }
}
