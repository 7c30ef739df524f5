//! A folder with a PNG for each frame.
//!
//! New frames gather in a hidden folder inside it. Only when all are there do they change places with those of an
//! earlier render, which are known by their names. Nothing else in the folder is touched.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::encoder::Encoder;
use super::size::Size;
use crate::export::png_of;
use crate::shoot::span::Span;

/// Not `frame-`, which another program's pictures may well be called.
const PREFIX: &str = "shoal-";
const SUFFIX: &str = ".png";
const LEAST_DIGITS: usize = 5;

/// The fields are dropped in this order, which empties the folder before that is removed.
pub struct Frames {
    incoming: TempDir,
    folder: Folder,
    size: Size,
    digits: usize,
    count: u32,
}

/// One that was made for a film goes again if it stays empty.
struct Folder {
    path: PathBuf,
    is_new: bool,
}

impl Folder {
    fn open(path: &Path) -> io::Result<Self> {
        let is_new = match fs::create_dir(path) {
            Ok(()) => true,
            Err(_) if path.is_dir() => false,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(io::Error::other("it is a file, not a folder"));
            }
            Err(error) => return Err(error),
        };
        Ok(Self { path: path.to_owned(), is_new })
    }

    fn hidden_folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix(".shoal-").suffix(".tmp").tempdir_in(&self.path)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if self.is_new {
            fs::remove_dir(&self.path).ok();
        }
    }
}

impl Frames {
    pub fn create(path: &Path, size: Size, span: Span) -> io::Result<Self> {
        let folder = Folder::open(path)?;
        let digits = (span.frame_count() - 1).to_string().len().max(LEAST_DIGITS);
        Ok(Self { incoming: folder.hidden_folder()?, folder, size, digits, count: 0 })
    }
}

impl Encoder for Frames {
    fn add(&mut self, pixels: Vec<u8>) -> io::Result<()> {
        let name = format!("{PREFIX}{:0digits$}{SUFFIX}", self.count, digits = self.digits);
        let mut file = File::create(self.incoming.path().join(name))?;
        file.write_all(&png_of(&pixels, self.size.sides(), None)?)?;
        // A network's disk may say only now that it is full.
        file.sync_all()?;
        self.count += 1;
        Ok(())
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        let folder = &self.folder.path;
        let mut outgoing = self.folder.hidden_folder()?;
        let outcome = move_frames(folder, outgoing.path()).and_then(|()| move_frames(self.incoming.path(), folder));
        let Err(error) = outcome else { return Ok(()) };
        if move_frames(outgoing.path(), folder).is_err() {
            outgoing.disable_cleanup(true);
            return Err(io::Error::other(format!("{error}; the earlier frames are in {}", outgoing.path().display())));
        }
        Err(error)
    }
}

/// Moves all of them, or none.
fn move_frames(from: &Path, to: &Path) -> io::Result<()> {
    let names = frames_in(from)?;
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(from.join(name), to.join(name)) {
            for name in &names[..moved] {
                fs::rename(to.join(name), from.join(name)).ok();
            }
            return Err(io::Error::new(error.kind(), format!("{}: {error}", name.display())));
        }
    }
    Ok(())
}

fn frames_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(is_frame_name) && !entry.file_type()?.is_dir() {
            names.push(entry.file_name());
        }
    }
    Ok(names)
}

fn is_frame_name(name: &str) -> bool {
    let number = name.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
    number.is_some_and(|digits| digits.len() >= LEAST_DIGITS && digits.bytes().all(|digit| digit.is_ascii_digit()))
}
