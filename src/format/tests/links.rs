//! Links, old and new, whole and damaged.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::samples::{EVERY_FIELD, assert_contains, assert_same_content, load};
use crate::format::{Comments, link};

fn problem(link: &str) -> String {
    link::decode(link).unwrap_err().to_string()
}

#[test]
fn the_frozen_link_opens_as_its_file() {
    let (scene, _) = link::decode(include_str!("../../../tests/fixtures/v1/link.txt")).unwrap();
    assert_same_content(&scene, &load(EVERY_FIELD).unwrap());
}

#[test]
fn a_link_carries_the_scene_and_its_comments() {
    let mut scene = load(EVERY_FIELD).unwrap();
    scene.objects[3].name = "Bruce".into();
    let fragment = link::encode(&scene, "// hello").unwrap();
    assert!(fragment.starts_with("s1."));
    let (opened, comments) = link::decode(&format!("https://example.org/a/#{fragment}")).unwrap();
    assert_same_content(&opened, &scene);
    assert_eq!(comments, Comments { leading: "// hello".into(), others: false });
}

#[test]
fn a_link_that_is_cut_off_anywhere_says_so() {
    let fragment = link::encode(&load(EVERY_FIELD).unwrap(), "// hello").unwrap();
    for end in "s1.e".len()..fragment.len() {
        assert_contains(&problem(&fragment[..end]), "cut off");
    }
}

#[test]
fn a_link_opens_with_what_a_sentence_or_a_mail_puts_around_it() {
    // Each length of name ends the Base64 differently.
    for name in ["a", "ab", "abc", "abcd"] {
        let scene = load(format!("(version: 2, name: {name:?})")).unwrap();
        let fragment = link::encode(&scene, "").unwrap();
        let (start, end) = fragment.split_at(30);
        for text in [
            format!("Look at https://example.org/#{fragment}."),
            format!("(https://example.org/#{fragment}), it mills!"),
            format!("<https://example.org/#{fragment}>"),
            format!("#{fragment}%3E%E2%80%9D"),
            format!("#{fragment}… I"),
            format!("#{start}\r\n> {end}"),
            format!("#{start}%20{end}"),
        ] {
            assert_eq!(link::decode(&text).map(|(opened, _)| opened.name).ok().as_deref(), Some(name), "{text}");
        }
    }
}

#[test]
fn a_small_link_cannot_unpack_to_a_huge_scene() {
    let payload = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 20 << 20], 6));
    assert_contains(&problem(&format!("s1.{payload}")), "too large");
}

#[test]
fn other_links_are_explained() {
    assert_contains(&problem("#s2.abc"), "newer");
    assert_contains(&problem("https://example.org/"), "no Shoal scene");
}
