//! Ctrl+C, a scheduler and a closing terminal all stop a command with its work kept.

use std::process::Command;

use crate::support::*;

const SIGNALS: [&str; 3] = ["INT", "TERM", "HUP"];
const ENDLESS_RUN: &str = "run scene.ron --steps 1000000000 --every 500 --metrics m.csv --trajectory t.xyz";

/// Starts the program through `launcher`, whatever signals the tests themselves were told to ignore.
fn start_through(launcher: &str, folder: &Folder, arguments: &str) -> Running {
    let mut command = Command::new("env");
    command.current_dir(folder.path("."));
    command.arg("--default-signal");
    command.args(launcher.split_whitespace());
    command.arg(SHOAL);
    command.args(arguments.split_whitespace());
    Running::of(command)
}

#[track_caller]
fn assert_whole_rows(table: &str) {
    assert!(table.ends_with('\n'), "{table}");
    assert_eq!(table.lines().count() % FIXTURE_TYPES, 1, "after the header, each result has a row for each type");
}

#[test]
fn a_stopped_run_ends_with_a_whole_frame() {
    for signal in SIGNALS {
        let folder = Folder::with(FIXTURE);
        let run = start_through("", &folder, ENDLESS_RUN);
        folder.wait_for_lines("m.csv", 1 + FIXTURE_TYPES);
        // Twice, as `timeout` sends it.
        run.signal(signal);
        run.signal(signal);
        assert_fails(&run.end(), WORK_FAILED, "interrupted at step");

        let metrics = folder.read("m.csv");
        assert_whole_rows(&metrics);
        assert_eq!(folder.read("t.xyz").matches("Frame=").count(), metrics.lines().count() / FIXTURE_TYPES);
    }
}

#[test]
fn a_stopped_sweep_keeps_its_finished_rows() {
    for signal in SIGNALS {
        let folder = Folder::with(FIXTURE);
        let arguments = "sweep scene.ron --vary shark.speed=1:9000:1 --steps 300 --replicates 9 --out o.csv";
        let sweep = start_through("", &folder, arguments);
        folder.wait_for_lines("o.csv", 1 + FIXTURE_TYPES);
        sweep.signal(signal);
        let output = sweep.end();

        let table = folder.read("o.csv");
        assert_whole_rows(&table);
        let results = table.lines().count() / FIXTURE_TYPES;
        assert_fails(&output, WORK_FAILED, &format!("interrupted; {results} of 81000 results are in o.csv"));
    }
}

#[test]
fn a_stopped_evolution_saves_every_finished_generation() {
    for signal in SIGNALS {
        let folder = Folder::with(FIXTURE);
        let evolve = start_through("", &folder, "evolve scene.ron --generations 1000000 --out out");
        folder.wait_for_lines("out/history.csv", 2);
        evolve.signal(signal);
        assert_fails(&evolve.end(), WORK_FAILED, "--resume");

        let checkpoint = json(&folder.read("out/checkpoint.json"));
        let generations = checkpoint["population"]["history"].as_array().unwrap().len();
        assert_eq!(folder.read("out/history.csv").lines().count(), 1 + generations);
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal_but_not_its_scheduler() {
    let folder = Folder::with(FIXTURE);
    let run = start_through("nohup", &folder, &format!("{ENDLESS_RUN} --threads 2"));
    folder.wait_for_lines("m.csv", 1 + FIXTURE_TYPES);
    run.signal("HUP");
    // A run that stops writes once more at the most.
    for _ in 0..3 {
        folder.wait_for_lines("m.csv", folder.read("m.csv").lines().count() + 1);
    }
    run.signal("TERM");
    assert_fails(&run.end(), WORK_FAILED, "interrupted at step");
}

#[test]
fn a_killed_run_has_written_its_early_frames() {
    let folder = Folder::with(FIXTURE);
    let run = folder.start("run scene.ron --steps 1000000000 --every 1000000000 --metrics m.csv");
    folder.wait_for_lines("m.csv", 1 + FIXTURE_TYPES);
    run.signal("KILL");
    assert_eq!(run.end().status.code(), None);
    assert_whole_rows(&folder.read("m.csv"));
}
