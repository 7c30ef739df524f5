//! A figure on white paper of a chosen size.

use std::ops::RangeInclusive;
use std::str::FromStr;

use plotters::prelude::SVGBackend;

use super::content::Figure;
use super::layout::draw;
use super::style::Style;
use super::text::{EM, printable};

pub const DEFAULT_SIZE: &str = "180x110mm";
pub const DEFAULT_DPI: u32 = 300;
pub const DPI_RANGE: RangeInclusive<u32> = 50..=1200;

const MM_PER_INCH: f64 = 25.4;
const UNITS_IN_MM: [(&str, f64); 3] = [("mm", 1.0), ("cm", 10.0), ("in", MM_PER_INCH)];
const SIDES_MM: RangeInclusive<f64> = 40.0..=2000.0;
const SIDES_PX: RangeInclusive<f64> = 200.0..=16_000.0;
/// Every browser has a canvas of this size.
const MOST_PIXELS: f64 = 16_000_000.0;
/// Type is 8 pt, which journals ask for, up to a page of this size. On a slide or a poster it grows with the page.
const TYPE_SIZE_MM: f64 = 8.0 * MM_PER_INCH / 72.0;
const LARGEST_PLAIN_PAGE_MM: [f64; 2] = [180.0, 100.0];
/// A size in pixels is laid out as a page whose shorter side is this long.
const SHORTER_SIDE_OF_PIXELS_MM: f64 = 80.0;
const SHEET_COLUMNS: u32 = 2;

/// A width and a height, as in `89x65mm`, `7x4in` or `1920x1080px`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageSize {
    Millimeters([f64; 2]),
    Pixels([f64; 2]),
}

impl FromStr for PageSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let compact: String = text.to_lowercase().split_whitespace().collect();
        let sides_in = |unit: &str| -> Option<[f64; 2]> {
            let (width, height) = compact.strip_suffix(unit)?.split_once(['x', '×'])?;
            Some([width.trim_end_matches(unit).parse().ok()?, height.parse().ok()?])
        };
        let within = |sides: [f64; 2], limits: RangeInclusive<f64>, unit: &str| {
            if sides.iter().all(|side| limits.contains(side)) {
                return Ok(sides);
            }
            Err(format!("each side must be from {} to {} {unit}", limits.start(), limits.end()))
        };
        if let Some(sides) = sides_in("px") {
            return within(sides.map(f64::round), SIDES_PX, "px").map(Self::Pixels);
        }
        for (unit, millimeters) in UNITS_IN_MM {
            if let Some(sides) = sides_in(unit) {
                return within(sides.map(|side| side * millimeters), SIDES_MM, "mm").map(Self::Millimeters);
            }
        }
        Err("write a width, a height and a unit, as in 89x65mm, 7x4.5in or 1920x1080px".into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Page {
    pub size: PageSize,
    /// Of a PNG whose size is not in pixels.
    pub dpi: u32,
}

impl Page {
    /// The size that a figure is drawn at, in the units of [`EM`].
    pub fn extent(self) -> [u32; 2] {
        let sides_mm = match self.size {
            PageSize::Millimeters(sides) => sides,
            PageSize::Pixels(sides) => sides.map(|side| side / sides[0].min(sides[1]) * SHORTER_SIDE_OF_PIXELS_MM),
        };
        let growth = (sides_mm[0] / LARGEST_PLAIN_PAGE_MM[0]).min(sides_mm[1] / LARGEST_PLAIN_PAGE_MM[1]).max(1.0);
        sides_mm.map(|side| (side / (TYPE_SIZE_MM * growth) * EM).round() as u32)
    }

    /// The size of a PNG, or why there can be none.
    pub fn pixels(self) -> Result<[u32; 2], String> {
        let [width, height] = match self.size {
            PageSize::Millimeters(sides) => sides.map(|side| (side / MM_PER_INCH * f64::from(self.dpi)).round()),
            PageSize::Pixels(sides) => sides,
        };
        if width * height > MOST_PIXELS || width.max(height) > *SIDES_PX.end() {
            let most = MOST_PIXELS / 1e6;
            return Err(format!("a PNG of {width} x {height} pixels is too large; it may have {most} million"));
        }
        Ok([width as u32, height as u32])
    }

    /// `None` for a size in pixels, which has no true size.
    pub fn true_dpi(self) -> Option<u32> {
        matches!(self.size, PageSize::Millimeters(_)).then_some(self.dpi)
    }

    pub fn svg(self, figure: &Figure) -> String {
        self.document(&figure.title, self.extent(), &elements(figure, self.extent()))
    }

    /// Several figures in rows of two, after the first, which has a row to itself.
    pub fn sheet_svg(self, title: &str, figures: &[Figure]) -> String {
        let rows = 1 + figures.len() as u32 / SHEET_COLUMNS;
        let of_cell = |[width, height]: [f64; 2]| [width / f64::from(SHEET_COLUMNS), height / f64::from(rows)];
        let size = match self.size {
            PageSize::Millimeters(sides) => PageSize::Millimeters(of_cell(sides)),
            PageSize::Pixels(sides) => PageSize::Pixels(of_cell(sides)),
        };
        let [width, height] = Self { size, ..self }.extent();
        let mut groups = String::new();
        for (index, figure) in (0..).zip(figures) {
            let cell = if index == 0 { 0 } else { index + SHEET_COLUMNS - 1 };
            let own_width = if index == 0 { width * SHEET_COLUMNS } else { width };
            let left = cell % SHEET_COLUMNS * width;
            let top = cell / SHEET_COLUMNS * height;
            groups +=
                &format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", elements(figure, [own_width, height]));
        }
        self.document(title, [width * SHEET_COLUMNS, height * rows], &groups)
    }

    fn document(self, title: &str, [width, height]: [u32; 2], elements: &str) -> String {
        let [page_width, page_height] = match self.size {
            PageSize::Millimeters(sides) => sides.map(|side| format!("{}mm", side as f32)),
            PageSize::Pixels(sides) => sides.map(|side| side.to_string()),
        };
        let title = printable(title).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{page_width}\" height=\"{page_height}\" \
             viewBox=\"0 0 {width} {height}\" preserveAspectRatio=\"none\" stroke-linejoin=\"round\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#FFFFFF\"/>\n\
             {elements}</svg>\n"
        )
    }
}

fn elements(figure: &Figure, [width, height]: [u32; 2]) -> String {
    let mut drawn = String::new();
    draw(figure, &Style::PAPER, SVGBackend::with_string(&mut drawn, (width, height)))
        .expect("drawing into a string cannot fail");
    // The first line of plotters' text knows no units, and it puts each text on a line of its own.
    let (_, elements) = drawn.trim_end().trim_end_matches("</svg>").split_once('\n').unwrap_or_default();
    let elements = elements.replace("\n</text>", "</text>").replace("\">\n", "\">");
    // Smoothed edges would show seams between the cells of a map.
    elements.replace("<rect ", "<rect shape-rendering=\"crispEdges\" ")
}
