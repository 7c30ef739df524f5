//! Swimmers move, are shaded and are cut as the eye expects, and a tank's edges stay thin.

use std::f32::consts::TAU;

use glam::{IVec3, Vec3, vec3};

use super::by_hand::{frame, orbit_lens, picture, scene, shark, still};
use crate::frame::{Event, Frame, Outcome};
use crate::render::meshes::{Detail, Material, Mesh, Part};
use crate::render::picture::Shade;
use crate::render::{ColorBy, Gaits, Lens, Motion, OrbitCamera, Picture, Quality, Stage};
use crate::scene::{Body, Boundary, Dimensions, ObjectKind, Scene, Shark, Shot};

const MIDDLE: Vec3 = vec3(0.0, 0.0, 25.0);

fn lens_from(eye: Vec3, scene: &Scene) -> Lens {
    let rect = orbit_lens(scene).rect;
    let shot = Shot { eye, target: MIDDLE, field_of_view_deg: 40.0 };
    OrbitCamera::lens_of_shot(shot, rect, rect, &Stage::new(&scene.world))
}

fn swimmers(frame: &Frame, color_by: ColorBy) -> Picture {
    let mut picture = picture(&frame.scene, orbit_lens(&frame.scene));
    picture.add_swimmers(&still(frame), color_by, &[], &mut Gaits::default());
    picture
}

/// A thousand fish, a unit apart.
fn block_of_fish(scene: &Scene) -> Frame {
    let place = |index: i32| MIDDLE + IVec3::new(index % 10, index / 10 % 10, index / 100).as_vec3() - 4.5;
    frame(scene, &[&(0..1000).map(place).collect::<Vec<_>>()])
}

fn cover_at(shade: &Shade, point: Vec3) -> u8 {
    let cell = (point / shade.cell_size).floor().as_ivec3().rem_euclid(Shade::CELLS);
    shade.cover[(cell.x + Shade::CELLS.x * (cell.y + Shade::CELLS.y * cell.z)) as usize]
}

#[test]
fn the_cover_in_a_school_is_that_of_the_fish_in_a_cell() {
    let shade = swimmers(&block_of_fish(&scene(&[])), ColorBy::Type).shade;
    // A cell of side 2.4 holds 13.8 fish. Each blocks 0.13 of its 5.76 square units, and 255 stands for all.
    let cover = cover_at(&shade, MIDDLE);
    assert!(cover.abs_diff(80) <= 4, "{cover}");
    assert_eq!(cover_at(&shade, MIDDLE + Vec3::X * 12.0), 0);
}

#[test]
fn fish_are_not_shaded_in_a_flat_world_or_while_their_colors_are_values() {
    let mut scene = scene(&[]);
    assert!(swimmers(&block_of_fish(&scene), ColorBy::Speed).shade.cover.is_empty());
    scene.world.dimensions = Dimensions::Two;
    assert!(swimmers(&block_of_fish(&scene), ColorBy::Type).shade.cover.is_empty());
}

fn mesh_of_one_fish(scene: &Scene, distance: f32, quality: Quality) -> Mesh {
    let frame = frame(scene, &[&[MIDDLE]]);
    let lens = lens_from(MIDDLE - Vec3::Y * distance, scene);
    let mut picture = Picture::new(lens, Stage::new(&scene.world), 0.0, false, quality);
    picture.add_swimmers(&still(&frame), ColorBy::Type, &[], &mut Gaits::default());
    let mut batches =
        picture.batches.iter().filter(|(batch, fish)| batch.material == Material::Fish && fish.count() > 0);
    batches.next().expect("the fish is in view").0.mesh
}

#[test]
fn a_fish_has_its_type_s_body_in_a_shape_that_is_simpler_with_distance_and_in_light_quality() {
    let mut scene = scene(&[]);
    scene.fish_types[0].looks.body = Body::Tuna;
    let tuna = |detail| Mesh::Fish { detail, body: Body::Tuna, from_above: false };
    // The view is 1000 points high, so at these distances it is 137, 27, 9 and 3 points long.
    for (distance, detail) in [10.0, 50.0, 150.0, 450.0].into_iter().zip(Detail::ALL) {
        assert_eq!(mesh_of_one_fish(&scene, distance, Quality::Full), tuna(detail));
    }
    assert_eq!(mesh_of_one_fish(&scene, 50.0, Quality::Light), tuna(Detail::Simple));
}

#[test]
fn every_swimmer_is_one_long_and_its_skin_faces_out() {
    let fish = Body::ALL.map(|body| Mesh::Fish { detail: Detail::Fine, body, from_above: false });
    for mesh in fish.into_iter().chain([Mesh::Shark { is_fine: true, from_above: false }]) {
        let corners = mesh.vertices().corners;
        let xs = corners.iter().map(|corner| corner.position.x);
        let length = xs.clone().fold(0.0, f32::max) - xs.fold(0.0, f32::min);
        assert!((length - 1.0).abs() < 0.01, "{mesh:?} is {length} long");
        for corner in corners.iter().filter(|corner| Part::of(corner.paint) == Part::Skin) {
            assert!(corner.normal.y * corner.position.y > -1e-4, "{mesh:?} at {}", corner.position);
        }
    }
}

/// How many beats a fish that swims at `speed` makes in a tenth of a second, and how wide they are.
fn stroke_at(speed: f32) -> [f32; 2] {
    let mut frame = frame(&scene(&[]), &[&[MIDDLE]]);
    frame.schools[0].fish[0].as_mut().unwrap().speed = speed;
    let pose = Gaits::default().poses(&still(&frame), 0.1)[0];
    [pose.tail_phase_rad / TAU, pose.effort]
}

#[test]
fn a_faster_fish_beats_its_tail_more_often_and_wider() {
    let [cruising_beats, cruising_effort] = stroke_at(3.0);
    let [fleeing_beats, fleeing_effort] = stroke_at(4.5);
    assert!(fleeing_beats > 1.2 * cruising_beats, "{fleeing_beats} against {cruising_beats}");
    assert_eq!([cruising_effort, fleeing_effort], [1.0, 1.5]);
}

#[test]
fn a_fish_leans_into_its_turn() {
    let before = frame(&scene(&[]), &[&[MIDDLE]]);
    let mut now = Frame { time: 0.1, ..before.clone() };
    now.schools[0].fish[0].as_mut().unwrap().heading = vec3(0.1_f32.cos(), 0.1_f32.sin(), 0.0);
    let pose = Gaits::default().poses(&Motion { before: &before, ..still(&now) }, 10.0)[0];
    // A radian a second to the left calls for half a radian.
    let left = Vec3::Z.cross(pose.rotation * Vec3::X);
    assert!(((pose.rotation * Vec3::Z).dot(left) - 0.5_f32.sin()).abs() < 0.01);
}

/// Of the only shark, once it has had a second since the picture before.
fn gape(frame: &Frame, gaits: &mut Gaits, picture_number: u8) -> f32 {
    let stage = Stage::new(&frame.scene.world);
    let mut picture = Picture::new(orbit_lens(&frame.scene), stage, picture_number.into(), false, Quality::Full);
    picture.add_swimmers(&still(frame), ColorBy::Type, &[], gaits);
    let (_, sharks) = picture.batches.iter().find(|(batch, _)| batch.material == Material::Shark).unwrap();
    sharks.attributes[3][0][3]
}

#[test]
fn a_shark_opens_its_jaw_for_a_fish_ahead_and_shuts_it_after_the_strike() {
    let mut hunter = shark(MIDDLE);
    hunter.kind = ObjectKind::Shark(Shark { eats: true, ..Shark::default() });
    let scene = scene(&[hunter.clone()]);
    let mut gaits = Gaits::default();
    assert!(gape(&frame(&scene, &[&[MIDDLE - Vec3::X * 6.0]]), &mut gaits, 1) < 0.01);

    let mut closing_in = frame(&scene, &[&[MIDDLE + Vec3::X * 6.0]]);
    assert!(gape(&closing_in, &mut gaits, 2) > 0.99);
    closing_in.events.push(Event { outcome: Outcome::Miss, shark: hunter.id, fish: 0 });
    assert!(gape(&closing_in, &mut gaits, 3) > 0.99);
    let biting = Frame { time: 0.1, events: Vec::new(), ..closing_in };
    assert!(gape(&biting, &mut gaits, 4) < 0.01);
}

#[test]
fn a_shark_that_does_not_eat_keeps_its_jaw_shut() {
    let frame = frame(&scene(&[shark(MIDDLE)]), &[&[MIDDLE + Vec3::X * 6.0]]);
    assert_eq!(gape(&frame, &mut Gaits::default(), 1), 0.0);
}

#[test]
fn a_tank_s_edges_are_equally_thin_on_screen_however_near_they_pass() {
    let scene = scene(&[]);
    let frame = frame(&scene, &[]);
    for eye in [vec3(50.0, -200.0, 70.0), vec3(59.0, -39.0, 49.0), vec3(10.0, -5.0, 20.0)] {
        let lens = lens_from(eye, &scene);
        let mut picture = picture(&scene, lens);
        picture.add_scenery(&still(&frame), &[]);
        assert!(!picture.sheet.is_empty());
        // Each edge is two triangles. The first starts with one end's two corners, and the second ends with the other's.
        for corners in picture.sheet.corners.chunks(6) {
            let [start, start_aside, _, _, end_aside, end] =
                std::array::from_fn(|index| lens.project(corners[index].position).unwrap());
            let across = (end - start).normalized().rot90();
            for width in [(start_aside - start).dot(across), (end_aside - end).dot(across)] {
                assert!((width.abs() - 1.2).abs() < 0.2, "{width} from {eye}");
            }
        }
    }
}

#[test]
fn motes_drift_only_in_the_water() {
    let mut scene = scene(&[]);
    scene.world.boundary = Boundary::Ocean;
    let mut picture = picture(&scene, lens_from(vec3(0.0, -30.0, 45.0), &scene));
    picture.add_scenery(&still(&frame(&scene, &[])), &[]);
    let motes = super::by_hand::positions(&picture, Material::Mote);
    assert!(motes.len() > 50, "{}", motes.len());
    assert!(motes.iter().all(|mote| (0.0..=50.0).contains(&mote.z)));
}
