//! The field that the editor shows, held to the formulas of docs/model.md and to what fish do.

use glam::Vec3;

use crate::frame::Rule;
use crate::geometry::{jitter, unit};
use crate::scene::Scene;
use crate::sim::Field;
use crate::sim::tests::support::{
    OBEDIENT, OPEN_PLANE, all_fish, assert_near, first_fish_after_a_step, lone_fish, run, scene, start,
};

/// With its body radius of 0.6, its margin is 10.
const KEEPS_TEN_OFF: &str = "length: 2, wall_distance: 9.4";
/// It turns by a radian a second, so on a circle of radius 4, and has a margin of 2. It looks 12 ahead.
const LOOKS_TWELVE_AHEAD: &str = "speed: 4, turn_rate: 57.29578, wall_distance: 1.7, noise: 0";
/// A solid is a little larger than it is drawn, by up to 0.01 here.
const SOLID_TOLERANCE: f32 = 2e-3;
const TOLERANCE: f32 = 1e-5;

/// From (-60, -40) to (60, 40).
const FLAT_TANK: &str = "world: (dimensions: Two)";
const DISC: &str = "Rock(scale: (5, 5, 5))";
/// From (-20, -1) to (20, 1).
const WALL: &str = "Wall(scale: (40, 2, 10))";
/// It faces along x, and its axis runs from -3.3 to 3.3.
const SHARK: &str = "Shark(length: 10, speed: 0)";

fn xy(x: f32, y: f32) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

/// The field on a fish whose margin is 10 and that flees within 12.
fn field_in(world: &str, objects: &str) -> Field {
    let fish_type = format!("count: 1, {KEEPS_TEN_OFF}, flee_radius: 12");
    start(&scene(&format!("{world}, fish_types: [({fish_type})], objects: [{objects}]"))).field()
}

#[track_caller]
fn push_at(field: &Field, point: Vec3) -> Vec3 {
    field.at(0, point).expect("the point is in free water")
}

#[test]
fn a_tank_side_pushes_with_its_closeness() {
    let field = field_in(FLAT_TANK, "");
    // 1 - 4/10 and 1 - 2/10.
    assert_near(push_at(&field, xy(56.0, 0.0)), xy(-0.6, 0.0), TOLERANCE);
    assert_near(push_at(&field, xy(0.0, -38.0)), xy(0.0, 0.8), TOLERANCE);
    assert_near(push_at(&field, xy(56.0, -38.0)), xy(-0.6, 0.8), TOLERANCE);
    assert_eq!(push_at(&field, xy(49.0, 0.0)), Vec3::ZERO);
}

#[test]
fn the_floor_and_the_surface_push_too() {
    let field = field_in("world: (dimensions: Three)", "");
    // The tank is 50 deep: 1 - 5/10 and 1 - 1/10.
    assert_near(push_at(&field, Vec3::Z * 5.0), Vec3::Z * 0.5, TOLERANCE);
    assert_near(push_at(&field, Vec3::Z * 49.0), Vec3::Z * -0.9, TOLERANCE);
}

#[test]
fn a_small_tank_narrows_the_margin() {
    let field = field_in("world: (dimensions: Two, min: (0, 0, 0), max: (100, 20, 0))", "");
    // 35% of 20 is 7: 1 - 3.5/7.
    assert_near(push_at(&field, xy(50.0, 3.5)), xy(0.0, 0.5), TOLERANCE);
    assert_eq!(push_at(&field, xy(50.0, 8.0)), Vec3::ZERO);
}

#[test]
fn a_disc_pushes_away_from_its_center() {
    let field = field_in(OPEN_PLANE, DISC);
    // 9 from the center along (0.6, 0.8), so 4 from the rim.
    assert_near(push_at(&field, xy(5.4, 7.2)), xy(0.6, 0.8) * 0.6, SOLID_TOLERANCE);
    assert_near(push_at(&field, xy(-13.0, 0.0)), xy(-0.2, 0.0), SOLID_TOLERANCE);
    assert_eq!(push_at(&field, xy(0.0, 15.5)), Vec3::ZERO);
}

#[test]
fn a_wall_pushes_away_from_its_nearest_point() {
    let field = field_in(OPEN_PLANE, WALL);
    // 6 from a face, and 5 from the corner at (20, -1).
    assert_near(push_at(&field, xy(15.0, 7.0)), xy(0.0, 0.4), SOLID_TOLERANCE);
    assert_near(push_at(&field, xy(23.0, -5.0)), xy(0.6, -0.8) * 0.5, SOLID_TOLERANCE);
    assert_eq!(push_at(&field, xy(0.0, 11.5)), Vec3::ZERO);
}

#[test]
fn a_shark_pushes_away_from_its_axis() {
    let field = field_in(OPEN_PLANE, SHARK);
    // 1 - 3/12 beside it, and 1 - 6/12 behind it.
    assert_near(push_at(&field, xy(2.0, 3.0)), xy(0.0, 0.75), TOLERANCE);
    assert_near(push_at(&field, xy(-9.3, 0.0)), xy(-0.5, 0.0), TOLERANCE);
    assert_eq!(push_at(&field, xy(0.0, 12.5)), Vec3::ZERO);
}

#[test]
fn a_shark_also_pushes_out_of_its_path() {
    // From the front end of its axis this is (3, -4), so 5 away.
    let push = push_at(&field_in(OPEN_PLANE, SHARK), xy(6.3, -4.0));
    assert!((push.length() - 7.0 / 12.0).abs() < TOLERANCE, "{push}");
    assert!(push.x > 0.0, "{push} does not lead away");
    assert!(unit(push).y < -0.9, "{push} is hardly more to the side than straight away, (0.6, -0.8)");
}

#[test]
fn each_type_feels_the_sharks_field_by_its_own_radius_and_weight() {
    let fish_types = r#"(name: "a", flee_radius: 6), (name: "b", flee_radius: 12, model: Boids(shark_avoidance: 25))"#;
    let field = start(&scene(&format!("{OPEN_PLANE}, fish_types: [{fish_types}], objects: [{SHARK}]"))).field();
    // 1 - 3/6, and half of 1 - 3/12.
    assert_near(field.at(0, xy(0.0, 3.0)).unwrap(), xy(0.0, 0.5), TOLERANCE);
    assert_near(field.at(1, xy(0.0, 3.0)).unwrap(), xy(0.0, 0.375), TOLERANCE);
}

#[test]
fn the_pushes_of_a_side_a_solid_and_a_shark_add_up() {
    let field = field_in(FLAT_TANK, "Rock(position: (56, 10, 0), scale: (5, 5, 5)), Shark(position: (56, -3, 0))");
    // The side is 4 away, the rock 5 and the shark's axis 3.
    assert_near(push_at(&field, xy(56.0, 0.0)), xy(-0.6, 0.75 - 0.5), SOLID_TOLERANCE);
}

#[test]
fn there_is_no_field_where_no_fish_can_be() {
    assert_eq!(field_in(OPEN_PLANE, DISC).at(0, xy(3.0, 3.0)), None);
    assert_eq!(field_in(OPEN_PLANE, WALL).at(0, xy(19.0, 0.5)), None);
    assert_eq!(field_in(FLAT_TANK, "").at(0, xy(61.0, 0.0)), None);
}

#[test]
fn a_round_tank_and_an_ocean_push_where_they_end() {
    let round = field_in("world: (dimensions: Two, shape: Round)", "");
    // Its radius is 40.
    assert_near(push_at(&round, xy(0.6, -0.8) * 37.0), xy(-0.6, 0.8) * 0.7, TOLERANCE);
    assert_eq!(round.at(0, xy(41.0, 0.0)), None);
    let ocean = field_in("world: (boundary: Ocean)", "");
    assert_near(push_at(&ocean, Vec3::new(59.0, 900.0, 48.0)), Vec3::Z * -0.8, TOLERANCE);
    assert_eq!(ocean.at(0, Vec3::NEG_Z), None);
}

/// A lone fish that looks 12 ahead, in a flat tank.
fn looking_from(position: Vec3, heading: Vec3, objects: &str) -> Scene {
    let fish_type = format!("{}, {LOOKS_TWELVE_AHEAD}", lone_fish(position, heading));
    scene(&format!("time_step: 1, {FLAT_TANK}, fish_types: [({fish_type})], objects: [{objects}]"))
}

#[test]
fn a_fish_eases_off_a_surface_within_its_margin() {
    // Half way into its margin, it gives 3/4 of its wish to leaving at a slope of 1/2.
    let way_off = unit(xy(-0.5, 1.0));
    let heading = first_fish_after_a_step(&looking_from(xy(59.0, 0.0), Vec3::Y, "")).heading;
    assert_near(heading, unit(Vec3::Y * 0.25 + way_off * 0.75), TOLERANCE);
    let leaving = xy(-0.6, 0.8);
    assert_near(first_fish_after_a_step(&looking_from(xy(59.0, 0.0), leaving, "")).heading, leaving, TOLERANCE);
}

#[test]
fn a_swerve_sets_in_as_the_room_to_turn_runs_out() {
    // Turning along the side takes 4 × (1 - 0.6) = 1.6, so it begins with 4 to spare and is full with 1.26.
    let heading = xy(0.8, 0.6);
    for (gap, urgency) in [(6.5, 0.0), (5.0, 1.0 / 2.74), (4.0, 2.0 / 2.74), (3.0, 1.0)] {
        let position = xy(60.0 - gap, 0.0);
        let scene = looking_from(position, heading, "");
        let pull = start(&scene).field().in_the_way(0, position, heading).unwrap();
        assert_near(pull, Vec3::Y * urgency, 1e-4);
        assert_near(first_fish_after_a_step(&scene).heading, unit(heading * (1.0 - urgency) + pull), 1e-4);
    }
}

#[test]
fn a_fish_swims_straight_past_what_is_not_in_its_way() {
    // Its line passes the disc at 2.5, just outside its margin.
    for x in [-9.0, -4.0, 0.0] {
        assert_eq!(first_fish_after_a_step(&looking_from(xy(x, 7.5), Vec3::X, DISC)).heading, Vec3::X);
    }
    assert!(first_fish_after_a_step(&looking_from(xy(-9.0, 2.0), Vec3::X, DISC)).heading.y > 0.3);
}

#[test]
fn a_fish_flees_along_the_shown_push_of_a_shark() {
    let heading = xy(0.6, 0.8);
    for position in [xy(0.0, 10.0), xy(2.0, 3.0), xy(-12.0, 2.0), xy(6.3, -4.0), xy(12.0, 5.0)] {
        for model in ["Couzin()", "Boids()"] {
            let fish_type = format!("{}, {OBEDIENT}, model: {model}", lone_fish(position, heading));
            let scene = scene(&format!("{OPEN_PLANE}, fish_types: [({fish_type})], objects: [{SHARK}]"));
            let push = push_at(&start(&scene).field(), position);
            assert_ne!(push, Vec3::ZERO, "{position} is out of the shark's reach");
            let wish = if model == "Boids()" {
                heading + 4.0 * push
            } else {
                let share = (2.5 * push.length()).min(1.0);
                heading * (1.0 - share) + unit(push) * share
            };
            assert_near(first_fish_after_a_step(&scene).heading, unit(wish), TOLERANCE);
        }
    }
}

#[test]
fn a_whole_school_steers_by_the_shown_fields() {
    let scene = scene(
        "world: (dimensions: Two), fish_types: [(count: 900, model: Couzin(orientation_radius: 0, attraction_radius: 0))],
        objects: [Rock(scale: (9, 5, 5)), Wall(position: (30, 0, 0), rotation: (0, 0, 60), scale: (40, 1, 1))]",
    );
    let simulation = run(&scene, 5);
    let field = simulation.field();
    let mut felt = [0, 0];
    for (id, (type_index, fish)) in (0..).zip(all_fish(&simulation)) {
        let terms = simulation.explain(id).unwrap().decision.terms;
        let pull = field.in_the_way(type_index, fish.position, fish.heading).unwrap();
        assert_near(terms[Rule::Obstacle], pull, TOLERANCE);
        let push = field.at(type_index, fish.position).unwrap();
        let shortfall = (push.length().min(1.0) - fish.heading.dot(unit(push))).clamp(0.0, push.length());
        let share = (1.5 * shortfall).min(1.0) * (1.0 - pull.length());
        assert!((terms[Rule::Margin].length() - share).abs() < TOLERANCE, "{terms:?} under {push}");
        felt[0] += usize::from(pull != Vec3::ZERO);
        felt[1] += usize::from(share > 0.0);
    }
    assert!(felt.iter().all(|&count| count > 20), "{felt:?}");
}

#[test]
fn a_rock_is_sensed_across_a_periodic_edge_as_anywhere_else() {
    const MIDDLE: Vec3 = Vec3::new(0.0, 0.0, 25.0);
    const CORNER: Vec3 = Vec3::new(56.0, -36.0, 3.0);
    for dimensions in ["Two", "Three"] {
        let with_rock_at = |Vec3 { x, y, z }: Vec3| {
            scene(&format!(
                "world: (dimensions: {dimensions}, boundary: Periodic), fish_types: [(count: 1, wall_distance: 9)],
                objects: [Rock(position: ({x}, {y}, {z}), scale: (3, 3, 3))]"
            ))
        };
        let world = with_rock_at(MIDDLE).world;
        let in_the_middle = start(&with_rock_at(MIDDLE)).field();
        let in_the_corner = start(&with_rock_at(CORNER)).field();
        let mut felt_across = 0;
        for key in 0..2000 {
            let offset = jitter(key) * 14.0;
            let point = world.flatten(CORNER + offset);
            let wrapped = world.wrap(point);
            if let Some(wanted) = in_the_middle.at(0, world.flatten(MIDDLE + offset))
                && let Some(found) = in_the_corner.at(0, wrapped)
            {
                assert!(wanted.distance(found) < 1e-3, "{dimensions} at {offset}: {found}, not {wanted}");
                if wrapped != point && found.length() > 0.01 {
                    felt_across += 1;
                }
            }
        }
        assert!(felt_across > 100, "{felt_across}");
    }
}
