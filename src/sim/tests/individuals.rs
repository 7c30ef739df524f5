//! What sets one fish apart: its draws, its pitch, its stamina, its pace and its kicks.

use std::sync::Arc;

use glam::Vec3;

use super::support::{OPEN_PLANE, OPEN_SPACE, example, fish_in_order, lively_scene, lone_fish, run, scene, start};
use crate::analysis::measures;
use crate::frame::Rule;
use crate::scene::{Scene, Trait, keys};
use crate::sim::Simulation;

fn factors(simulation: &Simulation, which: Trait) -> Vec<f32> {
    let school = &simulation.frame().schools[0];
    (0..school.ids.count()).map(|ordinal| school.builds.of(ordinal)[which]).collect()
}

fn mean(values: &[f32]) -> f32 {
    (values.iter().copied().map(f64::from).sum::<f64>() / values.len() as f64) as f32
}

fn deviation(values: &[f32]) -> f32 {
    let center = mean(values);
    mean(&values.iter().map(|value| (value - center).powi(2)).collect::<Vec<_>>()).sqrt()
}

/// The speed of the first fish after each of `steps` steps.
fn speeds(scene: &Scene, steps: usize) -> Vec<f32> {
    let mut simulation = start(scene);
    let next_speed = || {
        simulation.step();
        simulation.fish(0).unwrap().1.speed
    };
    std::iter::repeat_with(next_speed).take(steps).collect()
}

#[test]
fn draws_are_positive_and_have_the_mean_and_spread_that_were_asked_for() {
    let simulation = start(&scene("fish_types: [(count: 20000, variation: (speed: 0.05, length: 0.5))]"));
    for (which, spread) in [(Trait::Speed, 0.05), (Trait::Length, 0.5)] {
        let drawn = factors(&simulation, which);
        assert!(drawn.iter().all(|&factor| factor > 0.0));
        assert!((mean(&drawn) - 1.0).abs() < 0.03 * spread, "{which:?}: {}", mean(&drawn));
        assert!((deviation(&drawn) / spread - 1.0).abs() < 0.04, "{which:?}: {}", deviation(&drawn));
    }
    assert!(factors(&simulation, Trait::TurnRate).iter().all(|&factor| factor == 1.0));
}

#[test]
fn draws_survive_edits() {
    let mut scene = scene(r#"fish_types: [(name: "A", count: 30, variation: (speed: 0.1))]"#);
    let mut simulation = run(&scene, 5);
    let drawn = factors(&simulation, Trait::Speed);
    scene.seed += 1;
    let edits = [
        ("A.speed", 7.0),
        ("A.variation.speed", 0.0),
        ("A.count", 50.0),
        ("A.variation.length", 0.3),
        ("A.variation.speed", 0.1),
    ];
    for (key, value) in edits {
        keys::set(&mut scene, key, value).unwrap();
        simulation.apply(Arc::new(scene.clone()));
        simulation.step();
    }
    assert_eq!(factors(&simulation, Trait::Speed)[..30], drawn);
}

#[test]
fn solid_bodies_have_their_own_sizes() {
    let fish = "count: 40, length: 2, speed: 0, variation: (length: 0.5), spawn: Ball(radius: 3)";
    let simulation = run(&scene(&format!("world: (dimensions: Two), fish_types: [({fish})]")), 200);
    let radii: Vec<f32> = factors(&simulation, Trait::Length).iter().map(|factor| 0.6 * factor).collect();
    let fish = fish_in_order(&simulation);
    for one in 0..40 {
        for other in 0..one {
            assert!(fish[one].position.distance(fish[other].position) > 0.99 * (radii[one] + radii[other]));
        }
    }
}

#[test]
fn a_group_is_measured_as_one_school_after_its_types() {
    let east = lone_fish(Vec3::ZERO, Vec3::X);
    let north = lone_fish(Vec3::X * 4.0, Vec3::Y);
    let types = format!(
        r#"(name: "G", group: "G", {east}), (name: "Other", group: "Alone"), (name: "B", group: "G", {north})"#
    );
    let scene = scene(&format!("{OPEN_PLANE}, fish_types: [{types}]"));
    let names: Vec<String> = scene.subjects().into_iter().map(|subject| subject.name).collect();
    assert_eq!(names, ["G", "Other", "B", "G (group)"]);
    let together = measures(&start(&scene).frame())[3];
    assert_eq!(together.alive, 2);
    assert_eq!(together.nearest_neighbor, Some(4.0));
    assert!((together.polarization - 0.5_f64.sqrt()).abs() < 1e-6);
}

#[test]
fn no_swimmer_is_ever_steeper_than_its_limit() {
    let mut scene = lively_scene("Three", 100);
    for fish_type in &mut scene.fish_types {
        fish_type.max_pitch = 10.0;
    }
    keys::set(&mut scene, "shark.max_pitch", 10.0).unwrap();
    let mut simulation = start(&scene);
    for _ in 0..150 {
        assert!(simulation.state.sharks.iter().all(|shark| shark.heading.z.abs().asin().to_degrees() < 10.001));
        for fish in fish_in_order(&simulation) {
            assert!(fish.heading.z.abs().asin().to_degrees() < 10.001, "{fish:?}");
        }
        simulation.step();
    }
}

#[test]
fn a_fish_with_a_pitch_limit_turns_back_by_the_side_at_its_full_rate() {
    let climbing = lone_fish(Vec3::ZERO, Vec3::new(1.0, 0.0, 0.5));
    let lure = lone_fish(Vec3::new(-400.0, 1.0, 400.0), Vec3::X);
    let scene = scene(&format!(
        r#"{OPEN_SPACE}, fish_types: [
            (name: "A", group: "G", {climbing}, noise: 0, max_pitch: 30, field_of_view: 360, model: Couzin(attraction_radius: 900)),
            (name: "B", group: "G", {lure}, speed: 0)]"#
    ));
    // At 40° a second, half a circle at that pitch takes under 4 s.
    let heading = fish_in_order(&run(&scene, 45))[0].heading;
    assert!(heading.abs_diff_eq(Vec3::new(-0.866, 0.0, 0.5), 0.05), "{heading}");
}

#[test]
fn a_fish_bursts_for_its_stamina_and_then_has_to_recover() {
    // The shark is so long that the fish stays beside it, in a field of 1/2.
    let fish = format!("{}, turn_rate: 0, burst_speed: 7, stamina: 1", lone_fish(Vec3::Y * 150.0, Vec3::X));
    let scene = scene(&format!(
        "{OPEN_PLANE}, fish_types: [({fish}, flee_radius: 300)], objects: [Shark(length: 500, speed: 0)]"
    ));
    let speeds = speeds(&scene, 56);
    let all_are =
        |steps: std::ops::Range<usize>, wanted: f32| speeds[steps].iter().all(|speed| (speed - wanted).abs() < 1e-3);
    // At half effort it lasts 2 s. Half of it is back after 2 s more, and lasts 1 s.
    assert!(all_are(0..20, 5.0), "{speeds:?}");
    assert!(all_are(21..40, 3.0), "{speeds:?}");
    assert!(all_are(42..50, 5.0), "{speeds:?}");
    assert!(all_are(53..56, 3.0), "{speeds:?}");
}

#[test]
fn a_surge_changes_the_speed_smoothly_within_its_share() {
    for model in ["Couzin()", "Boids()"] {
        let speeds =
            speeds(&scene(&format!("{OPEN_PLANE}, fish_types: [(count: 1, surge: 0.5, model: {model})]")), 9000);
        assert!(speeds.iter().all(|speed| (1.5..=4.5).contains(speed)));
        assert!((mean(&speeds) - 3.0).abs() < 0.15, "{}", mean(&speeds));
        assert!(deviation(&speeds) > 0.4, "{}", deviation(&speeds));
        // From one end to the other in 3 s, and 1.5 times as fast at the steepest.
        assert!(speeds.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= 0.1501));
    }
}

#[test]
fn a_fish_kicks_at_rayleigh_speeds_and_times_and_glides_straight_in_between() {
    let scene = scene(&format!("time_step: 0.02, {OPEN_PLANE}, fish_types: [(count: 1, model: BurstCoast())]"));
    let mut simulation = start(&scene);
    let [mut peaks, mut turns, mut intervals] = [const { Vec::new() }; 3];
    let mut glided = 0.0;
    for _ in 0..100_000 {
        let before = simulation.state.schools[0].fish[0];
        simulation.step();
        let after = simulation.state.schools[0].fish[0];
        glided += 0.02;
        if after.heading == before.heading {
            assert!((after.speed / before.speed - (-0.02_f32 / 0.8).exp()).abs() < 1e-5);
        } else {
            // The speed is the mean over the step.
            peaks.push(after.speed * 0.02 / (0.8 * (1.0 - (-0.02_f32 / 0.8).exp())));
            turns.push(before.heading.truncate().angle_to(after.heading.truncate()));
            intervals.push(std::mem::take(&mut glided));
        }
    }
    // Rayleigh's distribution has a standard deviation of 0.523 means.
    for (drawn, wanted) in [(&peaks, 14.0), (&intervals, 0.5)] {
        assert!((mean(drawn) / wanted - 1.0).abs() < 0.03, "{}", mean(drawn));
        assert!((deviation(drawn) / wanted - 0.523).abs() < 0.025, "{}", deviation(drawn));
    }
    assert!((deviation(&turns) - 0.45).abs() < 0.02, "{}", deviation(&turns));
}

#[test]
fn the_wall_turns_a_kick_by_the_measured_rule() {
    for (gap, angle_rad) in [(2.0_f32, 1.2_f32), (6.0, -0.5), (4.0, 2.5)] {
        let heading = Vec3::new(angle_rad.cos(), angle_rad.sin(), 0.0);
        let fish = format!("{}, wall_distance: 0, model: BurstCoast()", lone_fish(Vec3::X * (40.0 - gap), heading));
        let simulation = start(&scene(&format!("world: (dimensions: Two, shape: Round), fish_types: [({fish})]")));
        let wanted =
            0.15 * (-(gap / 6.0).powi(2)).exp() * 1.9157 * angle_rad.sin() * (1.0 + 0.7 * (2.0 * angle_rad).cos());
        let term = simulation.explain(0).unwrap().decision.terms[Rule::Obstacle];
        // A term of length 1 is a turn of 15°.
        assert!((heading.cross(term).z * 15.0_f32.to_radians() - wanted).abs() < 1e-5, "{term}, not {wanted}");
    }
}

#[test]
fn tetras_school_and_never_run_into_the_glass() {
    let mut simulation = run(&example("tetras"), 200);
    let mut polarizations = Vec::new();
    for _ in 0..10_000 {
        simulation.step();
        let frame = simulation.frame();
        polarizations.push(measures(&frame)[0].polarization as f32);
        assert!(frame.schools[0].living().all(|(_, fish)| fish.position.length() < 24.95));
    }
    assert!((0.84..0.94).contains(&mean(&polarizations)), "{}", mean(&polarizations));
}

#[test]
fn kicks_in_3d_are_gentle_and_keep_a_school_together_in_depth() {
    let fish = "count: 6, length: 3, model: BurstCoast(), spawn: Ball(center: (0, 0, 25), radius: 8)";
    let mut simulation = start(&scene(&format!("world: (solid_bodies: false), fish_types: [({fish})]")));
    let mut depth_spreads = Vec::new();
    for step in 0..3000 {
        simulation.step();
        let fish = fish_in_order(&simulation);
        // Until its first kick a fish has the heading that it started with.
        assert!(step < 5 || fish.iter().all(|fish| fish.heading.z.abs() < 0.34));
        depth_spreads.push(deviation(&fish.iter().map(|fish| fish.position.z).collect::<Vec<_>>()));
    }
    assert!((0.2..3.0).contains(&mean(&depth_spreads)), "{}", mean(&depth_spreads));
}

#[test]
fn a_shark_makes_a_fish_kick_away_from_it_and_harder() {
    let fish =
        "count: 200, burst_speed: 60, flee_radius: 30, spawn: Ball(center: (0, 10, 0), radius: 2), model: BurstCoast()";
    let fish =
        fish_in_order(&run(&scene(&format!("{OPEN_PLANE}, fish_types: [({fish})], objects: [Shark(speed: 0)]")), 4));
    assert!(mean(&fish.iter().map(|fish| fish.heading.y).collect::<Vec<_>>()) > 0.7);
    assert!(mean(&fish.iter().map(|fish| fish.speed).collect::<Vec<_>>()) > 20.0);
}

#[test]
fn straight_kicks_keep_an_eighth_of_their_random_turn() {
    let fish = "count: 1, model: BurstCoast(kick_interval: 0.01, straight_kicks: 0.75)";
    let mut simulation = start(&scene(&format!("{OPEN_PLANE}, fish_types: [({fish})]")));
    let mut turn = || {
        let before = simulation.state.schools[0].fish[0].heading.truncate();
        simulation.step();
        before.angle_to(simulation.state.schools[0].fish[0].heading.truncate())
    };
    let turns: Vec<f32> = (0..10_000).map(|_| turn()).collect();
    let wanted = 0.45 * (0.25_f32 + 0.75 / 64.0).sqrt();
    assert!((deviation(&turns) - wanted).abs() < 0.01, "{}, not {wanted}", deviation(&turns));
}
