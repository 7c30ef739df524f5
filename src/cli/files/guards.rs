//! Reasons not to write to a file.

use std::fs::File;
use std::path::Path;

use crate::cli::terminal::{Failure, is_dash};
use crate::format;
use crate::platform::files;

/// Refuses the file that the command's own `scene` came from.
pub fn refuse_own_scene(output: &Path, scene: &Path) -> Result<(), Failure> {
    if !is_dash(scene) && files::is_same_file(output, scene) {
        return Err(Failure::Usage(format!("{} is already the scene; choose another name", output.display())));
    }
    Ok(())
}

pub fn refuse_any_scene(output: &Path) -> Result<(), Failure> {
    if format::is_scene_file(output, files::read_limited) {
        let name = output.display();
        return Err(Failure::Usage(format!("{name} is a scene file, which no export replaces; choose another name")));
    }
    Ok(())
}

/// The failure of two outputs that are one file.
pub fn shared_file(first: &Path, second: &Path) -> Failure {
    Failure::Usage(format!("{} and {} are the same file; choose another name", first.display(), second.display()))
}

/// Keeps other commands from writing to `file` for as long as it is open, or fails because one already is.
pub fn claim(file: &File, path: &Path) -> Result<(), Failure> {
    if !files::try_claim(file) {
        let name = path.display();
        return Err(Failure::Work(format!("another command is still writing to {name}; wait, or choose another name")));
    }
    Ok(())
}
