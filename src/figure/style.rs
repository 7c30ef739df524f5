//! The colors and the type of a figure, on paper or on a screen.

use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, DrawingAreaErrorKind, DrawingBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color as _, FontDesc, FontFamily, FontStyle, RGBColor, ShapeStyle, TextStyle};

use super::text::{EM, FONT_SIZE_PER_EM, printable};
use crate::scene::Color;

/// Fonts of like widths, of which nearly every system has one.
const FONTS: &str = "Helvetica, Arial, Liberation Sans, sans-serif";

/// The weights of red, green and blue in how bright a color looks.
const LUMA_WEIGHTS: [f64; 3] = [0.299, 0.587, 0.114];
/// A thin line is lost unless its brightness, from 0 to 1, is this far from the background's.
const LEAST_CONTRAST: f64 = 0.4;
const MIDDLE_BRIGHTNESS: f64 = 0.5;
const BLACK: Color = Color([0; 3]);
const WHITE: Color = Color([u8::MAX; 3]);

pub(super) type Area<B> = DrawingArea<B, Shift>;
pub(super) type Drawn<B, T = ()> = Result<T, DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub background: Color,
    pub text: Color,
    pub axes: Color,
    pub grid: Color,
}

impl Style {
    pub const PAPER: Self =
        Self { background: WHITE, text: Color([0x11; 3]), axes: Color([0x44; 3]), grid: Color([0xe9; 3]) };

    /// `color`, made darker or lighter as far as a line needs to stand out.
    pub fn ink(&self, color: Color) -> Color {
        let background = brightness(self.background);
        let opposite = readable_on(self.background);
        let is_light = background > MIDDLE_BRIGHTNESS;
        let limit = if is_light { background - LEAST_CONTRAST } else { background + LEAST_CONTRAST };
        let is_faint = if is_light { brightness(color) > limit } else { brightness(color) < limit };
        if !is_faint {
            return color;
        }
        let share = (limit - brightness(color)) / (brightness(opposite) - brightness(color));
        let blend = |own: u8, other: u8| (f64::from(own) + (f64::from(other) - f64::from(own)) * share).round() as u8;
        Color(std::array::from_fn(|channel| blend(color.0[channel], opposite.0[channel])))
    }
}

fn brightness(color: Color) -> f64 {
    let weighted = color.0.into_iter().zip(LUMA_WEIGHTS).map(|(channel, weight)| f64::from(channel) * weight);
    weighted.sum::<f64>() / f64::from(u8::MAX)
}

pub(super) fn readable_on(background: Color) -> Color {
    if brightness(background) > MIDDLE_BRIGHTNESS { BLACK } else { WHITE }
}

/// The colors of a scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Viridis,
    /// From blue through white to red, for values on both sides of zero.
    Diverging,
}

impl Palette {
    pub fn color(self, share: f64) -> Color {
        match self {
            Self::Viridis => viridis(share),
            Self::Diverging => Color(colorous::RED_BLUE.eval_continuous(1.0 - share.clamp(0.0, 1.0)).into_array()),
        }
    }
}

/// The color at `share` of a scale that is perceptually uniform, and reads in gray too.
pub fn viridis(share: f64) -> Color {
    Color(colorous::VIRIDIS.eval_continuous(share.clamp(0.0, 1.0)).into_array())
}

fn rgb(Color([red, green, blue]): Color) -> RGBColor {
    RGBColor(red, green, blue)
}

pub(super) fn stroke(color: Color, width: f64) -> ShapeStyle {
    rgb(color).stroke_width(width as u32)
}

pub(super) fn fill(color: Color) -> ShapeStyle {
    rgb(color).filled()
}

/// Text whose middle height is at the place where it is put.
pub(super) fn font(color: Color, anchor: HPos) -> TextStyle<'static> {
    let font = FontDesc::new(FontFamily::Name(FONTS), EM * FONT_SIZE_PER_EM, FontStyle::Normal);
    font.color(&rgb(color)).pos(Pos::new(anchor, VPos::Center))
}

pub(super) fn write<B: DrawingBackend>(area: &Area<B>, text: &str, font: &TextStyle<'_>, at: [f64; 2]) -> Drawn<B> {
    area.draw_text(&printable(text), font, whole(at))
}

pub(super) fn whole([x, y]: [f64; 2]) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}
