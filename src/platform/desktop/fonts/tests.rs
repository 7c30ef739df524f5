//! Choosing among egui's own fonts, which every machine has.

use super::*;

#[test]
fn only_fonts_that_add_a_letter_are_chosen() {
    let mut installed = Database::new();
    installed.load_font_data(b"not a font".to_vec());
    for font in egui::FontDefinitions::default().font_data.values() {
        installed.load_font_data(font.font.to_vec());
    }
    let fonts_chosen_for = |text: &str| choose(&installed, text.chars().collect()).len();
    assert_eq!(fonts_chosen_for("жщ魚"), 1, "one font has both Cyrillic letters");
    assert_eq!(fonts_chosen_for("ж🐟"), 2, "the emoji is in another");
    assert_eq!(fonts_chosen_for("魚"), 0, "none has kanji");
}
