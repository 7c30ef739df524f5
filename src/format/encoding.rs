//! A file's bytes to text, as editors on any system save it.

use std::borrow::Cow;

const BYTES_PER_MB: usize = 1 << 20;
/// Room for the largest valid scene as it is written, so that whatever loads can be saved and loaded again.
pub const MAX_FILE_BYTES: usize = 320 * BYTES_PER_MB;

/// The byte order marks.
const UTF8_MARK: &[u8] = &[0xef, 0xbb, 0xbf];
const UTF16_LITTLE_ENDIAN_MARK: &[u8] = &[0xff, 0xfe];
const UTF16_BIG_ENDIAN_MARK: &[u8] = &[0xfe, 0xff];

/// The text of a file, with lines that end in LF or CRLF; or what is wrong with it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is larger than the limit of {} MB", MAX_FILE_BYTES / BYTES_PER_MB));
    }
    let text = if let Some(rest) = bytes.strip_prefix(UTF16_LITTLE_ENDIAN_MARK) {
        Cow::Owned(decode_utf16(rest, u16::from_le_bytes)?)
    } else if let Some(rest) = bytes.strip_prefix(UTF16_BIG_ENDIAN_MARK) {
        Cow::Owned(decode_utf16(rest, u16::from_be_bytes)?)
    } else {
        Cow::Borrowed(decode_utf8(bytes)?)
    };
    Ok(with_line_feeds(text))
}

/// As much text as can be made of a file that may be cut off or damaged.
pub fn decode_roughly(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], code_unit: fn([u8; 2]) -> u16| {
        let code_units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(code_unit).collect();
        Cow::Owned(String::from_utf16_lossy(&code_units))
    };
    let text = if let Some(rest) = bytes.strip_prefix(UTF16_LITTLE_ENDIAN_MARK) {
        utf16(rest, u16::from_le_bytes)
    } else if let Some(rest) = bytes.strip_prefix(UTF16_BIG_ENDIAN_MARK) {
        utf16(rest, u16::from_be_bytes)
    } else {
        String::from_utf8_lossy(bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes))
    };
    with_line_feeds(text)
}

/// Without a single LF, lines end in CR alone.
fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\n') { text } else { Cow::Owned(text.replace('\r', "\n")) }
}

fn decode_utf16(bytes: &[u8], code_unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    match char::decode_utf16(pairs.iter().copied().map(code_unit)).collect() {
        Ok(text) if odd_byte.is_empty() => Ok(text),
        _ => Err("the file starts as UTF-16 but is damaged or cut off".into()),
    }
}

fn decode_utf8(bytes: &[u8]) -> Result<&str, String> {
    // Zeros are valid UTF-8, but this early they mean UTF-16 without a mark, or no text at all.
    if matches!(bytes, [0, ..] | [_, 0, ..]) {
        return Err("this is not UTF-8 text; save the scene as UTF-8".into());
    }
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes);
    str::from_utf8(bytes).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8 text; save the scene as UTF-8")
    })
}
