//! Random recordings in random layouts and dialects, and files that are mangled.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::support::*;
use crate::tracks::{Calibration, preview, read_tracks};

/// For each frame and fish.
type Places = Vec<Vec<Option<(f32, f32)>>>;

#[derive(Clone, Copy, Debug)]
enum Layout {
    Long,
    LongWithTimes,
    Wide,
    Plain,
    Pose,
}

#[derive(Clone, Debug)]
struct Dialect {
    separator: &'static str,
    has_decimal_commas: bool,
    is_quoted: bool,
    is_upper_case: bool,
    missing: &'static str,
    line_end: &'static str,
    title: &'static str,
}

const INSERTS: &[&[u8]] = &[b"", b"\"", b"\n", b",", b"9", b"e30", b"x", b":", b"\xff", b"\xc2\xb5", b"#"];

fn config() -> Config {
    Config { cases: 500, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() }
}

/// The first fish is always seen, so that the frames of every layout are the same.
fn places() -> impl Strategy<Value = Places> {
    let coordinate = || (-8000..8000).prop_map(|sixteenths| sixteenths as f32 / 16.0 + 1.0 / 32.0);
    let place = move || (coordinate(), coordinate());
    (1..5_usize).prop_flat_map(move |others| {
        let frame = (place(), prop::collection::vec(prop::option::weighted(0.8, place()), others));
        prop::collection::vec(frame.prop_map(|(first, others)| [vec![Some(first)], others].concat()), 3..12)
    })
}

fn dialects() -> impl Strategy<Value = Dialect> {
    let separators = select(&[",", ";", "\t", "  ", "|"][..]);
    let missing = select(&["", "NaN", "NA", "inf"][..]);
    let titles = select(&["", "\u{feff}", "Trial 4\n\n", "# tank two\n"][..]);
    (separators, any::<[bool; 3]>(), missing, select(&["\n", "\r\n", "\n\n"][..]), titles).prop_map(
        |(separator, [has_decimal_commas, is_quoted, is_upper_case], missing, line_end, title)| Dialect {
            separator,
            has_decimal_commas,
            is_quoted: is_quoted || (has_decimal_commas && separator == ","),
            is_upper_case,
            missing: if separator == "  " && missing.is_empty() { "nan" } else { missing },
            line_end,
            title,
        },
    )
}

/// Rows whose cells are parted by commas, with a ? for what is missing.
fn rows_of(places: &Places, layout: Layout) -> Vec<String> {
    let fish = 0..places[0].len();
    let pair = |place: &Option<(f32, f32)>| place.map_or("?,?".into(), |(x, y)| format!("{x},{y}"));
    let across = |cell: &dyn Fn(usize) -> String| fish.clone().map(cell).collect::<Vec<_>>().join(",");
    let mut rows = match layout {
        Layout::Long => vec!["x,y,id,frame".into()],
        Layout::LongWithTimes => vec!["x,y,id,time".into()],
        Layout::Wide => vec![across(&|fish| format!("x{fish},y{fish}"))],
        Layout::Plain => Vec::new(),
        Layout::Pose => vec![
            format!("scorer,{}", across(&|_| "net,net".into())),
            format!("individuals,{}", across(&|fish| format!("fish{fish},fish{fish}"))),
            format!("bodyparts,{}", across(&|_| "head,head".into())),
            format!("coords,{}", across(&|_| "x,y".into())),
        ],
    };
    let header_rows = rows.len();
    for (frame, seen) in places.iter().enumerate() {
        let pairs = across(&|fish| pair(&seen[fish]));
        let long = |when: String| fish.clone().map(move |fish| format!("{},f{fish},{when}", pair(&seen[fish])));
        match layout {
            Layout::Long => rows.extend(long(frame.to_string())),
            Layout::LongWithTimes => rows.extend(long(format!("{:.3}", frame as f64 / 30.0))),
            Layout::Wide => rows.push(pairs),
            Layout::Plain | Layout::Pose => rows.push(format!("{frame},{pairs}")),
        }
    }
    if !matches!(layout, Layout::Wide) {
        rows[header_rows..].sort();
    }
    rows
}

fn text_of(rows: &[String], dialect: &Dialect) -> String {
    let spelled = |cell: &str| {
        let cell = cell.replace('?', dialect.missing).replace('.', if dialect.has_decimal_commas { "," } else { "." });
        let cell = if dialect.is_upper_case { cell.to_uppercase() } else { cell };
        if dialect.is_quoted { format!("\"{cell}\"") } else { cell }
    };
    let line =
        |row: &String| row.split(',').map(spelled).collect::<Vec<_>>().join(dialect.separator) + dialect.line_end;
    dialect.title.to_owned() + &rows.iter().map(line).collect::<String>()
}

fn layouts() -> impl Strategy<Value = Layout> {
    select(&[Layout::Long, Layout::LongWithTimes, Layout::Wide, Layout::Plain, Layout::Pose][..])
}

fn files() -> impl Strategy<Value = Vec<u8>> {
    let text = (places(), layouts(), dialects())
        .prop_map(|(places, layout, dialect)| text_of(&rows_of(&places, layout), &dialect).into_bytes());
    let array = doubles("(2, 1, 2)", &[1.0, 2.0, 3.0, 4.0]);
    let archive = zip(&[("x.npy", doubles("(2,)", &[1.0, 2.0])), ("y.npy", doubles("(2,)", &[3.0, 4.0]))], true);
    prop_oneof![4 => text, 1 => Just(array), 1 => Just(archive)]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_is_written_is_read_back(places in places(), layout in layouts(), dialect in dialects()) {
        let mut expected = Vec::new();
        for (frame, seen) in (0..).zip(&places) {
            expected.extend((0..).zip(seen).filter_map(|(fish, place)| place.map(|(x, y)| (frame, fish, x, y))));
        }
        prop_assert_eq!(seen(&read(text_of(&rows_of(&places, layout), &dialect))), expected);
    }

    #[test]
    fn a_mangled_file_gives_an_error_or_a_sound_recording(
        mut bytes in files(),
        edits in prop::collection::vec((any::<Index>(), 0..40_usize, select(INSERTS)), 1..5),
    ) {
        for (place, length, insert) in edits {
            let start = place.index(bytes.len() + 1);
            let end = (start + length / 4 * (length % 2)).min(bytes.len());
            bytes.splice(start..end, insert.iter().copied());
        }
        let files = [file("fish.csv", bytes)];
        let shown = preview(&files);
        prop_assert!(shown.rows.iter().all(|row| row.len() == shown.columns.len()));
        let reading = read_tracks(&files, &choices(""));
        if let Ok(recording) = reading.and_then(|reading| reading.recording(&Calibration::default())) {
            for seen in recording.sightings() {
                prop_assert!(seen.position.is_finite());
                prop_assert!(seen.frame < recording.facts().frames);
            }
        }
    }
}
