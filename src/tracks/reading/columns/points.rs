//! Pairs each column of x with its y and z.

use std::collections::HashMap;

use super::choices::{Choice, columns_of};
use super::name::{Axis, Name, is_among};
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::Head;

/// What has an x and a y, and is not where a fish is.
const NOT_PLACES: &[&str] = &[
    "v",
    "vel",
    "velocity",
    "speed",
    "acc",
    "accel",
    "acceleration",
    "force",
    "heading",
    "dir",
    "direction",
    "orientation",
    "size",
    "ep",
    "std",
    "var",
    "error",
    "delta",
    "diff",
    "ellipse",
    "midline",
    "edge",
    "min",
    "max",
];
/// DeepLabCut's individual for landmarks that belong to no animal.
const LANDMARKS: &str = "single";
const SLEAP_LEADING_COLUMNS: usize = 3;

/// The columns of one position.
#[derive(Clone, Debug)]
pub struct Point {
    pub x: usize,
    pub y: usize,
    pub z: Option<usize>,
    /// As in [`Name::owner`].
    pub owner: Vec<String>,
    /// How many earlier points have the very same names.
    pub repeat: usize,
}

/// A point that may still lack columns.
struct Draft {
    columns: [Option<usize>; 3],
    owner: Vec<String>,
    repeat: usize,
}

/// The columns so far whose names differ only in the axis and the unit.
#[derive(Default)]
struct Owner {
    unit: Option<&'static str>,
    /// For each axis.
    counts: [usize; 3],
    /// Of its drafts.
    places: Vec<usize>,
}

/// The point whose x or y the user chose, or else all that the names tell of. There is at least one.
pub fn find_points(names: &[Name], head: &Head, axes: [Choice; 3]) -> Result<Vec<Point>, TracksError> {
    let mut drafts = drafts_of(names, head);
    if axes[..2].iter().any(|choice| choice.column().is_some()) {
        let plain = drafts.iter().find(|draft| draft.owner.is_empty()).map(|draft| draft.columns).unwrap_or_default();
        let columns = Axis::ALL.map(|axis| axes[axis as usize].column().or(plain[axis as usize]));
        drafts = vec![Draft { columns, owner: Vec::new(), repeat: 0 }];
    }

    let mut points = Vec::new();
    let mut halves = Vec::new();
    for Draft { columns, owner, repeat } in drafts {
        if let ([Some(column), None, _] | [None, Some(column), _], 1..) = (columns, repeat) {
            let message = format!("more than one column is named {}; choose one by its number", head.shown(column));
            return Err(TracksError::of_columns(message));
        }
        let z = if axes[2] == Choice::Open { columns[2] } else { axes[2].column() };
        match columns {
            [Some(x), Some(y), _] => points.push(Point { x, y, z, owner, repeat }),
            [Some(x), None, _] => halves.push((x, Axis::Y, owner)),
            [None, Some(y), _] => halves.push((y, Axis::X, owner)),
            [None, None, _] => {}
        }
    }
    // A stray column such as "x_offset" does no harm, but half of a fish does.
    let matters = |owner: &[String]| points.is_empty() || owner.is_empty() || has_number(owner);
    if let Some(&(column, lacking, _)) = halves.iter().find(|(_, _, owner)| matters(owner)) {
        let cause = format!("there is no {lacking} column to go with {}", head.shown(column));
        return Err(TracksError::of_columns(format!(
            "{cause}; export it too, or choose the columns; {}",
            columns_of(head)
        )));
    }
    if points.is_empty() {
        let message = format!("there are no columns named x and y; choose the columns; {}", columns_of(head));
        return Err(TracksError::of_columns(message).foreign());
    }
    Ok(points)
}

pub fn has_number(words: &[String]) -> bool {
    words.iter().any(|word| word.starts_with(char::is_numeric))
}

fn drafts_of(names: &[Name], head: &Head) -> Vec<Draft> {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut owners: HashMap<String, Owner> = HashMap::new();
    for (column, name) in names.iter().enumerate() {
        let Some(axis) = name.axis.filter(|_| is_place(name, head, column)) else { continue };
        let key = name.owner.join(" ").to_lowercase();
        let Owner { unit, counts, places } =
            owners.entry(key).or_insert_with(|| Owner { unit: name.length_unit(), ..Owner::default() });
        let earlier = places.first().and_then(|&place| drafts[place].columns[axis as usize]);
        // trackR gives each position in pixels and again in real units.
        if earlier.is_some() && *unit != name.length_unit() {
            continue;
        }
        let repeat = counts[axis as usize];
        counts[axis as usize] += 1;
        if repeat == places.len() {
            places.push(drafts.len());
            drafts.push(Draft { columns: [None; 3], owner: name.owner.clone(), repeat });
        }
        drafts[places[repeat]].columns[axis as usize] = Some(column);
    }
    drafts
}

fn is_place(name: &Name, head: &Head, column: usize) -> bool {
    let heading = &head.headings[column];
    match &heading.individual_and_part {
        Some((individual, _)) => individual != LANDMARKS && heading.name.ends_with(['x', 'y', 'z', 'X', 'Y', 'Z']),
        // TrackMate's table of whole tracks has a TRACK_X_LOCATION.
        None if name.key.starts_with("track") && name.key.ends_with("location") => false,
        // SLEAP's parts have whatever names its user gave them.
        None if heading.name.contains('.')
            && head.headings.iter().take(SLEAP_LEADING_COLUMNS).any(|heading| heading.name == "frame_idx") =>
        {
            true
        }
        None => !name.owner.iter().any(|word| is_among(word, NOT_PLACES)),
    }
}
