use glam::Vec3;

use super::*;
use crate::geometry::{jitter, unit};
use crate::scene::{FishType, Model, Object};
use crate::sim::{GroupState, Rule, Zone, avoidance};

const OPEN_PLANE: &str = "world: (dimensions: Two, boundary: Open, solid_bodies: false)";

fn example(name: &str) -> Scene {
    crate::format::read(name, &std::fs::read(format!("{}/scenes/{name}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap())
        .unwrap()
        .0
}

#[test]
fn the_seven_examples_reach_their_states() {
    use GroupState::*;
    for (name, state) in [
        ("swarm-3d", Swarm),
        ("torus-3d", Milling),
        ("dynamic-parallel-3d", Polarized),
        ("highly-parallel-3d", Polarized),
        ("swarm-2d", Swarm),
        ("mill-2d", Milling),
        ("parallel-2d", Polarized),
    ] {
        let mut simulation = run(&example(name), 600);
        let in_state = (0..600).filter(|_| {
            simulation.step();
            simulation.measures()[0].state == state
        });
        let steps = in_state.count();
        assert!(steps > 450, "{name} is in its state for {steps} of 600 steps");
    }
}

#[test]
fn noise_is_a_gaussian_angle_of_the_set_deviation() {
    for dimensions in ["Two", "Three"] {
        let alone = "model: Couzin(repulsion_radius: 0, orientation_radius: 0, attraction_radius: 0)";
        let mut simulation = start(&scene(&format!(
            "world: (dimensions: {dimensions}, boundary: Open, solid_bodies: false), fish_types: [(count: 20000, noise: 10, turn_rate: 2000, {alone})]"
        )));
        let before = all_fish(&simulation);
        simulation.step();
        let turns: Vec<Vec3> = before
            .iter()
            .zip(all_fish(&simulation))
            .map(|((_, a), (_, b))| unit(a.heading.cross(b.heading)) * a.heading.angle_between(b.heading).to_degrees())
            .collect();
        let deviation = (turns.iter().map(|turn| turn.length_squared()).sum::<f32>() / 20000.0).sqrt();
        let within_one = turns.iter().filter(|turn| turn.length() < 10.0).count() as f32 / 20000.0;
        assert!((deviation - 10.0).abs() < 0.2 && (within_one - 0.683).abs() < 0.015, "{deviation} {within_one}");
        assert!((turns.iter().sum::<Vec3>() / 20000.0).length() < 0.25);
    }
}

#[test]
fn two_fish_head_on_make_their_full_turn() {
    for dimensions in ["Two", "Three"] {
        let pair = "spawn: Listed([(position: (0, 0, 9)), (position: (0.5, 0, 9), heading: (-1, 0, 0))])";
        let simulation = run(
            &scene(&format!(
                "world: (dimensions: {dimensions}, boundary: Open, solid_bodies: false), fish_types: [(count: 2, noise: 0, {pair})]"
            )),
            1,
        );
        assert!((all_fish(&simulation)[0].1.heading.angle_between(Vec3::X).to_degrees() - 4.0).abs() < 0.01);
    }
}

#[test]
fn a_lone_boid_swims_straight_and_two_aligning_boids_settle() {
    let lone = run(
        &scene(&format!("{OPEN_PLANE}, fish_types: [(count: 1, noise: 20, spawn: Listed([()]), model: Boids())]")),
        50,
    );
    assert_eq!(all_fish(&lone)[0].1.heading, Vec3::X);
    let model = "Boids(alignment: 100, cohesion_on: false, separation_on: false)";
    let pair = run(
        &scene(&format!(
            "{OPEN_PLANE}, fish_types: [(count: 2, noise: 0, turn_rate: 2000, field_of_view: 360, spawn: Listed([(), (position: (0, 2, 0), heading: (0, 1, 0))]), model: {model})]"
        )),
        20,
    );
    assert!(all_fish(&pair).iter().all(|(_, fish)| fish.heading.abs_diff_eq(unit(Vec3::new(1.0, 1.0, 0.0)), 1e-3)));
}

#[test]
fn a_mill_across_the_periodic_edge_is_measured_whole() {
    let fish: String = (0..20)
        .map(|i| crate::geometry::direction_at(i as f32 * std::f32::consts::TAU / 20.0))
        .map(|d| {
            format!("(position: ({}, {}, 0), heading: ({}, {}, 0)),", 60.0 + 5.0 * d.x, 40.0 + 5.0 * d.y, -d.y, d.x)
        })
        .collect();
    let measures = start(&scene(&format!(
        "world: (dimensions: Two, boundary: Periodic), fish_types: [(count: 20, spawn: Listed([{fish}]))]"
    )))
    .measures()[0];
    assert!(measures.rotation > 0.999 && measures.polarization < 1e-3);
    assert_eq!((measures.groups, measures.state), (1, GroupState::Milling));
}

#[test]
fn solid_bodies_separate_even_from_one_point() {
    for dimensions in ["Two", "Three"] {
        let blind = "speed: 1, model: Couzin(repulsion_radius: 0), spawn: Ball(center: (0, 0, 25), radius: 0)";
        let simulation = run(
            &scene(&format!(
                "world: (dimensions: {dimensions}), fish_types: [(name: \"a\", count: 40, {blind}), (name: \"b\", count: 20, length: 3, {blind})]"
            )),
            80,
        );
        let fish = all_fish(&simulation);
        for (i, (a_kind, a)) in fish.iter().enumerate() {
            for (b_kind, b) in &fish[..i] {
                let touching = simulation.behaviors[*a_kind].body_radius + simulation.behaviors[*b_kind].body_radius;
                assert!(
                    a.position.distance(b.position) > 0.85 * touching,
                    "{dimensions}: {}",
                    a.position.distance(b.position) / touching
                );
            }
        }
    }
}

#[test]
fn schools_flow_round_obstacles_and_stay_off_the_glass() {
    for name in ["reef", "obstacle-course", "boids-obstacles", "tank"] {
        let scene = example(name);
        let (mut simulation, inner) = (run(&scene, 100), scene.world.bounds().size() / 2.0 - 1.5);
        let (mut samples, mut at_glass, mut stalled) = (0, 0, 0);
        for _ in 0..500 {
            let before = all_fish(&simulation);
            simulation.step();
            for ((_, a), (_, b)) in before.iter().zip(all_fish(&simulation)) {
                samples += 1;
                at_glass += usize::from(
                    (0..scene.world.axes())
                        .any(|axis| (b.position - scene.world.bounds().center())[axis].abs() > inner[axis]),
                );
                stalled += usize::from(a.position.distance(b.position) < 0.3 * b.speed * scene.time_step);
            }
        }
        assert!(
            at_glass * 25 < samples && stalled * 50 < samples,
            "{name}: of {samples}, {at_glass} at the glass and {stalled} stalled"
        );
    }
}

#[test]
fn sharks_chase_eat_with_a_pause_and_keep_apart() {
    let hunt = |eats: bool| {
        scene(&format!(
            "world: (dimensions: Two), fish_types: [(count: 200)], objects: [Shark(speed: 12, turn_rate: 200, eats: {eats}, catch_pause: 2), Shark(speed: 12, turn_rate: 200)]"
        ))
    };
    assert_eq!(run(&hunt(false), 300).alive(), 200);
    let mut simulation = start(&hunt(true));
    for step in 0..300 {
        simulation.step();
        assert!(step < 5 || simulation.sharks[0].position.distance(simulation.sharks[1].position) > 1.9);
    }
    assert!((8..=15).contains(&(200 - simulation.alive())), "{} are left", simulation.alive());
}

#[test]
fn a_shark_neither_sees_nor_bites_through_a_wall() {
    let mut scene = scene(
        "world: (dimensions: Two), fish_types: [(count: 1, speed: 0, burst_speed: 0, spawn: Listed([(position: (0.6, 0, 0))]))], objects: [Wall(scale: (0.1, 200, 9)), Shark(position: (-3, 0, 0), eats: true)]",
    );
    let blocked = run(&scene, 30);
    assert_eq!((blocked.alive(), blocked.sharks[0].speed), (1, 4.0 * 0.7));
    scene.objects.remove(0);
    assert_eq!(run(&scene, 30).alive(), 0);
}

#[test]
fn a_school_opens_for_a_shark_and_closes_again() {
    let mut scene = scene(&format!(
        "{OPEN_PLANE}, fish_types: [(count: 100, turn_rate: 120, spawn: Ball(radius: 7), model: Couzin(orientation_radius: 1, attraction_radius: 40))]"
    ));
    let mut simulation = run(&scene, 100);
    let center =
        |simulation: &Simulation| all_fish(simulation).iter().map(|(_, fish)| fish.position).sum::<Vec3>() / 100.0;
    let spread = |simulation: &Simulation| {
        all_fish(simulation).iter().map(|(_, fish)| fish.position.distance(center(simulation))).sum::<f32>() / 100.0
    };
    let calm = spread(&simulation);
    scene.objects.push(Object::Shark(crate::scene::Shark {
        position: (center(&simulation) - Vec3::X * 25.0).into(),
        speed: 12.0,
        turn_rate: 0.0,
        ..Default::default()
    }));
    simulation.apply(Arc::new(scene));
    let spreads: Vec<f32> = (0..250)
        .map(|_| {
            simulation.step();
            spread(&simulation)
        })
        .collect();
    assert!(spreads.iter().any(|&spread| spread > 1.5 * calm) && spreads[249] < 1.3 * calm, "{calm} {spreads:?}");
}

#[test]
fn edits_leave_the_other_fish_and_their_ids_alone() {
    let mut scene = scene(r#"fish_types: [(name: "a", count: 30), (name: "b", count: 20)], objects: [Shark()]"#);
    let mut simulation = run(&scene, 10);
    let (followed, shark) = (simulation.motion_of(35).unwrap(), simulation.sharks[0]);
    scene.fish_types[0].count = 60;
    scene.fish_types.insert(0, FishType::default());
    scene.objects.insert(0, Object::Seaweed(Default::default()));
    simulation.apply(Arc::new(scene.clone()));
    scene.fish_types.remove(1);
    scene.fish_types[1].count = 6;
    simulation.apply(Arc::new(scene));
    assert_eq!(simulation.motion_of(35), Some(followed));
    assert_eq!((simulation.motion_of(0), simulation.motion_of(36), simulation.alive()), (None, None, 106));
    assert_eq!((simulation.sharks[0].id, simulation.sharks[0].position), (50, shark.position));
}

#[test]
fn an_explanation_is_the_decision_that_the_step_makes() {
    let mut scene = example("reef");
    scene.world.solid_bodies = false;
    scene.fish_types[1].model = Model::Boids(Default::default());
    let (mut simulation, mut rules) = (run(&scene, 60), Vec::new());
    let explanations: Vec<_> = (0..scene.fish_count() as u32).map(|id| simulation.explain(id).unwrap()).collect();
    let before = all_fish(&simulation);
    simulation.step();
    let mut deflected = 0;
    for (explanation, (kind, after)) in explanations.iter().zip(all_fish(&simulation)) {
        let (decision, terms) = (explanation.decision, explanation.decision.terms);
        deflected += usize::from(after.heading != decision.heading);
        assert_eq!((after.rule(), after.speed), (decision.rule, decision.speed));
        rules.push(decision.rule);
        // The neighbors that are listed add up to the terms.
        let of_zone = |zone: Zone| explanation.neighbors.iter().filter(move |neighbor| neighbor.zone == zone);
        if kind != 1 && explanation.count(Zone::TooClose) > 0 {
            assert!(terms.repulsion.abs_diff_eq(-unit(of_zone(Zone::TooClose).map(|n| unit(n.offset)).sum()), 1e-3));
        } else if kind != 1 {
            let heading_of = |ordinal: u32| {
                before.iter().find(|(own, fish)| *own == kind && fish.ordinal() == ordinal).unwrap().1.heading
            };
            assert!(
                terms.alignment.abs_diff_eq(unit(of_zone(Zone::Aligning).map(|n| heading_of(n.ordinal)).sum()), 1e-3)
            );
            assert!(terms.attraction.abs_diff_eq(unit(of_zone(Zone::Attracting).map(|n| unit(n.offset)).sum()), 1e-3));
        }
    }
    assert!(deflected < 6, "only a fish that touches a solid ends up heading elsewhere, not {deflected}");
    assert!(
        [Rule::Repulsion, Rule::Alignment, Rule::Attraction, Rule::Obstacle].iter().all(|rule| rules.contains(rule))
    );
}

#[test]
fn the_shown_field_is_the_one_that_fish_steer_by() {
    let simulation = run(&example("obstacle-course"), 80);
    let (field, wariness) = (simulation.frame(false).field, simulation.behaviors[0].wariness);
    let mut pushed = 0;
    for fish in &simulation.schools[0].fish {
        let obstacles = avoidance::obstacle_field(&simulation.obstacles, fish.position, wariness.look_ahead);
        assert_eq!(
            field.at(0, fish.position),
            Some(obstacles + wariness.threat(&simulation.scene.world, &simulation.sharks, fish.position))
        );
        let term = simulation.explain(fish.ordinal()).unwrap().decision.terms.obstacle;
        assert_eq!(term != Vec3::ZERO, obstacles.length() > 1e-12);
        pushed += usize::from(term.dot(obstacles) > 0.0);
    }
    assert!(pushed > 20);
    assert_eq!(field.at(0, simulation.scene.objects[0].position()), None);
}

#[test]
fn a_rock_is_sensed_across_a_periodic_edge_as_anywhere_else() {
    for dimensions in ["Two", "Three"] {
        let with_rock_at = |[x, y, z]: [f32; 3]| {
            start(&scene(&format!(
                "world: (dimensions: {dimensions}, boundary: Periodic), fish_types: [(count: 1)],
                 objects: [Rock(position: ({x}, {y}, {z}), scale: (3, 3, 3))]"
            )))
        };
        let (middle, corner) = (Vec3::new(0.0, 0.0, 25.0), Vec3::new(56.0, -36.0, 1.0));
        let [inside, across] = [middle, corner].map(|place| with_rock_at(place.into()).frame(false));
        let (world, mut felt_across) = (inside.scene.world, 0);
        for offset in (0..2000).map(|key| jitter(key) * 14.0) {
            let point = world.flatten(corner + offset);
            let (wanted, found) =
                (inside.field.at(0, world.flatten(middle + offset)), across.field.at(0, world.wrap(point)));
            if let (Some(wanted), Some(found)) = (wanted, found) {
                assert!(wanted.distance(found) < 1e-3, "{dimensions} at {offset}: {found}, not {wanted}");
                felt_across += usize::from(world.wrap(point) != point && found.length() > 0.01);
            }
        }
        assert!(felt_across > 100, "{felt_across}");
    }
}
