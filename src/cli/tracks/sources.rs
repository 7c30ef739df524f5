//! Finds and reads the files that a command's paths stand for.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::terminal::{Failure, STANDARD_INPUT, is_dash};
use crate::platform::files;
use crate::tracks::{MAX_BYTES, TrackFile, attributes_beside, file_name, refuse_bytes, tracks_in};

/// Of a file that is not read, this much tells its format.
const SIGNATURE_BYTES: usize = 1 << 16;
const LARGE_UNREAD_EXTENSIONS: [&str; 6] = ["h5", "hdf5", "slp", "mat", "db", "pickle"];

/// Files as they are, the tracks in folders, and idtracker.ai's attributes if they lie beside the first.
pub fn find(given: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut paths = Vec::new();
    for path in given {
        if path.is_dir() {
            paths.extend(tracks_in(path).map_err(Failure::Work)?);
        } else {
            paths.push(path.clone());
        }
    }
    paths.extend(attributes_beside(&paths));
    Ok(paths)
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<TrackFile>, Failure> {
    let size_of = |path: &PathBuf| fs::metadata(path).map_or(0, |metadata| metadata.len());
    refuse_bytes(paths.iter().filter(|path| !is_unread(path)).map(size_of).sum()).map_err(Failure::work)?;
    let mut read = Vec::new();
    for path in paths {
        let limit = if is_unread(path) { SIGNATURE_BYTES } else { MAX_BYTES };
        let bytes = if is_dash(path) {
            files::read_stream_limited(io::stdin(), limit)
        } else {
            files::read_limited(path, limit)
        };
        let bytes = bytes.map_err(reading(path))?;
        // Text under such a name would be cut short.
        let is_cut_text = bytes.len() > limit && limit < MAX_BYTES && !bytes.contains(&0);
        let bytes = if is_cut_text { files::read_limited(path, MAX_BYTES).map_err(reading(path))? } else { bytes };
        read.push(TrackFile { name: name_of(path), bytes });
    }
    Ok(read)
}

fn name_of(path: &Path) -> String {
    if is_dash(path) { STANDARD_INPUT.into() } else { file_name(path) }
}

fn is_unread(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| LARGE_UNREAD_EXTENSIONS.iter().any(|unread| extension.eq_ignore_ascii_case(unread)))
}

fn reading(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Work(format!("cannot read {}: {error}", path.display()))
}
