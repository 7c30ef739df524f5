//! Telling a scene file from any other, so that no export replaces one.

use std::io;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use super::encoding::decode_roughly;
use super::outline::{self, TokenKind};

/// How much of a file's start [`is_scene`] needs. It leaves room for long comments above the scene.
const SCENE_START_BYTES: usize = 1 << 20;
const EXTENSION: &str = "ron";
/// The kinds of the tokens in `(version:`.
const OPENING: [TokenKind; 3] = [TokenKind::Open, TokenKind::Word, TokenKind::Colon];

/// Whether there is a scene at `path`. `read_start` reads so many bytes of a file, in the platform's way.
pub fn is_scene_file(path: &Path, read_start: impl FnOnce(&Path, usize) -> io::Result<Vec<u8>>) -> bool {
    // A pipe is not read: that would wait, or take what is meant for another.
    path.is_file() && read_start(path, SCENE_START_BYTES).is_ok_and(|start| is_scene(path, &start))
}

/// Whether the file at `path`, which begins with `start`, is a scene by its text or by its name. It need not load.
pub fn is_scene(path: &Path, start: &[u8]) -> bool {
    let is_named_so = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION));
    (is_named_so && !start.is_empty()) || opens_as_a_scene(&decode_roughly(start))
}

fn opens_as_a_scene(text: &str) -> bool {
    let mut matched = 0;
    let verdict = outline::walk(text, |token, _, _| {
        let is_preamble = matched == 0 && (token.text == "Scene" || token.text.starts_with("#!["));
        if token.kind == TokenKind::Comment || is_preamble {
            return Continue(());
        }
        if token.kind != OPENING[matched] {
            return Break(false);
        }
        matched += 1;
        if matched == OPENING.len() { Break(true) } else { Continue(()) }
    });
    verdict.unwrap_or(false)
}
