//! Writes each step of a run to files, once and in order, however the playhead moves.

use std::error::Error;

use crate::export::Recorder;
use crate::frame::Frame;

/// A recording in progress, or none.
#[derive(Default)]
pub struct Recording {
    recorder: Option<Recorder>,
    /// The last step that `recorder` wrote, so that a replayed step is not written twice.
    last_written: Option<u64>,
    /// How the last recording ended, until it is reported.
    pub ended: Option<Result<(), String>>,
}

impl Recording {
    /// Ends the recording in progress, and carries on with `recorder` if there is one.
    pub fn replace(&mut self, recorder: Option<Recorder>) {
        if let Some(old) = std::mem::replace(&mut self.recorder, recorder) {
            self.ended = Some(old.finish().map_err(|error| error.to_string()));
        }
        self.last_written = None;
    }

    pub fn last_written(&self) -> Option<u64> {
        self.last_written
    }

    /// Whether `step` has yet to be written.
    pub fn wants(&self, step: u64) -> bool {
        self.recorder.is_some() && self.last_written.is_none_or(|written| written < step)
    }

    pub fn write(&mut self, frame: &Frame) {
        let Some(recorder) = &mut self.recorder else { return };
        match recorder.record(frame) {
            Ok(()) => self.last_written = Some(frame.step),
            Err(error) => self.fail(&error),
        }
    }

    /// Puts what has been written into the files, so that a pause or a crash leaves them whole.
    pub fn flush(&mut self) {
        if let Some(Err(error)) = self.recorder.as_mut().map(Recorder::flush) {
            self.fail(&error);
        }
    }

    fn fail(&mut self, error: &dyn Error) {
        *self = Self { ended: Some(Err(error.to_string())), ..Self::default() };
    }
}
