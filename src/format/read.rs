//! Bytes to a valid scene.

use std::borrow::Cow;

use super::diagnose;
use super::dialect::ron_options;
use super::encoding::decode;
use super::error::{Fault, ReadError};
use super::migrate::{check_version, migrate};
use super::survey::{Comments, find_version, survey};
use crate::scene::{Scene, VERSION};

/// Reads a scene of any version. `source` names the file in errors.
pub fn read(source: &str, bytes: &[u8]) -> Result<(Scene, Comments), ReadError> {
    let text = decode(bytes).map_err(|problem| ReadError::whole(source, problem))?;
    read_text(&text).map_err(|fault| ReadError::at(source, &text, &fault))
}

fn read_text(text: &str) -> Result<(Scene, Comments), Fault> {
    // The version comes first, since all else that is strange in a newer file follows from it.
    let version = find_version(text);
    if let Some(token) = version {
        check_version(token.text).map_err(|problem| Fault::new(token.offset, problem))?;
    }
    let comments = survey(text)?;
    let parsed = parse(text)?;
    // Its absence comes after the syntax, since broken syntax can hide it.
    if version.is_none() {
        let problem = format!("the scene has no `version`; add `version: {VERSION},` after the opening bracket");
        return Err(Fault::new(0, problem));
    }
    let scene = migrate(parsed);
    scene.validate().map_err(|invalid| Fault::new(diagnose::locate(text, &invalid.path), invalid.to_string()))?;
    Ok((scene, comments))
}

fn parse(text: &str) -> Result<Scene, Fault> {
    // RON wants a line end after a final comment.
    let ended = if text.ends_with('\n') { Cow::Borrowed(text) } else { Cow::Owned(format!("{text}\n")) };
    ron_options().from_str(&ended).map_err(|error| diagnose::syntax(text, &error))
}
