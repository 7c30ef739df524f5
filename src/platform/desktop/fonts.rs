//! Finds installed fonts by the letters that they draw.

use skrifa::MetadataProvider;

pub struct Font {
    pub name: String,
    pub file: Vec<u8>,
    /// Which face of the file.
    pub index: u32,
}

/// A few installed fonts that together draw as many of `letters` as can be drawn. This may take a second.
pub fn fonts_with(letters: Vec<char>) -> Vec<Font> {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    choose(&installed, letters)
}

fn choose(installed: &fontdb::Database, mut letters: Vec<char>) -> Vec<Font> {
    let mut faces: Vec<&fontdb::FaceInfo> = installed.faces().collect();
    // Upright sans-serif faces of normal weight sit best beside the interface's own.
    faces.sort_by_key(|face| {
        let (name, heaviness) = (&face.post_script_name, face.weight.0.abs_diff(fontdb::Weight::NORMAL.0));
        (face.style != fontdb::Style::Normal, heaviness, face.monospaced, !name.contains("Sans"), name)
    });
    let mut chosen = Vec::new();
    for face in faces {
        if letters.is_empty() {
            break;
        }
        installed.with_face_data(face.id, |file, index| {
            let Ok(font) = skrifa::FontRef::from_index(file, index) else { return };
            let (glyphs, outlines, missing) = (font.charmap(), font.outline_glyphs(), letters.len());
            letters.retain(|&letter| glyphs.map(letter).and_then(|glyph| outlines.get(glyph)).is_none());
            if letters.len() < missing {
                chosen.push(Font { name: face.post_script_name.clone(), file: file.to_vec(), index });
            }
        });
    }
    chosen
}

#[cfg(test)]
mod tests;
