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

const SMALL_SWEEP: &str = "sweep scene.ron --vary shark.speed=1,2,4 --steps 20 --replicates 2";

#[cfg(unix)]
#[test]
fn a_killed_sweep_resumes_to_the_file_of_an_unbroken_one() {
    let folder = Folder::with(FIXTURE);
    let sweep = "sweep scene.ron --vary shark.speed=1,2,4,8 --steps 400 --replicates 12";
    let whole = folder.succeed(&format!("{sweep} --out -"));
    for signal in ["KILL", "TERM"] {
        let resuming = format!("{sweep} --out {signal}.csv --resume");
        let running = folder.start(&format!("{resuming} --threads 3"));
        folder.wait_for_lines(&format!("{signal}.csv"), 1 + FIXTURE_TYPES);
        running.signal(signal);
        running.end();
        assert_contains(&folder.remarks(&resuming), "already has");
        assert_eq!(folder.read(&format!("{signal}.csv")), whole);
    }
}

#[test]
fn resuming_plays_only_what_is_missing_however_the_file_was_saved() {
    let folder = Folder::with(FIXTURE);
    let whole = folder.succeed(&format!("{SMALL_SWEEP} --out -"));
    // A value that no run gives shows that its row was not played again.
    let first_row = whole.lines().nth(1).unwrap();
    let mut cells: Vec<&str> = first_row.split(',').collect();
    let survivors = cells.len() - 3;
    cells[survivors] = "777";
    let marked = whole.replacen(first_row, &cells.join(","), 1);

    let lines: Vec<&str> = marked.lines().collect();
    let with_a_gap = [&lines[..=FIXTURE_TYPES], &lines[1 + 2 * FIXTURE_TYPES..]].concat().join("\n") + "\n";
    let cut_short = marked[..marked.len() - 10].to_owned();
    let from_a_spreadsheet = format!("\u{feff}{}", with_a_gap.replace('\n', "\r\n"));
    for left in [with_a_gap, cut_short, from_a_spreadsheet, marked.clone()] {
        folder.write("o.csv", &left);
        folder.remarks(&format!("{SMALL_SWEEP} --out o.csv --resume"));
        assert_eq!(folder.read("o.csv"), marked);
    }
}

#[test]
fn the_file_of_another_sweep_is_not_resumed_and_not_touched() {
    let folder = Folder::with(FIXTURE);
    folder.remarks(&format!("{SMALL_SWEEP} --out o.csv"));
    let before = folder.read("o.csv");
    let others = [
        (SMALL_SWEEP.replace("20", "30"), "made with --steps 20"),
        (SMALL_SWEEP.replace("1,2,4", "1,2,5"), "has values or a replicate that this sweep lacks"),
        (SMALL_SWEEP.replace("speed", "sight"), "its columns are not this sweep's"),
        (format!("{SMALL_SWEEP} --seed 99"), "another seed"),
        (format!("{SMALL_SWEEP} --set shark.sight=3"), "another scene or --set"),
        (format!("{SMALL_SWEEP} --shard 1/2"), "another shard"),
    ];
    for (other, words) in others {
        assert_fails(&folder.run(&format!("{other} --out o.csv --resume")), WORK_FAILED, words);
        assert_eq!(folder.read("o.csv"), before);
    }
    assert_fails(&folder.run(&format!("{SMALL_SWEEP} --out - --resume")), BAD_USAGE, "needs --out to be a file");
}

#[test]
fn replicates_need_no_key() {
    let folder = Folder::with(FIXTURE);
    let table = folder.succeed("sweep scene.ron --steps 5 --replicates 4 --out - --summary means.csv");
    assert_starts_with(&table, "direction,replicate,seed,type,");
    assert_eq!(table.lines().count(), 1 + 4 * FIXTURE_TYPES);
    assert_starts_with(&folder.read("means.csv"), "direction,type,quantity,runs,n,mean,low95,high95\n");
}

#[test]
fn a_figure_has_its_size_its_units_and_the_names_as_text() {
    let folder = Folder::with(FIXTURE);
    folder.remarks(&format!("{SMALL_SWEEP} --out o.csv --figure f.svg --figure-of spacing --figure-size 12x8cm"));
    let svg = folder.read("f.svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(document.root_element().attribute("width"), Some("120mm"));
    let texts: Vec<&str> = document.descendants().filter_map(|node| node.text()).collect();
    for text in ["Сардина", "=1+1", "shark: speed (u/s)", "Nearest-neighbor distance (u)"] {
        assert!(texts.contains(&text), "{text} is not among {texts:?}");
    }

    folder.remarks(&format!("{SMALL_SWEEP} --out o.csv --resume --figure f.png --figure-size 4x2in --figure-dpi 100"));
    let file = std::io::Cursor::new(std::fs::read(folder.path("f.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    assert_eq!(reader.info().size(), (400, 200));
    let mut pixels = vec![0; 400 * 200 * 3];
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels[..3], [255; 3]);
    let legend_row = &pixels[400 * 3 * 8..][..400 * 3 * 6];
    assert!(legend_row.chunks(3).any(|pixel| pixel.iter().all(|&channel| channel < 140)), "the legend has no text");
}

#[test]
fn a_figure_that_cannot_be_drawn_is_refused_before_any_run() {
    let folder = Folder::with(FIXTURE);
    let refusals = [
        ("--vary shark.sight=1,2 --vary shark.length=1,2 --figure f.svg", "at most two keys"),
        ("--figure f.svg --figure-type Cod", "no fish type `Cod`"),
        ("--figure f.png --figure-size 2000x2000mm", "too large"),
        ("--figure f.svg --figure-size 800x600", "a unit"),
        ("--figure o.csv", "the same file"),
    ];
    for (flags, words) in refusals {
        assert_fails(&folder.run(&format!("{SMALL_SWEEP} --out o.csv {flags}")), BAD_USAGE, words);
        assert_eq!(folder.list("."), ["scene.ron"]);
    }
}
