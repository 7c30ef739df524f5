//! A scene to text: every field, LF line ends, and the same bytes every time.

use ron::ser::PrettyConfig;

use crate::scene::Scene;

/// Blocks indented this far, with no block inside, are written on one line: an object, a model, a listed fish.
const FOLDED_INDENT: &str = "        ";

/// The text of `scene`, below `leading_comments` if there are any.
pub fn write(scene: &Scene, leading_comments: &str) -> String {
    let pretty = PrettyConfig::new().new_line("\n");
    let body = super::ron_options().to_string_pretty(scene, pretty).expect("a scene is plain data");
    let mut text = if leading_comments.is_empty() { "Scene".to_owned() } else { format!("{leading_comments}\nScene") };
    let lines: Vec<&str> = body.split('\n').collect();
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        next += 1;
        text += line;
        if line.starts_with(FOLDED_INDENT) && line.ends_with('(') {
            let is_value = |line: &str| line.ends_with(',') && !line.trim_start().starts_with(')');
            let values = lines[next..].iter().take_while(|line| is_value(line)).count();
            if let Some(close) =
                lines.get(next + values).map(|line| line.trim_start()).filter(|line| line.starts_with(')'))
            {
                let fields: Vec<&str> = lines[next..next + values].iter().map(|line| line.trim_start()).collect();
                text += fields.join(" ").trim_end_matches(',');
                text += close;
                next += values + 1;
            }
        }
        text.push('\n');
    }
    text
}
