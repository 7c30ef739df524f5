//! A light pass over RON text that knows where each value is. It lets the loader read the version and
//! check the limits before anything is built, and lets errors name a field and a line.

use std::ops::ControlFlow;

use crate::scene::Segment;

/// Besides white space.
const WORD_ENDS: &str = "()[]{},:\"/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Open,
    Close,
    Comma,
    Colon,
    /// A name or a number.
    Word,
    Quoted,
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// Where it starts, in bytes.
    pub offset: usize,
    pub text: &'a str,
}

/// An open bracket.
#[derive(Clone, Copy, Debug)]
pub struct Level<'a> {
    pub is_list: bool,
    /// The commas so far.
    pub index: usize,
    /// The field that was named last.
    pub field: Option<&'a str>,
}

/// The way from the scene down to the innermost of `levels`.
pub fn path<'a>(levels: &[Level<'a>]) -> impl Iterator<Item = Segment<'a>> {
    levels.iter().filter_map(|level| {
        if level.is_list { Some(Segment::Index(level.index)) } else { level.field.map(Segment::Field) }
    })
}

/// Shows `visit` each token, the one before it (comments aside) and the brackets around it, until it breaks.
pub fn walk<'a, T>(
    text: &'a str,
    mut visit: impl FnMut(Token<'a>, Option<Token<'a>>, &[Level<'a>]) -> ControlFlow<T>,
) -> Option<T> {
    let mut levels: Vec<Level<'a>> = Vec::new();
    let mut previous: Option<Token<'a>> = None;
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let (kind, length) = next_token(rest);
        let token = Token { kind, offset: text.len() - rest.len(), text: &rest[..length] };
        if let Some(level) = levels.last_mut() {
            match kind {
                TokenKind::Colon => level.field = previous.map(|name| name.text),
                TokenKind::Comma => level.index += 1,
                _ => {}
            }
        }
        if let ControlFlow::Break(found) = visit(token, previous, &levels) {
            return Some(found);
        }
        if kind == TokenKind::Open {
            levels.push(Level { is_list: token.text == "[", index: 0, field: None });
        } else if kind == TokenKind::Close {
            levels.pop();
        }
        if kind != TokenKind::Comment {
            previous = Some(token);
        }
        rest = rest[length..].trim_start();
    }
    None
}

/// The kind and length of the token that `text` starts with. One that never ends runs to the end.
fn next_token(text: &str) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    match bytes {
        [b'(' | b'[' | b'{', ..] => (TokenKind::Open, 1),
        [b')' | b']' | b'}', ..] => (TokenKind::Close, 1),
        [b',', ..] => (TokenKind::Comma, 1),
        [b':', ..] => (TokenKind::Colon, 1),
        [b'/', b'/', ..] => (TokenKind::Comment, text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => (TokenKind::Comment, block_comment_length(bytes)),
        // An attribute such as `#![enable(...)]` says nothing about the scene.
        [b'#', b'!', ..] => (TokenKind::Quoted, length_through(text, 0, "]")),
        [b'"', ..] => (TokenKind::Quoted, string_length(bytes)),
        _ => match raw_string_length(text) {
            Some(length) => (TokenKind::Quoted, length),
            None => (TokenKind::Word, word_length(text)),
        },
    }
}

/// The length of `text` up to and including the first `closer` at or after `from`.
fn length_through(text: &str, from: usize, closer: &str) -> usize {
    match text[from..].find(closer) {
        Some(distance) => from + distance + closer.len(),
        None => text.len(),
    }
}

/// Block comments nest.
fn block_comment_length(bytes: &[u8]) -> usize {
    const MARK_BYTES: usize = "/*".len();
    let mut length = MARK_BYTES;
    let mut depth = 1;
    while depth > 0 && length < bytes.len() {
        match bytes[length..] {
            [b'/', b'*', ..] => {
                depth += 1;
                length += MARK_BYTES;
            }
            [b'*', b'/', ..] => {
                depth -= 1;
                length += MARK_BYTES;
            }
            _ => length += 1,
        }
    }
    length
}

fn string_length(bytes: &[u8]) -> usize {
    let mut offset = 1;
    while offset < bytes.len() && bytes[offset] != b'"' {
        let is_escape = bytes[offset] == b'\\';
        offset += if is_escape { 2 } else { 1 };
    }
    (offset + 1).min(bytes.len())
}

/// The length of the `r#"..."#` that `text` starts with, if it does. Any number of `#` will do.
fn raw_string_length(text: &str) -> Option<usize> {
    let after_r = text.strip_prefix('r')?;
    let after_hashes = after_r.trim_start_matches('#');
    let content = after_hashes.strip_prefix('"')?;
    let hashes = &after_r[..after_r.len() - after_hashes.len()];
    Some(length_through(text, text.len() - content.len(), &format!("\"{hashes}")))
}

/// At least one character, so that a walk always gets on.
fn word_length(text: &str) -> usize {
    for (offset, character) in text.char_indices().skip(1) {
        if character.is_whitespace() || WORD_ENDS.contains(character) {
            return offset;
        }
    }
    text.len()
}
