//! What a reading says of itself, and the wording that its messages share.

use crate::scene::in_digits;

const SIGNIFICANT_DIGITS: usize = 4;
const MOST_QUOTED_CHARS: usize = 40;
const MOST_LISTED: usize = 8;

/// Whole sentences.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub understood: Vec<String>,
    pub warnings: Vec<String>,
}

/// "1 row", "2 rows".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A file's own text, cut short and with nothing in it that a terminal would act on.
pub fn quoted(text: &str) -> String {
    let harmless = |character: char| if character.is_control() { ' ' } else { character };
    let shown: String = text.chars().take(MOST_QUOTED_CHARS).map(harmless).collect();
    let rest = if text.chars().nth(MOST_QUOTED_CHARS).is_some() { "..." } else { "" };
    format!("\"{shown}{rest}\"")
}

/// "a, b and c", or the first few and how many more.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

/// Rows that have the same thing wrong with them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    rows: usize,
    first_line: u32,
}

impl Tally {
    pub fn add(&mut self, line: u32) {
        if self.rows == 0 {
            self.first_line = line;
        }
        self.rows += 1;
    }

    /// "2 rows (from line 7)", if there are any.
    pub fn told(self) -> Option<String> {
        let from = if self.rows == 1 { "" } else { "from " };
        (self.rows > 0).then(|| format!("{} ({from}line {})", counted(self.rows, "row"), self.first_line))
    }
}

/// A number to four significant digits, with no zeros after its last decimal.
pub fn significant(number: f64) -> f64 {
    in_digits(number, SIGNIFICANT_DIGITS)
}
