//! What a figure shows, with no word of its size or its medium.

use super::axis::Axis;
use super::style::Palette;
use crate::scene::Color;

/// In the units of a panel's two axes.
pub type Point = [f64; 2];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    /// What an SVG file calls itself. It is not drawn, since a paper has its own caption.
    pub title: String,
    /// From left to right. The panels of a column share the x axis of its lowest. If all have headings, each stands alone
    /// instead, in as many rows as suit the page.
    pub columns: Vec<Vec<Panel>>,
    pub legend: Vec<Key>,
    /// What the marks stand for, such as the size of the sample. It follows the legend.
    pub note: String,
    /// The values that the colors of `palette` stand for.
    pub color_scale: Option<Axis>,
    pub palette: Palette,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub heading: Option<String>,
    pub x: Axis,
    pub y: Axis,
    /// From the bottom up. All lie within the axes' ranges.
    pub marks: Vec<Mark>,
    pub height: Height,
    /// Whether a unit is as long on one axis as on the other.
    pub is_true_to_scale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Height {
    /// An equal share of what the others leave.
    Share,
    /// That of this many lines of text.
    Lines(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        points: Vec<Point>,
        color: Color,
        is_dashed: bool,
    },
    /// `size` is 1 for the usual one.
    Dot {
        at: Point,
        color: Color,
        is_hollow: bool,
        size: f64,
    },
    /// A few letters, to the right of a dot.
    Tag {
        at: Point,
        text: String,
    },
    /// An error bar.
    Interval {
        x: f64,
        low: f64,
        high: f64,
        color: Color,
    },
    /// A filled box between two corners, with as many of its lines of text as fit.
    Block {
        corners: [Point; 2],
        color: Color,
        lines: Vec<String>,
    },
}

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub label: String,
    pub color: Color,
    pub glyph: Glyph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Line,
    DashedLine,
    Dot,
    HollowDot,
    Block,
    /// None: the label says what the keys after it are.
    Heading,
}

impl Figure {
    /// Whether it has axes at most.
    pub fn is_empty(&self) -> bool {
        self.columns.iter().flatten().all(|panel| panel.marks.is_empty())
    }
}

impl Panel {
    pub fn new(x: Axis, y: Axis, marks: Vec<Mark>) -> Self {
        Self { heading: None, x, y, marks, height: Height::Share, is_true_to_scale: false }
    }

    pub fn headed(self, heading: impl Into<String>) -> Self {
        Self { heading: Some(heading.into()), ..self }
    }

    /// A panel whose y axis grows to hold the marks.
    pub fn fitting(x: Axis, y: Axis, marks: Vec<Mark>) -> Self {
        let heights = marks.iter().flat_map(Mark::points).map(|[_, y]| y);
        Self::new(x, y.including(heights), marks)
    }
}

impl Mark {
    pub fn line(points: Vec<Point>, color: Color) -> Self {
        Self::Line { points, color, is_dashed: false }
    }

    pub fn dot(at: Point, color: Color) -> Self {
        Self::Dot { at, color, is_hollow: false, size: 1.0 }
    }

    /// The points that an axis must reach to show it.
    pub fn points(&self) -> Box<dyn Iterator<Item = Point> + '_> {
        match self {
            Self::Line { points, .. } => Box::new(points.iter().copied()),
            Self::Dot { at, .. } | Self::Tag { at, .. } => Box::new([*at].into_iter()),
            &Self::Interval { x, low, high, .. } => Box::new([[x, low], [x, high]].into_iter()),
            Self::Block { corners, .. } => Box::new(corners.iter().copied()),
        }
    }
}

impl Key {
    pub fn new(label: impl Into<String>, color: Color, glyph: Glyph) -> Self {
        Self { label: label.into(), color, glyph }
    }
}
