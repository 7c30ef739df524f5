//! Reads frames, times and positions from a row's cells, and says which cell is at fault.

use std::borrow::Cow;

use glam::{DVec3, Vec3};

use crate::tracks::reading::columns::Body;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::{Cell, DecimalMarks, Head, Row, is_missing, number_in};
use crate::tracks::reading::words::quoted;

const SECONDS_PER_MINUTE: f64 = 60.0;
/// Frame numbers beyond this are not exact.
const LARGEST_FRAME: f64 = 1e15;
/// A frame that was worked out from a time may be off by this much.
const FRAME_ROUNDING: f64 = 1e-6;

pub struct Values<'a> {
    head: &'a Head,
    pub marks: DecimalMarks,
    /// How the file has marked what is missing so far.
    pub has_empty_cells: bool,
    pub has_missing_words: bool,
}

pub fn text_in<'a>(row: &Row<'a>, column: usize) -> Cow<'a, str> {
    match (row.cell)(column) {
        Cell::Text(text) => text.into(),
        Cell::Number(number) => number.to_string().into(),
    }
}

impl<'a> Values<'a> {
    pub fn new(head: &'a Head) -> Self {
        Self { head, marks: DecimalMarks::default(), has_empty_cells: false, has_missing_words: false }
    }

    /// `None` if it is missing.
    fn number(&mut self, row: &Row<'_>, column: usize) -> Result<Option<f64>, TracksError> {
        let text = match (row.cell)(column) {
            Cell::Number(number) => return Ok(number.is_finite().then_some(number)),
            Cell::Text(text) => text,
        };
        let number = number_in(text);
        if number.is_some() {
            self.marks.note(text, row.line);
        } else if text.is_empty() {
            self.has_empty_cells = true;
        } else if is_missing(text) {
            self.has_missing_words = true;
        } else {
            return Err(TracksError::new(self.fault(
                row,
                column,
                "is no number; correct it, or leave it empty if it is missing",
            )));
        }
        Ok(number)
    }

    pub fn frame(&mut self, row: &Row<'_>, column: usize) -> Result<Option<f64>, TracksError> {
        let Some(frame) = self.number(row, column)? else { return Ok(None) };
        if (frame - frame.round()).abs() > FRAME_ROUNDING || frame.abs() > LARGEST_FRAME {
            let fault = self.fault(row, column, "is no frame number; if the column holds times, choose it as the time");
            return Err(TracksError::of_columns(fault));
        }
        Ok(Some(frame.round()))
    }

    /// Of a number, or of hours, minutes and seconds between colons.
    pub fn seconds(&mut self, row: &Row<'_>, column: usize, per_unit: Option<f64>) -> Result<Option<f64>, TracksError> {
        if let Cell::Text(text) = (row.cell)(column)
            && text.contains(':')
        {
            let add = |total: f64, part: &str| Some(total * SECONDS_PER_MINUTE + number_in(part)?);
            let seconds = text
                .split(':')
                .try_fold(0.0, add)
                .filter(|seconds| seconds.is_finite() && text.matches(':').count() <= 2);
            let fault =
                || self.fault(row, column, "is no time; write seconds or h:mm:ss.sss, or choose a column of frames");
            return seconds.map(Some).ok_or_else(|| TracksError::of_columns(fault()));
        }
        let seconds = self.number(row, column)?.map(|time| time * per_unit.unwrap_or(1.0));
        Ok(seconds.filter(|seconds| seconds.is_finite()))
    }

    /// The mean of the points that have an x and a y. Its z is NaN if none of those has one.
    pub fn position(&mut self, row: &Row<'_>, body: &Body) -> Result<Option<Vec3>, TracksError> {
        let mut total = DVec3::ZERO;
        let mut counts = DVec3::ZERO;
        for point in &body.points {
            let x = self.number(row, point.x)?;
            let y = self.number(row, point.y)?;
            let z = point.z.map(|column| self.number(row, column)).transpose()?.flatten();
            if let (Some(x), Some(y)) = (x, y) {
                total += DVec3::new(x, y, z.unwrap_or(0.0));
                counts += DVec3::new(1.0, 1.0, f64::from(z.is_some()));
            }
        }
        if !total.as_vec3().is_finite() {
            let place = format!("{} {}", self.head.row_word, row.line);
            return Err(TracksError::new(format!(
                "{place} has a coordinate that is too large; write NaN for a missing fish"
            )));
        }
        Ok((counts.x > 0.0).then(|| (total / counts).as_vec3()))
    }

    fn fault(&self, row: &Row<'_>, column: usize, problem: &str) -> String {
        let cell = quoted(&text_in(row, column));
        format!("{} {}: {cell} in {} {problem}", self.head.row_word, row.line, self.head.shown(column))
    }
}
