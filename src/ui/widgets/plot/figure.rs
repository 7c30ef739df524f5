//! A figure in a panel, or as it will be on paper.

use egui::{
    Align2, Area, Color32, Frame, Label, Order, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    vec2,
};

use super::backend::PainterBackend;
use crate::figure::{self, EM, Figure, Placed, Point, Style};
use crate::render::color32;
use crate::scene::Color;
use crate::ui::widgets::text::{hint_ui, named};

const FONT_SIZE: f32 = 11.0;
const CORNER_RADIUS: f32 = 4.0;
/// How far the axes and the grid are from the background towards the color of text.
const AXES_STRENGTH: f32 = 0.5;
const GRID_STRENGTH: f32 = 0.13;
const LEAST_HEIGHT: f32 = 75.0;

/// A figure that has been drawn.
pub struct Plot {
    pub response: Response,
    panels: Vec<Placed>,
    /// Points for each of the figure's units.
    scale: f32,
}

impl Plot {
    fn on_screen(&self, [x, y]: [f64; 2]) -> Pos2 {
        self.response.rect.min + vec2(x as f32, y as f32) * self.scale
    }

    /// Each panel, with the part of the screen that its data takes.
    pub fn panels(&self) -> impl Iterator<Item = (&Placed, Rect)> {
        self.panels
            .iter()
            .map(|panel| (panel, Rect::from_min_max(self.on_screen(panel.min), self.on_screen(panel.max))))
    }

    pub fn position_of(&self, panel: &Placed, point: Point) -> Pos2 {
        self.on_screen(panel.position_of(point))
    }

    /// The pointer or the finger, if it is on the figure or is dragging from it.
    pub fn pointer(&self) -> Option<Pos2> {
        self.response.interact_pointer_pos().or(self.response.hover_pos())
    }

    /// Above the figure, where they cover no data, and at once: a tooltip would wait for the pointer to rest.
    pub fn show_readings(&self, readings: &str) {
        let response = &self.response;
        let Some(pointer) = self.pointer() else { return };
        let area = Area::new(response.id.with("readings")).order(Order::Tooltip).interactable(false);
        area.pivot(Align2::CENTER_BOTTOM).fixed_pos(pos2(pointer.x, response.rect.top())).show(&response.ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| ui.add(Label::new(readings).extend()));
        });
    }

    /// The index of the panel that is nearest to `position`, and its point that is.
    pub fn point_near(&self, position: Pos2) -> Option<(usize, Point)> {
        let distance = |(_, (_, rect)): &(usize, (&Placed, Rect))| rect.distance_sq_to_pos(position);
        let (index, (panel, rect)) =
            self.panels().enumerate().min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
        let offset = (rect.clamp(position) - self.response.rect.min) / self.scale;
        Some((index, panel.point_at([offset.x.into(), offset.y.into()])))
    }
}

/// Fills what is left of `ui` with `figure`, in the window's colors. `None` if that is too little.
pub fn plot_ui(ui: &mut Ui, figure: &Figure, name: &str) -> Option<Plot> {
    if ui.available_height() < LEAST_HEIGHT {
        hint_ui(ui, "Drag this panel taller to see the plot.");
        return None;
    }
    let background = ui.visuals().extreme_bg_color;
    let text = ui.visuals().text_color();
    let between = |strength: f32| plain(background.lerp_to_gamma(text, strength));
    let style = Style {
        background: plain(background),
        text: plain(text),
        axes: between(AXES_STRENGTH),
        grid: between(GRID_STRENGTH),
    };
    Some(draw(ui, figure, name, &style, ui.available_size(), FONT_SIZE / EM as f32))
}

/// Shows `figure` on a page of `extent`, as large as fits in `room`.
pub fn preview_ui(ui: &mut Ui, figure: &Figure, extent: [u32; 2], room: Vec2) {
    let extent = Vec2::from(extent.map(|side| side as f32));
    let scale = (room / extent).min_elem();
    draw(ui, figure, "Preview", &Style::PAPER, extent * scale, scale);
}

fn draw(ui: &mut Ui, figure: &Figure, name: &str, style: &Style, size: Vec2, scale: f32) -> Plot {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::new(WidgetType::Image));
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, CORNER_RADIUS, color32(style.background));
    let panels = figure::draw(figure, style, PainterBackend { painter: &painter, rect, scale });
    Plot { response: named(response, name), panels: panels.expect("a painter cannot fail"), scale }
}

fn plain(color: Color32) -> Color {
    Color([color.r(), color.g(), color.b()])
}
