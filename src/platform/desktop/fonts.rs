//! Finds installed fonts by the letters that they draw.

use fontdb::{Database, FaceInfo};
use skrifa::{FontRef, MetadataProvider};

/// One face of an installed font.
pub struct Font {
    pub name: String,
    pub file: Vec<u8>,
    /// Which face of the file.
    pub index: u32,
}

/// A few installed fonts that together draw as many of `letters` as can be drawn. This may take a second.
pub fn fonts_with(letters: Vec<char>) -> Vec<Font> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    choose(&installed, letters)
}

fn choose(installed: &Database, mut missing: Vec<char>) -> Vec<Font> {
    let mut faces: Vec<&FaceInfo> = installed.faces().collect();
    faces.sort_by_key(|&face| Misfit::of(face));
    let mut chosen = Vec::new();
    for face in faces {
        if missing.is_empty() {
            break;
        }
        installed.with_face_data(face.id, |file, index| {
            let Ok(font) = FontRef::from_index(file, index) else { return };
            if strike_off_drawn(&font, &mut missing) {
                chosen.push(Font { name: face.post_script_name.clone(), file: file.to_vec(), index });
            }
        });
    }
    chosen
}

/// Removes the letters that `font` has outlines for, and says whether there were any.
fn strike_off_drawn(font: &FontRef<'_>, letters: &mut Vec<char>) -> bool {
    let glyphs = font.charmap();
    let outlines = font.outline_glyphs();
    let is_drawn = |letter: char| glyphs.map(letter).is_some_and(|glyph| outlines.get(glyph).is_some());
    let count_before = letters.len();
    letters.retain(|&letter| !is_drawn(letter));
    letters.len() < count_before
}

/// How badly a face sits beside the interface's own, which is upright, sans-serif and of normal weight.
/// Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Misfit<'a> {
    is_slanted: bool,
    weight_off_normal: u16,
    is_monospaced: bool,
    may_have_serifs: bool,
    /// Breaks ties.
    name: &'a str,
}

impl<'a> Misfit<'a> {
    fn of(face: &'a FaceInfo) -> Self {
        Self {
            is_slanted: face.style != fontdb::Style::Normal,
            weight_off_normal: face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
            is_monospaced: face.monospaced,
            may_have_serifs: !face.post_script_name.contains("Sans"),
            name: &face.post_script_name,
        }
    }
}

#[cfg(test)]
mod tests;
