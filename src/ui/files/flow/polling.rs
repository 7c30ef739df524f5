//! Picking up what has happened outside the window since the last frame.

use super::documents::{FileFlow, RECORDING_STOPPED};
use super::exporting::EXPORT_FAILED;
use crate::platform::FileAnswer;
use crate::ui::files::prompts::Purpose;

impl FileFlow<'_> {
    /// Picks up dialogs' answers, dropped files, the clipboard's answer, finished exports and changes on disk.
    pub fn poll(&mut self, ctx: &egui::Context) {
        self.poll_dialog();
        self.poll_dropped_file(ctx);
        self.poll_clipboard();
        self.poll_screenshot(ctx);
        self.poll_png();
        self.poll_shots();
        self.poll_recording();
        self.follow_file();
    }

    fn poll_dialog(&mut self) {
        let Some(dialog) = self.state.dialog.take() else { return };
        match dialog.answer.try_recv() {
            Ok(FileAnswer::Chosen { path, contents }) => {
                self.use_chosen_path(dialog.purpose, &path, contents.as_deref());
            }
            Ok(FileAnswer::NoDialog) => self.do_without_dialog(dialog.purpose),
            Ok(FileAnswer::Cancelled) => {}
            Err(_) => self.state.dialog = Some(dialog),
        }
    }

    fn poll_dropped_file(&mut self, ctx: &egui::Context) {
        let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) else { return };
        // A browser gives a name and the bytes, and a desktop gives a path.
        let path = file.path.unwrap_or_else(|| file.name.into());
        self.open_path(&path, file.bytes.as_deref());
    }

    fn poll_screenshot(&mut self, ctx: &egui::Context) {
        let Some(mut screenshot) = self.state.screenshot.take() else { return };
        match screenshot.poll(ctx) {
            Some(Ok(bytes)) => {
                self.ask_for_path(Purpose::Export { suggestion: self.editor.suggest_path(".png"), bytes });
            }
            Some(Err(error)) => self.state.fail(EXPORT_FAILED, error),
            None => self.state.screenshot = Some(screenshot),
        }
    }

    fn poll_recording(&mut self) {
        match self.editor.playback.recording_ended.take() {
            Some(Ok(())) => self.notices.add("The recording is finished."),
            Some(Err(problem)) => self.state.fail(RECORDING_STOPPED, problem),
            None => {}
        }
    }
}
