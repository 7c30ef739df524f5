//! Which files are taken for scenes.

use std::path::Path;

use super::samples::{CLEAN, EVERY_FIELD};
use crate::format::recognize::is_scene;

fn is_scene_by_text(bytes: impl AsRef<[u8]>) -> bool {
    is_scene(Path::new("reef.txt"), bytes.as_ref())
}

#[test]
fn a_scene_is_known_by_its_text_even_if_it_does_not_load() {
    let commented = format!("\u{feff}// 上\n/* 鰯 */ #![enable(implicit_some)] {CLEAN}");
    for text in [CLEAN, EVERY_FIELD, &commented, "(version: 99)", "// cut off\rScene(name: \"Re"] {
        assert!(is_scene_by_text(text), "{text}");
    }
    let utf16: Vec<u8> = commented.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(is_scene_by_text(&utf16[..utf16.len() - 1]));
    assert!(is_scene_by_text(b"// caf\xe9\n(version: 2)"));
}

#[test]
fn a_scene_is_known_by_its_name_unless_the_file_is_empty() {
    assert!(is_scene(Path::new("reef.RON"), b"Scen(version 2"));
    assert!(!is_scene(Path::new("reef.ron"), b""));
}

#[test]
fn no_export_is_taken_for_a_scene() {
    for text in ["", "frame,t,type\n", "44\nProperties=", "Scene.speed,seed\n", "(A).speed,seed\n", "{\"version\":1}"] {
        assert!(!is_scene_by_text(text), "{text}");
    }
}
