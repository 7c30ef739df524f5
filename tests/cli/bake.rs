//! `shoal bake`. tests/film has the judgement of other programs.

use std::collections::HashMap;
use std::fs;

use crate::glb::Glb;
use crate::support::*;

/// Fish are released and eaten. A step is a tenth of a second.
const SHOT: &str = r#"Scene(
    version: 2, duration: 3, world: (boundary: Ocean, unit: "cm"),
    fish_types: [
        (name: "Prey", count: 20, speed: 1, burst_speed: 1, spawn: Ball(center: (0, 0, 25), radius: 3)),
        (name: "9 \"lives\"\\\n鰯", count: 20, spawn: Stream(center: (-30, 20, 25), radius: 3, rate: 5)),
    ],
    objects: [
        Rock(name: "Rolling", position: (30, 5, 0), scale: (4, 5, 6)),
        Rock(name: "Unseen", position: (30, 20, 0), hidden: true),
        Goal(name: "Goal", position: (0, 0, 25)),
        Shark(name: "Bruce", position: (-14, 0, 25), speed: 12, eats: true),
        Camera(name: "Main", position: (0, -90, 30)),
        Camera(name: "Side", position: (90, 0, 30)),
    ],
    keyframes: [(key: "Rolling.position.x", ease: Linear, at: [(1, 30), (2, 40)])],
)"#;
const SHOT_SWIMMERS: usize = 41;

fn bake(folder: &Folder, flags: &str) -> Glb {
    folder.succeed(&format!("bake scene.ron --out shot.glb {flags}"));
    Glb::of(&fs::read(folder.path("shot.glb")).unwrap())
}

/// Positions with Y up, by step and `particle`.
fn trajectory(folder: &Folder, flags: &str) -> HashMap<(u32, u64), [f32; 3]> {
    let table = folder.succeed(&format!("run scene.ron --steps 29 --trajectory - {flags}"));
    let mut positions = HashMap::new();
    for row in csv::Reader::from_reader(table.as_bytes()).records() {
        let row = row.unwrap();
        let [x, y, z] = [4, 5, 6].map(|column| row[column].parse::<f32>().unwrap());
        positions.insert((row[0].parse().unwrap(), row[2].parse().unwrap()), [x, z, -y]);
    }
    positions
}

#[test]
fn swimmers_are_where_the_trajectory_has_them_and_else_have_no_size() {
    let folder = Folder::with(SHOT);
    let changes = "--seed 5 --set Bruce.speed=13";
    let positions = trajectory(&folder, changes);
    let glb = bake(&folder, &format!("--from 0.5 {changes}"));
    assert_eq!(glb.swimmers().len(), SHOT_SWIMMERS);
    assert!((0..20).any(|id| positions.contains_key(&(5, id)) && !positions.contains_key(&(29, id))), "no catch");
    for (id, node) in glb.swimmers() {
        for step in 5..30 {
            let seconds = (f64::from(step - 5) / 10.0) as f32;
            let is_shown = glb.vector_at(node, "scale", seconds) != [0.0; 3];
            let position = is_shown.then(|| glb.vector_at(node, "translation", seconds));
            assert_eq!(position, positions.get(&(step, id)).copied(), "{id} at step {step}");
        }
    }
}

#[test]
fn nothing_grows_or_shrinks_between_frames() {
    let glb = bake(&Folder::with(SHOT), "--fps 10 --set Prey.length=1");
    for (_, node) in glb.swimmers() {
        let mut sizes: Vec<f32> = (0..100).map(|time| glb.vector_at(node, "scale", time as f32 * 0.03)[0]).collect();
        sizes.dedup();
        sizes.retain(|&size| size != 0.0);
        assert!(sizes.len() <= 1, "{sizes:?}");
    }
}

#[test]
fn a_fish_jumps_across_a_periodic_world_and_does_not_sweep_through_it() {
    let folder = Folder::with(
        "Scene(version: 2, duration: 3, fish_types: [(count: 10, speed: 20)],
            world: (dimensions: Two, boundary: Periodic, min: (0, 0, 0), max: (30, 30, 30)))",
    );
    let glb = bake(&folder, "--fps 10");
    let mut jumps = 0;
    for (_, node) in glb.swimmers() {
        let xs: Vec<f32> =
            (0..116).map(|quarter| glb.vector_at(node, "translation", quarter as f32 / 40.0)[0]).collect();
        for pair in xs.windows(2) {
            let way = (pair[1] - pair[0]).abs();
            assert!(!(2.0..28.0).contains(&way), "it moves {way} in a quarter of a frame");
            jumps += usize::from(way > 2.0);
        }
    }
    assert!(jumps > 0);
}

#[test]
fn a_type_shares_one_mesh_under_its_own_name() {
    let glb = bake(&Folder::with(SHOT), "--seconds 0.2");
    let name = "9 \"lives\"\\\n鰯";
    let school = glb.nodes()[glb.named(name).unwrap()]["children"].as_array().unwrap();
    assert_eq!(school.len(), 20);
    for fish in school {
        assert_eq!(glb.nodes()[fish.as_u64().unwrap() as usize]["mesh"], 1);
    }
    assert_eq!(glb.top["meshes"][1]["name"], name);
}

#[test]
fn fish_bend_unless_they_are_stiff_and_sharks_always_do() {
    let folder = Folder::with(SHOT);
    for (flag, bends) in [("", true), ("--stiff", false)] {
        let glb = bake(&folder, &format!("--seconds 0.2 {flag}"));
        assert_eq!(glb.sampler(glb.named("Prey 0").unwrap(), "weights").is_some(), bends);
        assert!(glb.sampler(glb.named("Bruce").unwrap(), "weights").is_some());
    }
}

#[test]
fn the_set_is_what_a_render_shows() {
    let glb = bake(&Folder::with(SHOT), "");
    let rock = glb.named("Rolling").unwrap();
    let places = [0.5, 1.5, 2.5].map(|seconds| glb.vector_at(rock, "translation", seconds));
    assert_eq!(places, [[30.0, 0.0, -5.0], [35.0, 0.0, -5.0], [40.0, 0.0, -5.0]]);
    assert_eq!(glb.vector_at(rock, "scale", 0.0), [4.0, 6.0, 5.0]);
    assert_eq!(["Floor", "Unseen", "Goal"].map(|name| glb.named(name).is_some()), [true, false, false]);
}

#[test]
fn the_root_turns_the_unit_into_meters() {
    let glb = bake(&Folder::with(SHOT), "--seconds 0.1");
    assert_eq!(glb.vector_at(glb.named("Untitled").unwrap(), "scale", 0.0), [0.01; 3]);
}

#[test]
fn the_chosen_camera_comes_first() {
    let glb = bake(&Folder::with(SHOT), "--seconds 0.1 --camera Side");
    let names: Vec<_> = glb.top["cameras"].as_array().unwrap().iter().map(|camera| &camera["name"]).collect();
    assert_eq!(names, ["Side", "Main"]);
    assert_eq!(glb.vector_at(glb.named("Side").unwrap(), "translation", 0.0), [90.0, 30.0, 0.0]);
}

#[test]
fn too_much_for_gltf_is_refused_with_a_pointer_to_usd() {
    let folder = Folder::with(SHOT);
    // They start so late that any simulating would show.
    for (flags, limit) in [
        ("--set Prey.count=9980 --seconds 1", "10000 fish and sharks, not 10001"),
        ("--set Prey.count=5000 --seconds 100", "250 MB"),
        ("--seconds 4000", "100000 frames, not 120000"),
    ] {
        let output = folder.run(&format!("bake scene.ron --out shot.glb --from 80000 {flags}"));
        assert_fails(&output, BAD_USAGE, limit);
        assert_fails(&output, BAD_USAGE, "USD (.usda)");
    }
    assert_eq!(folder.list("."), ["scene.ron"]);
}

#[test]
fn another_extension_is_refused() {
    assert_fails(&Folder::with(SHOT).run("bake scene.ron --out shot.fbx"), BAD_USAGE, ".glb (glTF) or .usda (USD)");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_file() {
    for name in ["shot.glb", "shot.usda"] {
        let folder = Folder::with(SHOT);
        folder.write(name, "earlier");
        let output = folder.shell(&format!("ulimit -f 20; exec \"$0\" bake scene.ron --seconds 1 --out {name}"));
        assert_fails(&output, WORK_FAILED, &format!("cannot write {name}"));
        assert_eq!(folder.read(name), "earlier");
        assert_eq!(folder.list("."), ["scene.ron", name]);
    }
}

#[cfg(unix)]
#[test]
fn a_stopped_bake_leaves_the_earlier_file() {
    let folder = Folder::with(SHOT);
    folder.write("shot.usda", "earlier");
    let bake = folder.start("bake scene.ron --seconds 80000 --out shot.usda");
    wait_until("it has begun", || folder.list(".").len() > 2);
    bake.signal("TERM");
    assert_fails(&bake.end(), WORK_FAILED, "interrupted; nothing was written to shot.usda");
    assert_eq!(folder.read("shot.usda"), "earlier");
    assert_eq!(folder.list("."), ["scene.ron", "shot.usda"]);
}
