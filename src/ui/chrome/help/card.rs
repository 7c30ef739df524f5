//! The card with the present step of the tour or a lesson, and the ring about the control that it speaks of.

use egui::{
    Align, Align2, Area, Button, Context, Frame, Id, LayerId, Layout, Order, Rect, RichText, Sense, Stroke, StrokeKind,
    Ui, Vec2, vec2,
};

use crate::render::overlays::GOLD;
use crate::ui::actions::{Action, Place, spotlight};
use crate::ui::widgets::named;

const WIDTH: f32 = 270.0;
const PADDING: i8 = 10;
const VIEW_MARGIN: f32 = 8.0;
const RING_STROKE: Stroke = Stroke { width: 2.5, color: GOLD };
const RING_GAP: f32 = 3.0;
const RING_CORNER_RADIUS: f32 = 6.0;

/// Shows the card in a corner of `view`, and gives what it asks for. Call it after all controls are drawn.
pub fn course_card_ui(ctx: &Context, place: Place, view: Rect) -> Option<Action> {
    if let Some(control) = spotlight::found(ctx) {
        let painter = ctx.layer_painter(LayerId::new(Order::Middle, Id::new("spotlight")));
        let ring = control.expand(RING_GAP).intersect(ctx.content_rect());
        painter.rect_stroke(ring, RING_CORNER_RADIUS, RING_STROKE, StrokeKind::Inside);
    }
    // It can be dragged off whatever it covers.
    let id = Id::new(("course", place.course.title));
    let dragged_by: Vec2 = ctx.data(|data| data.get_temp(id)).unwrap_or_default();
    let home = view.right_top() + vec2(-VIEW_MARGIN, VIEW_MARGIN);
    let corner = home + dragged_by;
    let area = Area::new(id).sense(Sense::DRAG).order(Order::Middle).pivot(Align2::RIGHT_TOP).fixed_pos(corner);
    let frame = Frame::popup(&ctx.global_style()).stroke(Stroke::new(1.0, GOLD)).inner_margin(PADDING);
    let card = area.show(ctx, |ui| frame.show(ui, |ui| contents_ui(ui, place)).inner);
    if card.response.dragged() {
        // From where it is drawn, because the window's edge may have held it back.
        let dragged_by = card.response.rect.right_top() + card.response.drag_delta() - home;
        ctx.data_mut(|data| data.insert_temp(id, dragged_by));
    }
    card.inner
}

fn contents_ui(ui: &mut Ui, place: Place) -> Option<Action> {
    ui.set_width(WIDTH);
    let step = place.step();
    let step_count = place.course.steps.len();
    let go_to = |index: usize| Some(Action::GoToStep(Some(Place { index, ..place })));
    let mut request = None;
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(format!("{}  ·  {} of {step_count}", place.course.title, place.index + 1)).small().weak(),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if named(ui.small_button("×"), "End the lesson").on_hover_text("Leaves the scene as it is.").clicked() {
                request = Some(Action::GoToStep(None));
            }
        });
    });
    ui.label(RichText::new(step.title).heading().strong());
    ui.label(step.text);
    ui.horizontal(|ui| {
        if ui.add_enabled(place.index > 0, Button::new("Back")).clicked() {
            request = go_to(place.index - 1);
        }
        let is_last = place.index + 1 == step_count;
        if ui.add(Button::new(if is_last { "Done" } else { "Next" }).selected(true)).clicked() {
            request = if is_last { Some(Action::GoToStep(None)) } else { go_to(place.index + 1) };
        }
    });
    request
}
