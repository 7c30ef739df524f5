//! Files come from the browser's picker and leave as downloads.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use wasm_bindgen::{JsCast, JsValue};

use super::js_error;
use crate::platform::{FileAnswer, FileRequest, Wake};

/// A picked file is read no further than this, which is past what a scene may be.
const MAX_PICKED_BYTES: f64 = (65 << 20) as f64;
const MAX_STREAM_BYTES: usize = 256 << 20;

pub fn ask_for_file(request: &FileRequest, wake: Wake) -> Receiver<FileAnswer> {
    let (sender, receiver) = mpsc::channel();
    let request = request.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let answer = match request.save_as {
            Some(path) => Some(FileAnswer::Chosen { path, contents: None }),
            None => pick(&request).await,
        };
        sender.send(answer.unwrap_or(FileAnswer::Cancelled)).ok();
        wake();
    });
    receiver
}

async fn pick(request: &FileRequest) -> Option<FileAnswer> {
    let file = rfd::AsyncFileDialog::new()
        .set_title(request.title)
        .add_filter("Scenes", request.extensions)
        .pick_file()
        .await?;
    let start = file.inner().slice_with_f64_and_f64(0.0, MAX_PICKED_BYTES).ok()?;
    let buffer = wasm_bindgen_futures::JsFuture::from(start.array_buffer()).await.ok()?;
    Some(FileAnswer::Chosen {
        path: file.file_name().into(),
        contents: Some(js_sys::Uint8Array::new(&buffer).to_vec()),
    })
}

pub fn read_file(_path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
    Err(io::Error::other("a browser cannot read files by their path"))
}

pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.to_string_lossy(), bytes).map_err(js_error)
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("there is no window")?;
    let blob = web_sys::Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(bytes)))?;
    let url = web_sys::Url::create_object_url_with_blob(&blob)?;
    let anchor: web_sys::HtmlAnchorElement =
        window.document().ok_or("there is no page")?.create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Some browsers read the blob only after the click has returned.
    let release = wasm_bindgen::closure::Closure::once_into_js(move || web_sys::Url::revoke_object_url(&url));
    window.set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), 60_000).map(drop)
}

/// Collects what is written, and downloads it when dropped.
struct Download {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > MAX_STREAM_BYTES {
            return Err(io::Error::other(format!("a recording in the browser ends at {} MB", MAX_STREAM_BYTES >> 20)));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        let whole_lines = self.bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        write_file(&self.path, &self.bytes[..whole_lines]).ok();
    }
}

pub fn create_stream(path: &Path) -> io::Result<Box<dyn Write + Send>> {
    Ok(Box::new(Download { path: path.to_owned(), bytes: Vec::new() }))
}

/// A page sees no files, so there is nothing to stamp or watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {}

impl Stamp {
    pub fn of(_path: &Path) -> Option<Self> {
        None
    }
}

pub struct Watcher {
    pub path: PathBuf,
}

impl Watcher {
    pub fn new(path: PathBuf, _wake: Wake) -> Self {
        Self { path }
    }

    pub fn take_change(&self) -> bool {
        false
    }
}
