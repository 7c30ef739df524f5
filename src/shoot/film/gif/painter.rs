//! Turns frames into a palette's indices, and picks among those that look alike the ones that compress best.

use super::palette::{Palette, Rgb, TRANSPARENT, difference};
use super::phrases::Phrases;

/// Added to each channel, in the order of Bayer's matrix. A pattern that stays in place hides bands without crawling.
const DITHER: [[i8; 4]; 4] = [[-2, 0, -2, 1], [1, -1, 2, 0], [-1, 1, -2, 0], [2, 0, 2, -1]];
/// How much worse than the best a color may be in smooth water, as a [`difference`]: about three levels of grey.
const SMOOTH_LEEWAY: i32 = 80;
/// Detail hides errors. It adds this part of a pixel's differences from its four neighbors, up to a limit.
const DETAIL_PER_LEEWAY: i32 = 3;
const MOST_DETAIL_LEEWAY: i32 = 4000;

pub struct Painter {
    palette: Palette,
    width: usize,
    /// The index of what a viewer shows at each pixel; `TRANSPARENT` before the first frame.
    shown: Vec<u8>,
}

impl Painter {
    pub fn new(palette: Palette, width: usize) -> Self {
        Self { palette, width, shown: Vec::new() }
    }

    /// The next frame, to be laid over those before it.
    pub fn paint(&mut self, pixels: &[u8]) -> Vec<u8> {
        let colors: Vec<Rgb> = pixels.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        self.shown.resize(colors.len(), TRANSPARENT);
        let mut phrases = Phrases::new();
        let mut indices = Vec::with_capacity(colors.len());
        for place in 0..colors.len() {
            let index = self.choose(&colors, place, &phrases);
            if index != TRANSPARENT {
                self.shown[place] = index;
            }
            phrases.push(index);
            indices.push(index);
        }
        indices
    }

    /// Of the indices that are good enough, it prefers one that comes for free, and then one that changes nothing.
    fn choose(&mut self, colors: &[Rgb], place: usize, phrases: &Phrases) -> u8 {
        let nudge = DITHER[place / self.width % DITHER.len()][place % self.width % DITHER.len()];
        let wanted = colors[place].map(|level| level.saturating_add_signed(nudge));
        let best = self.palette.nearest(wanted);
        let error_of = |index: u8| difference(self.palette.color(index), wanted);
        let limit = error_of(best) + self.leeway(colors, place);
        let can_stay = self.shown[place] != TRANSPARENT && error_of(self.shown[place]) <= limit;

        let mut choice = if can_stay { TRANSPARENT } else { best };
        let mut least_error = limit;
        for index in phrases.continuations() {
            if index == TRANSPARENT && can_stay {
                return TRANSPARENT;
            }
            if index != TRANSPARENT && error_of(index) <= least_error {
                least_error = error_of(index);
                choice = index;
            }
        }
        choice
    }

    fn leeway(&self, colors: &[Rgb], place: usize) -> i32 {
        let beside = [place.wrapping_sub(1), place + 1, place.wrapping_sub(self.width), place + self.width];
        let neighbors = beside.into_iter().filter_map(|other| colors.get(other));
        let detail: i32 = neighbors.map(|&neighbor| difference(colors[place], neighbor)).sum();
        SMOOTH_LEEWAY + (detail / DETAIL_PER_LEEWAY).min(MOST_DETAIL_LEEWAY)
    }
}
