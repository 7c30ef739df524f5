//! Gets the bytes of the files that the user has offered as tracks, within the limit on their size.

use std::path::PathBuf;
use std::sync::Arc;

use crate::tracks::{self, MAX_BYTES, Preview, TrackFile, is_track_file, refuse_bytes};
use crate::{format, platform};

/// Where idtracker.ai keeps the frame rate and the body length.
const ATTRIBUTES: &str = "attributes.json";

/// A file or a folder that was dropped or chosen.
#[derive(Clone)]
pub struct Offered {
    pub path: PathBuf,
    /// A browser hands them over, since a path means nothing there.
    pub contents: Option<Arc<[u8]>>,
}

pub struct Loaded {
    pub files: Vec<TrackFile>,
    pub preview: Preview,
}

impl Offered {
    pub fn example() -> Self {
        let TrackFile { name, bytes } = tracks::example();
        Self { path: name.into(), contents: Some(bytes.into()) }
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn size(&self) -> u64 {
        self.contents.as_ref().map_or_else(|| platform::file_size(&self.path), |contents| contents.len() as u64)
    }

    fn problem(&self, error: &std::io::Error) -> String {
        format!("Could not read {}: {error}", self.path.display())
    }
}

/// A scene is known by its text too, since mail and chat programs add `.txt` to its name.
pub fn is_for_tracks(offered: &Offered) -> bool {
    let is_scene = || match &offered.contents {
        Some(contents) => format::is_scene(&offered.path, contents),
        None => format::is_scene_file(&offered.path, platform::read_file),
    };
    offered.path.is_dir() || (is_track_file(&offered.name()) && !is_scene())
}

pub fn load(offered: &[Offered]) -> Result<Loaded, String> {
    let mut listed = Vec::new();
    for one in offered {
        listed.extend(files_of(one)?);
    }
    listed.sort_by(|one, other| one.path.cmp(&other.path));
    listed.dedup_by(|one, other| one.path == other.path);
    refuse_bytes(listed.iter().map(Offered::size).fold(0, u64::saturating_add)).map_err(|error| error.to_string())?;
    let mut files = Vec::new();
    for file in listed {
        let bytes = match &file.contents {
            Some(contents) => contents.to_vec(),
            None => platform::read_file(&file.path, MAX_BYTES).map_err(|error| file.problem(&error))?,
        };
        files.push(TrackFile { name: file.name(), bytes });
    }
    Ok(Loaded { preview: tracks::preview(&files), files })
}

/// Itself with any attributes that lie beside it, or the tracks in it if it is a folder.
fn files_of(offered: &Offered) -> Result<Vec<Offered>, String> {
    if offered.contents.is_some() || !offered.path.is_dir() {
        let beside = Offered { path: offered.path.with_file_name(ATTRIBUTES), contents: None };
        let attributes = (offered.contents.is_none() && beside.path.is_file()).then_some(beside);
        return Ok([offered.clone()].into_iter().chain(attributes).collect());
    }
    let paths = platform::files_in(&offered.path).map_err(|error| offered.problem(&error))?;
    let files = paths.into_iter().map(|path| Offered { path, contents: None });
    let files: Vec<Offered> = files.filter(|file| is_track_file(&file.name())).collect();
    if files.is_empty() {
        return Err(format!("The folder {} has no tracks; choose the one that the files are in", offered.name()));
    }
    Ok(files)
}
