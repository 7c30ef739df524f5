//! A scene to text: every field, LF line ends, and the same bytes every time.

use ron::ser::PrettyConfig;

use super::dialect::ron_options;
use crate::scene::Scene;

/// Blocks indented this far, with no block inside, are written on one line: an object, a model, a listed fish.
const FOLDED_INDENT: &str = "        ";

/// The text of `scene`, below `leading_comments` if there are any.
pub fn write(scene: &Scene, leading_comments: &str) -> String {
    let pretty = PrettyConfig::new().new_line("\n");
    let body = ron_options().to_string_pretty(scene, pretty).expect("a scene is plain data");
    let lines: Vec<&str> = body.split('\n').collect();

    let mut text = String::new();
    if !leading_comments.is_empty() {
        text += leading_comments;
        text.push('\n');
    }
    text += "Scene";
    let mut rest = lines.as_slice();
    while let [line, following @ ..] = rest {
        if let Some(block) = FlatBlock::starting(rest) {
            block.write_folded(&mut text);
            rest = &rest[block.line_count()..];
        } else {
            text += line;
            rest = following;
        }
        text.push('\n');
    }
    text
}

/// The lines of a deeply indented block that has no block inside.
struct FlatBlock<'a> {
    opening: &'a str,
    fields: &'a [&'a str],
    closing: &'a str,
}

impl<'a> FlatBlock<'a> {
    /// The one that `lines` start with, if they do.
    fn starting(lines: &'a [&'a str]) -> Option<Self> {
        let (opening, rest) = lines.split_first()?;
        if !opening.starts_with(FOLDED_INDENT) || !opening.ends_with('(') {
            return None;
        }
        let field_count = rest.iter().take_while(|line| line.ends_with(',') && !is_closing(line)).count();
        let closing = rest.get(field_count).filter(|line| is_closing(line))?;
        Some(Self { opening, fields: &rest[..field_count], closing })
    }

    fn line_count(&self) -> usize {
        self.fields.len() + 2
    }

    fn write_folded(&self, text: &mut String) {
        let fields: Vec<&str> = self.fields.iter().map(|line| line.trim_start()).collect();
        text.push_str(self.opening);
        text.push_str(fields.join(" ").trim_end_matches(','));
        text.push_str(self.closing.trim_start());
    }
}

fn is_closing(line: &str) -> bool {
    line.trim_start().starts_with(')')
}
