//! The one set of colors that all frames of a GIF share, so that none flickers.

use color_quant::NeuQuant;

/// The index of a pixel that stays as the frame before has it. The colors come before it.
pub const TRANSPARENT: u8 = u8::MAX;
const COLOR_COUNT: usize = TRANSPARENT as usize;
/// NeuQuant learns well from this many, so fewer are shown to it again.
const LEAST_SWATCHES: usize = 50_000;
/// NeuQuant's number for learning from every pixel.
const EVERY_SWATCH: i32 = 1;
/// How much the eye minds an error in red, green and blue.
const WEIGHTS: [i32; 3] = [3, 4, 2];
/// The bits of each channel that tell colors apart: for counting them, and for finding the nearest in the palette.
const SWATCH_BITS: u32 = 5;
const LOOKUP_BITS: u32 = 7;

pub type Rgb = [u8; 3];

/// The square of how different two colors look.
pub fn difference(one: Rgb, other: Rgb) -> i32 {
    (0..3).map(|channel| WEIGHTS[channel] * (i32::from(one[channel]) - i32::from(other[channel])).pow(2)).sum()
}

/// Which cell `color` is in, of a color cube that has `bits` for each channel.
fn cell_of(color: Rgb, bits: u32) -> usize {
    color.iter().fold(0, |cell, &level| cell << bits | usize::from(level >> (u8::BITS - bits)))
}

/// Pixels from all over a film.
///
/// Each color counts by the square root of its area. Water would otherwise take the whole palette, and a few small fish
/// would lose their color.
pub struct Swatches {
    /// As RGBA.
    kept: Vec<[u8; 4]>,
    seen_by_cell: Vec<u32>,
}

impl Swatches {
    pub fn new() -> Self {
        Self { kept: Vec::new(), seen_by_cell: vec![0; 1 << (3 * SWATCH_BITS)] }
    }

    pub fn sample(&mut self, pixels: &[u8]) {
        for &[red, green, blue, _] in pixels.as_chunks().0 {
            let seen = &mut self.seen_by_cell[cell_of([red, green, blue], SWATCH_BITS)];
            *seen += 1;
            if seen.isqrt().pow(2) == *seen {
                self.kept.push([red, green, blue, u8::MAX]);
            }
        }
    }
}

pub struct Palette {
    pub colors: [Rgb; COLOR_COUNT + 1],
    /// The nearest index for each cell of the color cube; `TRANSPARENT` until that is first asked for.
    nearest_by_cell: Vec<u8>,
}

impl Palette {
    pub fn choose(swatches: &Swatches) -> Self {
        let lessons = swatches.kept.repeat(LEAST_SWATCHES.div_ceil(swatches.kept.len().max(1)));
        let learned = NeuQuant::new(EVERY_SWATCH, COLOR_COUNT, lessons.as_flattened()).color_map_rgb();
        let mut colors = [Rgb::default(); COLOR_COUNT + 1];
        colors[..COLOR_COUNT].as_flattened_mut().copy_from_slice(&learned);
        Self { colors, nearest_by_cell: vec![TRANSPARENT; 1 << (3 * LOOKUP_BITS)] }
    }

    pub fn color(&self, index: u8) -> Rgb {
        self.colors[usize::from(index)]
    }

    pub fn nearest(&mut self, color: Rgb) -> u8 {
        let cell = cell_of(color, LOOKUP_BITS);
        if self.nearest_by_cell[cell] == TRANSPARENT {
            let nearest = (0..TRANSPARENT).min_by_key(|&index| difference(self.color(index), color));
            self.nearest_by_cell[cell] = nearest.unwrap_or(0);
        }
        self.nearest_by_cell[cell]
    }
}
