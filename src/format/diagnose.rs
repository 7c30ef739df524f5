//! Errors that say where a scene file is wrong and what to write instead.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use ron::error::{Error, SpannedError};

use super::outline::{self, Kind};
use crate::scene::{Segment, keys};

/// The most characters of a line that an error shows on either side of the fault.
const EXCERPT_CHARS: usize = 50;

#[derive(Clone, Debug, thiserror::Error)]
pub struct ReadError {
    source_name: String,
    problem: String,
    place: Option<Place>,
}

#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl ReadError {
    /// A fault of the file as a whole.
    pub fn whole(source: &str, problem: impl ToString) -> Self {
        Self { source_name: source.into(), problem: problem.to_string(), place: None }
    }

    pub(super) fn at(source: &str, text: &str, offset: usize, problem: String) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let column = before[start..].chars().count();
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let place = Place {
            line: before.matches('\n').count() + 1,
            column: column + 1,
            before: before[start..]
                .trim_start()
                .chars()
                .rev()
                .take(EXCERPT_CHARS)
                .map(printable)
                .collect::<Vec<_>>()
                .iter()
                .rev()
                .collect(),
            after: after.lines().next().unwrap_or("").chars().take(EXCERPT_CHARS).map(printable).collect(),
        };
        Self { place: Some(place), ..Self::whole(source, problem.chars().take(600).map(printable).collect::<String>()) }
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
        let margin = format!("  {line} | {before}");
        write!(f, "{source_name}:{line}:{column}: {problem}\n{margin}{after}\n{}^", " ".repeat(margin.chars().count()))
    }
}

/// The offset of the value at `path`, or of as much of the way there as the text spells out.
pub(super) fn locate(text: &str, path: &[Segment<'_>]) -> usize {
    let (mut best, mut depth) = (0, 0);
    outline::walk(text, |token, _, levels| {
        let shared = outline::path(levels).zip(path).take_while(|(here, wanted)| here == *wanted).count();
        if shared > depth && matches!(token.kind, Kind::Word | Kind::Quoted | Kind::Open) {
            (best, depth) = (token.offset, shared);
        }
        if depth == path.len() { Break(()) } else { Continue(()) }
    });
    best
}

/// Where the parser's `error` is, and the error in a user's words.
pub(super) fn syntax(text: &str, error: &SpannedError) -> (usize, String) {
    let offset_of = |position: ron::error::Position| {
        let line: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
        text[line..].char_indices().nth(position.col - 1).map_or(text.len(), |(at, _)| line + at)
    };
    let (start, end) = (offset_of(error.span.start), offset_of(error.span.end));
    let (mut field, mut open_brackets) = (None, 0);
    outline::walk(text, |token, _, levels| {
        if token.offset <= start {
            field = levels.iter().rev().find_map(|level| level.field);
        }
        open_brackets =
            (levels.len() + usize::from(token.kind == Kind::Open)).saturating_sub((token.kind == Kind::Close).into());
        Continue::<()>(())
    });
    let unknown = |what: &str, found: &str, expected: &[&str]| {
        let guess = keys::nearest(found, expected.iter().copied()).map(|name| format!(" Did you mean `{name}`?"));
        format!("unknown {what} `{found}`.{} Valid here: {}", guess.unwrap_or_default(), expected.join(", "))
    };
    let at_end = text[end..].trim().is_empty();
    let problem = match &error.code {
        Error::Eof | Error::UnclosedBlockComment | Error::ExpectedStringEnd => {
            return (
                start.min(text.trim_end().len()),
                "the file ends too early: it is cut off, or a closing bracket, quote or `*/` is missing".into(),
            );
        }
        _ if at_end && open_brackets > 0 => {
            return (
                text.trim_end().len(),
                "the file ends too early: it is cut off, or a closing bracket is missing".into(),
            );
        }
        Error::NoSuchStructField { expected, found, .. } => unknown("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => unknown("name", found, expected),
        Error::DuplicateStructField { field, .. } => format!("`{field}` is repeated; keep one of them"),
        Error::ExpectedComma if !field.is_some_and(is_triple) => {
            return (end, "a comma is missing before this, or this does not belong here".into());
        }
        Error::Message(message) => format!("in `{}`: {message}", field.unwrap_or("Scene")),
        code => match field {
            Some(field) => format!("in `{field}`: {code}{}", advice(field)),
            None => code.to_string(),
        },
    };
    (start, problem)
}

fn is_triple(field: &str) -> bool {
    ["position", "rotation", "scale", "min", "max", "center", "heading"].contains(&field)
}

fn advice(field: &str) -> &'static str {
    match field {
        _ if is_triple(field) => "; write three numbers in round brackets, as in (1.0, 2.5, 0.0), with decimal points",
        "name" | "notes" | "color" => "; write text in straight double quotes",
        "seed" => "; write a whole number of 0 or more, as in 7",
        "dimensions" => "; write Two or Three",
        "boundary" => "; write Tank, Periodic or Open",
        "model" => "; write Couzin(...) or Boids(...)",
        "spawn" => "; write Anywhere, Ball(center: (x, y, z), radius: r) or Listed([...])",
        _ => "",
    }
}
