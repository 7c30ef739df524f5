use serde::{Deserialize, Serialize};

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

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        let value = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, r, g, b] = value.ok_or("write a color as \"#rrggbb\", such as \"#56b4e9\"")?.to_be_bytes();
        Ok(Self([r, g, b]))
    }
}

impl From<Color> for String {
    fn from(Color([r, g, b]): Color) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}")
    }
}
