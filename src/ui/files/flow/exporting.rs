//! Writing exports and figures, and starting recordings.

use std::path::{Path, PathBuf};

use super::asking::TRAJECTORY_SUFFIX;
use super::documents::FileFlow;
use crate::export::{Recorder, Sink, png_of};
use crate::figure::Figure;
use crate::platform::unused_sibling;
use crate::ui::files::prompts::Purpose;
use crate::{format, platform};

pub(super) const EXPORT_FAILED: &str = "Nothing was exported";
const RECORDING_FAILED: &str = "The recording did not start";

impl FileFlow<'_> {
    /// `warning` is shown once the file has been written.
    pub(super) fn export_to(&mut self, path: &Path, bytes: &[u8], warning: Option<String>) {
        let write = || platform::write_file(path, bytes).map_err(|error| format!("{}: {error}", path.display()));
        match self.spare_sources(path).and_then(|()| write()) {
            Ok(()) => self.announce(format!("Exported {}", path.display()), warning),
            Err(problem) => self.state.fail(EXPORT_FAILED, problem),
        }
    }

    /// `name` lacks the extension.
    pub(super) fn export_svg(&mut self, name: &Path, figure: &Figure) {
        match self.settings.figure.page() {
            Ok(page) => {
                let bytes = page.svg(figure).into_bytes();
                self.ask_for_path(Purpose::Export { suggestion: name.with_added_extension("svg"), bytes });
            }
            Err(problem) => self.state.fail(EXPORT_FAILED, problem),
        }
    }

    /// The path is asked for once the pixels are there.
    pub(super) fn start_png(&mut self, name: &Path, figure: &Figure) {
        let (page, size) = match self.settings.figure.page().and_then(|page| Ok((page, page.pixels()?))) {
            Ok(page_and_size) => page_and_size,
            Err(problem) => return self.state.fail(EXPORT_FAILED, problem),
        };
        let suggestion = name.with_added_extension("png");
        let encode = move |pixels: Result<Vec<u8>, String>| {
            let bytes = png_of(&pixels?, size, page.true_dpi()).map_err(|error| error.to_string())?;
            Ok((suggestion, bytes))
        };
        self.state.png = Some(self.state.executor.start_rasterizing(page.svg(figure), size, encode));
    }

    pub(super) fn poll_png(&mut self) {
        let Some(outcome) = self.state.png.as_ref().and_then(|png| png.poll()) else { return };
        self.state.png = None;
        match outcome {
            Ok((suggestion, bytes)) => self.ask_for_path(Purpose::Export { suggestion, bytes }),
            Err(problem) => self.state.fail(EXPORT_FAILED, problem),
        }
    }

    pub(super) fn record_to(&mut self, trajectory: &Path, warning: Option<String>) {
        // Checked before the files are made, which empties any that were there.
        if self.editor.playback.has_crashed() {
            return self.state.fail(RECORDING_FAILED, "The run has stopped. Restart it first.");
        }
        let metrics = metrics_path(trajectory);
        match self.spare_sources(trajectory).and_then(|()| recorder(trajectory, &metrics)) {
            Ok(recorder) => {
                self.editor.playback.record(Some(recorder));
                self.announce(format!("Recording to {} and {}", trajectory.display(), metrics.display()), warning);
            }
            Err(problem) => self.state.fail(RECORDING_FAILED, problem),
        }
    }

    /// Refuses a path that leads to a scene file, or to the tracks that are open.
    pub(super) fn spare_sources(&self, path: &Path) -> Result<(), String> {
        if format::is_scene_file(path, platform::read_file) {
            return Err(format!("{} is a scene, and an export never replaces one.", path.display()));
        }
        let loaded = self.state.imported.as_ref().and_then(|outcome| outcome.loaded.as_ref());
        if loaded.is_some_and(|loaded| loaded.has_file_at(path)) {
            return Err(format!("{} holds the imported tracks, and an export never replaces those.", path.display()));
        }
        Ok(())
    }

    fn announce(&mut self, success: String, warning: Option<String>) {
        self.notices.add(success);
        if let Some(warning) = warning {
            self.notices.add(format!("{warning}."));
        }
    }
}

/// An unused name beside the trajectory: the user has chosen only that one.
fn metrics_path(trajectory: &Path) -> PathBuf {
    let stem = trajectory.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("{}-metrics.csv", stem.trim_end_matches(TRAJECTORY_SUFFIX));
    unused_sibling(&trajectory.with_file_name(name))
}

fn recorder(trajectory: &Path, metrics: &Path) -> Result<Recorder, String> {
    // The new file comes first, so that a failure does not leave an old trajectory emptied.
    let metrics_sink = sink(metrics)?;
    let trajectory_sink = sink(trajectory).inspect_err(|_| {
        std::fs::remove_file(metrics).ok();
    })?;
    Recorder::new(Some(trajectory_sink), Some(metrics_sink)).map_err(|error| error.to_string())
}

fn sink(path: &Path) -> Result<Sink, String> {
    let name = path.display().to_string();
    let stream = platform::create_stream(path).map_err(|error| format!("{name}: {error}"))?;
    Ok(Sink { name, stream })
}
