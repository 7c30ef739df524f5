//! Borrows installed fonts for the letters on screen that the built-in ones lack.

use std::collections::HashSet;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily, FontId, LayerId, Shape, Ui};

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
        let mut missing = Vec::new();
        for letter in letters_on_screen(&ctx) {
            let is_new = self.seen.insert(letter);
            if is_new && !ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter)) {
                missing.push(letter);
            }
        }
        if !missing.is_empty() {
            // Searching the installed fonts takes far longer than a frame.
            std::thread::spawn(move || add_fonts_with(missing, &ctx));
        }
    }
}

fn add_fonts_with(letters: Vec<char>, ctx: &egui::Context) {
    let as_last_resort = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    for font in platform::fonts_with(letters) {
        let families = vec![as_last_resort(FontFamily::Proportional), as_last_resort(FontFamily::Monospace)];
        let data = FontData { index: font.index, ..FontData::from_owned(font.file) };
        ctx.add_font(FontInsert::new(&font.name, data, families));
        ctx.request_repaint();
    }
}

/// Those beyond ASCII.
fn letters_on_screen(ctx: &egui::Context) -> Vec<char> {
    let layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    let mut letters = Vec::new();
    ctx.graphics(|graphics| {
        let paint_lists = layers.iter().filter_map(|&layer| graphics.get(layer));
        for clipped in paint_lists.flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &clipped.shape {
                letters.extend(text.galley.text().chars().filter(|letter| !letter.is_ascii()));
            }
        }
    });
    letters
}
