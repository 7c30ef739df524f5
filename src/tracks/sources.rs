//! Finds and reads the files that some paths stand for.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::places::{attributes_beside, tracks_in};
use super::reading::{MAX_BYTES, refuse_bytes};

/// Of a file that is not read, this much tells its format.
const SIGNATURE_BYTES: usize = 1 << 16;
const LARGE_UNREAD_EXTENSIONS: [&str; 6] = ["h5", "hdf5", "slp", "mat", "db", "pickle"];

/// Files as they are, the tracks in folders, and idtracker.ai's attributes if they lie beside the first.
pub fn find_sources(given: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    for path in given {
        if path.is_dir() {
            paths.extend(tracks_in(path)?);
        } else {
            paths.push(path.clone());
        }
    }
    paths.extend(attributes_beside(&paths));
    Ok(paths)
}

/// The contents of each of `paths`. `read` gives a file's bytes, up to one more than a limit.
pub fn read_sources(paths: &[PathBuf], read: impl Fn(&Path, usize) -> io::Result<Vec<u8>>) -> io::Result<Vec<Vec<u8>>> {
    let size_of = |path: &PathBuf| fs::metadata(path).map_or(0, |metadata| metadata.len());
    refuse_bytes(paths.iter().filter(|path| !is_unread(path)).map(size_of).sum()).map_err(io::Error::other)?;
    let mut contents = Vec::new();
    for path in paths {
        let limit = if is_unread(path) { SIGNATURE_BYTES } else { MAX_BYTES };
        let bytes = read(path, limit).map_err(reading(path))?;
        // Text under such a name would be cut short.
        let is_cut_text = bytes.len() > limit && limit < MAX_BYTES && !bytes.contains(&0);
        contents.push(if is_cut_text { read(path, MAX_BYTES).map_err(reading(path))? } else { bytes });
    }
    Ok(contents)
}

fn is_unread(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| LARGE_UNREAD_EXTENSIONS.iter().any(|unread| extension.eq_ignore_ascii_case(unread)))
}

fn reading(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot read {}: {error}", path.display()))
}
