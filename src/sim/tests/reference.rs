//! The rules and measures stated plainly, by brute force in double precision, and the engine held to them.

use glam::{DQuat, DVec3};

use super::*;
use crate::scene::{Boids, Couzin, FishType, Model, Spawn};

struct Other {
    offset: DVec3,
    heading: DVec3,
    same_type: bool,
}

fn offset(world: &World, from: &Fish, to: &Fish) -> DVec3 {
    let offset = to.position.as_dvec3() - from.position.as_dvec3();
    world.period().map_or(offset, |period| offset - period.as_dvec3() * (offset / period.as_dvec3()).round())
}

fn sum<'a>(others: impl Iterator<Item = &'a Other>, of: impl Fn(&Other) -> DVec3) -> DVec3 {
    others.map(of).sum()
}

fn wish(kind: &FishType, heading: DVec3, others: &[Other]) -> DVec3 {
    let within = |radius: f32| others.iter().filter(move |other| other.offset.length() < radius.into());
    let sees = |other: &&Other| other.offset.angle_between(heading).to_degrees() <= f64::from(kind.field_of_view) / 2.0;
    let mates = |radius: f32| within(radius).filter(sees).filter(|other| other.same_type);
    let towards = |other: &Other| other.offset.normalize();
    let wish = match kind.model {
        Model::Couzin(zones) if within(zones.repulsion_radius).count() > 0 => {
            -sum(within(zones.repulsion_radius), towards)
        }
        Model::Couzin(zones) => {
            let far =
                mates(zones.attraction_radius).filter(|other| other.offset.length() >= zones.orientation_radius.into());
            sum(mates(zones.orientation_radius), |other| other.heading).normalize_or_zero()
                + sum(far, towards).normalize_or_zero()
        }
        Model::Boids(boids) => {
            let weight = |on: bool, weight: f32| if on { f64::from(weight) / 50.0 } else { 0.0 };
            let space = boids.separation_radius.min(boids.view_radius);
            let away = sum(within(space).filter(sees), |other| {
                -towards(other) * (1.0 - other.offset.length() / f64::from(space))
            });
            heading
                + sum(mates(boids.view_radius), |other| other.heading).normalize_or_zero()
                    * weight(boids.alignment_on, boids.alignment)
                + sum(mates(boids.view_radius), |other| other.offset).normalize_or_zero()
                    * weight(boids.cohesion_on, boids.cohesion)
                + away.clamp_length_max(1.0) * 4.0 * weight(boids.separation_on, boids.separation)
        }
    };
    wish.normalize_or(heading)
}

fn turn(heading: DVec3, wish: DVec3, most_rad: f64) -> DVec3 {
    if heading.angle_between(wish) <= most_rad {
        wish
    } else {
        DQuat::from_axis_angle(heading.cross(wish).normalize_or_zero(), most_rad) * heading
    }
}

fn fish_type() -> impl Strategy<Value = FishType> {
    let radius = || prop_oneof![4 => 0.5_f32..12.0, 1 => 12.0_f32..150.0, 1 => Just(0.0_f32)];
    let couzin =
        (0.0_f32..2.5, radius(), radius()).prop_map(|(repulsion_radius, orientation_radius, attraction_radius)| {
            Model::Couzin(Couzin { repulsion_radius, orientation_radius, attraction_radius })
        });
    let boids = (radius(), radius(), [0.0_f32..100.0, 0.0..100.0, 0.0..100.0], any::<[bool; 3]>()).prop_map(
        |(view_radius, separation_radius, weights, on)| {
            let ([alignment, cohesion, separation], [alignment_on, cohesion_on, separation_on]) = (weights, on);
            Model::Boids(Boids {
                view_radius,
                separation_radius,
                alignment,
                cohesion,
                separation,
                alignment_on,
                cohesion_on,
                separation_on,
                ..Boids::default()
            })
        },
    );
    let spawn =
        prop_oneof![Just(Spawn::Anywhere), (3.0_f32..15.0).prop_map(|radius| Spawn::Ball { center: [1.0; 3], radius })];
    (0_u32..150, prop_oneof![30.0_f32..360.0, Just(360.0_f32)], 10.0_f32..2000.0, prop_oneof![couzin, boids], spawn)
        .prop_map(|(count, field_of_view, turn_rate, model, spawn)| FishType {
            count,
            field_of_view,
            turn_rate,
            model,
            spawn,
            noise: 0.0,
            ..FishType::default()
        })
}

/// Worlds from smaller than a radius to so large that the grid folds many times.
fn open_water() -> impl Strategy<Value = Scene> {
    let side = || prop_oneof![3 => 4.0_f32..80.0, 1 => 80.0_f32..1500.0];
    (any::<(bool, bool, u64)>(), [side(), side(), side()], prop::collection::vec(fish_type(), 1..4)).prop_map(
        |((flat, periodic, seed), max, mut fish_types)| {
            fish_types.iter_mut().enumerate().for_each(|(index, kind)| kind.name = index.to_string());
            let world = world(flat, if periodic { Boundary::Periodic } else { Boundary::Open }, [-2.0; 3], max, false);
            Scene { seed, world, fish_types, ..Scene::default() }
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_step_on_the_grid_is_the_brute_force_step(scene in open_water()) {
        let (mut simulation, mut misses) = (start(&scene), 0);
        for _ in 0..3 {
            let before = all_fish(&simulation);
            simulation.step();
            for ((kind, fish), (_, after)) in before.iter().zip(all_fish(&simulation)) {
                let others = before.iter().map(|(other_kind, other)| Other { offset: offset(&scene.world, fish, other), heading: other.heading.as_dvec3(), same_type: other_kind == kind });
                let others: Vec<Other> = others.filter(|other| other.offset != DVec3::ZERO).collect();
                let (traits, heading) = (&scene.fish_types[*kind], fish.heading.as_dvec3());
                let (wish, most) = (wish(traits, heading, &others), f64::from(traits.turn_rate * scene.time_step).to_radians());
                let (wanted, turned) = (turn(heading, wish, most), after.heading.as_dvec3());
                // With the wish dead astern, rounding picks the side, so only the angle has to agree.
                let is_astern = wish.dot(heading) < -1.0 + 1e-5;
                let error = if is_astern { heading.angle_between(turned) - most.min(std::f64::consts::PI) } else { wanted.distance(turned) };
                misses += usize::from(error.abs() > if is_astern { 5e-3 } else { 2e-3 } || offset(&scene.world, fish, &after).distance(turned * 0.3) > 1e-3);
            }
        }
        // Single precision may put a neighbor on the other side of a zone's edge.
        prop_assert!(misses <= 1, "{misses} fish-steps differ");
    }

    #[test]
    fn measures_and_neighbor_counts_are_the_brute_force_ones(scene in open_water()) {
        let simulation = run(&scene, 1);
        for (kind, measures) in simulation.measures().into_iter().enumerate() {
            let (fish, model) = (&simulation.schools[kind].fish, scene.fish_types[kind].model);
            let distance = |a: usize, b: usize| offset(&scene.world, &fish[a], &fish[b]).length();
            let others = |a: usize| (0..fish.len()).filter(move |&b| b != a);
            let counts: Vec<u32> = (0..fish.len()).map(|a| others(a).filter(|&b| distance(a, b) <= model.wide_radius().into()).count() as u32).collect();
            prop_assert_eq!(simulation.neighbor_counts(kind), counts);

            let nearest: f64 = (0..fish.len()).filter_map(|a| others(a).map(|b| distance(a, b)).reduce(f64::min)).sum();
            prop_assert!((measures.nearest_neighbor.unwrap_or(0.0) - nearest / fish.len().max(1) as f64).abs() < 1e-3);
            let mut group: Vec<usize> = (0..fish.len()).collect();
            for (a, b) in (0..fish.len()).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| distance(a, b) <= model.widest_radius().into()) {
                let (from, to) = (group[a], group[b]);
                group.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
            }
            prop_assert_eq!(measures.groups, group.iter().collect::<std::collections::HashSet<_>>().len());
        }
    }
}
