//! The legend and the note, in rows above the panels, where they cover nothing.

use plotters::prelude::DrawingBackend;
use plotters::style::text_anchor::HPos;

use super::content::{Figure, Glyph, Key};
use super::marks::{draw_block, draw_dot, draw_line};
use super::style::{Area, Drawn, Style, font, write};
use super::text::{EM, LINE_HEIGHT, cut_to, width, wrapped};

const GLYPH_WIDTH: f64 = 1.5 * EM;
const BLOCK_SIZE: f64 = 0.8 * EM;
const GAP_AFTER_GLYPH: f64 = 0.35 * EM;
const GAP_BETWEEN_KEYS: f64 = 0.9 * EM;
/// The most of a figure's height that the keys take.
const MOST_HEIGHT_SHARE: f64 = 0.25;

/// Where the next entry goes: its left edge, and its row.
struct Cursor {
    left: f64,
    row: usize,
}

impl Cursor {
    /// Takes `length` of a row that ends at `right`, and gives the middle of its left edge.
    fn take(&mut self, length: f64, right: f64) -> [f64; 2] {
        if self.left > 0.0 && self.left + length > right {
            *self = Self { left: 0.0, row: self.row + 1 };
        }
        let at = [self.left, (self.row as f64 + 0.5) * LINE_HEIGHT];
        self.left += length + GAP_BETWEEN_KEYS;
        at
    }
}

/// Gives the height that it took.
pub fn draw_legend<B: DrawingBackend>(area: &Area<B>, figure: &Figure, style: &Style) -> Drawn<B, f64> {
    let (right, bottom) = area.dim_in_pixel();
    let right = f64::from(right);
    let most_rows = (f64::from(bottom) * MOST_HEIGHT_SHARE / LINE_HEIGHT).max(1.0) as usize;
    let font = font(style.text, HPos::Left);
    let mut cursor = Cursor { left: 0.0, row: 0 };
    for (index, key) in figure.legend.iter().enumerate() {
        let glyph_width = glyph_width(key.glyph);
        let label = cut_to(&key.label, right - glyph_width - GAP_AFTER_GLYPH);
        let [left, middle] = cursor.take(glyph_width + GAP_AFTER_GLYPH + width(&label), right);
        let left_out = figure.legend.len() - index;
        if cursor.row >= most_rows && left_out > 1 {
            write(area, &format!("and {left_out} more"), &font, [left, middle])?;
            break;
        }
        draw_glyph(area, key, style, [left, middle])?;
        write(area, &label, &font, [left + glyph_width + GAP_AFTER_GLYPH, middle])?;
    }
    for line in wrapped(&figure.note, right) {
        write(area, &line, &font, cursor.take(width(&line), right))?;
    }
    let rows = if cursor.left > 0.0 { cursor.row + 1 } else { 0 };
    Ok(rows as f64 * LINE_HEIGHT)
}

fn glyph_width(glyph: Glyph) -> f64 {
    match glyph {
        Glyph::Line | Glyph::DashedLine => GLYPH_WIDTH,
        Glyph::Dot | Glyph::HollowDot | Glyph::Block => BLOCK_SIZE,
        Glyph::Heading => 0.0,
    }
}

fn draw_glyph<B: DrawingBackend>(area: &Area<B>, key: &Key, style: &Style, [left, middle]: [f64; 2]) -> Drawn<B> {
    let right = left + glyph_width(key.glyph);
    match key.glyph {
        Glyph::Heading => Ok(()),
        Glyph::Line | Glyph::DashedLine => {
            draw_line(area, &[[left, middle], [right, middle]], style.ink(key.color), key.glyph == Glyph::DashedLine)
        }
        Glyph::Dot | Glyph::HollowDot => {
            draw_dot(area, [left.midpoint(right), middle], key.color, key.glyph == Glyph::HollowDot, 1.0, style)
        }
        Glyph::Block => {
            draw_block(area, [[left, middle - BLOCK_SIZE / 2.0], [right, middle + BLOCK_SIZE / 2.0]], key.color, &[])
        }
    }
}
