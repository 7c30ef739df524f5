//! One attribute through time. USD wants all its samples together, so they wait in a temporary file.

use std::io::{self, Seek, Write};
use std::path::Path;

use tempfile::SpooledTempFile;

use crate::shoot::bake::pieces::Pieces;

/// A column that is no longer than this stays in memory, which spares a large set its thousands of open files.
const MOST_BYTES_IN_MEMORY: usize = 1 << 20;

pub struct Column {
    /// Its type and name, as in `point3f[] positions`.
    declaration: &'static str,
    /// Has no name in its folder, so nothing is left of it however the program ends.
    samples: SpooledTempFile,
    /// The value that it has now, and the frame in which that was first recorded.
    held: Option<(u32, String)>,
    has_samples: bool,
}

impl Column {
    pub fn new(declaration: &'static str, spool_folder: &Path) -> Self {
        let samples = tempfile::spooled_tempfile_in(MOST_BYTES_IN_MEMORY, spool_folder);
        Self { declaration, samples, held: None, has_samples: false }
    }

    /// Writes a sample in any case. A column takes either this in every frame, or [`Self::record_change`].
    pub fn record(&mut self, frame: u32, value: &str) -> io::Result<()> {
        self.has_samples = true;
        self.samples.write_all(format!("{frame}: {value},\n").as_bytes())
    }

    /// Writes only the first and the last frame of a stretch in which the value stays the same.
    pub fn record_change(&mut self, frame: u32, value: String) -> io::Result<()> {
        if self.held.as_ref().is_some_and(|(_, held)| *held == value) {
            return Ok(());
        }
        if let Some((since, held)) = self.held.replace((frame, value)) {
            self.record(since, &held)?;
            // Or a reader would blend towards the new value all through the stretch.
            if since + 1 < frame {
                self.record(frame - 1, &held)?;
            }
        }
        Ok(())
    }

    /// A value that never changed is written without a time.
    pub fn write(mut self, indent: &str, out: &mut Pieces) -> io::Result<()> {
        if let Some((since, held)) = self.held.take() {
            if !self.has_samples {
                return writeln!(out, "{indent}{} = {held}", self.declaration);
            }
            self.record(since, &held)?;
        }
        writeln!(out, "{indent}{}.timeSamples = {{", self.declaration)?;
        self.samples.rewind()?;
        out.append(self.samples);
        writeln!(out, "{indent}}}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(values: &[&str]) -> String {
        let mut column = Column::new("int a", Path::new("."));
        for (frame, value) in (0..).zip(values) {
            column.record_change(frame, (*value).into()).unwrap();
        }
        let mut pieces = Pieces::default();
        column.write("", &mut pieces).unwrap();
        let mut text = Vec::new();
        while !pieces.pour_some(&mut text).unwrap() {}
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn a_constant_has_no_times() {
        assert_eq!(written(&["7", "7", "7"]), "int a = 7\n");
    }

    #[test]
    fn a_value_is_held_until_the_frame_before_it_changes() {
        let text = written(&["7", "7", "7", "7", "8", "9", "9"]);
        assert_eq!(text, "int a.timeSamples = {\n0: 7,\n3: 7,\n4: 8,\n5: 9,\n}\n");
    }
}
