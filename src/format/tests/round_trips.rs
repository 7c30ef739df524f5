//! Every spelling of a scene loads as that scene, and whatever loads survives a save.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::samples::{CLEAN, EVERY_FIELD, assert_same_content, load};
use crate::format::{Comments, read, write};
use crate::scene::Scene;

#[track_caller]
fn assert_loads_as_clean(text: impl AsRef<[u8]>) {
    assert_same_content(&load(text).unwrap(), &load(CLEAN).unwrap());
}

#[track_caller]
fn assert_survives_a_save(scene: &Scene, leading_comments: &str) {
    assert_same_content(&load(write(scene, leading_comments)).unwrap(), scene);
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let marked = format!("\u{feff}{CLEAN}");
    assert_loads_as_clean(&marked);
    assert_loads_as_clean(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_loads_as_clean(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>());
    assert_loads_as_clean(CLEAN.replace('\n', "\r\n"));
    assert_loads_as_clean(format!("// old Mac line ends\n{CLEAN}").replace('\n', "\r"));
}

#[test]
fn spellings_that_people_use_make_no_difference() {
    assert_loads_as_clean(format!("// Tank 3 (version: 9)\n/* a /* nested */ \" */\n{CLEAN}// end"));
    assert_loads_as_clean(CLEAN.replace("3.0", "3").replace("30", "30.0"));
    assert_loads_as_clean(CLEAN.replace("Scene", ""));
    assert_loads_as_clean(CLEAN.replace(",\n)", ")").replace("2.0))", "2.0,),),"));
    assert_loads_as_clean(CLEAN.replace("\"Sardine\"", "r#\"Sardine\"#"));
    assert_loads_as_clean(CLEAN.replace("    version: 2,\n", "").replace("))],\n)", "))], version: 2)"));
    assert_loads_as_clean(CLEAN.replace("version: 2", "version: 1"));
}

#[test]
fn comments_are_told_from_text_that_looks_like_them() {
    let comments_of = |text: &str| {
        let (_, comments) = read("reef.ron", text.as_bytes()).unwrap();
        comments
    };
    assert_eq!(
        comments_of("// a\r\n/* b */\n(version: 2, name: \"http://x /* y\")"),
        Comments { leading: "// a\n/* b */".into(), others: false }
    );
    assert!(comments_of("(version: 2 // why\n)").others);
}

/// A few bytes of a file, replaced by others.
#[derive(Clone, Debug)]
struct Mutation {
    at: Index,
    removed_bytes: usize,
    inserted: String,
}

fn any_mutation() -> impl Strategy<Value = Mutation> {
    let parts = (any::<Index>(), 0_usize..12, "[-(),:\\[\\]\"/*#r\\\\.e0-9é\n ]{0,4}");
    parts.prop_map(|(at, removed_bytes, inserted)| Mutation { at, removed_bytes, inserted })
}

fn mutated(text: &str, mutations: &[Mutation]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for mutation in mutations {
        let start = mutation.at.index(bytes.len());
        let end = (start + mutation.removed_bytes).min(bytes.len());
        bytes.splice(start..end, mutation.inserted.bytes());
    }
    bytes
}

/// Any characters at all, or only those that the writer's folding of lines looks for.
fn any_name() -> impl Strategy<Value = String> {
    prop_oneof!["(?s).{1,60}", "[(),\"\\\\\n\r a]{1,12}"]
}

fn config() -> ProptestConfig {
    ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_mutated_scene_is_refused_or_round_trips(mutations in prop::collection::vec(any_mutation(), 1..4)) {
        match read("reef.ron", &mutated(EVERY_FIELD, &mutations)) {
            Ok((scene, comments)) => assert_survives_a_save(&scene, &comments.leading),
            Err(error) => prop_assert!(error.to_string().starts_with("reef.ron:")),
        }
    }

    #[test]
    fn any_text_survives_a_save(notes in any::<String>(), name in "[(),\n a]{0,12}") {
        assert_survives_a_save(&Scene { notes, name, ..load(CLEAN).unwrap() }, "");
    }

    #[test]
    fn any_object_name_survives_a_save(name in any_name()) {
        prop_assume!(!name.trim().is_empty());
        let mut scene = load(CLEAN).unwrap();
        scene.objects[0].name = name;
        assert_survives_a_save(&scene, "");
    }
}
