//! Writing exports, and starting recordings.

use std::path::{Path, PathBuf};

use super::asking::TRAJECTORY_SUFFIX;
use super::documents::FileFlow;
use crate::editor::unused_sibling;
use crate::export::{Recorder, Sink};
use crate::platform;

pub(super) const EXPORT_FAILED: &str = "Nothing was exported";
const RECORDING_FAILED: &str = "The recording did not start";

impl FileFlow<'_> {
    pub(super) fn export_to(&mut self, path: &Path, bytes: &[u8]) {
        match platform::write_file(path, bytes) {
            Ok(()) => self.notices.add(format!("Exported {}", path.display())),
            Err(error) => self.state.fail(EXPORT_FAILED, format!("{}: {error}", path.display())),
        }
    }

    pub(super) fn record_to(&mut self, trajectory: &Path) {
        // Checked before the files are made, which empties any that were there.
        if self.editor.playback.has_crashed() {
            return self.state.fail(RECORDING_FAILED, "The run has stopped. Restart it first.");
        }
        let metrics = metrics_path(trajectory);
        match recorder(trajectory, &metrics) {
            Ok(recorder) => {
                self.editor.playback.record(Some(recorder));
                self.notices.add(format!("Recording to {} and {}", trajectory.display(), metrics.display()));
            }
            Err(problem) => self.state.fail(RECORDING_FAILED, problem),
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
    let trajectory = sink(trajectory)?;
    let metrics = sink(metrics)?;
    Recorder::new(Some(trajectory), Some(metrics)).map_err(|error| error.to_string())
}

fn sink(path: &Path) -> Result<Sink, String> {
    let name = path.display().to_string();
    let stream = platform::create_stream(path).map_err(|error| format!("{name}: {error}"))?;
    Ok(Sink { name, stream })
}
