//! The color of a fish type.

use serde::{Deserialize, Serialize};

const HEX_DIGITS: usize = 6;

/// An sRGB color, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 3]);

/// Okabe and Ito's color-blind safe colors, the ones that stand out most against water first.
pub const PALETTE: [Color; 7] = [
    Color([0x56, 0xb4, 0xe9]),
    Color([0xe6, 0x9f, 0x00]),
    Color([0xcc, 0x79, 0xa7]),
    Color([0xf0, 0xe4, 0x42]),
    Color([0x00, 0x9e, 0x73]),
    Color([0xd5, 0x5e, 0x00]),
    Color([0x00, 0x72, 0xb2]),
];

impl Color {
    fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?;
        if digits.len() != HEX_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self([red, green, blue]))
    }
}

impl TryFrom<String> for Color {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("write a color as \"#rrggbb\", such as \"#56b4e9\"")
    }
}

impl From<Color> for String {
    fn from(Color([red, green, blue]): Color) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
