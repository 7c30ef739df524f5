//! What is valid in a scene, but surely not what its author meant.

use std::fmt;

use glam::Vec3;

use crate::geometry::Bounds;
use crate::scene::document::Scene;
use crate::scene::fish::{Ball, FishType, Pose, Spawn};
use crate::scene::keys::{Address, Owner};
use crate::scene::objects::{Object, ObjectKind, Shark};
use crate::scene::world::{Boundary, World};

/// With fewer possible places along a step than this, rounding can change its length by more than 5%.
const FEWEST_PLACES_PER_STEP: f32 = 10.0;
const AXIS_NAMES: [&str; 3] = ["x", "y", "z"];

/// One sentence that names the type or object, says what happens, and says what to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(String);

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Scene {
    /// Those of several `variants` of one scene, each once.
    pub fn warnings_of_all(variants: &[&Self]) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for warning in variants.iter().flat_map(|scene| scene.warnings()) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        warnings
    }

    /// Of a valid scene. Like validation, it takes one pass over the listed fish.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for fish_type in &self.fish_types {
            warnings.extend(unused_poses(fish_type));
            if fish_type.count > 0 {
                warnings.extend(fish_outside_tank(fish_type, &self.world));
                let start = start_region(fish_type, &self.world);
                warnings.extend(coarse_coordinates(self, &fish_type.name, fish_type.calm_speed(), start));
            }
        }
        // There may be thousands of sharks, so the first of each fault stands for the rest.
        warnings.extend(self.sharks().find_map(|(object, _)| shark_outside_tank(object, &self.world)));
        warnings.extend(self.sharks().find_map(|(object, shark)| coarse_shark(self, object, shark)));
        warnings.extend(self.objects.iter().find_map(|object| tiny_current(object, &self.world)));
        warnings.extend(keyed_study_setting(self));
        warnings
    }
}

/// A current that is written without its `scale`.
fn tiny_current(object: &Object, world: &World) -> Option<Warning> {
    let is_tiny = matches!(object.kind, ObjectKind::Current(_)) && object.transform.scale == Vec3::ONE;
    let name = &object.name;
    let unit = world.unit;
    is_tiny.then(|| Warning(format!("{name} is a box of 1 {unit}, so it carries hardly any fish. Give it a scale")))
}

fn keyed_study_setting(scene: &Scene) -> Option<Warning> {
    let is_of_study = |key: &&String| Address::of(scene, key).is_some_and(|address| address.owner == Owner::Evolution);
    let key = scene.keyframes.iter().map(|track| &track.key).find(is_of_study)?;
    Some(Warning(format!("{key} steers a study and no run, so its keyframes do nothing. Remove them")))
}

fn unused_poses(fish_type: &FishType) -> Option<Warning> {
    let FishType { name, count, spawn: Spawn::Listed(poses), .. } = fish_type else { return None };
    let listed = poses.len();
    // A count of 0 is the way to switch a type off.
    if *count == 0 || listed <= *count as usize {
        return None;
    }
    Some(Warning(format!(
        "{name} lists {listed} fish, but its count is {count}, so the rest are left out. Set its count to {listed}"
    )))
}

/// The listed fish that do start.
fn used_poses(fish_type: &FishType) -> &[Pose] {
    match &fish_type.spawn {
        Spawn::Listed(poses) => &poses[..poses.len().min(fish_type.count as usize)],
        Spawn::Anywhere | Spawn::Ball(_) | Spawn::Stream(_) => &[],
    }
}

/// How far `point` is from the water.
fn distance_outside(point: impl Into<Vec3>, world: &World) -> f32 {
    let point = world.flatten(point);
    let enclosure = world.enclosure();
    if enclosure.contains(point) { 0.0 } else { point.distance(enclosure.confine(point, 0.0)) }
}

fn water_name(world: &World) -> &'static str {
    if world.boundary == Boundary::Ocean { "ocean" } else { "tank" }
}

fn fish_outside_tank(fish_type: &FishType, world: &World) -> Option<Warning> {
    let name = &fish_type.name;
    let water = water_name(world);
    if let Some(Ball { center, radius, .. }) = fish_type.spawn.place()
        && distance_outside(center, world) > radius
    {
        return Some(Warning(format!(
            "{name} starts in a ball that is outside the {water}, so its fish are put at the edge. Move the ball inside"
        )));
    }
    let outside = used_poses(fish_type).iter().filter(|pose| distance_outside(pose.position, world) > 0.0).count();
    (outside > 0).then(|| {
        Warning(format!(
            "{name} lists {outside} fish outside the {water}. Such fish are put at its edge; enlarge the {water}"
        ))
    })
}

fn shark_outside_tank(shark: &Object, world: &World) -> Option<Warning> {
    let name = &shark.name;
    let water = water_name(world);
    let is_outside = distance_outside(shark.transform.position, world) > 0.0;
    is_outside
        .then(|| Warning(format!("{name} starts outside the {water}, and is put at its edge. Move its start inside")))
}

/// A box about all the places where the type's fish may start.
fn start_region(fish_type: &FishType, world: &World) -> Bounds {
    if let Some(Ball { center, radius, .. }) = fish_type.spawn.place() {
        return Bounds::around([center.into()]).grown(radius);
    }
    let poses = used_poses(fish_type);
    let listed = Bounds::around(poses.iter().map(|pose| pose.position.into()));
    let are_all_listed = poses.len() == fish_type.count as usize;
    if are_all_listed { listed } else { listed.union(world.bounds()) }
}

fn coarse_shark(scene: &Scene, object: &Object, shark: &Shark) -> Option<Warning> {
    coarse_coordinates(scene, &object.name, shark.speed, Bounds::around([object.transform.position]))
}

/// Positions are `f32`, whose values lie further apart the larger they are. A short step between them is lost.
fn coarse_coordinates(scene: &Scene, name: &str, speed: f32, start: Bounds) -> Option<Warning> {
    let unit = scene.world.unit;
    let step = speed * scene.time_step;
    let (axis_name, coordinate) = farthest_coordinate(start, &scene.world)?;
    let spacing = coordinate.abs().next_up() - coordinate.abs();
    if speed == 0.0 || step >= spacing * FEWEST_PLACES_PER_STEP {
        return None;
    }
    Some(Warning(format!(
        "{name} moves {} {unit} in a step, but near {axis_name} = {coordinate} positions are rounded to {} {unit}, so it \
         freezes or swims at the wrong speed. Move the scene nearer to 0, or lengthen the time step",
        roughly(step),
        roughly(spacing),
    )))
}

/// The coordinate that is furthest from 0 once `start` has been brought into the water, with its axis.
fn farthest_coordinate(start: Bounds, world: &World) -> Option<(&'static str, f32)> {
    let in_water = |corner: Vec3| {
        let bounds = world.bounds();
        let in_box = if world.is_endless() { corner } else { corner.max(bounds.min).min(bounds.max) };
        world.enclosure().confine(world.flatten(in_box), 0.0)
    };
    let corners = [start.min, start.max].map(in_water);
    let coordinates = corners.into_iter().flat_map(|corner| AXIS_NAMES.into_iter().zip(corner.to_array()));
    coordinates.max_by(|(_, first), (_, second)| first.abs().total_cmp(&second.abs()))
}

/// To two significant digits.
fn roughly(value: f32) -> f32 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use crate::format;

    const FAR_WORLD: &str = "dimensions: Two, min: (500000, 4200000, 0), max: (500060, 4200040, 10)";

    fn warnings_of_text(text: &[u8]) -> Vec<String> {
        let (scene, _) = format::read("test", text).unwrap();
        scene.warnings().iter().map(ToString::to_string).collect()
    }

    fn warnings(world: &str, fish_type: &str, objects: &str) -> Vec<String> {
        let fish_types = format!("[(name: \"Sardine\", {fish_type})]");
        let text = format!("(version: 2, world: ({world}), fish_types: {fish_types}, objects: [{objects}])");
        warnings_of_text(text.as_bytes())
    }

    #[track_caller]
    fn assert_one(warnings: &[String], start: &str) {
        assert!(matches!(warnings, [only] if only.starts_with(start)), "{warnings:#?}");
    }

    #[track_caller]
    fn assert_none(warnings: &[String]) {
        assert!(warnings.is_empty(), "{warnings:#?}");
    }

    #[test]
    fn listed_fish_beyond_the_count_are_named() {
        let with_count = |count: u32| warnings("", &format!("count: {count}, spawn: Listed([(), (), ()])"), "");
        assert_one(&with_count(2), "Sardine lists 3 fish, but its count is 2,");
        for count in [0, 3, 4] {
            assert_none(&with_count(count));
        }
    }

    #[test]
    fn a_step_that_rounding_swallows_is_named() {
        // From 2^22 on, the 24 bits of an `f32` reach down to a half.
        let expected = "Sardine moves 0.06 u in a step, but near y = 4200040 positions are rounded to 0.5 u,";
        assert_one(&warnings(FAR_WORLD, "speed: 0.6", ""), expected);
        assert_none(&warnings(FAR_WORLD, "speed: 50", ""));
        assert_none(&warnings(FAR_WORLD, "speed: 0", ""));
        let shark = "Shark(name: \"Bruce\", position: (500030, 4200020, 0))";
        assert_one(&warnings(FAR_WORLD, "count: 0", shark), "Bruce moves 0.4 u in a step, but near y = 4200020");
    }

    #[test]
    fn a_short_time_step_is_too_fine_even_near_the_origin() {
        let warnings = warnings_of_text(b"(version: 2, time_step: 1e-6, fish_types: [()])");
        assert_one(&warnings, "Fish moves 0.000003 u in a step, but near x = 60 positions are rounded to 0.0000038 u,");
    }

    #[test]
    fn coordinates_are_judged_where_the_fish_start() {
        let vast = "min: (-1e9, -1e9, 0), max: (1e9, 1e9, 50)";
        assert_none(&warnings(vast, "spawn: Ball(radius: 10)", ""));
        assert_none(&warnings(vast, "count: 1, spawn: Listed([()])", ""));
        assert_one(&warnings(vast, "count: 2, spawn: Listed([()])", ""), "Sardine moves");

        let stray = "count: 1, spawn: Listed([(position: (0, 0, -5e6))])";
        assert_one(&warnings("boundary: Open", stray, ""), "Sardine moves 0.3 u in a step, but near z = -5000000");
        assert_none(&warnings("boundary: Open, dimensions: Two", stray, ""));
        assert_none(&warnings("boundary: Periodic", stray, ""));
    }

    #[test]
    fn starts_outside_a_tank_are_named() {
        let listed =
            "count: 3, spawn: Listed([(position: (61, 0, 0)), (position: (60, 0, 0)), (position: (0, 0, -1))])";
        assert_one(&warnings("", listed, ""), "Sardine lists 2 fish outside the tank");
        assert_one(&warnings("dimensions: Two", listed, ""), "Sardine lists 1 fish outside the tank");
        assert_none(&warnings("boundary: Open", listed, ""));

        assert_one(&warnings("", "spawn: Ball(center: (71, 0, 9), radius: 10)", ""), "Sardine starts in a ball");
        assert_none(&warnings("", "spawn: Ball(center: (69, 0, 9), radius: 10)", ""));

        let sharks = "Shark(), Shark(position: (0, 41, 9)), Shark(position: (0, 42, 9))";
        assert_one(&warnings("", "", sharks), "Shark 2 starts outside the tank");
    }

    #[test]
    fn no_example_has_a_warning() {
        let examples = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scenes")).unwrap();
        let mut paths: Vec<_> = examples.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
        assert!(!paths.is_empty());
        for path in paths {
            assert_eq!(warnings_of_text(&fs::read(&path).unwrap()), [""; 0], "{path:?}");
        }
    }
}
