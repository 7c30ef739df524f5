use proptest::prelude::*;

use super::*;
use crate::scene::{Model, Scene, Spawn};

const EVERY_FIELD: &str = include_str!("../../tests/fixtures/v1/every-field.ron");
const CLEAN: &str = "Scene(\n    version: 1,\n    world: (boundary: Tank, min: (-9.0, -9.0, 0.0)),\n    fish_types: [(\n        name: \"Sardine\",\n        count: 30,\n        speed: 3.0,\n        model: Couzin(repulsion_radius: 1.0),\n    )],\n    objects: [Rock(scale: (2.0, 2.0, 2.0))],\n)\n";

fn load(text: impl AsRef<[u8]>) -> Result<Scene, ReadError> {
    read("reef.ron", text.as_ref()).map(|(scene, _)| scene)
}

#[test]
fn the_frozen_fixture_is_read_whole_and_saved_to_the_same_bytes() {
    let (scene, comments) = read("fixture", EVERY_FIELD.as_bytes()).unwrap();
    assert_eq!(write(&scene, &comments.leading), EVERY_FIELD);
    assert_eq!(
        (scene.seed, scene.name.as_str(), scene.fish_count(), comments.others),
        (u64::MAX, "Cardume de São João 鰯", 43, false)
    );
    assert!(
        matches!((&scene.fish_types[1].spawn, scene.fish_types[1].model), (Spawn::Listed(poses), Model::Boids(boids)) if poses.len() == 2 && boids.cohesion == 22.0)
    );
}

#[test]
fn the_defaults_of_version_1_never_change() {
    let saved = write(&load(include_str!("../../tests/fixtures/v1/defaults.ron")).unwrap(), "");
    assert_eq!(saved, include_str!("../../tests/fixtures/v1/defaults-saved.ron"));
}

#[test]
fn spellings_that_people_use_load_as_the_clean_file() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        format!("// old Mac line ends\n{CLEAN}").replace('\n', "\r"),
        format!("// Tank 3 (version: 9)\n/* a /* nested */ \" */\n{CLEAN}// end"),
        CLEAN.replace("3.0", "3").replace("30", "30.0"),
        CLEAN.replace("Scene", ""),
        CLEAN.replace(",\n)", ")").replace("2.0))", "2.0,),),"),
        CLEAN.replace("\"Sardine\"", "r#\"Sardine\"#"),
        CLEAN.replace("    version: 1,\n", "").replace("))],\n)", "))], version: 1)"),
    ];
    for text in texts.into_iter().map(String::into_bytes).chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(load(&text).unwrap(), load(CLEAN).unwrap());
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (old, new, line, words) in [
        ("speed: 3.0", "sped: 3.0", 7, "Did you mean `speed`?"),
        ("speed: 3.0", "speed: 3.0, speed: 4.0", 7, "`speed` is repeated"),
        ("speed: 3.0", "speed: 1,5", 7, "decimal point"),
        ("speed: 3.0,", "speed: 3.0", 8, "comma is missing"),
        ("speed: 3.0", "speed: \"fast\"", 7, "in `speed`"),
        ("speed: 3.0", "speed: NaN", 7, "`fish_types[0].speed` must be a number from 0 to 1000000"),
        ("speed: 3.0", "speed: inf", 7, "speed"),
        ("speed: 3.0", "speed: 1e40", 7, "speed"),
        ("radius: 1.0", "radius: -1.0", 8, "model.repulsion_radius"),
        ("count: 30", "count: 30.5", 6, "whole number"),
        ("count: 30", "count: -1", 6, "whole number"),
        ("count: 30", "count: 4000000000", 6, "from 0 to 2000000"),
        ("(2.0, 2.0, 2.0)", "(2.0, 0.0, 2.0)", 10, "objects[0].scale"),
        ("(2.0, 2.0, 2.0)", "[2, 2, 2]", 10, "three numbers in round brackets"),
        ("(2.0, 2.0, 2.0)", "(2, 2)", 10, "three numbers in round brackets"),
        ("(2.0, 2.0, 2.0)", "(2,5, 2, 2)", 10, "three numbers in round brackets"),
        ("Rock(", "Rock(template: 6, ", 10, "from 0 to 5"),
        ("Tank", "tank", 3, "Did you mean `Tank`?"),
        ("-9.0, -9.0", "99.0, -9.0", 3, "below `max`"),
        ("\"Sardine\"", "\"shark\"", 5, "must not be \"shark\""),
        ("\"Sardine\"", "“Sardine”", 5, "straight double quotes"),
        ("    )],", "    ), (name: \"Sardine\")],", 9, "unique"),
        ("count: 30", "color: \"blue\"", 6, "#rrggbb"),
        ("version: 1,", "currents: [], version: 2,", 2, "Made by a newer Shoal"),
        ("    version: 1,\n", "", 1, "no `version`"),
        ("2.0))],\n)\n", "2.0", 10, "cut off"),
    ] {
        let text = CLEAN.replace(old, new);
        let error = load(&text).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with(&format!("reef.ron:{line}:")) && message.contains(words), "{new}: {message}");
        assert!(
            message.contains(text.lines().nth(line - 1).unwrap().trim().get(..5).unwrap()),
            "{new}: the line is not shown in {message}"
        );
    }
}

#[test]
fn what_is_past_the_limits_is_refused_before_it_is_built() {
    for (text, words) in [
        (format!("(version: 1, fish_types: [{}])", "(),".repeat(100_000)), "at most 256"),
        (format!("(version: 1, objects: [{}])", "Rock(),".repeat(10_001)), "at most 10000"),
        (format!("(version: 1, objects: {}", "[".repeat(100_000)), "nested"),
        (format!("(version: 1, notes: \"{}\")", "\\n".repeat(200_000)), "longer than"),
        (" ".repeat(MAX_FILE_BYTES + 1), "64 MB"),
        ("// nothing".into(), "no scene"),
    ] {
        assert!(load(text).unwrap_err().to_string().contains(words), "{words}");
    }
    assert!(load(b"(version: 1,\nname: \"n\xe9on\")").unwrap_err().to_string().contains("line 2 is not UTF-8"));
}

#[test]
fn comments_are_told_from_text_that_looks_like_them() {
    let comments = |text: &str| read("reef.ron", text.as_bytes()).unwrap().1;
    assert_eq!(
        comments("// a\r\n/* b */\n(version: 1, name: \"http://x /* y\")"),
        Comments { leading: "// a\n/* b */".into(), others: false }
    );
    assert!(comments("(version: 1 // why\n)").others);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mutated_scene_is_refused_or_round_trips(cuts in prop::collection::vec((any::<prop::sample::Index>(), 0_usize..12, "[-(),:\\[\\]\"/*#r\\\\.e0-9é\n ]{0,4}"), 1..4)) {
        let mut bytes = EVERY_FIELD.as_bytes().to_vec();
        for (at, length, insert) in cuts {
            let at = at.index(bytes.len());
            bytes.splice(at..(at + length).min(bytes.len()), insert.bytes());
        }
        match read("reef.ron", &bytes) {
            Ok((scene, comments)) => prop_assert_eq!(load(write(&scene, &comments.leading)).unwrap(), scene),
            Err(error) => prop_assert!(error.to_string().starts_with("reef.ron:")),
        }
    }

    #[test]
    fn any_text_survives_a_save(notes in any::<String>(), name in "[(),\n a]{0,12}") {
        let scene = Scene { notes, name, ..load(CLEAN).unwrap() };
        prop_assert_eq!(load(write(&scene, "")).unwrap(), scene);
    }
}

#[cfg(feature = "gui")]
#[test]
fn links_round_trip_and_bad_ones_are_explained() {
    use base64::Engine;
    let scene = load(EVERY_FIELD).unwrap();
    assert_eq!(link::decode(include_str!("../../tests/fixtures/v1/link.txt")).unwrap().0, scene);
    let fragment = link::encode(&scene, "// hello").unwrap();
    assert_eq!(
        link::decode(&format!("https://example.org/a/#{fragment}")).unwrap(),
        (scene, Comments { leading: "// hello".into(), others: false })
    );
    let problem = |link: &str| link::decode(link).unwrap_err().to_string();
    (4..fragment.len()).for_each(|end| assert!(problem(&fragment[..end]).contains("cut off"), "{end}"));
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 20 << 20], 6));
    assert!(problem(&format!("s1.{bomb}")).contains("too large"));
    assert!(problem("#s2.abc").contains("newer") && problem("https://example.org/").contains("no Shoal scene"));
}
