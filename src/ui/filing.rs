//! Opening, saving, sharing and quitting, each of which may have to ask something first.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::Receiver;

use super::app::{App, Host};
use super::layout::Tab;
use super::prompts::Prompt;
use super::snapshot::Snapshot;
use crate::editor::{Document, Leftover, Origin, examples, unused_sibling};
use crate::format::{ReadError, Recorder, Sink, link};
use crate::platform::{self, FileAnswer, FileRequest, Watcher};

/// Something that would discard unsaved changes.
pub enum Intent {
    Replace(Box<Document>),
    Recover(Box<Leftover>),
    Quit,
}

/// What a path is wanted for.
pub enum Purpose {
    Open,
    /// With what to do once the scene is saved.
    Save(Option<Intent>),
    /// How the name ends, and the contents.
    Export(&'static str, Vec<u8>),
    Record,
}

pub struct Filing {
    /// The first is on screen.
    pub prompts: VecDeque<Prompt>,
    pub snapshot: Option<Snapshot>,
    pub is_closing: bool,
    dialog: Option<(Purpose, Receiver<FileAnswer>)>,
    watcher: Option<Watcher>,
    host: Host,
}

impl Filing {
    pub fn new(host: Host) -> Self {
        Self { prompts: VecDeque::new(), snapshot: None, is_closing: false, dialog: None, watcher: None, host }
    }

    pub fn fail(&mut self, title: &'static str, problem: impl ToString) {
        self.prompts.push_front(Prompt::Failure(title, problem.to_string()));
    }
}

impl App {
    /// Carries out `intent`, after asking if changes would be lost.
    pub(super) fn request(&mut self, intent: Intent) {
        if !self.editor.document.is_dirty() {
            self.fulfil(intent);
        } else if !matches!(self.filing.prompts.front(), Some(Prompt::Unsaved(_))) {
            self.filing.prompts.push_front(Prompt::Unsaved(intent));
        }
    }

    /// Carries out `intent`. Unsaved changes are dropped.
    pub(super) fn fulfil(&mut self, intent: Intent) {
        let document = match intent {
            Intent::Replace(document) => *document,
            Intent::Recover(leftover) => self.keeper.sessions.adopt(*leftover),
            Intent::Quit => {
                let saved = self.editor.document.as_saved();
                self.keeper.close(saved.as_ref(), &self.settings).ok();
                return self.close();
            }
        };
        document.origin.path.iter().for_each(|path| self.settings.note_recent(path));
        let view = &mut self.settings.view;
        (view.canvas_camera, view.viewport_camera) = (None, None);
        self.dock.tabs.forget_scene();
        self.dock.show(Tab::view_of(&document.scene().world));
        self.editor.open(document);
    }

    /// Quits, and leaves the unsaved scene for the next launch.
    pub(super) fn quit_and_keep(&mut self) {
        match self.keeper.close(Some(&self.editor.document), &self.settings) {
            Ok(()) => self.close(),
            Err(error) => self.filing.fail("The scene could not be kept", error),
        }
    }

    fn close(&mut self) {
        self.editor.playback.finish_recording();
        self.filing.is_closing = true;
    }

    fn offer(&mut self, opened: Result<Document, ReadError>) {
        match opened {
            Ok(document) => self.request(Intent::Replace(document.into())),
            Err(error) => self.filing.fail("The scene could not be opened", error),
        }
    }

    pub(super) fn open_path(&mut self, path: &Path, contents: Option<&[u8]>) {
        self.offer(Document::open(path, contents));
    }

    pub(super) fn open_link(&mut self, text: &str) {
        self.offer(document_of_link(text));
    }

    /// Opens a link beside the work that is stored in this browser, which stays as it is.
    pub(super) fn open_address_bar_link(&mut self, text: &str) {
        match document_of_link(text) {
            Ok(document) if self.keeper.is_failing() => self.request(Intent::Replace(document.into())),
            Ok(document) => {
                if self.editor.document.is_dirty() {
                    self.notices.add("Your earlier work is kept under File > Recover unsaved scenes.");
                }
                self.fulfil(Intent::Replace(document.into()));
                self.keeper.pass_over(&self.editor.document);
            }
            Err(error) => {
                self.filing.fail("The link could not be opened", error);
                platform::forget_link();
                if !self.editor.document.is_dirty() {
                    self.keeper.pass_over(&self.editor.document);
                }
            }
        }
    }

    pub(super) fn copy_link(&mut self, ctx: &egui::Context) {
        let document = &self.editor.document;
        match link::encode(document.scene(), &document.origin.comments.leading) {
            Ok(fragment) => {
                ctx.copy_text(self.link_to(&fragment));
                self.filing.prompts.push_back(Prompt::LinkCopied(fragment));
            }
            Err(problem) => self.filing.fail("No link was made", problem),
        }
    }

    pub(super) fn link_to(&self, fragment: &str) -> String {
        let base = platform::page_address().unwrap_or_else(|| self.settings.link_base.clone());
        format!("{}#{fragment}", base.trim().split('#').next().unwrap_or_default())
    }

    pub(super) fn save(&mut self, then: Option<Intent>) {
        match self.editor.document.origin.path.clone() {
            Some(_) if self.editor.document.changed_on_disk() => self.filing.prompts.push_front(Prompt::ChangedOnDisk),
            Some(path) => self.use_path(Purpose::Save(then), &path, None),
            None => self.ask_for_path(Purpose::Save(then)),
        }
    }

    pub(super) fn save_to(&mut self, path: &Path, then: Option<Intent>) {
        let drops_comments = self.editor.document.origin.comments.others;
        match self.editor.document.save(path) {
            Ok(backup) => {
                self.settings.note_recent(&self.editor.document.origin.path.clone().unwrap_or_default());
                self.notices.add(match backup {
                    Some(backup) => format!("Saved. The old file, with its comments, is kept as {}.", backup.display()),
                    None if drops_comments => format!(
                        "Saved {}. Comments inside the scene remain only in the file that you opened.",
                        path.display()
                    ),
                    None => format!("Saved {}", path.display()),
                });
                then.into_iter().for_each(|intent| self.fulfil(intent));
            }
            Err(problem) => self.filing.fail(
                "The scene was not saved",
                format!("{problem}\nAny earlier file is unchanged, and your changes are still here."),
            ),
        }
    }

    fn file_request(&self, purpose: &Purpose) -> FileRequest {
        let (title, extensions, ending): (_, &'static [&'static str], _) = match purpose {
            Purpose::Open => ("Open a scene", &["ron"], None),
            Purpose::Save(_) => ("Save the scene", &["ron"], Some(".ron")),
            Purpose::Export(ending, _) => {
                ("Export", if ending.ends_with(".png") { &["png"] } else { &["csv"] }, Some(*ending))
            }
            Purpose::Record => ("Record the trajectory", &["csv", "xyz"], Some("-trajectory.csv")),
        };
        FileRequest { title, extensions, save_as: ending.map(|ending| self.editor.document.suggest_path(ending)) }
    }

    pub(super) fn ask_for_path(&mut self, purpose: Purpose) {
        if self.filing.dialog.is_some() {
            self.notices.add("A file dialog is open already.");
        } else if self.filing.host.has_dialogs {
            let answer = platform::ask_for_file(&self.file_request(&purpose), self.filing.host.executor.wake.clone());
            self.filing.dialog = Some((purpose, answer));
        } else {
            self.ask_for_typed_path(purpose);
        }
    }

    fn ask_for_typed_path(&mut self, purpose: Purpose) {
        let request = self.file_request(&purpose);
        let text = request.save_as.map(|path| path.display().to_string()).unwrap_or_default();
        self.filing.prompts.push_front(Prompt::TypePath { title: request.title, purpose, text });
    }

    /// Like [`Self::use_path`], but gives a bare new name its extension.
    pub(super) fn use_chosen_path(&mut self, purpose: Purpose, path: &Path, contents: Option<&[u8]>) {
        let request = self.file_request(&purpose);
        let is_bare = request.save_as.is_some() && path.extension().is_none() && !path.exists();
        // Nobody has agreed to replace a file of the completed name.
        let path = if is_bare { unused_sibling(&path.with_extension(request.extensions[0])) } else { path.to_owned() };
        self.use_path(purpose, &path, contents);
    }

    fn use_path(&mut self, purpose: Purpose, path: &Path, contents: Option<&[u8]>) {
        match purpose {
            Purpose::Open => self.open_path(path, contents),
            Purpose::Save(then) if self.editor.document.would_drop_comments(path) => {
                self.filing.prompts.push_front(Prompt::DropComments(path.to_owned(), then))
            }
            Purpose::Save(then) => self.save_to(path, then),
            Purpose::Export(_, bytes) => match platform::write_file(path, &bytes) {
                Ok(()) => self.notices.add(format!("Exported {}", path.display())),
                Err(error) => self.filing.fail("Nothing was exported", format!("{}: {error}", path.display())),
            },
            Purpose::Record => {
                if let Err(problem) = self.record_to(path) {
                    self.filing.fail("The recording did not start", problem);
                }
            }
        }
    }

    fn record_to(&mut self, trajectory: &Path) -> Result<(), String> {
        let stem = trajectory.file_stem().unwrap_or_default().to_string_lossy();
        let metrics =
            unused_sibling(&trajectory.with_file_name(format!("{}-metrics.csv", stem.trim_end_matches("-trajectory"))));
        let sink = |path: &Path| match platform::create_stream(path) {
            Ok(stream) => Ok(Some(Sink { name: path.display().to_string(), stream })),
            Err(error) => Err(format!("{}: {error}", path.display())),
        };
        self.editor
            .playback
            .record(Some(Recorder::new(sink(trajectory)?, sink(&metrics)?).map_err(|error| error.to_string())?));
        self.notices.add(format!("Recording to {} and {}", trajectory.display(), metrics.display()));
        Ok(())
    }

    /// Picks up dialogs' answers, dropped files, new links, finished exports and changes on disk.
    pub(super) fn poll_files(&mut self, ctx: &egui::Context) {
        let answer = self.filing.dialog.as_ref().and_then(|(_, answer)| answer.try_recv().ok());
        match (self.filing.dialog.take_if(|_| answer.is_some()), answer) {
            (Some((purpose, _)), Some(FileAnswer::Chosen { path, contents })) => {
                self.use_chosen_path(purpose, &path, contents.as_deref())
            }
            (Some((purpose, _)), Some(FileAnswer::NoDialog)) => self.ask_for_typed_path(purpose),
            _ => {}
        }
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            self.open_path(&file.path.unwrap_or_else(|| file.name.into()), file.bytes.as_deref());
        }
        if let Some(link) = platform::take_new_link() {
            self.open_address_bar_link(&link);
        }
        let picture = self.filing.snapshot.as_mut().and_then(|snapshot| snapshot.poll(ctx));
        match (self.filing.snapshot.take_if(|_| picture.is_some()), picture) {
            (Some(snapshot), Some(Ok(png))) => self.ask_for_path(Purpose::Export(snapshot.ending, png)),
            (_, Some(Err(error))) => self.filing.fail("Nothing was exported", error),
            _ => {}
        }
        match self.editor.playback.recording_ended.take() {
            Some(Ok(())) => self.notices.add("The recording is finished."),
            Some(Err(problem)) => self.filing.fail("The recording stopped", problem),
            None => {}
        }
        self.follow_file();
    }

    fn follow_file(&mut self) {
        let (document, filing) = (&self.editor.document, &mut self.filing);
        if filing.watcher.as_ref().map(|watcher| &watcher.path) != document.origin.path.as_ref() {
            filing.watcher =
                document.origin.path.clone().map(|path| Watcher::new(path, filing.host.executor.wake.clone()));
        }
        if filing.watcher.as_ref().is_some_and(Watcher::take_change) && document.changed_on_disk() {
            filing
                .prompts
                .retain(|prompt| !matches!(prompt, Prompt::ChangedOnDisk | Prompt::Failure(RELOAD_FAILED, _)));
            if document.is_dirty() { filing.prompts.push_back(Prompt::ChangedOnDisk) } else { self.reload() }
        }
    }

    pub(super) fn reload(&mut self) {
        match self.editor.document.reread(true) {
            Ok(()) => {
                self.editor.restart();
                self.notices.add("The file changed on disk and was reloaded.");
            }
            Err(problem) => self.filing.fail(RELOAD_FAILED, problem),
        }
    }
}

const RELOAD_FAILED: &str = "The changed file could not be reloaded";

fn document_of_link(text: &str) -> Result<Document, ReadError> {
    match link::fragment(text) {
        "2d" => Ok(examples::open(examples::FLAT)),
        "3d" => Ok(examples::open(examples::FIRST)),
        _ => link::decode(text).map(|(scene, comments)| Document::new(scene, Origin { comments, ..Origin::default() })),
    }
}
