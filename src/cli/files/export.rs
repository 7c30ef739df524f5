//! A file, pipe or device that results are streamed to.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::guards::{claim, refuse_any_scene, refuse_own_scene, shared_file};
use super::keep::{Keeping, Naming};
use crate::cli::terminal::{Failure, STANDARD_OUTPUT, is_dash, warn};
use crate::export::{Sink, extension_warning};
use crate::platform::files;

/// An export is opened, then started together with the command's others, and then becomes a [`Sink`].
/// Until it is started, dropping it leaves the file system as it was.
pub struct Export {
    path: PathBuf,
    /// `None` for standard output, by whatever name.
    file: Option<File>,
    /// What tells its file from others. `None` for a device, which any number of exports may share.
    identity: Option<Handle>,
    /// Last, so that the file is closed before it is removed.
    made: MadeFile,
}

/// What an export's file is cut back to when it starts.
#[derive(Clone, Copy)]
pub struct Start {
    /// In bytes.
    pub length: u64,
    /// Whether anything that is cut off would be missed.
    pub needs_copy: bool,
}

impl Start {
    pub const EMPTY: Self = Self { length: 0, needs_copy: true };
}

/// The file that opening an export made, if it made one. Dropping this removes it.
struct MadeFile(Option<PathBuf>);

impl Drop for MadeFile {
    fn drop(&mut self) {
        // If it has filled meanwhile, it is another command's.
        if let Some(path) = &self.0
            && fs::metadata(path).is_ok_and(|metadata| metadata.len() == 0)
        {
            fs::remove_file(path).ok();
        }
    }
}

impl Export {
    /// `extensions` are those that this export is written in, and `scene` is the command's own.
    /// A named pipe makes this wait for its reader.
    pub fn open(path: &Path, extensions: &[&str], scene: &Path) -> Result<Self, Failure> {
        let standard_output = Handle::stdout().ok().filter(is_exclusive);
        if is_dash(path) {
            return Ok(Self { path: path.into(), file: None, identity: standard_output, made: MadeFile(None) });
        }
        refuse_own_scene(path, scene)?;
        refuse_any_scene(path)?;
        let is_new = !path.exists();
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.map_err(Failure::writing(path))?;
        let made = MadeFile(files::follow_links(path).ok().filter(|_| is_new));
        if let Some(warning) = extension_warning(path, extensions) {
            warn(warning);
        }
        let identity = file.try_clone().and_then(Handle::from_file).ok().filter(is_exclusive);
        // Opened a second time, a file that standard output goes to would be written over from its start.
        let is_standard_output = identity.is_some() && identity == standard_output;
        Ok(Self { path: path.into(), file: (!is_standard_output).then_some(file), identity, made })
    }

    pub fn is_standard_output(&self) -> bool {
        self.file.is_none()
    }

    /// Keeps other commands from writing to its file. False if it has none, and is a pipe or a device.
    pub fn claim_file(&self) -> Result<bool, Failure> {
        let Some(file) = self.ordinary_file() else { return Ok(false) };
        claim(file, &self.path)?;
        Ok(true)
    }

    /// Cuts the exports' files back, once nothing speaks against any of them and what they hold is kept.
    pub fn start_all(exports: &[(&Self, Start)], keeping: Keeping) -> Result<(), Failure> {
        for (index, (export, _)) in exports.iter().enumerate() {
            if let Some((earlier, _)) = exports[..index].iter().find(|(earlier, _)| earlier.shares_file_with(export)) {
                return Err(shared_file(&earlier.path, &export.path));
            }
        }
        let with_file =
            exports.iter().filter_map(|&(export, start)| Some((export.ordinary_file()?, &*export.path, start)));
        let ordinary: Vec<(&File, &Path, Start)> = with_file.collect();
        for &(file, path, _) in &ordinary {
            claim(file, path)?;
            // On a Windows share, the lock would keep the copy from being read.
            file.unlock().ok();
        }
        for &(file, path, start) in &ordinary {
            if start.needs_copy {
                keeping.keep(&[path], Naming::AfterExtension)?;
            }
            claim(file, path)?;
        }
        for &(file, path, start) in &ordinary {
            cut_back(file, start.length).map_err(Failure::writing(path))?;
        }
        Ok(())
    }

    /// It is compared as it is open, which also sees through a file system that ignores case.
    fn shares_file_with(&self, other: &Self) -> bool {
        let are_both_standard_output = self.is_standard_output() && other.is_standard_output();
        are_both_standard_output || (self.identity.is_some() && self.identity == other.identity)
    }

    /// Its file, unless that is a pipe or a device.
    fn ordinary_file(&self) -> Option<&File> {
        self.file.as_ref().filter(|file| is_ordinary(file))
    }

    pub fn into_sink(mut self) -> Sink {
        self.made.0 = None;
        let name = if is_dash(&self.path) { STANDARD_OUTPUT.into() } else { self.path.display().to_string() };
        match self.file {
            Some(file) => Sink { name, stream: Box::new(file) },
            None => Sink { name, stream: Box::new(io::stdout()) },
        }
    }
}

fn is_ordinary(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

fn cut_back(mut file: &File, length: u64) -> io::Result<()> {
    // Windows can pass a pipe off as an empty file, and a pipe has no length to set.
    if file.metadata()?.len() > 0 {
        file.set_len(length)?;
        file.seek(SeekFrom::End(0))?;
    }
    Ok(())
}

/// Whether two writers would spoil each other's output there, as in a file or a pipe but not in `/dev/null`.
#[cfg(unix)]
fn is_exclusive(handle: &Handle) -> bool {
    use std::os::unix::fs::FileTypeExt;

    handle.as_file().metadata().is_ok_and(|metadata| !metadata.file_type().is_char_device())
}

/// Windows tells only files on a volume apart, and only those have a time of writing.
#[cfg(windows)]
fn is_exclusive(handle: &Handle) -> bool {
    use std::os::windows::fs::MetadataExt;

    handle.as_file().metadata().is_ok_and(|metadata| metadata.last_write_time() != 0)
}
