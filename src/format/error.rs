//! Errors that show where a scene file is wrong.

use std::fmt;

/// The most characters of a line that an error shows on either side of the fault.
const EXCERPT_CHARS: usize = 50;
/// A problem may quote the file, so it is cut off too.
const PROBLEM_CHARS: usize = 600;

/// Something that is wrong at one spot of a text.
pub struct Fault {
    /// In bytes.
    pub offset: usize,
    pub problem: String,
}

impl Fault {
    pub fn new(offset: usize, problem: impl Into<String>) -> Self {
        Self { offset, problem: problem.into() }
    }
}

/// Why a scene could not be read. It displays as `file:line:column: problem`, above the line itself.
#[derive(Clone, Debug, thiserror::Error)]
pub struct ReadError {
    source_name: String,
    problem: String,
    place: Option<Place>,
}

#[derive(Clone, Debug)]
struct Place {
    /// Both from 1.
    line: usize,
    column: usize,
    /// The line's text on either side of the fault.
    before: String,
    after: String,
}

impl Place {
    fn new(text: &str, offset: usize) -> Self {
        let (text_before, text_after) = text.split_at(text.floor_char_boundary(offset));
        let line_start = text_before.rfind('\n').map_or(0, |line_end| line_end + 1);
        let line_before = &text_before[line_start..];
        let line_after = text_after.lines().next().unwrap_or("");
        let unindented = line_before.trim_start();
        let hidden_chars = unindented.chars().count().saturating_sub(EXCERPT_CHARS);
        Self {
            line: text_before.matches('\n').count() + 1,
            column: line_before.chars().count() + 1,
            before: printable(unindented.chars().skip(hidden_chars)),
            after: printable(line_after.chars().take(EXCERPT_CHARS)),
        }
    }
}

/// Keeps a file's control characters away from the terminal.
fn printable(characters: impl Iterator<Item = char>) -> String {
    characters.map(|character| if character.is_control() { ' ' } else { character }).collect()
}

impl ReadError {
    /// A fault of the file as a whole.
    pub fn whole(source: &str, problem: impl ToString) -> Self {
        Self { source_name: source.into(), problem: problem.to_string(), place: None }
    }

    pub(super) fn at(source: &str, text: &str, fault: &Fault) -> Self {
        Self {
            source_name: source.into(),
            problem: printable(fault.problem.chars().take(PROBLEM_CHARS)),
            place: Some(Place::new(text, fault.offset)),
        }
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source_name, problem, place } = self;
        let Some(Place { line, column, before, after }) = place else {
            return write!(f, "{source_name}: {problem}");
        };
        let up_to_fault = format!("  {line} | {before}");
        let caret_indent = " ".repeat(up_to_fault.chars().count());
        writeln!(f, "{source_name}:{line}:{column}: {problem}")?;
        writeln!(f, "{up_to_fault}{after}")?;
        write!(f, "{caret_indent}^")
    }
}
