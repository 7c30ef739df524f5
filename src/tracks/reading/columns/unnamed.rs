//! Gives names to the columns of a table that has none, where its numbers leave no doubt.

use super::choices::{Choice, Chosen};
use super::looks::{FEWEST_TO_COUNT, are_frames, are_times, are_whole, counts};
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::Head;

const TOXTRAC: [&str; 6] = ["frame", "arena", "track", "x", "y", "label"];
/// Its labels say how a position was found: predicted, confirmed, occluded or mirrored.
const TOXTRAC_LABELS: std::ops::RangeInclusive<f64> = 0.0..=4.0;
/// A frame, an id, x and y.
const FEWEST_LONG_COLUMNS: usize = 4;

/// A name for each column. Those that the user chose keep theirs empty.
pub fn guess_names(head: &Head, chosen: Chosen) -> Result<Vec<String>, TracksError> {
    let width = head.headings.len();
    if chosen.axes[..2].iter().any(|choice| choice.column().is_some()) {
        return Ok(vec![String::new(); width]);
    }
    if [chosen.frame, chosen.time, chosen.id].iter().any(|&choice| choice != Choice::Open) {
        let leading = chosen.columns().max().map_or(0, |last| last + 1);
        return with_pairs(vec![String::new(); leading], width);
    }
    if is_toxtrac(head) {
        return Ok(TOXTRAC.map(str::to_owned).into());
    }

    let is_odd = !width.is_multiple_of(2);
    if starts_with_frame_and_id(head) {
        return Err(unclear("its first two columns look like a frame and an id"));
    }
    if is_odd && is_first_id(head, 1) {
        return Err(unclear("its second column looks like an id"));
    }
    match head.numbers(0) {
        Some(first) if is_odd && are_frames(&first) => with_pairs(vec!["frame".into()], width),
        Some(first) if is_odd && are_times(&first) => with_pairs(vec!["time".into()], width),
        _ if is_odd => Err(unclear(&format!("its {width} columns are not pairs of x and y after a frame number"))),
        Some(first) if counts(&first) => {
            Err(unclear("its first column counts like a frame, but the rest are not pairs of x and y"))
        }
        _ => with_pairs(Vec::new(), width),
    }
}

fn unclear(cause: &str) -> TracksError {
    TracksError::of_columns(format!(
        "the file has no header, and {cause}; add a header, or choose the columns by number"
    ))
}

fn with_pairs(mut names: Vec<String>, width: usize) -> Result<Vec<String>, TracksError> {
    let rest = width - names.len();
    if rest == 0 || !rest.is_multiple_of(2) {
        return Err(unclear(&format!("{rest} of its columns are left for pairs of x and y")));
    }
    names.extend((1..=rest / 2).flat_map(|fish| [format!("x{fish}"), format!("y{fish}")]));
    Ok(names)
}

fn is_whole(head: &Head, column: usize) -> bool {
    head.numbers(column).is_some_and(|values| are_whole(&values))
}

fn is_toxtrac(head: &Head) -> bool {
    let are_labels = |labels: Vec<f64>| labels.iter().all(|label| TOXTRAC_LABELS.contains(label));
    head.headings.len() == TOXTRAC.len()
        && [0, 1, 2, 5].into_iter().all(|column| is_whole(head, column))
        && head.numbers(5).is_some_and(are_labels)
        && head.numbers(1).is_some_and(|arenas| arenas.is_sorted())
}

/// In either order: whole numbers before coordinates that are not, or a second column that counts.
fn starts_with_frame_and_id(head: &Head) -> bool {
    let has_fractions = |column| head.numbers(column).is_some_and(|values| !are_whole(&values));
    let repeats = |column| head.numbers(column).is_some_and(|values| !are_frames(&values));
    head.headings.len() >= FEWEST_LONG_COLUMNS
        && head.sample.len() >= FEWEST_TO_COUNT
        && is_whole(head, 0)
        && is_whole(head, 1)
        && (repeats(0) || repeats(1))
        && ((has_fractions(2) && has_fractions(3))
            || (repeats(0) && head.numbers(1).is_some_and(|second| counts(&second))))
}

/// A table that is sorted by id starts with many rows of id 0 or 1.
fn is_first_id(head: &Head, column: usize) -> bool {
    let is_all = |id: &str| head.cells(column).all(|cell| cell == id);
    head.headings.len() > FEWEST_LONG_COLUMNS && head.sample.len() >= FEWEST_TO_COUNT && (is_all("0") || is_all("1"))
}
