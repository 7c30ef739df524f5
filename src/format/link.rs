//! A scene inside a URL's fragment: `#s1.` and then the scene's text, zlib-compressed, in URL-safe Base64.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::error::ReadError;
use super::read::read;
use super::survey::Comments;
use super::write::write;
use crate::scene::Scene;

/// The version of the packing alone. The scene inside has its own.
const ENVELOPE_VERSION: u32 = 1;
const MAX_LINK_CHARS: usize = 500_000;
const MAX_SCENE_BYTES: usize = 8 << 20;
const COMPRESSION_LEVEL: u8 = 9;
/// Words that follow a link are decoded with it. They do no harm, since the compressed text knows its own end.
const LENIENT_BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// Base64 comes in groups of this many letters, and one letter alone holds no byte.
const BASE64_GROUP: usize = 4;

/// What errors call a link, in place of a file's name.
const SOURCE: &str = "The link";
const TOO_LARGE_TO_SEND: &str = "This scene is too large for a link. Save it and send the file instead.";
const TOO_LARGE_TO_OPEN: &str = "it is too large. Ask for the scene as a file";
const DAMAGED: &str = "it is cut off or damaged. Copy the whole link and try again";

/// The fragment for `scene`, without the `#`.
pub fn encode(scene: &Scene, leading_comments: &str) -> Result<String, String> {
    let text = write(scene, leading_comments);
    if text.len() > MAX_SCENE_BYTES {
        return Err(TOO_LARGE_TO_SEND.into());
    }
    let payload = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL));
    let fragment = format!("s{ENVELOPE_VERSION}.{payload}");
    if fragment.len() > MAX_LINK_CHARS {
        return Err(TOO_LARGE_TO_SEND.into());
    }
    Ok(fragment)
}

/// The link to `fragment` on the page at `address`, whose own fragment is dropped.
pub fn join(address: &str, fragment: &str) -> String {
    let page = address.trim().split('#').next().unwrap_or_default();
    format!("{page}#{fragment}")
}

/// What follows the `#` of a link, or all of `link` if it has none.
pub fn fragment(link: &str) -> &str {
    link.trim().rsplit('#').next().unwrap_or_default()
}

pub fn decode(link: &str) -> Result<(Scene, Comments), ReadError> {
    let text = unpack(fragment(link)).map_err(|problem| ReadError::whole(SOURCE, problem))?;
    read(SOURCE, &text)
}

/// The bytes of the scene in `fragment`.
fn unpack(fragment: &str) -> Result<Vec<u8>, &'static str> {
    let (version, payload) = split_envelope(fragment).ok_or("it holds no Shoal scene")?;
    if version > ENVELOPE_VERSION {
        return Err("it was made by a newer Shoal");
    }
    let payload = base64_letters(payload);
    if payload.len() > MAX_LINK_CHARS {
        return Err(TOO_LARGE_TO_OPEN);
    }
    let compressed = LENIENT_BASE64.decode(payload).map_err(|_| DAMAGED)?;
    decompress_to_vec_zlib_with_limit(&compressed, MAX_SCENE_BYTES)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TOO_LARGE_TO_OPEN } else { DAMAGED })
}

/// `payload` without what mail, chat and the address bar add: broken lines, `> ` and `%20`, a closing bracket or full stop.
fn base64_letters(payload: &str) -> String {
    let mut letters = String::new();
    let mut rest = payload.chars();
    while let Some(letter) = rest.next() {
        if letter == '%' {
            rest.nth(1);
        } else if URL_SAFE.as_str().contains(letter) {
            letters.push(letter);
        }
    }
    if letters.len() % BASE64_GROUP == 1 {
        letters.pop();
    }
    letters
}

/// The envelope's version, and what it holds.
fn split_envelope(fragment: &str) -> Option<(u32, &str)> {
    let (version, payload) = fragment.strip_prefix('s')?.split_once('.')?;
    Some((version.parse().ok()?, payload))
}
