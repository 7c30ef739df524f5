//! `evolve`, and the folder that it keeps.

use std::fs;

use crate::support::*;

#[test]
fn evolution_resumes_after_a_kill_and_its_winner_is_a_scene() {
    let folder = Folder::with(&FIXTURE.replace("elitism: false", "elitism: true"));
    let killed = folder.start("evolve scene.ron --generations 100000 --out broken");
    folder.wait_for_lines("broken/history.csv", 3);
    drop(killed);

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

const FILES: [&str; 3] = ["checkpoint.json", "history.csv", "winner.ron"];

/// The files of an evolution in `out`, with `mark` before their extensions.
fn saved(folder: &Folder, mark: &str) -> [String; 3] {
    FILES.map(|name| folder.read(&format!("out/{}", name.replace('.', &format!("{mark}.")))))
}

#[test]
fn no_number_of_reruns_displaces_a_long_run() {
    let folder = Folder::with(FIXTURE);
    folder.succeed("evolve scene.ron --out out --generations 4");
    let long_run = saved(&folder, "");
    assert_eq!(long_run[1].lines().count(), 1 + 4);

    let remarks = folder.remarks("evolve scene.ron --out out --generations 1");
    assert_contains(&remarks, "checkpoint.previous.json");
    let short_run = saved(&folder, "");
    for _ in 0..3 {
        assert_contains(&folder.remarks("evolve scene.ron --out out --generations 1"), "checkpoint.previous-2.json");
    }
    assert_eq!(saved(&folder, ".previous"), long_run);
    assert_eq!(saved(&folder, ".previous-2"), short_run);
    assert_eq!(folder.list("out").len(), 3 * FILES.len());

    folder.write("out/checkpoint.json", &long_run[0]);
    folder.succeed("evolve scene.ron --out out --generations 4 --resume");
    assert_eq!(saved(&folder, ""), long_run, "a kept checkpoint resumes");
}

#[test]
fn resuming_keeps_a_winner_only_if_it_was_edited() {
    let folder = Folder::with(FIXTURE);
    folder.succeed("evolve scene.ron --out out --generations 1");
    assert_eq!(folder.remarks("evolve scene.ron --out out --generations 2 --resume"), "");
    assert_eq!(folder.list("out"), FILES);

    let edited = format!("// My own\n{}", folder.read("out/winner.ron"));
    folder.write("out/winner.ron", &edited);
    assert_contains(&folder.remarks("evolve scene.ron --out out --generations 3 --resume"), "winner.previous.ron");
    assert_eq!(folder.read("out/winner.previous.ron"), edited);
}

#[test]
fn resuming_without_a_checkpoint_keeps_the_other_files() {
    let folder = Folder::with(FIXTURE);
    fs::create_dir(folder.path("out")).unwrap();
    folder.write("out/history.csv", "old results\n");
    folder.succeed("evolve scene.ron --out out --generations 1 --resume");
    assert_eq!(folder.read("out/history.previous.csv"), "old results\n");
}

#[test]
fn an_evolution_that_cannot_start_changes_nothing() {
    let folder = Folder::with(FIXTURE);
    folder.succeed("evolve scene.ron --out out --generations 2");
    let before = saved(&folder, "");
    assert_fails(
        &folder.run("evolve scene.ron --out out --generations 3 --resume --seed 1"),
        WORK_FAILED,
        "another scene",
    );
    assert_fails(&folder.run("evolve out/winner.ron --out out/../out --generations 1"), BAD_USAGE, "already the scene");
    assert_eq!(saved(&folder, ""), before);

    fs::remove_file(folder.path("out/winner.ron")).unwrap();
    fs::create_dir(folder.path("out/winner.ron")).unwrap();
    assert_fails(&folder.run("evolve scene.ron --out out --generations 1"), WORK_FAILED, "not an ordinary file");
    assert_eq!(saved(&folder, "")[..2], before[..2]);
    assert_eq!(folder.list("out"), FILES);
}

#[cfg(unix)]
#[test]
fn a_history_that_cannot_be_written_does_not_end_the_evolution() {
    let folder = Folder::with(FIXTURE);
    let evolve = folder.start("evolve scene.ron --generations 1000000 --out out");
    folder.wait_for_lines("out/history.csv", 2);
    // A folder in its place is refused as a file that a spreadsheet holds is. A save may come between the two calls.
    let history = folder.path("out/history.csv");
    wait_until("the history is blocked", || fs::remove_file(&history).and_then(|()| fs::create_dir(&history)).is_ok());
    for _ in 0..3 {
        let before = folder.read("out/checkpoint.json");
        wait_until("the checkpoint changes", || folder.read("out/checkpoint.json") != before);
    }

    fs::remove_dir(&history).unwrap();
    folder.wait_for_lines("out/history.csv", 2);
    evolve.signal("INT");
    assert_fails(&evolve.end(), WORK_FAILED, "the evolution goes on");
}
