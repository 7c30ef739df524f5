//! The size of a picture.

use std::fmt::{self, Display};
use std::str::FromStr;

const SHORTEST_SIDE: u32 = 2;
/// What today's graphics drivers allow.
const LONGEST_SIDE: u32 = 16_384;
/// Drawing takes about 50 bytes a pixel.
const LARGEST_SQUARE_SIDE: u32 = 8192;

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn sides(self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub fn aspect(self) -> f32 {
        self.width as f32 / self.height as f32
    }
}

impl Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |digits: &str| digits.trim().parse::<u32>().ok();
        let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = sides.ok_or("a size is a width and a height in pixels, as in 1920x1080")?;
        if width.min(height) < SHORTEST_SIDE || width.max(height) > LONGEST_SIDE {
            return Err(format!("a picture has from {SHORTEST_SIDE} to {LONGEST_SIDE} pixels a side"));
        }
        if width * height > LARGEST_SQUARE_SIDE * LARGEST_SQUARE_SIDE {
            let largest = Self::new(LARGEST_SQUARE_SIDE, LARGEST_SQUARE_SIDE);
            return Err(format!("a picture has at most as many pixels as {largest}"));
        }
        Ok(Self { width, height })
    }
}
