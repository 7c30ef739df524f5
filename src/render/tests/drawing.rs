//! A picture shows what its frames say, and highlights what is selected.

use glam::{Vec3, vec3};

use super::by_hand::{draw, drawn, frame, half_way, positions, rock, scene, seaweed, shark, still, wall};
use crate::render::meshes::Material;
use crate::render::{Motion, Picture, Stage};
use crate::scene::{Boundary, Dimensions, FishType, Scene};

/// The x of everything that is drawn as selected. A shark is grayish blue unless it is.
fn highlighted_xs(picture: &Picture) -> Vec<f32> {
    let mut highlighted = Vec::new();
    for material in [Material::Stone, Material::Wall, Material::Seaweed] {
        highlighted.extend(drawn(picture, material).into_iter().filter(|prop| prop.color.w > 0.0));
    }
    let sharks = drawn(picture, Material::Shark);
    highlighted.extend(sharks.into_iter().filter(|shark| shark.color.x > shark.color.z));
    highlighted.iter().map(|instance| instance.position.x).collect()
}

#[test]
fn exactly_the_selected_id_is_highlighted_wherever_it_stands_in_the_list() {
    let mut objects = [
        rock(-50.0, 0.0),
        shark(vec3(-30.0, 0.0, 20.0)),
        wall(-10.0, 0.0),
        rock(10.0, 0.0),
        seaweed(30.0, 0.0),
        shark(vec3(50.0, 0.0, 20.0)),
    ];
    // The frame keeps the first order, as a run does until it has caught up with an edit.
    let frame = frame(&scene(&objects), &[]);
    for _ in 0..objects.len() {
        let shown = Scene { objects: objects.to_vec(), ..(*frame.scene).clone() };
        let motion = Motion { scene: &shown, ..still(&frame) };
        for selected in &objects {
            assert_eq!(highlighted_xs(&draw(&motion, &[selected.id])), [selected.transform.position.x]);
        }
        objects.rotate_left(1);
    }
}

#[test]
fn selecting_an_object_that_is_not_shown_highlights_nothing() {
    let frame = frame(&scene(&[rock(0.0, 0.0), shark(vec3(20.0, 0.0, 20.0))]), &[]);
    let elsewhere = rock(0.0, 0.0);
    assert!(highlighted_xs(&draw(&still(&frame), &[elsewhere.id])).is_empty());
}

#[test]
fn a_frame_made_by_hand_is_drawn_with_its_living_fish_where_it_says() {
    let fish = [vec3(-20.0, 5.0, 10.0), vec3(0.0, -7.5, 20.0), vec3(33.0, 1.0, 45.0)];
    let mut frame = frame(&scene(&[]), &[&fish]);
    assert_eq!(positions(&draw(&still(&frame), &[]), Material::Fish), fish);

    frame.schools[0].fish[1] = None;
    frame.schools[0].alive = 2;
    assert_eq!(positions(&draw(&still(&frame), &[]), Material::Fish), [fish[0], fish[2]]);
}

#[test]
fn a_fish_is_drawn_part_of_the_way_between_two_frames() {
    let scene = scene(&[]);
    let before = frame(&scene, &[&[vec3(0.0, 0.0, 10.0)]]);
    let now = frame(&scene, &[&[vec3(4.0, -8.0, 14.0)]]);
    let half = half_way(&before, &now);
    let quarter = Motion { blend: 0.25, ..half };
    assert_eq!(positions(&draw(&half, &[]), Material::Fish), [vec3(2.0, -4.0, 12.0)]);
    assert_eq!(positions(&draw(&quarter, &[]), Material::Fish), [vec3(1.0, -2.0, 11.0)]);
}

#[test]
fn a_fish_that_crosses_a_periodic_edge_takes_the_short_way() {
    let mut scene = scene(&[]);
    scene.world.boundary = Boundary::Periodic;
    // It swims 4 units: 1 to the edge at 60, and 3 on from the edge at -60.
    let before = frame(&scene, &[&[vec3(59.0, 0.0, 10.0)]]);
    let now = frame(&scene, &[&[vec3(-57.0, 0.0, 10.0)]]);
    assert_eq!(positions(&draw(&half_way(&before, &now), &[]), Material::Fish), [vec3(-59.0, 0.0, 10.0)]);
}

#[test]
fn schools_are_matched_between_frames_by_their_type() {
    let removed = FishType::default();
    let kept = FishType::default();
    let added = FishType::default();
    let earlier_scene = Scene { fish_types: vec![removed, kept.clone()], ..Scene::default() };
    let later_scene = Scene { fish_types: vec![kept, added], ..Scene::default() };
    let before = frame(&earlier_scene, &[&[vec3(-40.0, 0.0, 5.0)], &[vec3(10.0, 0.0, 5.0)]]);
    let now = frame(&later_scene, &[&[vec3(12.0, 0.0, 5.0)], &[vec3(40.0, 0.0, 5.0)]]);
    let picture = draw(&half_way(&before, &now), &[]);
    assert_eq!(positions(&picture, Material::Fish), [vec3(11.0, 0.0, 5.0), vec3(40.0, 0.0, 5.0)]);
}

#[test]
fn sharks_are_matched_between_frames_by_their_id() {
    let before = frame(&scene(&[shark(vec3(-20.0, 0.0, 5.0)), shark(vec3(20.0, 0.0, 5.0))]), &[]);
    let mut now = before.clone();
    now.sharks.remove(0);
    now.sharks[0].position.x = 24.0;
    assert_eq!(positions(&draw(&half_way(&before, &now), &[]), Material::Shark), [vec3(22.0, 0.0, 5.0)]);
}

#[test]
fn a_shark_that_was_put_somewhere_does_not_glide_there() {
    let before = frame(&scene(&[shark(vec3(-20.0, 0.0, 5.0))]), &[]);
    let put_at = vec3(30.0, 10.0, 5.0);
    let mut now = before.clone();
    now.sharks[0].start = put_at;
    now.sharks[0].position = put_at;
    assert_eq!(positions(&draw(&half_way(&before, &now), &[]), Material::Shark), [put_at]);
}

#[test]
fn only_a_held_shark_is_drawn_where_the_scene_has_it() {
    let frame = frame(&scene(&[shark(vec3(-20.0, 0.0, 5.0)), shark(vec3(20.0, 0.0, 5.0))]), &[]);
    let mut shown = (*frame.scene).clone();
    for object in &mut shown.objects {
        object.transform.position.y = 15.0;
    }
    let motion = Motion { scene: &shown, held: &[shown.objects[1].id], ..still(&frame) };
    let expected = [vec3(-20.0, 0.0, 5.0), vec3(20.0, 15.0, 5.0)];
    assert_eq!(positions(&draw(&motion, &[]), Material::Shark), expected);
    assert_eq!(motion.object_now(&shown.objects[0]).transform.position, expected[0]);
    assert_eq!(motion.object_now(&shown.objects[1]).transform.position, expected[1]);
}

#[test]
fn a_shark_is_now_where_it_swims_and_keeps_its_height_in_a_flat_world() {
    let mut scene = scene(&[rock(5.0, 5.0), shark(vec3(20.0, 0.0, 7.0))]);
    scene.world.dimensions = Dimensions::Two;
    let mut frame = frame(&scene, &[]);
    frame.sharks[0].position = vec3(-3.0, 4.0, 0.0);
    let mut swum = scene.objects.clone();
    swum[1].transform.position = vec3(-3.0, 4.0, 7.0);

    let motion = still(&frame);
    assert_eq!(motion.object_now(&scene.objects[0]), swum[0]);
    assert_eq!(motion.object_now(&scene.objects[1]), swum[1]);
    assert_eq!(motion.objects_now(&scene.objects), swum);
}

#[test]
fn the_sphere_about_a_shark_is_as_wide_as_it_is_long() {
    let stage = Stage::new(&Scene::default().world);
    let sphere = stage.bounding_sphere(&shark(Vec3::splat(10.0)));
    assert_eq!(sphere.center, Vec3::splat(10.0));
    assert_eq!(sphere.radius, 4.0);
}
