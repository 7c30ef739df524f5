//! The built program, from outside.

use std::fs;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

const SHOAL: &str = env!("CARGO_BIN_EXE_shoal");
const FIXTURE: &str = include_str!("fixtures/v1/every-field.ron");

struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder that holds `scene` as scene.ron.
    fn with(scene: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("scene.ron"), scene).unwrap();
        folder
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(SHOAL);
        command.current_dir(self.0.path()).args(line.split_whitespace());
        command
    }

    fn ok(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn wait_for_lines(&self, name: &str, lines: usize) {
        let appeared = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            self.read(name).lines().count() >= lines
        });
        assert!(appeared, "{name} stayed short");
    }
}

fn assert_fails(output: &Output, status: i32, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && message.contains(words), "{:?}: {message}", output.status);
}

#[test]
fn exports_have_their_columns_and_keep_names_as_text() {
    let folder = Folder::with(FIXTURE);
    let summary: serde_json::Value = serde_json::from_str(
        &folder.ok("run scene.ron --warmup 3 --steps 4 --every 2 --trajectory t.csv --metrics m.csv --json --seed 5"),
    )
    .unwrap();
    assert_eq!([&summary["steps"], &summary["fish"], &summary["seed"]], [4, 43, 5]);
    let (trajectory, metrics) = (folder.read("t.csv"), folder.read("m.csv"));
    assert!(trajectory.starts_with("frame,t,particle,type,x,y,z,vx,vy,vz\n3,0.15,0,\"Tetra, néon\","));
    assert!(
        trajectory.contains("\n5,0.25,31,'=1+1,")
            && trajectory.contains("\n7,0.35,43,shark,")
            && trajectory.lines().count() == 1 + 3 * 44
    );
    assert!(
        metrics.starts_with("frame,t,type,alive,polarization,rotation,nearest_neighbor,groups,state\n")
            && metrics.lines().count() == 10
    );
    folder.ok("run scene.ron --steps 0 --trajectory t.xyz");
    let xyz = folder.read("t.xyz");
    assert!(xyz.starts_with("44\nProperties=species:S:1:id:I:1:pos:R:3:velo:R:3 Time=0.0 Frame=0\nTetra,%20néon 0 "));
    assert!(
        xyz.contains("\n%3D1+1 31 5 0.5 0 0 4.5 0\n")
            && xyz.lines().skip(2).all(|line| line.split_whitespace().count() == 8)
    );
}

#[test]
fn the_library_and_the_command_line_agree() {
    let mut scene = shoal::Scene::from_ron(FIXTURE).unwrap();
    scene.set("shark.speed", 9.0).unwrap();
    assert!(
        scene.set("shark.speed", -1.0).is_err()
            && shoal::Scene::from_ron("(version: 1,\nx: 1)").unwrap_err().line() == Some(2)
    );
    let mut simulation = shoal::Simulation::new(&shoal::Scene::from_ron(scene.to_ron()).unwrap());
    (0..20).for_each(|_| simulation.step());
    assert!(
        Folder::with(FIXTURE)
            .ok("run scene.ron --steps 20 --set shark.speed=9")
            .contains(&format!("{:016x}", simulation.state_hash()))
    );
}

#[test]
fn failures_have_a_status_and_a_cause() {
    let folder = Folder::with(FIXTURE);
    for (line, status, words) in [
        ("check scene.ron missing.ron", 1, "missing.ron"),
        ("run scene.ron", 2, "--steps"),
        ("run scene.ron --steps 1 --every 0", 2, "--every"),
        ("run scene.ron --steps 1 --set shark.sped=1", 2, "shark.speed"),
        ("run scene.ron --steps 1 --set shark.speed=1,5", 2, "decimal point"),
        ("run scene.ron --steps 1 --metrics ./scene.ron", 2, "already the scene"),
        ("run scene.ron --steps 1 --metrics nowhere/m.csv", 1, "nowhere/m.csv"),
        ("sweep scene.ron --steps 1 --out o.csv", 2, "--vary"),
        ("sweep scene.ron --steps 1 --out o.csv --vary shark.speed=1:2:1 --shard 0/2", 2, "from 1"),
        ("sweep scene.ron --steps 1 --out o.csv --vary shark.speed=0:1e9:1e-3", 2, "more than"),
    ] {
        assert_fails(&folder.command(line).output().unwrap(), status, words);
    }
    assert_eq!((folder.read("scene.ron").as_str(), folder.read("o.csv").as_str()), (FIXTURE, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_a_full_disk_and_a_closed_pipe_end_with_a_message() {
    let folder = Folder::with(FIXTURE);
    assert_fails(&folder.command("").env_clear().output().unwrap(), 1, "shoal run");
    assert_fails(&folder.command("run scene.ron --steps 1 --metrics /dev/full").output().unwrap(), 1, "No space left");
    let mut piped = folder
        .command("run scene.ron --steps 100000 --trajectory -")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(piped.stdout.take());
    assert_fails(&piped.wait_with_output().unwrap(), 1, "Broken pipe");
}

#[cfg(target_os = "linux")]
#[test]
fn oversized_input_is_refused_under_a_memory_cap() {
    let listed = format!("(version: 1, fish_types: [(spawn: Listed([{}]))])", "(),".repeat(20_000_000));
    for (scene, file, words) in [(listed.as_str(), "scene.ron", "at most 2000000"), ("", "/dev/zero", "64 MB")] {
        let (folder, script) = (Folder::with(scene), "ulimit -v 1000000 && exec \"$0\" check \"$1\"");
        assert_fails(
            &Command::new("sh").args(["-c", script, SHOAL, file]).current_dir(folder.0.path()).output().unwrap(),
            1,
            words,
        );
    }
}

#[test]
fn shards_and_thread_counts_give_the_same_sweep() {
    let folder = Folder::with(FIXTURE);
    for ranges in ["--vary shark.speed=1:3:1 --vary Сардина.count=1:5:4", "--ramp shark.speed=1:3:1"] {
        let sweep =
            |more: &str| folder.ok(&format!("sweep scene.ron {ranges} --steps 20 --replicates 3 --out - {more}"));
        let whole = sweep("--threads 1");
        assert_eq!((whole.lines().count(), sweep("--threads 3")), (1 + 6 * 3 * 3, whole.clone()));
        let shards: Vec<String> = (1..=4).map(|k| sweep(&format!("--shard {k}/4"))).collect();
        let [mut parts, mut rows]: [Vec<&str>; 2] =
            [shards.iter().flat_map(|shard| shard.lines().skip(1)).collect(), whole.lines().skip(1).collect()];
        parts.sort_unstable();
        rows.sort_unstable();
        assert_eq!(parts, rows);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_sweep_keeps_its_finished_rows() {
    let folder = Folder::with(FIXTURE);
    let sweep = folder
        .command("sweep scene.ron --vary shark.speed=1:9000:1 --steps 300 --replicates 9 --out o.csv")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    folder.wait_for_lines("o.csv", 4);
    Command::new("kill").args(["-INT", &sweep.id().to_string()]).status().unwrap();
    assert_fails(&sweep.wait_with_output().unwrap(), 1, "interrupted");
    assert!(
        folder.read("o.csv").lines().all(|row| row.ends_with(char::is_alphabetic))
            && folder.read("o.csv").lines().count() % 3 == 1
    );
}

#[test]
fn evolution_resumes_after_a_kill_and_its_winner_is_a_scene() {
    let folder = Folder::with(&FIXTURE.replace("elitism: false", "elitism: true"));
    let mut killed = folder.command("evolve scene.ron --generations 100000 --out broken").spawn().unwrap();
    folder.wait_for_lines("broken/history.csv", 3);
    killed.kill().unwrap();
    killed.wait().unwrap();
    let checkpoint: serde_json::Value = serde_json::from_str(&folder.read("broken/checkpoint.json")).unwrap();
    let generations = checkpoint["population"]["history"].as_array().unwrap().len() + 3;
    let resumed =
        folder.ok(&format!("evolve scene.ron --generations {generations} --out broken --resume --json --threads 2"));
    assert_eq!(
        resumed,
        folder.ok(&format!("evolve scene.ron --generations {generations} --out whole --json --threads 1"))
    );
    assert!(["best_fitness", "control_fitness", "gain_interval"].iter().all(|key| resumed.contains(key)));
    for name in ["history.csv", "winner.ron"] {
        assert_eq!(folder.read(&format!("broken/{name}")), folder.read(&format!("whole/{name}")));
    }
    assert!(folder.ok("check whole/winner.ron").contains("fish: 54"));
}
