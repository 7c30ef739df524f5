//! Files that are written a little at a time, as recordings are.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

pub fn create_stream(path: &Path) -> io::Result<Box<dyn Write + Send>> {
    let file = File::create(path)?;
    Ok(Box::new(file))
}
