//! Borrows installed fonts for the letters on screen that the built-in ones lack.

use std::collections::HashSet;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily, FontId, Shape, Ui};

use crate::platform;

#[derive(Default)]
pub struct FontFallback {
    /// Each letter is looked for once, whether or not a font has it.
    seen: HashSet<char>,
}

impl egui::Plugin for FontFallback {
    fn debug_name(&self) -> &'static str {
        "FontFallback"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        let mut letters = letters_on_screen(&ctx);
        letters.retain(|&letter| self.seen.insert(letter));
        ctx.fonts_mut(|fonts| letters.retain(|&letter| !fonts.has_glyph(&FontId::default(), letter)));
        if !letters.is_empty() {
            std::thread::spawn(move || {
                for font in platform::fonts_with(letters) {
                    let families = [FontFamily::Proportional, FontFamily::Monospace]
                        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
                    let data = FontData { index: font.index, ..FontData::from_owned(font.file) };
                    ctx.add_font(FontInsert::new(&font.name, data, families.into()));
                    ctx.request_repaint();
                }
            });
        }
    }
}

/// Those beyond ASCII.
fn letters_on_screen(ctx: &egui::Context) -> Vec<char> {
    let layers: Vec<egui::LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    ctx.graphics(|graphics| {
        let shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
        texts.flat_map(str::chars).filter(|letter| !letter.is_ascii()).collect()
    })
}
