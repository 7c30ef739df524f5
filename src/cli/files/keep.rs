//! Keeping a copy of what a command is about to replace.
//!
//! Copies are numbered upwards and are never changed or removed. They are copies, where a rename would be quicker, so
//! that the file stays the one that its links, its permissions and whoever has it open refer to.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use crate::cli::terminal::{Failure, print_aside};
use crate::platform::files;

const MARK: &str = "previous";

#[derive(clap::Args, Clone, Copy)]
pub struct Keeping {
    /// Replace earlier results without keeping a copy of them
    #[arg(long)]
    overwrite: bool,
}

/// Where a copy's name has its mark.
#[derive(Clone, Copy)]
pub enum Naming {
    /// `part-1.csv.previous`, which `part-*.csv` does not match.
    AfterExtension,
    /// `winner.previous.ron`, which still opens as what it is.
    BeforeExtension,
}

impl Naming {
    fn copy_of(self, original: &Path, number: u64) -> PathBuf {
        let mark = if number == 1 { MARK.to_owned() } else { format!("{MARK}-{number}") };
        match self {
            Self::AfterExtension => original.with_added_extension(mark),
            Self::BeforeExtension => {
                original.with_extension(mark).with_added_extension(original.extension().unwrap_or_default())
            }
        }
    }
}

impl Keeping {
    /// Copies those of `paths` that hold anything, all under one number, and says where.
    /// If earlier copies hold the same, they serve again, so that repeating a command does not fill the disk.
    pub(super) fn keep(self, paths: &[impl AsRef<Path>], naming: Naming) -> Result<(), Failure> {
        if self.overwrite {
            return Ok(());
        }
        let mut targets = Vec::new();
        for path in paths {
            targets.push(files::follow_links(path.as_ref()).map_err(Failure::writing(path.as_ref()))?);
        }
        let originals: Vec<&PathBuf> = targets.iter().filter(|target| holds_anything(target)).collect();
        let is_free = |number| targets.iter().all(|target| naming.copy_of(target, number).symlink_metadata().is_err());
        let is_kept = |number| {
            originals.iter().all(|original| are_equal(original, &naming.copy_of(original, number)).unwrap_or(false))
        };
        let mut number = 1;
        while !is_free(number) && !is_kept(number) {
            number += 1;
        }

        let needs_copies = is_free(number);
        for original in originals {
            let copy = naming.copy_of(original, number);
            if needs_copies {
                make_copy(original, &copy).map_err(|error| cannot_keep(original, &copy, &error))?;
            }
            print_aside(format_args!("note: the earlier {} is kept as {}", original.display(), copy.display()));
        }
        Ok(())
    }
}

fn cannot_keep(original: &Path, copy: &Path, error: &io::Error) -> Failure {
    Failure::Work(format!(
        "cannot keep the earlier {} as {}: {error}. To replace it all the same, add --overwrite",
        original.display(),
        copy.display()
    ))
}

fn holds_anything(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

fn are_equal(first: &Path, second: &Path) -> io::Result<bool> {
    if fs::metadata(first)?.len() != fs::metadata(second)?.len() {
        return Ok(false);
    }
    let mut first = BufReader::new(File::open(first)?);
    let mut second = BufReader::new(File::open(second)?);
    loop {
        let first_part = first.fill_buf()?;
        let second_part = second.fill_buf()?;
        let length = first_part.len().min(second_part.len());
        if length == 0 {
            return Ok(first_part.len() == second_part.len());
        }
        if first_part[..length] != second_part[..length] {
            return Ok(false);
        }
        first.consume(length);
        second.consume(length);
    }
}

/// Leaves a whole copy or none.
fn make_copy(original: &Path, copy: &Path) -> io::Result<()> {
    let source = File::open(original)?;
    let result = fill(File::create_new(copy)?, source);
    if result.is_err() {
        fs::remove_file(copy).ok();
    }
    result
}

fn fill(mut copy: File, mut source: File) -> io::Result<()> {
    let metadata = source.metadata()?;
    // Not every file system has permissions and times to set.
    copy.set_permissions(metadata.permissions()).ok();
    io::copy(&mut source, &mut copy)?;
    if let Ok(modified) = metadata.modified() {
        copy.set_modified(modified).ok();
    }
    copy.sync_all()
}
