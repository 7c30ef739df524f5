//! How fish keep clear of each other's bodies, of solids and of the glass.

use glam::Vec3;

use super::support::{all_fish, example, run, scene, step_and_watch};
use crate::scene::World;

#[test]
fn solid_bodies_separate_even_from_one_point() {
    /// Of fish that are 1 and 3 long.
    const BODY_RADII: [f32; 2] = [0.3, 0.9];
    let heap = "speed: 1, model: Couzin(repulsion_radius: 0), spawn: Ball(center: (0, 0, 25), radius: 0)";
    for dimensions in ["Two", "Three"] {
        let scene = scene(&format!(
            r#"world: (dimensions: {dimensions}),
            fish_types: [(name: "a", count: 40, {heap}), (name: "b", count: 20, length: 3, {heap})]"#
        ));
        let all = all_fish(&run(&scene, 80));
        for (index, (type_index, fish)) in all.iter().enumerate() {
            for (other_type_index, other) in &all[..index] {
                let touching = BODY_RADII[*type_index] + BODY_RADII[*other_type_index];
                let share = fish.position.distance(other.position) / touching;
                assert!(share > 0.85, "{dimensions}: two fish are {share} of their touching distance apart");
            }
        }
    }
}

fn is_at_the_glass(world: &World, position: Vec3) -> bool {
    const NEAR: f32 = 1.5;
    let tank = world.bounds();
    let from_center = (position - tank.center()).abs();
    let clear_reach = tank.size() / 2.0 - NEAR;
    (0..world.axes()).any(|axis| from_center[axis] > clear_reach[axis])
}

#[test]
fn schools_flow_round_obstacles_and_stay_off_the_glass() {
    /// A fish has stalled if it covers less than this share of its stride.
    const STALLED_SHARE: f32 = 0.3;
    for name in ["reef", "obstacle-course", "boids-obstacles", "tank"] {
        let scene = example(name);
        let mut simulation = run(&scene, 100);
        let mut samples = 0;
        let mut at_the_glass = 0;
        let mut stalled = 0;
        for _ in 0..500 {
            for fish in step_and_watch(&mut simulation) {
                samples += 1;
                if is_at_the_glass(&scene.world, fish.after.position) {
                    at_the_glass += 1;
                }
                let covered = fish.before.position.distance(fish.after.position);
                if covered < STALLED_SHARE * fish.after.speed * scene.time_step {
                    stalled += 1;
                }
            }
        }
        assert!(at_the_glass * 25 < samples, "{name}: {at_the_glass} of {samples} are at the glass");
        assert!(stalled * 50 < samples, "{name}: {stalled} of {samples} have stalled");
    }
}
