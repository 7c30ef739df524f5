//! What is drawn is what is picked.

use egui::pos2;
use glam::{Vec3, vec3};

use super::by_hand::{FIRST_FISH_ID, draw, frame, half_way, orbit_lens, plan_lens, positions, still};
use super::by_hand::{rock, scene, seaweed, shark, wall};
use crate::render::meshes::Material;
use crate::render::{Lens, Motion, Picked, pick, pick_object};
use crate::scene::{Dimensions, Object, Scene};

const SHARK_START: Vec3 = vec3(35.0, -20.0, 30.0);

fn one_of_each_kind() -> [Object; 4] {
    [rock(-40.0, 20.0), wall(-15.0, -20.0), seaweed(20.0, 20.0), shark(SHARK_START)]
}

fn both_lenses(scene: &Scene) -> [Lens; 2] {
    [plan_lens(scene), orbit_lens(scene)]
}

fn pick_at(lens: &Lens, motion: &Motion<'_>, point: Vec3) -> Option<Picked> {
    pick(lens, motion, lens.project(point).unwrap())
}

#[test]
fn a_click_in_the_plan_picks_the_object_at_that_place() {
    let objects = one_of_each_kind();
    let frame = frame(&scene(&objects), &[]);
    let pointers = [pos2(300.0, 300.0), pos2(550.0, 700.0), pos2(900.0, 300.0), pos2(1050.0, 700.0)];
    for (object, pointer) in objects.iter().zip(pointers) {
        assert_eq!(pick_object(&plan_lens(&frame.scene), &still(&frame), pointer), Some(object.id), "{object:?}");
    }
}

#[test]
fn each_kind_is_picked_by_its_id_through_both_lenses_in_both_worlds() {
    for dimensions in [Dimensions::Three, Dimensions::Two] {
        let mut scene = scene(&one_of_each_kind());
        scene.world.dimensions = dimensions;
        let mut frame = frame(&scene, &[]);
        frame.sharks[0].position = scene.world.flatten(SHARK_START);
        for lens in both_lenses(&scene) {
            for object in &scene.objects {
                let inside = scene.world.flatten(object.transform.position + Vec3::Z * 0.5);
                let picked = pick_at(&lens, &still(&frame), inside);
                assert_eq!(picked, Some(Picked::Object(object.id)), "{object:?} {dimensions:?} {}", lens.is_plan);
            }
        }
    }
}

#[test]
fn a_click_on_empty_water_picks_nothing() {
    let frame = frame(&scene(&one_of_each_kind()), &[&[vec3(-30.0, 0.0, 40.0)]]);
    for lens in both_lenses(&frame.scene) {
        let pointer = lens.project(vec3(0.0, 0.0, 40.0)).unwrap();
        assert_eq!(pick(&lens, &still(&frame), pointer), None);
        assert_eq!(pick_object(&lens, &still(&frame), pointer), None);
    }
}

#[test]
fn a_thin_wall_forgives_a_near_miss_but_not_a_wide_one() {
    let mut thin = wall(0.0, 0.0);
    thin.transform.scale.y = 0.1;
    let frame = frame(&scene(&[thin.clone()]), &[]);
    let lens = plan_lens(&frame.scene);
    assert_eq!(pick_object(&lens, &still(&frame), pos2(700.0, 504.0)), Some(thin.id));
    assert_eq!(pick_object(&lens, &still(&frame), pos2(700.0, 507.0)), None);
}

#[test]
fn the_shown_scene_decides_which_props_are_drawn_and_picked() {
    let removed = rock(-30.0, 0.0);
    let added = rock(30.0, 0.0);
    let frame = frame(&scene(&[removed]), &[]);
    let shown = Scene { objects: vec![added.clone()], ..(*frame.scene).clone() };
    let motion = Motion { scene: &shown, ..still(&frame) };
    assert_eq!(positions(&draw(&motion, &[]), Material::Stone), [vec3(30.0, 0.0, 0.0)]);
    for lens in both_lenses(&shown) {
        assert_eq!(pick_at(&lens, &motion, vec3(30.0, 0.0, 1.0)), Some(Picked::Object(added.id)));
        assert_eq!(pick_at(&lens, &motion, vec3(-30.0, 0.0, 1.0)), None);
    }
}

#[test]
fn a_shark_that_the_shown_scene_lacks_is_neither_drawn_nor_picked() {
    let kept_start = vec3(-35.0, 20.0, 30.0);
    let kept = shark(kept_start);
    let frame = frame(&scene(&[shark(SHARK_START), kept.clone()]), &[]);
    let shown = Scene { objects: vec![kept.clone()], ..(*frame.scene).clone() };
    let motion = Motion { scene: &shown, ..still(&frame) };
    assert_eq!(positions(&draw(&motion, &[]), Material::Shark), [kept_start]);
    for lens in both_lenses(&shown) {
        assert_eq!(pick_at(&lens, &motion, SHARK_START), None);
        assert_eq!(pick_at(&lens, &motion, kept_start), Some(Picked::Object(kept.id)));
    }
}

#[test]
fn a_shark_is_picked_where_it_swims_and_not_where_it_started() {
    let hunter = shark(SHARK_START);
    let mut frame = frame(&scene(std::slice::from_ref(&hunter)), &[]);
    frame.sharks[0].position = vec3(-20.0, 10.0, 15.0);
    for lens in both_lenses(&frame.scene) {
        assert_eq!(pick_at(&lens, &still(&frame), vec3(-20.0, 10.0, 15.0)), Some(Picked::Object(hunter.id)));
        assert_eq!(pick_at(&lens, &still(&frame), SHARK_START), None);
    }
}

#[test]
fn a_fish_is_picked_by_its_id_where_it_is_drawn_between_frames() {
    let scene = scene(&[]);
    let bystander = vec3(-30.0, 0.0, 10.0);
    let before = frame(&scene, &[&[bystander, vec3(10.0, 5.0, 20.0)]]);
    let now = frame(&scene, &[&[bystander, vec3(30.0, 5.0, 20.0)]]);
    let motion = half_way(&before, &now);
    for lens in both_lenses(&scene) {
        assert_eq!(pick_at(&lens, &motion, vec3(20.0, 5.0, 20.0)), Some(Picked::Fish(FIRST_FISH_ID + 1)));
        assert_eq!(pick_at(&lens, &motion, vec3(30.0, 5.0, 20.0)), None);
    }
}

#[test]
fn a_fish_over_a_rock_has_to_be_hit_squarely() {
    let under = rock(0.0, 0.0);
    let frame = frame(&scene(std::slice::from_ref(&under)), &[&[vec3(0.0, 0.0, 30.0)]]);
    let lens = plan_lens(&frame.scene);
    assert_eq!(pick(&lens, &still(&frame), pos2(702.0, 500.0)), Some(Picked::Fish(FIRST_FISH_ID)));
    assert_eq!(pick(&lens, &still(&frame), pos2(704.0, 500.0)), Some(Picked::Object(under.id)));
    assert_eq!(pick_object(&lens, &still(&frame), pos2(700.0, 500.0)), Some(under.id));
}
