//! The lines of a text, cut into cells.

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::tracks::reading::tables::head::{FEWEST_SAMPLE_ROWS, SAMPLE_CELLS, SAMPLE_ROWS};

/// As a separator, it stands for any run of spaces.
pub const SPACES: u8 = b' ';

/// A reader that stands on one record at a time, and allocates for none.
pub struct Records<'a> {
    text: &'a str,
    separator: u8,
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    spare: StringRecord,
    line: u32,
}

/// A record that is kept.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: u32,
    pub cells: Vec<String>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        let reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
        Self { text, separator, reader, record: StringRecord::new(), spare: StringRecord::new(), line: 0 }
    }

    /// False at the end.
    pub fn advance(&mut self) -> bool {
        // The reader stands before the line ends that it is about to skip.
        let position = self.reader.position();
        let ahead = self.text.as_bytes().iter().skip(position.byte() as usize);
        let skipped = ahead.take_while(|byte| b"\r\n".contains(byte)).filter(|&&byte| byte == b'\n').count();
        self.line = position.line() as u32 + skipped as u32;
        // Valid text in memory, with rows of any length, gives no error.
        let has_record = self.reader.read_record(&mut self.record).unwrap_or(false);
        if self.separator == SPACES {
            self.spare.clear();
            self.spare.extend(self.record.iter().filter(|cell| !cell.is_empty()));
            std::mem::swap(&mut self.record, &mut self.spare);
        }
        has_record
    }

    pub fn line(&self) -> u32 {
        self.line
    }

    pub fn width(&self) -> usize {
        self.record.len()
    }

    /// Empty past the end of the row. Quotes are still there if a space came before them.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.record.get(column).unwrap_or_default().trim();
        cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn is_blank(&self) -> bool {
        self.cells().all(str::is_empty)
    }

    /// The line breaks inside its quotes.
    pub fn line_breaks(&self) -> usize {
        self.record.as_slice().bytes().filter(|&byte| byte == b'\n').count()
    }

    /// The first lines that are not blank.
    pub fn top(mut self) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut cells = 0;
        while lines.len() < SAMPLE_ROWS && (cells < SAMPLE_CELLS || lines.len() < FEWEST_SAMPLE_ROWS) && self.advance()
        {
            if !self.is_blank() {
                cells += self.width();
                lines.push(Line { number: self.line, cells: self.cells().map(str::to_owned).collect() });
            }
        }
        lines
    }
}
