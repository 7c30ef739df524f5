//! The measures as CSV: one row per fish type and frame.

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
        for (fish_type, measures) in frame.scene.fish_types.iter().zip(measures(frame)) {
            self.0.measures_row(frame.step, frame.time, &fish_type.name, &measures)?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
