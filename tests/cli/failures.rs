//! Each failure ends with a status and a cause.

use crate::support::*;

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
        ("sweep scene.ron --steps 1 --out o.csv --vary shark.speed=1 --ramp shark.sight=1", BAD_USAGE, "--vary"),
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
    use std::process::Stdio;

    let folder = Folder::with(FIXTURE);
    let mut command = folder.command("run scene.ron --steps 100000 --trajectory -");
    let mut run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(run.stdout.take());
    assert_fails(&run.wait_with_output().unwrap(), WORK_FAILED, "Broken pipe");
}

#[cfg(target_os = "linux")]
#[test]
fn oversized_input_is_refused_under_a_memory_cap() {
    let listed = format!("(version: 1, fish_types: [(spawn: Listed([{}]))])", "(),".repeat(20_000_000));
    let folder = Folder::with(&listed);
    let check = |file: &str| folder.shell(&format!(r#"ulimit -v 1000000 && exec "$0" check {file}"#));
    assert_fails(&check("scene.ron"), WORK_FAILED, "at most 2000000");
    assert_fails(&check("/dev/zero"), WORK_FAILED, "320 MB");
    assert_fails(&check("- < /dev/zero"), WORK_FAILED, "320 MB");
}
