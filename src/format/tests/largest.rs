//! The largest valid scene, as it is written, is within every limit of the reader.

use std::sync::Arc;

use glam::Vec3;

use super::samples::{assert_contains, assert_same_content, load};
use crate::format::survey::MAX_LEADING_COMMENT_BYTES;
use crate::format::{MAX_FILE_BYTES, read, write};
use crate::scene::{FishType, MAX_FISH, MAX_NAME_CHARS, MAX_OBJECTS, MAX_TYPES, Pose, Scene, Spawn};

const MAX_NOTES_CHARS: usize = 20_000;
/// No character has a longer escape.
const LONGEST_CHARACTER: &str = "\u{10ffff}";
/// A sign, nine digits, a point and four characters of exponent or of leading zeros.
const LONGEST_POSE_NUMBER: &str = "-1.23456789e-38";
/// More than the fields of any type or object take besides its name, with every number at its longest.
const MOST_FIELD_BYTES: usize = 1_200;

fn listing(poses: Vec<Pose>) -> FishType {
    FishType { count: 0, spawn: Spawn::Listed(Arc::new(poses)), ..FishType::default() }
}

fn scene_of(fish_types: Vec<FishType>) -> Scene {
    Scene { fish_types, ..Scene::default() }
}

fn written_bytes(scene: &Scene) -> usize {
    write(scene, "").len()
}

/// One of everything, with the longest texts, and with tiny numbers, which are written with all their zeros.
fn wordiest_scene() -> Scene {
    let tiny = f32::from_bits(1);
    let mut scene = load("(version: 2, fish_types: [(model: Boids(), spawn: Ball())], objects: [Shark()])").unwrap();
    scene.name = LONGEST_CHARACTER.repeat(MAX_NAME_CHARS);
    scene.notes = LONGEST_CHARACTER.repeat(MAX_NOTES_CHARS);
    scene.objects[0].name = scene.name.clone();
    scene.objects[0].transform.position = Vec3::splat(-tiny);
    scene.objects[0].transform.rotation = Vec3::splat(-tiny);
    let shark = scene.objects[0].shark_mut().unwrap();
    for field in [&mut shark.speed, &mut shark.turn_rate, &mut shark.sight, &mut shark.catch_pause] {
        *field = tiny;
    }
    scene
}

#[test]
fn the_longest_texts_survive_a_save() {
    let scene = wordiest_scene();
    assert_same_content(&load(write(&scene, "")).unwrap(), &scene);
}

#[test]
fn the_largest_scene_fits_in_a_file() {
    let wordiest = wordiest_scene();
    let most_item_bytes = MAX_NAME_CHARS * r"\u{10ffff}".len() + MOST_FIELD_BYTES;
    let object_bytes = written_bytes(&wordiest) - written_bytes(&Scene { objects: Vec::new(), ..wordiest.clone() });
    assert!(object_bytes < most_item_bytes, "{object_bytes}");

    let with_poses = |count: usize| written_bytes(&scene_of(vec![listing(vec![Pose::default(); count])]));
    let most_pose_bytes = with_poses(2) - with_poses(1) + 6 * (LONGEST_POSE_NUMBER.len() - "0.0".len());

    let most_bytes = MAX_LEADING_COMMENT_BYTES
        + written_bytes(&wordiest)
        + (MAX_TYPES + MAX_OBJECTS) * most_item_bytes
        + MAX_FISH * most_pose_bytes;
    assert!(most_bytes <= MAX_FILE_BYTES, "{most_bytes}");
}

#[test]
fn listed_numbers_of_every_size_are_short_and_read_back_exactly() {
    /// A prime, so that the samples differ in all their digits.
    const BITS_BETWEEN_SAMPLES: usize = 400_009;
    let numbers = (1..=1e9_f32.to_bits()).step_by(BITS_BETWEEN_SAMPLES).map(f32::from_bits);
    let poses = numbers.map(|number| Pose { position: [number, -number, 0.0], heading: [-number; 3] });
    let scene = scene_of(vec![listing(poses.collect())]);
    let text = write(&scene, "");
    assert!(load(&text).unwrap().has_same_content(&scene));

    let pose_lines = text.lines().filter(|line| line.contains("heading"));
    let longest_word = pose_lines.flat_map(|line| line.split([' ', '(', ')', ','])).map(str::len).max();
    assert_eq!(longest_word, Some(LONGEST_POSE_NUMBER.len()));
}

#[test]
fn each_type_keeps_its_own_list() {
    let at = |x: f32| Pose { position: [x, 0.0, 0.0], ..Pose::default() };
    let named = |name: &str, fish_type: FishType| FishType { name: name.into(), ..fish_type };
    let scene = scene_of(vec![
        named("Empty", listing(Vec::new())),
        named("\nspawn: Listed([]),", FishType::default()),
        named("Two", listing(vec![at(1.0), at(2.0)])),
        named("One", listing(vec![at(3.0)])),
    ]);
    assert_same_content(&load(write(&scene, "")).unwrap(), &scene);
}

#[test]
fn a_scene_that_lists_more_fish_than_a_file_may_is_not_valid() {
    let half = listing(vec![Pose::default(); MAX_FISH / 2]);
    let copy = |name: &str| FishType { name: name.into(), id: FishType::default().id, ..half.clone() };
    let mut scene = scene_of(vec![copy("A"), copy("B")]);
    assert!(scene.validate().is_ok());
    scene.fish_types.push(listing(vec![Pose::default()]));
    assert_contains(&scene.validate().unwrap_err().to_string(), "2000001 listed fish");
}

#[test]
fn comments_past_their_limit_count_as_those_that_a_save_drops() {
    let text = format!("// kept\n//{}\n(version: 2)", "x".repeat(MAX_LEADING_COMMENT_BYTES));
    let (_, comments) = read("reef.ron", text.as_bytes()).unwrap();
    assert_eq!(comments.leading, "// kept");
    assert!(comments.others);
}
