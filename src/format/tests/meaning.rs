//! Compares scene texts by what they say, so that a field that is new to the format makes no difference.

use std::ops::ControlFlow::Continue;

use crate::format::outline::{self, Level, TokenKind};

/// Each value of `text` with its path, as in `objects[0].scale.2 = 5.0`.
fn statements(text: &str) -> Vec<String> {
    let mut statements = Vec::new();
    outline::walk(text, |token, _, levels| {
        if token.kind == TokenKind::Word {
            statements.push(format!("{} = {}", path(levels), token.text));
        } else if token.kind == TokenKind::Quoted {
            // Parsed, since one text can be escaped in several ways.
            let value: String = ron::from_str(token.text).unwrap();
            statements.push(format!("{} = {value:?}", path(levels)));
        } else if token.kind == TokenKind::Colon {
            // The last word was a field's name, not a value.
            statements.pop();
        }
        Continue::<()>(())
    });
    statements
}

fn path(levels: &[Level<'_>]) -> String {
    let mut path = String::new();
    for level in levels {
        path += &match level.field {
            Some(field) => format!(".{field}"),
            None if level.is_list => format!("[{}]", level.index),
            None => format!(".{}", level.index),
        };
    }
    path.trim_start_matches('.').to_owned()
}

/// What `old` says and `new` does not, but for the version.
pub fn lost(old: &str, new: &str) -> Vec<String> {
    let kept = statements(new);
    let mut lost = statements(old);
    lost.retain(|statement| !statement.starts_with("version = ") && !kept.contains(statement));
    lost
}

const OLD: &str = r#"(version: 1, name: "a: b", objects: [Rock(scale: (1.0, 2.0, 3.0)), Wall(eats: true)])"#;

#[test]
fn a_text_is_flattened_to_all_of_its_values() {
    let expected = [
        "version = 1",
        "name = \"a: b\"",
        "objects[0] = Rock",
        "objects[0].scale.0 = 1.0",
        "objects[0].scale.1 = 2.0",
        "objects[0].scale.2 = 3.0",
        "objects[1] = Wall",
        "objects[1].eats = true",
    ];
    assert_eq!(statements(OLD), expected);
}

#[test]
fn a_new_field_or_version_loses_nothing() {
    let new = OLD.replace("version: 1", "version: 9, tide: (1, 2)").replace("Rock(", "Rock(moss: true, ");
    assert_eq!(lost(OLD, &new), [""; 0]);
}

#[test]
fn a_value_that_is_changed_moved_or_dropped_is_lost() {
    let lost_by = |old: &str, new: &str| lost(OLD, &OLD.replace(old, new));
    assert_eq!(lost_by("true", "false"), ["objects[1].eats = true"]);
    assert_eq!(lost_by("eats", "bites"), ["objects[1].eats = true"]);
    assert_eq!(lost_by("Rock", "Seaweed"), ["objects[0] = Rock"]);
    assert_eq!(lost_by("1.0, 2.0", "2.0, 1.0"), ["objects[0].scale.0 = 1.0", "objects[0].scale.1 = 2.0"]);
    assert_eq!(lost_by(", Wall(eats: true)", ""), ["objects[1] = Wall", "objects[1].eats = true"]);
}
