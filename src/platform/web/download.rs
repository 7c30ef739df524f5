//! Files leave as downloads.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use super::error::js_error;

const MAX_STREAM_MEGABYTES: usize = 256;
const MAX_STREAM_BYTES: usize = MAX_STREAM_MEGABYTES << 20;
/// How long a download's contents are kept. Some browsers read them only after the click has returned.
const BLOB_LIFETIME_MS: i32 = 60_000;

pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.to_string_lossy(), bytes).map_err(js_error)
}

/// A stream that is downloaded when it is dropped.
pub fn create_stream(path: &Path) -> io::Result<Box<dyn Write + Send>> {
    Ok(Box::new(Download { path: path.to_owned(), bytes: Vec::new() }))
}

/// A file that is downloaded once it is whole. Dropping it before [`Self::commit`] downloads nothing.
pub struct PendingFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl PendingFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), bytes: Vec::new() })
    }

    pub fn commit(self) -> io::Result<()> {
        write_file(&self.path, &self.bytes)
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > MAX_STREAM_BYTES {
            return Err(io::Error::other(format!("a file from the browser ends at {MAX_STREAM_MEGABYTES} MB")));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Clicks a link to `bytes`, which is how a page starts a download.
fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let blob = web_sys::Blob::new_with_u8_array_sequence(&parts)?;
    let url = web_sys::Url::create_object_url_with_blob(&blob)?;

    let document = window.document().ok_or("there is no page")?;
    let anchor: web_sys::HtmlAnchorElement = document.create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();

    let release = Closure::once_into_js(move || web_sys::Url::revoke_object_url(&url));
    window.set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), BLOB_LIFETIME_MS)?;
    Ok(())
}

/// Collects what is written, and downloads it when dropped.
struct Download {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > MAX_STREAM_BYTES {
            return Err(io::Error::other(format!("a recording in the browser ends at {MAX_STREAM_MEGABYTES} MB")));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        // A stream that met the limit ends within a line.
        let last_newline = self.bytes.iter().rposition(|&byte| byte == b'\n');
        let end_of_whole_lines = last_newline.map_or(0, |index| index + 1);
        write_file(&self.path, &self.bytes[..end_of_whole_lines]).ok();
    }
}
