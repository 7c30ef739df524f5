//! File names that promise a format which the file will not have.

use std::path::Path;

/// The extensions that each export is written in.
pub const TRAJECTORY_EXTENSIONS: &[&str] = &["csv", "xyz"];
pub const TABLE_EXTENSIONS: &[&str] = &["csv"];
pub const FIGURE_EXTENSIONS: &[&str] = &["svg", "png"];

/// What to tell a user whose `path` ends in an extension other than those `written`, which come without their dots.
/// The first of those is what the file gets.
pub fn extension_warning(path: &Path, written: &[&str]) -> Option<String> {
    let extension = path.extension()?.to_string_lossy();
    // The end of a name such as `speed-0.5` promises nothing.
    let names_a_format = extension.contains(char::is_alphabetic) && extension.chars().all(char::is_alphanumeric);
    if !names_a_format || written.iter().any(|known| known.eq_ignore_ascii_case(&extension)) {
        return None;
    }
    let name = path.file_name()?.display();
    let format = written.first()?.to_uppercase();
    let choices = written.join(" or .");
    Some(format!("{name} gets {format} in spite of its name: this export can be .{choices}, but not .{extension}"))
}
