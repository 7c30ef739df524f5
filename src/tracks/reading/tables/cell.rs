//! Cells, and the numbers in them as they are written in any country.

use arrayvec::ArrayString;

use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::words::quoted;

/// As Python, R, Julia, MATLAB, spreadsheets and Microsoft's C library write it.
const MISSING_WORDS: &[&str] = &[
    "",
    "nan",
    "-nan",
    "na",
    "n/a",
    "#n/a",
    "<na>",
    "null",
    "none",
    "missing",
    "inf",
    "-inf",
    "infinity",
    "-infinity",
    "-",
    "--",
    ".",
    "nan(ind)",
    "-nan(ind)",
];
const LONGEST_NUMBER: usize = 64;
const DIGITS_PER_GROUP: usize = 3;
const MARKS: [char; 2] = ['.', ','];

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Text(&'a str),
    Number(f64),
}

pub struct Row<'a> {
    /// Counted from 1.
    pub line: u32,
    /// It has separators and nothing else.
    pub is_blank: bool,
    pub cell: &'a dyn Fn(usize) -> Cell<'a>,
}

pub type Visit<'v> = dyn FnMut(&Row<'_>) -> Result<(), TracksError> + 'v;

pub fn is_missing(text: &str) -> bool {
    MISSING_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// A finite number, with a decimal point or a decimal comma.
pub fn number_in(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| respelled(text)?.parse().ok()).filter(|number: &f64| number.is_finite())
}

/// With a decimal point, a plain minus and nothing between the thousands. Of two marks, the later is the decimal one.
fn respelled(text: &str) -> Option<ArrayString<LONGEST_NUMBER>> {
    let (whole, fraction) = text.rsplit_once(MARKS).unwrap_or((text, ""));
    let mark = text[whole.len()..].chars().next();
    if mark.is_some() && !fraction.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let parts_thousands = |character| Some(character) != mark && ".,'\u{a0}\u{202f}".contains(character);
    let mut plain = ArrayString::new();
    for (index, group) in whole.split(parts_thousands).enumerate() {
        if index > 0 && group.len() != DIGITS_PER_GROUP {
            return None;
        }
        for character in group.chars() {
            plain.try_push(if character == '\u{2212}' { '-' } else { character }).ok()?;
        }
    }
    plain.try_push('.').ok()?;
    plain.try_push_str(fraction).ok()?;
    Some(plain)
}

/// Watches for a file in which one mark is decimal and the other parts thousands, lest "1,234" be taken for 1.234.
#[derive(Default)]
pub struct DecimalMarks([Option<MarkUse>; 2]);

struct MarkUse {
    example: String,
    line: u32,
    may_part_thousands: bool,
}

impl DecimalMarks {
    /// `text` is a number.
    pub fn note(&mut self, text: &str, line: u32) {
        let Some(place) = text.bytes().rposition(|byte| MARKS.contains(&char::from(byte))) else { return };
        let whole = text[..place].trim_start_matches('-');
        let may_part_thousands = text.len() - place - 1 == DIGITS_PER_GROUP
            && (1..=DIGITS_PER_GROUP).contains(&whole.len())
            && !whole.starts_with('0');
        let used = &mut self.0[usize::from(text[place..].starts_with(','))];
        let used = used.get_or_insert_with(|| MarkUse { example: text.to_owned(), line, may_part_thousands });
        used.may_part_thousands &= may_part_thousands;
    }

    pub fn has_commas(&self) -> bool {
        self.0[1].is_some()
    }

    pub fn check(&self) -> Result<(), TracksError> {
        match &self.0 {
            [Some(point), Some(comma)] if point.may_part_thousands || comma.may_part_thousands => {
                Err(TracksError::new(format!(
                    "line {} has {} and line {} has {}, so it is unclear which mark is the decimal one; \
                     save the numbers without a separator of thousands",
                    point.line,
                    quoted(&point.example),
                    comma.line,
                    quoted(&comma.example),
                )))
            }
            _ => Ok(()),
        }
    }
}
