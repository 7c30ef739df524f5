//! The built program, from outside.

use std::fs;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

const SHOAL: &str = env!("CARGO_BIN_EXE_shoal");
/// Three fish types with 43 fish in all, one shark, and a time step of 0.05 s.
const FIXTURE: &str = include_str!("fixtures/v1/every-field.ron");
const FIXTURE_TYPES: usize = 3;
const FIXTURE_FISH: usize = 43;
const FIXTURE_SWIMMERS: usize = FIXTURE_FISH + 1;

const WORK_FAILED: i32 = 1;
const BAD_USAGE: i32 = 2;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// A temporary folder to run the program in.
struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder that holds `scene` as scene.ron.
    fn with(scene: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("scene.ron"), scene).unwrap();
        folder
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(SHOAL);
        command.current_dir(self.0.path());
        command.args(arguments.split_whitespace());
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// Starts the program and keeps what it says on standard error.
    fn start(&self, arguments: &str) -> Child {
        self.command(arguments).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// The standard output of a run that must succeed.
    fn succeed(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Empty if there is no such file.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn wait_for_lines(&self, name: &str, lines: usize) {
        let start = Instant::now();
        while self.read(name).lines().count() < lines {
            assert!(start.elapsed() < PATIENCE, "{name} stayed short");
            std::thread::sleep(TIME_BETWEEN_LOOKS);
        }
    }
}

#[track_caller]
fn assert_fails(output: &Output, status: i32, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert_contains(&message, words);
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{start:?} does not start:\n{text}");
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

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
    assert_starts_with(&xyz, "44\nProperties=species:S:1:id:I:1:pos:R:3:velo:R:3 Time=0.0 Frame=0\nTetra,%20néon 0 ");
    assert_contains(&xyz, "\n%3D1+1 31 5 0.5 0 0 4.5 0\n");
    for particle in xyz.lines().skip(2) {
        assert_eq!(particle.split_whitespace().count(), 8, "{particle}");
    }
}

#[test]
fn the_library_and_the_command_line_agree() {
    let mut scene = shoal::Scene::from_ron(FIXTURE).unwrap();
    scene.set("shark.speed", 9.0).unwrap();
    assert!(scene.set("shark.speed", -1.0).is_err());
    let reread = shoal::Scene::from_ron(scene.to_ron()).unwrap();
    let mut simulation = shoal::Simulation::new(&reread);
    for _ in 0..20 {
        simulation.step();
    }
    let summary = Folder::with(FIXTURE).succeed("run scene.ron --steps 20 --set shark.speed=9");
    assert_contains(&summary, &format!("{:016x}", simulation.state_hash()));
}

#[test]
fn the_library_names_the_line_of_an_error() {
    let error = shoal::Scene::from_ron("(version: 1,\nx: 1)").unwrap_err();
    assert_eq!(error.line(), Some(2));
}

/// The state hash after a short run of a scene in which the sharks Bruce and Anchor have these speeds.
fn hash_with_sharks(bruce_speed: u32, anchor_speed: u32, flags: &str) -> String {
    let scene = format!(
        r#"Scene(
            version: 2,
            fish_types: [(name: "Sardine", count: 10)],
            objects: [
                Shark(name: "Anchor", position: (-20, 0, 10), speed: {anchor_speed}),
                Shark(name: "Bruce", position: (20, 0, 10), speed: {bruce_speed}),
            ],
        )"#
    );
    let summary = json(&Folder::with(&scene).succeed(&format!("run scene.ron --steps 10 --json {flags}")));
    summary["state_hash"].as_str().unwrap().to_owned()
}

#[test]
fn a_key_changes_one_shark_by_its_name_or_every_shark() {
    let as_written = hash_with_sharks(3, 5, "");
    let fast_bruce = hash_with_sharks(9, 5, "");
    let both_fast = hash_with_sharks(9, 9, "");
    assert_ne!(fast_bruce, as_written, "the hash must show Bruce's speed");
    assert_ne!(both_fast, fast_bruce, "the hash must show Anchor's speed");

    assert_eq!(hash_with_sharks(3, 5, "--set Bruce.speed=9"), fast_bruce);
    assert_eq!(hash_with_sharks(3, 5, "--set shark.speed=9"), both_fast);
}

#[test]
fn failures_have_a_status_and_a_cause() {
    let folder = Folder::with(FIXTURE);
    for (arguments, status, words) in [
        ("check scene.ron missing.ron", WORK_FAILED, "missing.ron"),
        ("run scene.ron", BAD_USAGE, "--steps"),
        ("run scene.ron --steps 1 --every 0", BAD_USAGE, "--every"),
        ("run scene.ron --steps 1 --set shark.sped=1", BAD_USAGE, "shark.speed"),
        ("run scene.ron --steps 1 --set shark.speed=1,5", BAD_USAGE, "decimal point"),
        ("run scene.ron --steps 1 --metrics ./scene.ron", BAD_USAGE, "already the scene"),
        ("run scene.ron --steps 1 --metrics nowhere/m.csv", WORK_FAILED, "nowhere/m.csv"),
        ("sweep scene.ron --steps 1 --out o.csv", BAD_USAGE, "--vary"),
        ("sweep scene.ron --steps 1 --out o.csv --vary shark.speed=1:2:1 --shard 0/2", BAD_USAGE, "from 1"),
        ("sweep scene.ron --steps 1 --out o.csv --vary shark.speed=0:1e9:1e-3", BAD_USAGE, "more than"),
    ] {
        assert_fails(&folder.run(arguments), status, words);
    }
    assert_eq!(folder.read("scene.ron"), FIXTURE);
    assert_eq!(folder.read("o.csv"), "");
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_ends_with_a_message() {
    let folder = Folder::with(FIXTURE);
    let output = folder.command("").env_clear().output().unwrap();
    assert_fails(&output, WORK_FAILED, "shoal run");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_ends_with_a_message() {
    let output = Folder::with(FIXTURE).run("run scene.ron --steps 1 --metrics /dev/full");
    assert_fails(&output, WORK_FAILED, "No space left");
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_ends_with_a_message() {
    let folder = Folder::with(FIXTURE);
    let mut command = folder.command("run scene.ron --steps 100000 --trajectory -");
    let mut run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(run.stdout.take());
    assert_fails(&run.wait_with_output().unwrap(), WORK_FAILED, "Broken pipe");
}

#[cfg(target_os = "linux")]
#[test]
fn oversized_input_is_refused_under_a_memory_cap() {
    const CHECK_IN_ONE_GIGABYTE: &str = r#"ulimit -v 1000000 && exec "$0" check "$1""#;
    let listed = format!("(version: 1, fish_types: [(spawn: Listed([{}]))])", "(),".repeat(20_000_000));
    let folder = Folder::with(&listed);
    let check = |file: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(folder.0.path());
        shell.args(["-c", CHECK_IN_ONE_GIGABYTE, SHOAL, file]).output().unwrap()
    };
    assert_fails(&check("scene.ron"), WORK_FAILED, "at most 2000000");
    assert_fails(&check("/dev/zero"), WORK_FAILED, "64 MB");
}

/// The rows of all of `tables`, without their headers.
fn sorted_rows(tables: &[String]) -> Vec<&str> {
    let mut rows: Vec<&str> = tables.iter().flat_map(|table| table.lines().skip(1)).collect();
    rows.sort_unstable();
    rows
}

#[test]
fn shards_and_thread_counts_give_the_same_sweep() {
    // Three speeds at two counts, or three speeds up and down again.
    const SETTINGS: usize = 6;
    const REPLICATES: usize = 3;
    const SHARDS: usize = 4;
    let folder = Folder::with(FIXTURE);
    for ranges in ["--vary shark.speed=1:3:1 --vary Сардина.count=1:5:4", "--ramp shark.speed=1:3:1"] {
        let sweep = |flags: &str| {
            folder.succeed(&format!("sweep scene.ron {ranges} --steps 20 --replicates {REPLICATES} --out - {flags}"))
        };
        let whole = sweep("--threads 1");
        assert_eq!(whole.lines().count(), 1 + SETTINGS * REPLICATES * FIXTURE_TYPES);
        assert_eq!(sweep("--threads 3"), whole);

        let shards: Vec<String> = (1..=SHARDS).map(|shard| sweep(&format!("--shard {shard}/{SHARDS}"))).collect();
        assert_eq!(sorted_rows(&shards), sorted_rows(&[whole]));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_sweep_keeps_its_finished_rows() {
    let folder = Folder::with(FIXTURE);
    let sweep = folder.start("sweep scene.ron --vary shark.speed=1:9000:1 --steps 300 --replicates 9 --out o.csv");
    folder.wait_for_lines("o.csv", 1 + FIXTURE_TYPES);
    Command::new("kill").args(["-INT", &sweep.id().to_string()]).status().unwrap();
    assert_fails(&sweep.wait_with_output().unwrap(), WORK_FAILED, "interrupted");

    let table = folder.read("o.csv");
    for row in table.lines() {
        assert!(row.ends_with(char::is_alphabetic), "a whole row ends with the group's state: {row}");
    }
    assert_eq!(table.lines().count() % FIXTURE_TYPES, 1, "after the header, each result has a row for each type");
}

#[test]
fn evolution_resumes_after_a_kill_and_its_winner_is_a_scene() {
    let folder = Folder::with(&FIXTURE.replace("elitism: false", "elitism: true"));
    let mut killed = folder.start("evolve scene.ron --generations 100000 --out broken");
    folder.wait_for_lines("broken/history.csv", 3);
    killed.kill().unwrap();
    killed.wait().unwrap();

    let checkpoint = json(&folder.read("broken/checkpoint.json"));
    let generations_done = checkpoint["population"]["history"].as_array().unwrap().len();
    let evolve = format!("evolve scene.ron --generations {} --json", generations_done + 3);
    let resumed = folder.succeed(&format!("{evolve} --out broken --resume --threads 2"));
    let unbroken = folder.succeed(&format!("{evolve} --out whole --threads 1"));
    assert_eq!(resumed, unbroken);
    for key in ["best_fitness", "control_fitness", "gain_interval"] {
        assert_contains(&resumed, key);
    }
    assert_eq!(folder.read("broken/history.csv"), folder.read("whole/history.csv"));
    assert_eq!(folder.read("broken/winner.ron"), folder.read("whole/winner.ron"));
    // Six species of nine fish.
    assert_contains(&folder.succeed("check whole/winner.ron"), "fish: 54");
}
