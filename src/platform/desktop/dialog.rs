use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use crate::platform::{FileAnswer, FileRequest, Wake};

/// With neither a portal nor zenity, rfd logs an error and answers as if the user had cancelled.
struct FailureListener(AtomicBool);

static FAILURE: FailureListener = FailureListener(AtomicBool::new(false));

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

/// Shows the system's file dialog without blocking the caller.
pub fn ask_for_file(request: &FileRequest, wake: Wake) -> Receiver<FileAnswer> {
    if log::set_logger(&FAILURE).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(request.title)
        .add_filter(request.extensions.join(", "), request.extensions);
    let chosen: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match &request.save_as {
        Some(suggestion) => {
            if let Some(folder) = suggestion.parent().filter(|folder| folder.is_dir()) {
                dialog = dialog.set_directory(folder);
            }
            Box::pin(dialog.set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy()).save_file())
        }
        None => Box::pin(dialog.pick_file()),
    };
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let answer = match (pollster::block_on(chosen), FAILURE.0.swap(false, Ordering::Relaxed)) {
            (Some(file), _) => FileAnswer::Chosen { path: file.path().to_owned(), contents: None },
            (None, true) => FileAnswer::NoDialog,
            (None, false) => FileAnswer::Cancelled,
        };
        sender.send(answer).ok();
        wake();
    });
    receiver
}
