//! Lets plotters draw with egui's painter.

use std::convert::Infallible;
use std::f32::consts::FRAC_PI_2;

use egui::emath::Rot2;
use egui::epaint::TextShape;
use egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind, FontTransform,
};

use crate::figure::FONT_SIZE_PER_EM;

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

pub struct PainterBackend<'a> {
    pub painter: &'a Painter,
    pub rect: Rect,
    /// Points for each of plotters' units.
    pub scale: f32,
}

impl PainterBackend<'_> {
    fn position(&self, (x, y): BackendCoord) -> Pos2 {
        self.rect.min + vec2(x as f32, y as f32) * self.scale
    }

    fn stroke(&self, style: &impl BackendStyle) -> Stroke {
        Stroke::new(style.stroke_width() as f32 * self.scale, color(style.color()))
    }

    fn add(&self, shape: impl Into<Shape>) -> Drawn {
        self.painter.add(shape);
        Ok(())
    }
}

fn color(BackendColor { alpha, rgb: (red, green, blue) }: BackendColor) -> Color32 {
    Color32::from_rgb(red, green, blue).gamma_multiply(alpha as f32)
}

impl DrawingBackend for PainterBackend<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        let size = self.rect.size() / self.scale;
        (size.x as u32, size.y as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, fill: BackendColor) -> Drawn {
        self.add(Shape::circle_filled(self.position(at), self.scale, color(fill)))
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        let points: Vec<Pos2> = path.into_iter().map(|at| self.position(at)).collect();
        match points[..] {
            // egui aligns a segment to the pixels, which keeps axes and grids crisp.
            [from, to] => self.add(Shape::line_segment([from, to], self.stroke(style))),
            _ => self.add(Shape::line(points, self.stroke(style))),
        }
    }

    /// Figures have only filled boxes and circles.
    fn draw_rect<S: BackendStyle>(&mut self, min: BackendCoord, max: BackendCoord, style: &S, _fill: bool) -> Drawn {
        let rect = Rect::from_two_pos(self.position(min), self.position(max));
        self.add(Shape::rect_filled(rect, 0.0, color(style.color())))
    }

    fn draw_circle<S: BackendStyle>(&mut self, center: BackendCoord, radius: u32, style: &S, _fill: bool) -> Drawn {
        self.add(Shape::circle_filled(self.position(center), radius as f32 * self.scale, color(style.color())))
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let font = FontId::proportional((style.size() / FONT_SIZE_PER_EM) as f32 * self.scale);
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, color(style.color()));
        let across = match style.anchor().h_pos {
            HPos::Left => 0.0,
            HPos::Center => 0.5,
            HPos::Right => 1.0,
        };
        let down = match style.anchor().v_pos {
            VPos::Top => 0.0,
            VPos::Center => 0.5,
            VPos::Bottom => 1.0,
        };
        let angle_rad = if matches!(style.transform(), FontTransform::Rotate270) { -FRAC_PI_2 } else { 0.0 };
        let corner = self.position(at) - Rot2::from_angle(angle_rad) * (galley.size() * vec2(across, down));
        self.add(TextShape::new(corner, galley, Color32::PLACEHOLDER).with_angle(angle_rad))
    }
}
