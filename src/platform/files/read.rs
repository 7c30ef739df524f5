//! Reading within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Reads at most one byte more than `limit`, so that the caller can tell that a file is too large.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_stream_limited(File::open(path)?, limit)
}

/// As [`read_limited`], from what is already open.
pub fn read_stream_limited(stream: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
