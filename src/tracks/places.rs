//! Where trackers put their files.

use std::io;
use std::path::{Path, PathBuf};

use super::reading::{is_attributes_file, is_track_file};

/// Where to look below a folder, in this order: idtracker.ai's text of a session, the folder itself, and TRex's data.
const TRACK_FOLDERS: [&str; 5] = ["trajectories/trajectories_csv", "trajectories_csv", "trajectories", "", "data"];
/// What idtracker.ai writes beside its tracks.
const ATTRIBUTES_FILES: [&str; 2] = ["attributes.json", "attributes_tidy.json"];
/// macOS and Excel leave files such as ._fish.csv and ~$fish.xlsx.
const LITTER_STARTS: [char; 2] = ['.', '~'];

/// The tracks in `folder`, or where a tracker puts them below it, in order. There is at least one.
pub fn tracks_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    for place in TRACK_FOLDERS.iter().map(|name| folder.join(name)).filter(|place| place.is_dir()) {
        let paths = tracks_right_in(&place).map_err(|error| format!("cannot read {}: {error}", place.display()))?;
        if !paths.is_empty() {
            return Ok(paths);
        }
    }
    Err(format!("{} holds no file of tracks (.csv, .tsv, .txt, .dat, .npy or .npz)", folder.display()))
}

fn tracks_right_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = file_name(&path);
        if is_track_file(&name) && !name.starts_with(LITTER_STARTS) && path.is_file() {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// idtracker.ai's attributes, if they lie beside the first of `paths` and are not among them.
pub fn attributes_beside(paths: &[PathBuf]) -> Option<PathBuf> {
    let has_attributes = paths.iter().any(|path| is_attributes_file(&file_name(path)));
    let first = paths.first().filter(|first| first.is_file() && !has_attributes)?;
    ATTRIBUTES_FILES.iter().map(|name| first.with_file_name(name)).find(|path| path.is_file())
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
