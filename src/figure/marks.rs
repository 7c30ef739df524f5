//! Draws lines, dots, intervals and blocks.

use plotters::element::{Circle, DashedPathElement, PathElement, Rectangle};
use plotters::prelude::DrawingBackend;
use plotters::style::text_anchor::HPos;

use super::content::{Mark, Point};
use super::style::{Area, Drawn, Style, fill, font, readable_on, stroke, whole, write};
use super::text::{EM, LINE_HEIGHT, width};
use crate::scene::Color;

const LINE_WIDTH: f64 = 0.13 * EM;
const DASH: i32 = (0.42 * EM) as i32;
const GAP_BETWEEN_DASHES: i32 = (0.24 * EM) as i32;
const DOT_RADIUS: f64 = 0.27 * EM;
const INTERVAL_WIDTH: f64 = 0.09 * EM;
const HALF_CAP_WIDTH: i32 = (0.22 * EM) as i32;
/// Clear of the dot and its interval, and mostly of its line.
const TAG_OFFSET: [f64; 2] = [0.4 * EM, -0.6 * EM];
const HALF_TAG_HEIGHT: f64 = 0.42 * EM;
const TEXT_MARGIN: f64 = 0.3 * EM;
/// Of the points of a line in a column this wide, no more than four can be told apart.
const COLUMN_WIDTH: f64 = 0.08 * EM;

/// `place` gives a point's position in `area`.
pub fn draw_mark<B: DrawingBackend>(
    area: &Area<B>,
    mark: &Mark,
    place: impl Fn(Point) -> [f64; 2],
    style: &Style,
) -> Drawn<B> {
    match *mark {
        Mark::Line { ref points, color, is_dashed } => {
            let placed: Vec<[f64; 2]> = points.iter().copied().map(place).collect();
            draw_line(area, &thinned(&placed), style.ink(color), is_dashed)
        }
        Mark::Dot { at, color, is_hollow, size } => draw_dot(area, place(at), color, is_hollow, size, style),
        Mark::Tag { at, ref text } => {
            let [x, y] = place(at);
            draw_tag(area, text, [x + TAG_OFFSET[0], y + TAG_OFFSET[1]], style)
        }
        Mark::Interval { x, low, high, color } => {
            let ends = [low, high].map(|y| whole(place([x, y])));
            let stroke = stroke(style.ink(color), INTERVAL_WIDTH);
            for (middle, height) in ends {
                area.draw(&PathElement::new(
                    [(middle - HALF_CAP_WIDTH, height), (middle + HALF_CAP_WIDTH, height)],
                    stroke,
                ))?;
            }
            area.draw(&PathElement::new(ends, stroke))
        }
        Mark::Block { corners, color, ref lines } => draw_block(area, corners.map(place), color, lines),
    }
}

/// On a patch of background, so that no line runs through the letters.
fn draw_tag<B: DrawingBackend>(area: &Area<B>, text: &str, [left, middle]: [f64; 2], style: &Style) -> Drawn<B> {
    let corners = [[left, middle - HALF_TAG_HEIGHT], [left + width(text), middle + HALF_TAG_HEIGHT]];
    area.draw(&Rectangle::new(corners.map(whole), fill(style.background)))?;
    write(area, text, &font(style.text, HPos::Left), [left, middle])
}

/// Keeps the first, lowest, highest and last point of each column, which looks the same as all of them.
pub(super) fn thinned(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let column_of = |point: &[f64; 2]| (point[0] / COLUMN_WIDTH) as i64;
    let mut kept = Vec::new();
    for column in points.chunk_by(|one, next| column_of(one) == column_of(next)) {
        let by_height = |one: &usize, other: &usize| column[*one][1].total_cmp(&column[*other][1]);
        let lowest = (0..column.len()).min_by(by_height).unwrap_or_default();
        let highest = (0..column.len()).max_by(by_height).unwrap_or_default();
        kept.extend([0, lowest.min(highest), lowest.max(highest), column.len() - 1].map(|index| column[index]));
    }
    kept.dedup();
    kept
}

pub fn draw_line<B: DrawingBackend>(area: &Area<B>, points: &[[f64; 2]], color: Color, is_dashed: bool) -> Drawn<B> {
    let points: Vec<(i32, i32)> = points.iter().copied().map(whole).collect();
    let stroke = stroke(color, LINE_WIDTH);
    match points[..] {
        [] => Ok(()),
        [only] => area.draw(&Circle::new(only, LINE_WIDTH, fill(color))),
        _ if is_dashed => area.draw(&DashedPathElement::new(points, DASH, GAP_BETWEEN_DASHES, stroke)),
        _ => area.draw(&PathElement::new(points, stroke)),
    }
}

pub fn draw_dot<B: DrawingBackend>(
    area: &Area<B>,
    at: [f64; 2],
    color: Color,
    is_hollow: bool,
    size: f64,
    style: &Style,
) -> Drawn<B> {
    let radius = DOT_RADIUS * size;
    area.draw(&Circle::new(whole(at), radius, fill(style.ink(color))))?;
    if is_hollow {
        area.draw(&Circle::new(whole(at), radius - INTERVAL_WIDTH, fill(style.background)))?;
    }
    Ok(())
}

pub fn draw_block<B: DrawingBackend>(
    area: &Area<B>,
    [one, other]: [[f64; 2]; 2],
    color: Color,
    lines: &[String],
) -> Drawn<B> {
    let [left, top] = [one[0].min(other[0]), one[1].min(other[1])];
    let [right, bottom] = [one[0].max(other[0]), one[1].max(other[1])];
    area.draw(&Rectangle::new([whole([left, top]), whole([right, bottom])], fill(color)))?;

    let narrow_enough = lines.iter().take_while(|line| width(line) + TEXT_MARGIN <= right - left);
    let fitting: Vec<&String> = narrow_enough.take(((bottom - top) / LINE_HEIGHT) as usize).collect();
    let font = font(readable_on(color), HPos::Center);
    for (index, line) in fitting.iter().enumerate() {
        let from_middle = index as f64 + 0.5 - fitting.len() as f64 / 2.0;
        write(area, line, &font, [left.midpoint(right), top.midpoint(bottom) + from_middle * LINE_HEIGHT])?;
    }
    Ok(())
}
