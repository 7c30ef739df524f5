//! The tree against brute force, on points that lie badly for it.

use glam::Vec3;

use super::KdTree;
use crate::geometry::jitter;
use crate::scene::{Boundary, World};

fn point_sets() -> Vec<Vec<Vec3>> {
    let from = |count: u64, place: &dyn Fn(u64) -> Vec3| (0..count).map(place).collect();
    vec![
        from(600, &|key| jitter(key) * 50.0),
        from(600, &|key| (jitter(key) * 50.0).with_z(0.0)),
        from(600, &|key| jitter(key % 7) * 45.0 + jitter(key) * 4.0),
        from(300, &|key| (jitter(key) * 2.0).round() * 25.0),
        from(100, &|key| Vec3::X * 50.0 * 0.7_f32.powi(key as i32)),
        from(40, &|_| Vec3::ONE),
        from(1, &|_| Vec3::ONE),
        Vec::new(),
    ]
}

fn worlds() -> [World; 2] {
    [Boundary::Open, Boundary::Periodic].map(|boundary| World {
        min: [-50.0; 3],
        max: [50.0; 3],
        boundary,
        ..World::default()
    })
}

#[test]
fn each_point_finds_its_nearest() {
    for world in worlds() {
        for points in point_sets() {
            let nearest_to = |index: usize| {
                let others = (0..points.len()).filter(|&other| other != index);
                others.map(|other| world.offset(points[index], points[other]).length()).reduce(f32::min)
            };
            let mut wanted: Vec<f32> = (0..points.len()).filter_map(nearest_to).collect();
            let mut found = KdTree::new(&world, points).nearest_distances();
            wanted.sort_by(f32::total_cmp);
            found.sort_by(f32::total_cmp);
            assert_eq!(found, wanted);
        }
    }
}

#[test]
fn the_groups_are_those_of_a_flood() {
    for world in worlds() {
        for points in point_sets() {
            for radius in [0.0, 2.0, 5.0, 11.0, 25.0, 500.0] {
                let mut wanted = Vec::new();
                let mut left = points.clone();
                while let Some(seed) = left.pop() {
                    let mut group = vec![seed];
                    let mut searched = 0;
                    while let Some(&member) = group.get(searched) {
                        let is_linked =
                            |other: &mut Vec3| world.offset(member, *other).length_squared() <= radius * radius;
                        group.extend(left.extract_if(.., is_linked));
                        searched += 1;
                    }
                    wanted.push(group.len());
                }
                let mut found = KdTree::new(&world, points.clone()).group_sizes(radius);
                wanted.sort_unstable();
                found.sort_unstable();
                assert_eq!(found, wanted, "within {radius}");
            }
        }
    }
}
