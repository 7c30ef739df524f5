//! A study's file, which is never replaced unseen.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use super::study::Study;
use crate::api::error::Error;
use crate::platform::files;

/// The file in which a study is kept. The command line's `--resume` reads it too.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    /// What it held when it was last read or written here.
    seen: Option<Vec<u8>>,
}

impl Checkpoint {
    /// Touches nothing yet.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), seen: None }
    }

    /// Lets `study` carry on from the file, if that has anything new. It must be of this very study.
    pub fn resume(&mut self, study: &mut dyn Study) -> Result<(), Error> {
        let refusal = format!("cannot resume from {}", self.path.display());
        let news = self.news().map_err(|error| Error::io(format_args!("{refusal}: {error}"), &error))?;
        if let Some(bytes) = news {
            study.take_up(&bytes).map_err(|problem| Error::invalid(format_args!("{refusal}: {problem}")))?;
            self.seen = Some(bytes);
        }
        Ok(())
    }

    /// Writes what `study` has finished, or leaves the old file whole. It refuses to replace what was not resumed from.
    pub fn save(&mut self, study: &dyn Study) -> Result<(), Error> {
        let bytes = study.checkpoint();
        let written = self.news().and_then(|news| match news {
            Some(_) => Err(io::Error::other("another program or study has written to it meanwhile")),
            None => files::write_atomically(&self.path, &bytes),
        });
        written.map_err(|error| Error::io(format_args!("cannot write {}: {error}", self.path.display()), &error))?;
        self.seen = Some(bytes);
        Ok(())
    }

    /// Its contents, unless there are none or they have been seen.
    fn news(&self) -> io::Result<Option<Vec<u8>>> {
        let mut file = match File::open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        if !files::try_claim(&file) {
            return Err(io::Error::other("a command is still writing to it"));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Some(bytes).filter(|bytes| !bytes.is_empty() && self.seen.as_ref() != Some(bytes)))
    }
}
