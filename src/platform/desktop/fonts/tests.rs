use super::*;

#[test]
fn only_fonts_that_add_a_letter_are_chosen() {
    let mut installed = fontdb::Database::new();
    installed.load_font_data(b"not a font".to_vec());
    for font in egui::FontDefinitions::default().font_data.values() {
        installed.load_font_data(font.font.to_vec());
    }
    let names = |text: &str| -> Vec<String> {
        choose(&installed, text.chars().collect()).into_iter().map(|font| font.name).collect()
    };
    assert_eq!(names("жщ魚").len(), 1);
    assert_eq!(names("ж🐟").len(), 2);
    assert!(names("魚").is_empty());
}
