//! Bytes to a valid scene.

use std::borrow::Cow;
use std::ops::ControlFlow::{Break, Continue};

use super::diagnose::{self, ReadError};
use super::outline::{self, Kind, Level, Token};
use crate::scene::{MAX_FISH, MAX_OBJECTS, MAX_TYPES, Scene, VERSION};

pub const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_DEPTH: usize = 16;
const MAX_VALUE_BYTES: usize = 200_000;

/// The comments of a scene file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments {
    /// The block before the scene, which a save keeps.
    pub leading: String,
    /// Whether there are others, which a save drops.
    pub others: bool,
}

/// Reads a scene. `source` names the file in errors.
pub fn read(source: &str, bytes: &[u8]) -> Result<(Scene, Comments), ReadError> {
    let text = decode(bytes).map_err(|problem| ReadError::whole(source, problem))?;
    let text = if text.contains('\n') { text } else { Cow::Owned(text.replace('\r', "\n")) };
    let fault = |offset: usize, problem: String| ReadError::at(source, &text, offset, problem);
    let version = find_version(&text);
    if let Some(token) = version {
        match token.text.parse::<f64>() {
            Ok(version) if version > f64::from(VERSION) => {
                let problem = format!(
                    "Made by a newer Shoal (format version {version}; this one reads up to {VERSION}). Update Shoal to open it"
                );
                return Err(fault(token.offset, problem));
            }
            _ if token.text != "1" => return Err(fault(token.offset, format!("write `version: {VERSION}`"))),
            _ => {}
        }
    }
    let comments = survey(&text).map_err(|(offset, problem)| fault(offset, problem))?;
    // RON wants a line end after a final comment.
    let ended = if text.ends_with('\n') { Cow::Borrowed(&*text) } else { Cow::Owned(format!("{text}\n")) };
    let scene: Scene = super::ron_options().from_str(&ended).map_err(|error| {
        let (offset, problem) = diagnose::syntax(&text, &error);
        fault(offset, problem)
    })?;
    if version.is_none() {
        return Err(fault(
            0,
            format!("the scene has no `version`; add `version: {VERSION},` after the opening bracket"),
        ));
    }
    scene.validate().map_err(|invalid| fault(diagnose::locate(&text, &invalid.path), invalid.to_string()))?;
    Ok((scene, comments))
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks::<2>();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect();
        text.ok()
            .filter(|_| rest.is_empty())
            .map(Cow::Owned)
            .ok_or("the file starts as UTF-16 but is damaged or cut off".to_owned())
    };
    match bytes {
        _ if bytes.len() > MAX_FILE_BYTES => {
            Err(format!("the file is larger than the limit of {} MB", MAX_FILE_BYTES >> 20))
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0, ..] | [_, 0, ..] => Err("this is not UTF-8 text; save the scene as UTF-8".into()),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).map(Cow::Borrowed).map_err(|error| {
            let line = 1 + rest[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            format!("line {line} is not UTF-8 text; save the scene as UTF-8")
        }),
    }
}

fn find_version(text: &str) -> Option<Token<'_>> {
    outline::walk(text, |token, previous, levels| match levels {
        [Level { field: Some("version"), .. }]
            if token.kind == Kind::Word && previous.is_some_and(|colon| colon.kind == Kind::Colon) =>
        {
            Break(Some(token))
        }
        _ if levels.len() > 4 * MAX_DEPTH => Break(None),
        _ => Continue(()),
    })?
}

/// Finds the comments, and refuses what would be too large to build or be misread.
fn survey(text: &str) -> Result<Comments, (usize, String)> {
    let (mut leading_end, mut others, mut poses, mut empty) = (0, false, 0, true);
    let fault = outline::walk(text, |token, previous, levels| {
        let refuse = |problem: String| Break((token.offset, problem));
        if token.kind == Kind::Comment {
            others |= previous.is_some();
            leading_end = if previous.is_none() { token.offset + token.text.len() } else { leading_end };
            return Continue(());
        }
        empty = false;
        let after_comma = previous.is_some_and(|comma| comma.kind == Kind::Comma);
        match levels {
            _ if levels.len() > MAX_DEPTH => {
                refuse(format!("brackets are nested deeper than the limit of {MAX_DEPTH}"))
            }
            _ if token.text.len() > MAX_VALUE_BYTES => {
                refuse(format!("this value is longer than the limit of {MAX_VALUE_BYTES} bytes; is a quote missing?"))
            }
            [.., Level { field: Some(field), .. }]
                if after_comma && token.text.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                refuse(format!(
                    "`{field}` seems to have a comma inside a number; write a decimal point (1.5) and no thousands separators"
                ))
            }
            [.., owner, Level { is_list: true, index, .. }] if token.kind == Kind::Open => {
                poses += usize::from(owner.field.is_none());
                match owner.field {
                    Some("fish_types") if *index >= MAX_TYPES => {
                        refuse(format!("`fish_types` may hold at most {MAX_TYPES} types"))
                    }
                    Some("objects") if *index >= MAX_OBJECTS => {
                        refuse(format!("`objects` may hold at most {MAX_OBJECTS} objects"))
                    }
                    _ if poses > MAX_FISH => refuse(format!("a scene may list at most {MAX_FISH} fish")),
                    _ => Continue(()),
                }
            }
            _ => Continue(()),
        }
    });
    match fault {
        Some(fault) => Err(fault),
        None if empty => Err((0, format!("there is no scene here; the smallest is `Scene(version: {VERSION})`"))),
        None => Ok(Comments { leading: text[..leading_end].trim().replace("\r\n", "\n"), others }),
    }
}
