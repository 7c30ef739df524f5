//! Fits in the editor: the one that is under way, and the reports of those that have ended.

use super::fit_job::{FitJob, FitProgress, News, Order};
use crate::editor::document::{Document, DocumentId};
use crate::editor::files::SceneFile;
use crate::editor::imported::ImportedTracks;
use crate::platform::{Executor, Worker};
use crate::study::fit::{Report, Wishes};

/// The recording that a fit was started on, which may have been closed since.
#[derive(Clone)]
pub struct FitSource {
    pub name: String,
    revision: u64,
}

pub struct Underway {
    pub source: FitSource,
    pub progress: FitProgress,
    pub is_stopped: bool,
    job: Worker<FitJob>,
}

pub struct Fitted {
    pub source: FitSource,
    pub report: Report,
    /// The last document that was made of it. The user may yet refuse to leave the open one for it.
    document: Option<DocumentId>,
    was_opened: bool,
}

/// No fit starts while another is under way, and every report stays, so only [`Self::discard`] loses work.
pub struct FitLab {
    underway: Option<Underway>,
    /// The oldest first.
    fitted: Vec<Fitted>,
    /// Why the last fit could not start.
    refusal: Option<(FitSource, String)>,
    /// How the last fit ended, until someone takes it.
    notice: Option<&'static str>,
    crash: Option<String>,
    executor: Executor,
}

impl FitSource {
    /// Whether `tracks` are that recording, with the same settings.
    pub fn is(&self, tracks: Option<&ImportedTracks>) -> bool {
        tracks.is_some_and(|tracks| tracks.revision == self.revision)
    }
}

impl FitLab {
    pub(in crate::editor) fn new(executor: Executor) -> Self {
        Self { underway: None, fitted: Vec::new(), refusal: None, notice: None, crash: None, executor }
    }

    pub fn underway(&self) -> Option<&Underway> {
        self.underway.as_ref()
    }

    pub fn fitted(&self) -> &[Fitted] {
        &self.fitted
    }

    /// Why the last fit could not start, if that was of `tracks`.
    pub fn refusal(&self, tracks: Option<&ImportedTracks>) -> Option<&str> {
        let (source, cause) = self.refusal.as_ref()?;
        source.is(tracks).then_some(cause)
    }

    pub fn start(&mut self, tracks: &ImportedTracks, wishes: Wishes) {
        if self.underway.is_some() {
            return;
        }
        self.refusal = None;
        self.underway = Some(Underway {
            source: FitSource { name: tracks.clean.facts().name.clone(), revision: tracks.revision },
            progress: FitProgress::AT_FIRST,
            is_stopped: false,
            job: self.executor.spawn(FitJob::new(tracks.observed(), wishes)),
        });
    }

    /// Stops the fit that is under way, or lets it go on.
    pub fn set_stopped(&mut self, is_stopped: bool) {
        if let Some(underway) = &mut self.underway {
            underway.is_stopped = is_stopped;
            underway.job.send(Order::Hold(is_stopped));
        }
    }

    /// Gives up the fit that is under way.
    pub fn discard(&mut self) {
        self.underway = None;
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.executor.clone());
    }

    /// The scene of the report at `index`, as unsaved work.
    pub fn document_of(&mut self, index: usize) -> Option<Document> {
        let fitted = self.fitted.get_mut(index)?;
        let mut document = Document::new(fitted.report.documented_scene(), SceneFile::default());
        document.set_saved(None);
        fitted.document = Some(document.id());
        Some(document)
    }

    /// What `document` was fitted to, if it is a fitted scene.
    pub fn source_of(&self, document: &Document) -> Option<&FitSource> {
        self.fitted.iter().find(|fitted| fitted.document == Some(document.id())).map(|fitted| &fitted.source)
    }

    /// Gives [`Self::source_of`] it.
    pub(in crate::editor) fn note_opened(&mut self, document: &Document) -> Option<&FitSource> {
        let fitted = self.fitted.iter_mut().find(|fitted| fitted.document == Some(document.id()))?;
        fitted.was_opened = true;
        Some(&fitted.source)
    }

    /// What the end of the window would lose, in words.
    pub fn work_so_far(&self) -> Option<String> {
        let words = match &self.underway {
            Some(underway) if underway.is_stopped => "the fit that was stopped",
            Some(_) => "the fit that is running",
            None if self.fitted.iter().all(|fitted| fitted.was_opened) => return None,
            None => "a fit whose scene you have not opened",
        };
        Some(words.to_owned())
    }

    pub(in crate::editor) fn poll(&mut self) {
        let Some(Underway { source, progress, job, .. }) = &mut self.underway else { return };
        let last_news = job.poll().pop();
        self.crash = job.take_crash();
        match last_news {
            _ if self.crash.is_some() => {}
            None => return,
            Some(News::Progress(now)) => return *progress = now,
            Some(News::Refused(cause)) => self.refusal = Some((source.clone(), cause)),
            Some(News::Done(report)) => {
                self.fitted.push(Fitted { source: source.clone(), report: *report, document: None, was_opened: false });
                self.notice = Some("The fit has ended. Its report is in the Compare tab.");
            }
        }
        self.underway = None;
    }

    /// That a fit has ended, once.
    pub fn take_notice(&mut self) -> Option<&'static str> {
        self.notice.take()
    }

    /// Why the last job crashed, once.
    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        self.crash.take()
    }

    #[cfg(test)]
    pub fn crash_for_test(&mut self) {
        self.underway.as_mut().unwrap().job.send(Order::Crash);
    }
}
