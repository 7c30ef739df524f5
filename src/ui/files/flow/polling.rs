//! Picking up what has happened outside the window since the last frame.

use super::documents::{FileFlow, RECORDING_STOPPED};
use super::exporting::EXPORT_FAILED;
use crate::platform::FileAnswer;
use crate::tracks::refuse_bytes;
use crate::ui::files::prompts::Purpose;
use crate::ui::files::tracks::Offered;
use crate::ui::widgets::sentence;

impl FileFlow<'_> {
    /// Picks up dialogs' answers, dropped files, the clipboard's answer, finished exports and changes on disk.
    pub fn poll(&mut self, ctx: &egui::Context) {
        self.poll_dialog();
        self.poll_dropped_files(ctx);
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
            Ok(FileAnswer::Several(files)) => {
                let offered = files.into_iter().map(|(path, contents)| Offered { path, contents });
                self.ask_about_tracks(offered.collect());
            }
            Ok(FileAnswer::TooLarge { bytes }) => {
                if let Err(error) = refuse_bytes(bytes) {
                    self.state.fail("The tracks were not imported", sentence(&error.to_string()));
                }
            }
            Ok(FileAnswer::NoDialog) => self.do_without_dialog(dialog.purpose),
            Ok(FileAnswer::Cancelled) => {}
            Err(_) => self.state.dialog = Some(dialog),
        }
    }

    fn poll_dropped_files(&mut self, ctx: &egui::Context) {
        let (files, now) = ctx.input(|input| (input.raw.dropped_files.clone(), input.time));
        // A browser gives a name and the bytes, and a desktop gives a path.
        let offer =
            |file: egui::DroppedFile| Offered { path: file.path.unwrap_or(file.name.into()), contents: file.bytes };
        if !files.is_empty() {
            self.take_dropped(files.into_iter().map(offer).collect(), now);
        }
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
