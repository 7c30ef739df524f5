//! A table that is text.

use std::borrow::Cow;

use super::header::find_header;
use super::records::{Line, Records, SPACES};
use super::separator::separator_of;
use crate::format::decode_roughly;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::cell::{Cell, Row, Visit, is_missing, number_in};
use crate::tracks::reading::tables::head::{Head, refuse_columns};
use crate::tracks::reading::words::{Tally, counted};

/// A cell of notes may have a few. More mean that a quote has swallowed rows.
const MOST_LINE_BREAKS: usize = 3;
const LONGEST_LINE_BYTES: usize = 1 << 23;

pub struct TextTable<'a> {
    pub head: Head,
    text: Cow<'a, str>,
    separator: u8,
    /// Files that were joined end to end have these again further down.
    header_lines: Vec<Line>,
    first_line: u32,
}

impl<'a> TextTable<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, TracksError> {
        let mut text = decode_roughly(bytes);
        refuse_other_than_lines(&text)?;
        let (separator, separator_name) = separator_of(&text);
        if separator == SPACES && text.contains('\t') {
            text = text.replace('\t', " ").into();
        }

        let mut lines = Records::new(&text, separator).top();
        refuse_columns(lines.iter().map(|line| line.cells.len()).max().unwrap_or(0))?;
        let header = find_header(&lines, separator == SPACES).filter(|header| header.end < lines.len());
        let header = header.ok_or_else(|| TracksError::new("there are no rows of numbers in it").foreign())?;
        let rows = lines.split_off(header.end);
        let first_line = rows[0].number;
        let mut format = format!("text with {separator_name}");
        if header.start > 0 {
            format += &format!(", below {}", counted(header.start, "title line"));
        }
        if header.end - header.start > 1 {
            format += &format!(", with {} header rows", header.end - header.start);
        }
        let is_data =
            |row: &Vec<String>| row.iter().any(|cell| !is_word(cell) && !cell.is_empty()) && !is_comment(&row[0]);
        let sample = rows.into_iter().map(|line| line.cells).filter(is_data).collect();
        let head = Head { headings: header.headings, sample, format, row_word: "line", ..Head::default() };
        Ok(Self { head, text, separator, header_lines: lines.split_off(header.start), first_line })
    }

    pub fn visit_rows(&self, visit: &mut Visit<'_>) -> Result<Vec<String>, TracksError> {
        let named_width = self.head.headings.iter().rposition(|heading| !heading.name.is_empty());
        let least_width = named_width.map_or(self.head.headings.len(), |last| last + 1);
        let mut records = Records::new(&self.text, self.separator);
        let mut short = Tally::default();
        let mut remarks = Tally::default();
        while records.advance() {
            let line = records.line();
            let is_blank = records.is_blank();
            if line < self.first_line || (is_blank && records.width() <= 1) || self.is_header_or_comment(&records) {
                continue;
            }
            if records.line_breaks() > MOST_LINE_BREAKS {
                return Err(TracksError::new(format!("line {line} opens a quote that it does not close; remove that")));
            }
            if records.cells().skip(1).all(str::is_empty) && is_word(records.cell(0)) {
                remarks.add(line);
                continue;
            }
            self.check_width(&records, least_width)?;
            if records.width() < least_width && !is_blank {
                short.add(line);
            }
            visit(&Row { line, is_blank, cell: &|column| Cell::Text(records.cell(column)) })?;
        }
        let short =
            short.told().map(|rows| format!("Cells are lacking in {rows}; the last columns count as empty there."));
        let remarks = remarks.told().map(|rows| format!("Left out {rows} with only a remark."));
        Ok(short.into_iter().chain(remarks).collect())
    }

    fn is_header_or_comment(&self, records: &Records<'_>) -> bool {
        is_comment(records.cell(0)) || self.header_lines.iter().any(|line| records.cells().eq(&line.cells))
    }

    /// Between spaces no cell can be empty, so one that is lacking shifts the rest.
    fn check_width(&self, records: &Records<'_>, least_width: usize) -> Result<(), TracksError> {
        let columns = self.head.headings.len();
        let is_long = (columns..records.width()).any(|column| !records.cell(column).is_empty());
        let advice = if is_long && self.separator == b',' {
            "if commas are also its decimal marks, save it with semicolons or with decimal points"
        } else if is_long || (self.separator == SPACES && records.width() < least_width) {
            "give every row a cell for each column, with NaN for what is missing"
        } else {
            return Ok(());
        };
        let cells = counted(records.width(), "cell");
        Err(TracksError::new(format!("line {} has {cells}, but there are {columns} columns; {advice}", records.line())))
    }
}

fn is_word(cell: &str) -> bool {
    !is_missing(cell) && number_in(cell).is_none()
}

/// An id such as "#3" and a spreadsheet's "#N/A" are none.
fn is_comment(first_cell: &str) -> bool {
    first_cell == "#" || first_cell.starts_with("# ")
}

fn refuse_other_than_lines(text: &str) -> Result<(), TracksError> {
    let problem = if text.trim().is_empty() {
        "the file is empty"
    } else if text.contains('\0') {
        "this is neither text nor a NumPy file; export the tracks as CSV, in UTF-8"
    } else if text.split('\n').any(|line| line.len() > LONGEST_LINE_BYTES) {
        "it has a line of more than 8 MB, which is the limit; export it with a row for each fish and frame"
    } else {
        return Ok(());
    };
    Err(TracksError::new(problem).foreign())
}
