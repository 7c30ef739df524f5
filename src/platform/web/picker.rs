//! Files come from the browser's picker.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use crate::platform::file_request::{FileAnswer, FileRequest};
use crate::platform::wake::Wake;

/// A picked scene is read no further than this, which is past what a scene may be.
const MAX_PICKED_BYTES: f64 = (321 << 20) as f64;

/// The browser's picker.
pub struct Dialogs;

impl Dialogs {
    pub fn of(_page: &eframe::CreationContext<'_>) -> Self {
        Self
    }

    /// Shows the picker without blocking the caller. There is none for saving, which ends as a download.
    pub fn ask_for_file(&self, request: &FileRequest, wake: Wake) -> Receiver<FileAnswer> {
        let (sender, receiver) = mpsc::channel();
        let request = request.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let answer = if request.is_saving {
                FileAnswer::NoDialog
            } else {
                pick(&request).await.unwrap_or(FileAnswer::Cancelled)
            };
            sender.send(answer).ok();
            wake();
        });
        receiver
    }
}

async fn pick(request: &FileRequest) -> Option<FileAnswer> {
    // With a filter, iOS greys out every file whose extension it does not know.
    let dialog = rfd::AsyncFileDialog::new().set_title(request.title);
    let Some(several) = request.several else {
        let file = dialog.pick_file().await?;
        return Some(FileAnswer::Chosen {
            path: file.file_name().into(),
            contents: Some(read(&file, MAX_PICKED_BYTES).await?),
        });
    };
    let files = dialog.pick_files().await?;
    let bytes: u64 = files.iter().map(|file| file.inner().size() as u64).sum();
    if bytes > several.most_bytes as u64 {
        return Some(FileAnswer::TooLarge { bytes });
    }
    let mut picked = Vec::new();
    for file in &files {
        picked.push((file.file_name().into(), Some(read(file, bytes as f64).await?.into())));
    }
    Some(FileAnswer::Several(picked))
}

async fn read(file: &rfd::FileHandle, most_bytes: f64) -> Option<Vec<u8>> {
    let start = file.inner().slice_with_f64_and_f64(0.0, most_bytes).ok()?;
    let buffer = wasm_bindgen_futures::JsFuture::from(start.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}

pub fn read_file(_path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
    Err(io::Error::other("a browser cannot read files by their path"))
}

pub fn file_size(_path: &Path) -> u64 {
    0
}
