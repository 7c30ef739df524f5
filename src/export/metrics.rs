//! The measures as CSV: one row per frame and fish type or group.

use std::io;

use super::output::{Output, Stream};
use super::table::{Table, metrics_header};
use crate::analysis::measures;
use crate::frame::Frame;

pub struct MetricsCsv(Table<Stream>);

impl MetricsCsv {
    pub fn new(stream: Stream) -> io::Result<Self> {
        Table::new(stream, metrics_header()).map(Self)
    }
}

impl Output for MetricsCsv {
    fn write_frame(&mut self, frame: &Frame) -> io::Result<()> {
        for (subject, measures) in frame.scene.subjects().iter().zip(measures(frame)) {
            self.0.measures_row(frame.step, frame.time, &subject.name, &measures)?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
