//! Finds where the parser's and the validator's errors are, and says what to write instead.

use std::ops::ControlFlow::{Break, Continue};

use ron::error::{Error, Position, SpannedError};

use super::error::Fault;
use super::outline::{self, TokenKind};
use crate::scene::{Model, Segment, World, keys};

/// The fields that hold three numbers.
const TRIPLES: [&str; 7] = ["position", "rotation", "scale", "min", "max", "center", "heading"];

/// The offset of the value at `path`, or of as much of the way there as the text spells out.
pub fn locate(text: &str, path: &[Segment<'_>]) -> usize {
    let mut offset = 0;
    let mut segments_found = 0;
    outline::walk(text, |token, _, levels| {
        let shared = outline::path(levels).zip(path).take_while(|(here, wanted)| here == *wanted).count();
        let starts_value = matches!(token.kind, TokenKind::Word | TokenKind::Quoted | TokenKind::Open);
        if shared > segments_found && starts_value {
            offset = token.offset;
            segments_found = shared;
        }
        if segments_found == path.len() { Break(()) } else { Continue(()) }
    });
    offset
}

/// The parser's `error` in a user's words.
pub fn syntax(text: &str, error: &SpannedError) -> Fault {
    let start = offset_of(text, error.span.start);
    let end = offset_of(text, error.span.end);
    let text_end = text.trim_end().len();
    if matches!(error.code, Error::Eof | Error::UnclosedBlockComment | Error::ExpectedStringEnd) {
        let problem = "the file ends too early: it is cut off, or a closing bracket, quote or `*/` is missing";
        return Fault::new(start.min(text_end), problem);
    }
    if end >= text_end && leaves_brackets_open(text) {
        return Fault::new(text_end, "the file ends too early: it is cut off, or a closing bracket is missing");
    }
    let field = field_at(text, start);
    // Inside three numbers, the advice on how to write them helps more.
    let is_in_triple = field.is_some_and(|field| TRIPLES.contains(&field));
    if matches!(error.code, Error::ExpectedComma) && !is_in_triple {
        return Fault::new(end, "a comma is missing before this, or this does not belong here");
    }
    Fault::new(start, describe(&error.code, field))
}

/// The parser counts lines and characters, both from 1.
fn offset_of(text: &str, position: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    match text[line_start..].char_indices().nth(position.col - 1) {
        Some((offset_in_line, _)) => line_start + offset_in_line,
        None => text.len(),
    }
}

fn leaves_brackets_open(text: &str) -> bool {
    let mut open_brackets = 0_usize;
    outline::walk(text, |token, _, _| {
        match token.kind {
            TokenKind::Open => open_brackets += 1,
            TokenKind::Close => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        Continue::<()>(())
    });
    open_brackets > 0
}

/// The innermost field that has been named by `offset`.
fn field_at(text: &str, offset: usize) -> Option<&str> {
    let mut field = None;
    outline::walk(text, |token, _, levels| {
        if token.offset > offset {
            return Break(());
        }
        field = levels.iter().rev().find_map(|level| level.field);
        Continue(())
    });
    field
}

fn describe(error: &Error, field: Option<&str>) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => describe_unknown("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => describe_unknown("name", found, expected),
        Error::DuplicateStructField { field, .. } => format!("`{field}` is repeated; keep one of them"),
        Error::Message(message) => format!("in `{}`: {message}", field.unwrap_or("Scene")),
        _ => {
            let Some(field) = field else {
                return error.to_string();
            };
            match what_to_write(field) {
                Some(advice) => format!("in `{field}`: {error}; write {advice}"),
                None => format!("in `{field}`: {error}"),
            }
        }
    }
}

pub fn describe_unknown(what: &str, found: &str, expected: &[&str]) -> String {
    let guess = match keys::nearest(found, expected.iter().copied()) {
        Some(name) => format!(" Did you mean `{name}`?"),
        None => String::new(),
    };
    format!("unknown {what} `{found}`.{guess} Valid here: {}", expected.join(", "))
}

fn what_to_write(field: &str) -> Option<String> {
    let advice = match field {
        _ if TRIPLES.contains(&field) => "three numbers in round brackets, as in (1.0, 2.5, 0.0), with decimal points",
        "name" | "notes" | "color" | "group" | "unit" | "key" | "follow" => "text in straight double quotes",
        "seed" => "a whole number of 0 or more, as in 7",
        "dimensions" => "Two or Three",
        "boundary" => "Tank, Periodic, Open or Ocean",
        "shape" => "Box or Round",
        "target" => "Nearest, Isolated or Center for a shark, and (x, y, z) for a camera",
        "points" => "a list of points, as in [(0, 0, 5), (20, 10, 5)]",
        "types" => "a list of names, as in [\"Sardine\"]",
        "ease" => "Smooth, Linear or Step",
        "at" => "a list of (seconds, value), as in [(0, 1), (2.5, 4)]",
        "variation" => "each trait with its share, as in (speed: 0.05, length: 0.1)",
        "model" => return Some(model_choices()),
        "spawn" => "Anywhere, Ball(center: (x, y, z), radius: r), Stream(center: (x, y, z), rate: n) or Listed([...])",
        _ => return None,
    };
    Some(advice.into())
}

/// Every model as a file spells it: "A(...), B(...) or C(...)".
fn model_choices() -> String {
    let [others @ .., last] = Model::choices(&World::default()).map(|model| format!("{}(...)", model.label()));
    format!("{} or {last}", others.join(", "))
}
