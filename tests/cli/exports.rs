//! What `run` writes, and to where.

use crate::support::*;

#[test]
fn csv_exports_have_their_columns_and_keep_names_as_text() {
    // Steps 3, 5 and 7.
    const FRAMES: usize = 3;
    let folder = Folder::with(FIXTURE);
    let arguments = "run scene.ron --warmup 3 --steps 4 --every 2 --trajectory t.csv --metrics m.csv --json --seed 5";
    let summary = json(&folder.succeed(arguments));
    assert_eq!(summary["steps"], 4);
    assert_eq!(summary["fish"], FIXTURE_FISH);
    assert_eq!(summary["seed"], 5);

    let trajectory = folder.read("t.csv");
    assert_starts_with(&trajectory, "frame,t,particle,type,x,y,z,vx,vy,vz\n3,0.15,0,\"Tetra, néon\",");
    assert_contains(&trajectory, "\n5,0.25,31,'=1+1,");
    assert_contains(&trajectory, "\n7,0.35,43,shark,");
    assert_eq!(trajectory.lines().count(), 1 + FRAMES * FIXTURE_SWIMMERS);

    let metrics = folder.read("m.csv");
    assert_starts_with(&metrics, "frame,t,type,alive,polarization,rotation,nearest_neighbor,groups,state\n");
    assert_eq!(metrics.lines().count(), 1 + FRAMES * FIXTURE_TYPES);
}

#[test]
fn an_xyz_export_keeps_each_name_in_one_column() {
    let folder = Folder::with(FIXTURE);
    folder.succeed("run scene.ron --steps 0 --trajectory t.xyz");
    let xyz = folder.read("t.xyz");
    assert_starts_with(&xyz, "44\nProperties=species:S:1:id:I:1:pos:R:3:velo:R:3 Time=0.0 Frame=0 ");
    assert_contains(&xyz, "\nTetra,%20néon 0 ");
    assert_contains(&xyz, "\n%3D1+1 31 5 0.5 0 0 4.5 0\n");
    for particle in xyz.lines().skip(2) {
        assert_eq!(particle.split_whitespace().count(), 8, "{particle}");
    }
}

#[test]
fn every_xyz_frame_has_the_worlds_cell() {
    let box_fields = "min: (-1, -2, 3), max: (4, 5, 9)";
    let solid = r#"Lattice="5.0 0.0 0.0 0.0 7.0 0.0 0.0 0.0 6.0" Origin="-1.0 -2.0 3.0""#;
    let flat = r#"Lattice="5.0 0.0 0.0 0.0 7.0 0.0 0.0 0.0 1.0" Origin="-1.0 -2.0 -0.5""#;
    for (world, cell, repeats) in [
        ("boundary: Periodic", solid, "T T T"),
        ("boundary: Periodic, dimensions: Two", flat, "T T F"),
        ("boundary: Tank", solid, "F F F"),
        ("boundary: Open, dimensions: Two", flat, "F F F"),
    ] {
        let folder = Folder::with(&format!("(version: 2, world: ({box_fields}, {world}), fish_types: [(count: 1)])"));
        folder.succeed("run scene.ron --steps 1 --trajectory t.xyz");
        assert_contains(&folder.read("t.xyz"), &format!(" Frame=0 {cell} pbc=\"{repeats}\"\n"));
        assert_contains(&folder.read("t.xyz"), &format!(" Frame=1 {cell} pbc=\"{repeats}\"\n"));
    }
}

#[cfg(unix)]
#[test]
fn pipes_and_devices_take_exports() {
    let folder = Folder::with(FIXTURE);
    let metrics = folder.succeed("run scene.ron --steps 2 --metrics -");
    assert_eq!(metrics.lines().count(), 1 + 3 * FIXTURE_TYPES);
    let run = r#""$0" run scene.ron --steps 2"#;
    for line in [
        format!("{run} --metrics /dev/stdout | cat > got"),
        format!("{run} --metrics /dev/stdout > got"),
        format!("{run} --metrics got > got"),
        format!("{run} --metrics /dev/fd/3 3> got"),
        format!("mkfifo pipe; cat pipe > got & {run} --metrics pipe; wait"),
        format!("{run} --trajectory /dev/null --metrics - > got"),
    ] {
        folder.write("got", "");
        let output = folder.shell(&line);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{line}");
        assert_eq!(folder.read("got"), metrics, "{line}");
    }
    assert!(
        folder.shell(&format!("{run} --trajectory /dev/null --metrics /dev/null --json > /dev/null")).status.success()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_that_standard_output_is_added_to_is_not_emptied() {
    let folder = Folder::with(FIXTURE);
    folder.write("log", "earlier\n");
    folder.shell(r#""$0" run scene.ron --steps 0 --metrics /dev/stdout >> log"#);
    assert_starts_with(&folder.read("log"), "earlier\nframe,t,");
}

const HUNT: &str = r#"(version: 2, world: (dimensions: Two),
    fish_types: [
        (name: "=A", count: 40, group: "Both", variation: (speed: 0.1), spawn: Ball(radius: 6)),
        (name: "B", count: 20, group: "Both", model: Boids(), spawn: Ball(radius: 6)),
    ],
    objects: [Shark(position: (-20, 0, 0), speed: 14, turn_rate: 200, eats: true, catch_pause: 0.5, confusion_radius: 3)])"#;

fn rows(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split(',').collect()).collect()
}

#[test]
fn events_are_written_at_every_step_and_account_for_the_eaten() {
    let folder = Folder::with(HUNT);
    let summary = json(&folder.succeed("run scene.ron --steps 300 --every 100 --events e.csv --json"));
    let text = folder.read("e.csv");
    assert_starts_with(&text, "frame,t,event,particle,shark\n");
    let events = rows(&text);
    let count = |name: &str| events.iter().filter(|row| row[2] == name).count();
    assert_eq!(summary["alive"], 60 - count("catch"));
    assert!(count("catch") > 0 && count("miss") > 0, "{text}");
    assert!(events.iter().all(|row| row[4] == "60"), "{text}");

    let later = folder.succeed(&format!("run scene.ron --warmup {} --steps 200 --events -", events[0][0]));
    assert_eq!(rows(&later)[0], events[1]);
}

#[test]
fn the_traits_file_has_the_speeds_that_the_fish_swim_at() {
    let folder = Folder::with(HUNT);
    folder.succeed("run scene.ron --warmup 1 --steps 0 --set =A.flee_radius=0 --traits traits.csv --trajectory t.csv");
    let text = folder.read("traits.csv");
    let header = "particle,type,speed,length,turn_rate,repulsion_radius,orientation_radius,attraction_radius";
    assert_starts_with(&text, &format!("{header},separation_radius,view_radius\n0,'=A,"));
    assert_contains(&text, "\n59,B,3,1,40,,,,2,8\n");
    let number = |cell: &str| cell.parse::<f64>().unwrap();
    for (own, swum) in rows(&text).iter().zip(rows(&folder.read("t.csv"))).take(40) {
        assert!((number(own[2]) - number(swum[7]).hypot(number(swum[8]))).abs() < 1e-4, "{own:?} {swum:?}");
    }
}

#[test]
fn a_group_has_rows_of_its_own_in_metrics_and_sweeps() {
    let folder = Folder::with(HUNT);
    assert_contains(&folder.succeed("run scene.ron --steps 0 --metrics -"), "\n0,0,Both,60,");
    let sweep = "sweep scene.ron --vary shark.target=0:2:1 --steps 2 --out s.csv";
    folder.succeed(&format!("{sweep} --figure f.svg"));
    let whole = folder.read("s.csv");
    assert_eq!(rows(&whole).iter().filter(|row| row[4] == "Both" && row[5] == "60").count(), 3, "{whole}");
    assert_contains(&folder.read("f.svg"), "Isolated");
    folder.succeed(&format!("{sweep} --resume"));
    assert_eq!(folder.read("s.csv"), whole);
}
