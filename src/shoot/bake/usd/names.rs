//! Any text as a USD string, and as the name of a prim.

use std::collections::{HashMap, HashSet};

/// In double quotes.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            // Octal, since the digits of a hexadecimal escape can run on into the text.
            _ if character.is_ascii_control() => quoted += &format!("\\{:03o}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// What a prim is called.
pub struct Name {
    /// In paths: ASCII letters, digits and underscores, with no digit first.
    pub identifier: String,
    /// The metadatum that has the name as it was written.
    pub display: String,
}

/// Names for the children of one prim, no two with the same identifier.
pub fn sibling_names<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Name> {
    let mut taken = HashSet::new();
    let mut last_numbers: HashMap<String, usize> = HashMap::new();
    let mut names = Vec::new();
    for text in texts {
        let stem = identifier_like(text);
        let number = last_numbers.entry(stem.clone()).or_insert(1);
        let mut identifier = stem.clone();
        while !taken.insert(identifier.clone()) {
            *number += 1;
            identifier = format!("{stem}_{number}");
        }
        names.push(Name { identifier, display: format!("displayName = {}", quoted(text)) });
    }
    names
}

fn identifier_like(text: &str) -> String {
    let plain = text.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    if plain.starts_with(|first: char| !first.is_ascii_digit()) { plain } else { format!("_{plain}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn identifiers_are_plain_and_unique() {
        let names = sibling_names(["a b", "a-b", "a_b_2", "9 lives", "鰯", "鯖", ""]);
        let identifiers: Vec<&str> = names.iter().map(|name| name.identifier.as_str()).collect();
        assert_eq!(identifiers, ["a_b", "a_b_2", "a_b_2_2", "_9_lives", "_", "__2", "__3"]);
    }

    #[test]
    fn nothing_in_a_text_ends_its_string() {
        assert_eq!(quoted("a\"b\\\n1é"), r#""a\"b\\\0121é""#);
    }
}
