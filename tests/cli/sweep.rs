//! `sweep`, however it is divided.

use crate::support::*;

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
