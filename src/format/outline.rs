//! A light pass over RON text that knows where each value is. It lets the loader read the version and
//! check the limits before anything is built, and lets errors name a field and a line.

use std::ops::ControlFlow;

use crate::scene::Segment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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
    pub kind: Kind,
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
    let (mut levels, mut previous) = (Vec::<Level<'a>>::new(), None::<Token<'a>>);
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let (kind, length) = next_token(rest);
        let token = Token { kind, offset: text.len() - rest.len(), text: &rest[..length] };
        match (kind, levels.last_mut()) {
            (Kind::Colon, Some(level)) => level.field = previous.map(|name| name.text),
            (Kind::Comma, Some(level)) => level.index += 1,
            _ => {}
        }
        if let ControlFlow::Break(found) = visit(token, previous, &levels) {
            return Some(found);
        }
        match kind {
            Kind::Open => levels.push(Level { is_list: token.text == "[", index: 0, field: None }),
            Kind::Close => drop(levels.pop()),
            _ => {}
        }
        previous = if kind == Kind::Comment { previous } else { Some(token) };
        rest = rest[length..].trim_start();
    }
    None
}

/// The kind and length of the token that `text` starts with. One that never ends runs to the end.
fn next_token(text: &str) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let until = |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    match bytes {
        [b'(' | b'[' | b'{', ..] => (Kind::Open, 1),
        [b')' | b']' | b'}', ..] => (Kind::Close, 1),
        [b',', ..] => (Kind::Comma, 1),
        [b':', ..] => (Kind::Colon, 1),
        [b'/', b'/', ..] => (Kind::Comment, text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => (Kind::Comment, block_comment_length(bytes)),
        // An attribute such as `#![enable(...)]` says nothing about the scene.
        [b'#', b'!', ..] => (Kind::Quoted, until(0, "]")),
        [b'"', ..] => {
            let mut at = 1;
            while at < bytes.len() && bytes[at] != b'"' {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            (Kind::Quoted, (at + 1).min(bytes.len()))
        }
        [b'r', rest @ ..] if rest.iter().find(|&&byte| byte != b'#') == Some(&b'"') => {
            let hashes = rest.iter().take_while(|&&byte| byte == b'#').count();
            (Kind::Quoted, until(hashes + 2, &format!("\"{}", "#".repeat(hashes))))
        }
        _ => {
            let ends = |&(_, c): &(usize, char)| c.is_whitespace() || "()[]{},:\"/".contains(c);
            (Kind::Word, text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at))
        }
    }
}

fn block_comment_length(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < bytes.len() {
        match bytes[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    at
}
