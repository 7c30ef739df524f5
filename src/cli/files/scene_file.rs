//! Reading a scene from a file or from standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use crate::cli::terminal::{STANDARD_INPUT, is_dash, print_aside};
use crate::format::{self, MAX_FILE_BYTES, ReadError};
use crate::platform::files;
use crate::scene::Scene;

/// What messages call the scene at `path`.
pub fn scene_name(path: &Path) -> String {
    if is_dash(path) { STANDARD_INPUT.into() } else { path.display().to_string() }
}

pub fn read_scene(path: &Path) -> Result<Scene, ReadError> {
    let name = scene_name(path);
    let bytes = if is_dash(path) { read_standard_input() } else { files::read_limited(path, MAX_FILE_BYTES) };
    let bytes = bytes.map_err(|error| ReadError::whole(&name, error))?;
    let (scene, _comments) = format::read(&name, &bytes)?;
    Ok(scene)
}

fn read_standard_input() -> io::Result<Vec<u8>> {
    // Waiting for the keyboard would look like a hang.
    if io::stdin().is_terminal() {
        let end_of_input = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        print_aside(format_args!("note: type or paste a scene, then press {end_of_input}"));
    }
    files::read_stream_limited(io::stdin(), MAX_FILE_BYTES)
}
