//! Gets the bytes of the files that the user has offered as tracks, within the limit on their size.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::tracks::{
    self, EXTENSIONS, MAX_BYTES, Preview, TrackFile, attributes_beside, file_name, is_track_file, refuse_bytes,
    tracks_in,
};
use crate::{format, platform};

/// This much of a file tells its format.
const SIGNATURE_BYTES: usize = 1 << 16;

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
    /// Of those of `files` that were read from a disk, without any links.
    paths: Vec<PathBuf>,
}

impl Loaded {
    pub fn has_file_at(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.paths.contains(&path))
    }
}

impl Offered {
    pub fn example() -> Self {
        let TrackFile { name, bytes } = tracks::example();
        Self { path: name.into(), contents: Some(bytes.into()) }
    }

    pub fn on_disk(path: PathBuf) -> Self {
        Self { path, contents: None }
    }

    fn name(&self) -> String {
        file_name(&self.path)
    }

    fn size(&self) -> u64 {
        self.contents.as_ref().map_or_else(|| platform::file_size(&self.path), |contents| contents.len() as u64)
    }

    /// Whether it is too large and of a format that is not read anyway, which is then the cause to tell.
    fn is_only_named(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        let is_read = EXTENSIONS.iter().any(|read| extension.eq_ignore_ascii_case(read));
        is_track_file(&self.name()) && !is_read && self.size() > MAX_BYTES as u64 && self.is_binary()
    }

    fn is_binary(&self) -> bool {
        match &self.contents {
            Some(contents) => contents.iter().take(SIGNATURE_BYTES).any(|&byte| byte == 0),
            None => platform::read_file(&self.path, SIGNATURE_BYTES).is_ok_and(|start| start.contains(&0)),
        }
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
        if one.contents.is_none() && one.path.is_dir() {
            listed.extend(tracks_in(&one.path)?.into_iter().map(Offered::on_disk));
        } else {
            listed.push(one.clone());
        }
    }
    listed.sort_by(|one, other| one.path.cmp(&other.path));
    let paths: Vec<PathBuf> = listed.iter().map(|file| file.path.clone()).collect();
    listed.extend(attributes_beside(&paths).map(Offered::on_disk));
    let sizes = listed.iter().filter(|file| !file.is_only_named()).map(Offered::size);
    refuse_bytes(sizes.fold(0, u64::saturating_add)).map_err(|error| error.to_string())?;

    let mut files = Vec::new();
    for file in &listed {
        let limit = if file.is_only_named() { SIGNATURE_BYTES } else { MAX_BYTES };
        let bytes = match &file.contents {
            Some(contents) => contents[..contents.len().min(limit)].to_vec(),
            None => platform::read_file(&file.path, limit).map_err(|error| file.problem(&error))?,
        };
        files.push(TrackFile { name: file.name(), bytes });
    }
    let on_disk = listed.iter().filter(|file| file.contents.is_none());
    let paths = on_disk.filter_map(|file| file.path.canonicalize().ok()).collect();
    Ok(Loaded { preview: tracks::preview(&files), files, paths })
}
