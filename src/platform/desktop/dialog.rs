//! The system's file dialog.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

use crate::platform::file_request::{FileAnswer, FileRequest};
use crate::platform::wake::Wake;

/// What the user is yet to choose.
type Choice = Pin<Box<dyn Future<Output = Option<FileAnswer>> + Send>>;

/// With neither a portal nor zenity, rfd logs an error and answers as if the user had cancelled.
/// Only the log tells the two apart.
struct FailureListener {
    has_failed: AtomicBool,
}

static LISTENER: FailureListener = FailureListener { has_failed: AtomicBool::new(false) };

impl FailureListener {
    /// Becomes the process's logger, unless it has one.
    fn install(&'static self) {
        if log::set_logger(self).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
    }

    fn take_failure(&self) -> bool {
        self.has_failed.swap(false, Ordering::Relaxed)
    }
}

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.has_failed.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

/// The system's file dialogs for one window.
pub struct Dialogs {
    /// It knows the window, which keeps a dialog in front of it.
    blank: rfd::AsyncFileDialog,
}

impl Dialogs {
    pub fn of(window: &eframe::CreationContext<'_>) -> Self {
        Self { blank: rfd::AsyncFileDialog::new().set_parent(window) }
    }

    /// Shows a dialog without blocking the caller.
    pub fn ask_for_file(&self, request: &FileRequest, wake: Wake) -> Receiver<FileAnswer> {
        LISTENER.install();
        let choice = self.open(request);
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let answer = wait_for(choice);
            sender.send(answer).ok();
            wake();
        });
        receiver
    }

    fn open(&self, request: &FileRequest) -> Choice {
        let mut dialog = self.blank.clone().set_title(request.title);
        for kind in request.kinds {
            dialog = dialog.add_filter(format!("{} (.{})", kind.label, kind.extension), &[kind.extension]);
        }
        if let Some(folder) = request.suggestion.parent()
            && folder.is_dir()
        {
            dialog = dialog.set_directory(folder);
        }
        if let Some(several) = request.several {
            let files =
                dialog.add_filter(several.label, several.extensions).add_filter("All files", &["*"]).pick_files();
            let paths = |files: Vec<rfd::FileHandle>| files.iter().map(|file| (file.path().to_owned(), None)).collect();
            return Box::pin(async move { Some(FileAnswer::Several(paths(files.await?))) });
        }
        if !request.is_saving {
            return one(dialog.pick_file());
        }
        let file_name = request.suggestion.file_name().unwrap_or_default().to_string_lossy();
        one(dialog.set_file_name(file_name).save_file())
    }
}

fn one(file: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Choice {
    Box::pin(async move { Some(FileAnswer::Chosen { path: file.await?.path().to_owned(), contents: None }) })
}

fn wait_for(choice: Choice) -> FileAnswer {
    let chosen = pollster::block_on(choice);
    let has_failed = LISTENER.take_failure();
    match chosen {
        Some(answer) => answer,
        None if has_failed => FileAnswer::NoDialog,
        None => FileAnswer::Cancelled,
    }
}
