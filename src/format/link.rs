//! A scene inside a URL's fragment: `#s1.` and then the scene's text, zlib-compressed, in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Comments, ReadError};
use crate::scene::Scene;

const VERSION: u32 = 1;
const MAX_LINK_CHARS: usize = 500_000;
const MAX_SCENE_BYTES: usize = 8 << 20;

/// The fragment for `scene`, without the `#`.
pub fn encode(scene: &Scene, leading_comments: &str) -> Result<String, String> {
    let text = super::write(scene, leading_comments);
    let too_large = || "This scene is too large for a link. Save it and send the file instead.".to_owned();
    if text.len() > MAX_SCENE_BYTES {
        return Err(too_large());
    }
    let fragment = format!(
        "s{VERSION}.{}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
    );
    if fragment.len() > MAX_LINK_CHARS { Err(too_large()) } else { Ok(fragment) }
}

/// What follows the `#` of a link, or all of `link` if it has none.
pub fn fragment(link: &str) -> &str {
    link.trim().rsplit('#').next().unwrap_or_default()
}

pub fn decode(link: &str) -> Result<(Scene, Comments), ReadError> {
    let refuse = |problem: &str| ReadError::whole("The link", problem);
    let too_large = || refuse("it is too large. Ask for the scene as a file");
    let damaged = || refuse("it is cut off or damaged. Copy the whole link and try again");
    // Mail programs break long lines.
    let fragment: String = fragment(link).split_whitespace().collect();
    let parts = fragment.strip_prefix('s').and_then(|rest| rest.split_once('.'));
    let parts = parts.and_then(|(version, payload)| Some((version.parse::<u32>().ok()?, payload)));
    let payload = match parts.ok_or_else(|| refuse("it holds no Shoal scene"))? {
        (version, _) if version > VERSION => return Err(refuse("it was made by a newer Shoal")),
        (_, payload) if payload.len() > MAX_LINK_CHARS => return Err(too_large()),
        (_, payload) => URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?,
    };
    let text = decompress_to_vec_zlib_with_limit(&payload, MAX_SCENE_BYTES)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
    super::read("The link", &text)
}
