//! The one set of colors that all frames of a GIF share, so that none flickers.

use color_quant::NeuQuant;

/// The index of a pixel that stays as the frame before has it. The colors come before it.
pub const TRANSPARENT: u8 = u8::MAX;
const COLOR_COUNT: usize = TRANSPARENT as usize;
const SWATCHES_PER_PREVIEW: usize = 16_000;
/// NeuQuant's number for learning from every pixel.
const EVERY_SWATCH: i32 = 1;
/// How much the eye minds an error in red, green and blue.
const WEIGHTS: [i32; 3] = [3, 4, 2];
const BITS_PER_CHANNEL: u32 = 7;

pub type Rgb = [u8; 3];

/// The square of how different two colors look.
pub fn difference(one: Rgb, other: Rgb) -> i32 {
    (0..3).map(|channel| WEIGHTS[channel] * (i32::from(one[channel]) - i32::from(other[channel])).pow(2)).sum()
}

/// Pixels from all over a film, as RGBA.
#[derive(Default)]
pub struct Swatches(Vec<[u8; 4]>);

impl Swatches {
    pub fn sample(&mut self, pixels: &[u8]) {
        let (pixels, _) = pixels.as_chunks::<4>();
        // An odd stride does not keep to the same columns.
        let stride = (pixels.len() / SWATCHES_PER_PREVIEW) | 1;
        self.0.extend(pixels.iter().step_by(stride).map(|&[red, green, blue, _]| [red, green, blue, u8::MAX]));
    }
}

pub struct Palette {
    pub colors: [Rgb; COLOR_COUNT + 1],
    /// The nearest index for each cell of the color cube; `TRANSPARENT` until that is first asked for.
    nearest_by_cell: Vec<u8>,
}

impl Palette {
    pub fn choose(swatches: &Swatches) -> Self {
        let learned = NeuQuant::new(EVERY_SWATCH, COLOR_COUNT, swatches.0.as_flattened()).color_map_rgb();
        let mut colors = [Rgb::default(); COLOR_COUNT + 1];
        colors[..COLOR_COUNT].as_flattened_mut().copy_from_slice(&learned);
        Self { colors, nearest_by_cell: vec![TRANSPARENT; 1 << (3 * BITS_PER_CHANNEL)] }
    }

    pub fn color(&self, index: u8) -> Rgb {
        self.colors[usize::from(index)]
    }

    pub fn nearest(&mut self, color: Rgb) -> u8 {
        let dropped_bits = u8::BITS - BITS_PER_CHANNEL;
        let cell = color.iter().fold(0, |cell, &level| cell << BITS_PER_CHANNEL | usize::from(level >> dropped_bits));
        if self.nearest_by_cell[cell] == TRANSPARENT {
            let nearest = (0..TRANSPARENT).min_by_key(|&index| difference(self.color(index), color));
            self.nearest_by_cell[cell] = nearest.unwrap_or(0);
        }
        self.nearest_by_cell[cell]
    }
}
