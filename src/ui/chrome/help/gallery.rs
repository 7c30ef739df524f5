//! The examples as pictures, grouped by what they are for.

use egui::{Button, ColorImage, Context, Id, Image, ScrollArea, TextureHandle, TextureOptions, Ui, Vec2, vec2};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use crate::editor::examples::{self, Example};
use crate::ui::widgets::{heading_ui, named};

/// What the rest of the prompt needs of the window's height.
const HEIGHT_AROUND: f32 = 140.0;
const PICTURE_SIZE: Vec2 = vec2(160.0, 90.0);
const CARD_SIZE: Vec2 = vec2(168.0, 118.0);
const CARD_PADDING: Vec2 = vec2(4.0, 4.0);
const CARD_SPACING: Vec2 = vec2(8.0, 6.0);
const PICTURE_CORNER_RADIUS: u8 = 3;

/// Gives the [`Example::file`] of the one that was clicked.
pub fn gallery_ui(ui: &mut Ui) -> Option<&'static str> {
    let room = ui.ctx().content_rect().height() - HEIGHT_AROUND;
    let mut chosen = None;
    ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]).show(ui, |ui| {
        for group in examples::ALL.chunk_by(|example, next| example.group == next.group) {
            heading_ui(ui, group[0].group);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = CARD_SPACING;
                for example in group {
                    if card_ui(ui, example) {
                        chosen = Some(example.file);
                    }
                }
            });
        }
    });
    chosen
}

/// True if it was clicked.
fn card_ui(ui: &mut Ui, example: &Example) -> bool {
    let card = ui.add(Button::new("").min_size(CARD_SIZE));
    let inside = card.rect.shrink2(CARD_PADDING);
    if let Some(texture) = picture_of(ui.ctx(), example) {
        let image = Image::new(&texture).corner_radius(PICTURE_CORNER_RADIUS);
        image.paint_at(ui, egui::Rect::from_min_size(inside.min, PICTURE_SIZE));
    }
    let font = egui::TextStyle::Body.resolve(ui.style());
    let color = ui.style().interact(&card).text_color();
    ui.painter().text(inside.center_bottom(), egui::Align2::CENTER_BOTTOM, example.title, font, color);
    let notes_ui = |ui: &mut Ui| {
        ui.label(&examples::open(example.file).scene().notes);
    };
    named(card, example.title).on_hover_ui(notes_ui).clicked()
}

/// It is decoded when it is first shown.
fn picture_of(ctx: &Context, example: &Example) -> Option<TextureHandle> {
    let id = Id::new(("example picture", example.file));
    if let Some(texture) = ctx.data(|data| data.get_temp(id)) {
        return Some(texture);
    }
    let texture = ctx.load_texture(example.file, decoded(example.picture)?, TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    Some(texture)
}

fn decoded(jpeg: &[u8]) -> Option<ColorImage> {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    let rgb = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    Some(ColorImage::from_rgb([width, height], &rgb))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_has_a_picture_of_its_cards_shape() {
        for example in examples::ALL {
            assert_eq!(decoded(example.picture).unwrap().size, [320, 180], "{}", example.file);
        }
    }
}
