//! Streams frames to files of trajectories, metrics and events.

use std::io;

use super::output::{Output, Stream};
use super::run_tables::{RunCsv, RunTable};
use super::xyz::TrajectoryXyz;
use crate::frame::Frame;

/// Somewhere to write, and what to call it in an error.
pub struct Sink {
    pub name: String,
    pub stream: Stream,
}

impl Sink {
    /// Fills it with the traits of the fish of `frame`.
    pub fn write_traits(self, frame: &Frame) -> Result<(), RecordError> {
        let mut file = blame(&self.name, RunCsv::new(RunTable::Traits, self.stream))?;
        blame(&self.name, file.write_frame(frame).and_then(|()| file.flush()))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write {name}: {cause}")]
pub struct RecordError {
    name: String,
    cause: io::Error,
}

struct NamedOutput {
    name: String,
    output: Box<dyn Output>,
}

/// Writes each frame that it is given to each of its files.
pub struct Recorder {
    outputs: Vec<NamedOutput>,
}

impl Recorder {
    /// The trajectory is extended XYZ if its name ends in `.xyz`, and CSV otherwise.
    pub fn new(trajectory: Option<Sink>, metrics: Option<Sink>) -> Result<Self, RecordError> {
        let mut outputs = Vec::new();
        if let Some(Sink { name, stream }) = trajectory {
            let output: Box<dyn Output> = if name.to_lowercase().ends_with(".xyz") {
                Box::new(TrajectoryXyz::new(stream))
            } else {
                Box::new(blame(&name, RunCsv::new(RunTable::Trajectory, stream))?)
            };
            outputs.push(NamedOutput { name, output });
        }
        if let Some(Sink { name, stream }) = metrics {
            let output = Box::new(blame(&name, RunCsv::new(RunTable::Metrics, stream))?);
            outputs.push(NamedOutput { name, output });
        }
        Ok(Self { outputs })
    }

    /// One that writes only the events of its frames.
    pub fn of_events(events: Option<Sink>) -> Result<Self, RecordError> {
        let mut outputs = Vec::new();
        if let Some(Sink { name, stream }) = events {
            let output = Box::new(blame(&name, RunCsv::new(RunTable::Events, stream))?);
            outputs.push(NamedOutput { name, output });
        }
        Ok(Self { outputs })
    }

    /// Whether it has no files, so that no frame need be taken for it.
    pub fn is_idle(&self) -> bool {
        self.outputs.is_empty()
    }

    pub fn record(&mut self, frame: &Frame) -> Result<(), RecordError> {
        for NamedOutput { name, output } in &mut self.outputs {
            blame(name, output.write_frame(frame))?;
        }
        Ok(())
    }

    /// Writes out what is buffered, so that the files end with a whole frame.
    pub fn flush(&mut self) -> Result<(), RecordError> {
        for NamedOutput { name, output } in &mut self.outputs {
            blame(name, output.flush())?;
        }
        Ok(())
    }

    /// Ends the files. Dropping does too, but cannot report a failure.
    pub fn finish(mut self) -> Result<(), RecordError> {
        self.flush()
    }
}

/// Says which file a failure is of.
fn blame<T>(name: &str, result: io::Result<T>) -> Result<T, RecordError> {
    result.map_err(|cause| RecordError { name: name.into(), cause })
}
