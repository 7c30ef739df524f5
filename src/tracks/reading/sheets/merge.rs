//! Makes one sheet of files that each hold one fish.

use std::collections::HashSet;

use super::ids::natural_key;
use super::sheet::{Mark, Sheet, Timing};
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::file::TrackFile;
use crate::tracks::reading::words::listed;

/// TRex calls its files VIDEO_fish3 or VIDEO_id3.
const FISH_SUFFIXES: [&str; 2] = ["_fish", "_id"];
const MOST_WARNINGS: usize = 10;

/// There is at least one.
pub fn merge(mut sheets: Vec<(&TrackFile, Sheet)>) -> Result<Sheet, TracksError> {
    if sheets.len() == 1 {
        let (file, sheet) = sheets.remove(0);
        return Ok(Sheet { name: file.stem().to_owned(), files: vec![file.name.clone()], ..sheet });
    }
    sheets.sort_by(|(one, _), (other, _)| natural_key(one.stem()).cmp(&natural_key(other.stem())));
    refuse_strangers(&sheets)?;
    let stems: Vec<&str> = sheets.iter().map(|(file, _)| file.stem()).collect();
    let (name, fish_names) = names_of(&stems);

    let first = &sheets[0].1;
    let mut whole = Sheet {
        name,
        fish_names,
        row_word: first.row_word,
        timing: first.timing,
        has_time_unit: first.has_time_unit,
        stated_rate: first.stated_rate,
        unit: sheets.iter().find_map(|(_, sheet)| sheet.unit),
        parts: first.parts.clone(),
        ..Sheet::default()
    };
    whole.notes.understood.push(format!("Each of {} files is one fish.", sheets.len()));
    if first.timing == Timing::Rows && sheets.iter().any(|(_, sheet)| sheet.stamps.len() != first.stamps.len()) {
        whole
            .notes
            .warnings
            .push("The files differ in length and have no frames or times, so all are taken to start together.".into());
    }
    for (fish, (file, sheet)) in (0..).zip(sheets) {
        let rows_before = whole.stamps.len() as u32;
        whole.marks.extend(sheet.marks.iter().map(|mark| Mark { stamp: mark.stamp + rows_before, fish, ..*mark }));
        whole.stamps.extend(sheet.stamps);
        whole.files.push(file.name.clone());
        if fish == 0 {
            whole.notes.understood.extend(sheet.notes.understood);
        }
        whole.notes.warnings.extend(sheet.notes.warnings.iter().map(|warning| format!("{}: {warning}", file.name)));
    }
    if let more @ 1.. = whole.notes.warnings.len().saturating_sub(MOST_WARNINGS) {
        whole.notes.warnings.truncate(MOST_WARNINGS);
        whole.notes.warnings.push(format!("Further warnings about these files: {more}."));
    }
    Ok(whole)
}

/// Fails unless the files can be the fish of one recording.
fn refuse_strangers(sheets: &[(&TrackFile, Sheet)]) -> Result<(), TracksError> {
    let (first_file, first) = &sheets[0];
    if let Some((file, sheet)) = sheets.iter().find(|(_, sheet)| sheet.fish_names.len() > 1) {
        return Err(TracksError::new(format!(
            "{} all hold tracks, and {} has {} fish; \
             several files are read together only if each is one fish, so give one of them",
            listed(sheets.iter().map(|(file, _)| file.name.clone())),
            file.name,
            sheet.fish_names.len(),
        )));
    }
    let unit = sheets.iter().find_map(|(_, sheet)| sheet.unit);
    for (file, sheet) in &sheets[1..] {
        let videos = video_of(first_file).zip(video_of(file));
        let difference = if sheet.timing != first.timing {
            "do not both have frames, or both only times"
        } else if sheet.unit.is_some() && sheet.unit != unit {
            "are in different units"
        } else if videos.is_some_and(|(one, other)| one != other) {
            "are named after different videos"
        } else {
            continue;
        };
        let names = format!("{} and {}", first_file.name, file.name);
        return Err(TracksError::new(format!("{names} {difference}; give only the files of one recording")));
    }
    Ok(())
}

fn video_of(file: &TrackFile) -> Option<&str> {
    let (words, ..) = natural_key(file.stem());
    FISH_SUFFIXES.iter().find_map(|suffix| words.strip_suffix(suffix))
}

/// The recording is called by the words that all files start with, and each fish by the rest.
fn names_of(stems: &[&str]) -> (String, Vec<String>) {
    let word_ends = stems[0].rmatch_indices(['_', '-', '.', ' ']).map(|(place, _)| place + 1);
    let is_shared = |&end: &usize| stems.iter().all(|stem| stem.len() > end && stem.starts_with(&stems[0][..end]));
    let shared = word_ends.into_iter().find(is_shared).unwrap_or(0);
    let mut fish_names: Vec<String> = stems.iter().map(|stem| stem[shared..].to_owned()).collect();
    if fish_names.iter().collect::<HashSet<_>>().len() < stems.len() {
        fish_names = (1..=stems.len()).map(|number| number.to_string()).collect();
    }
    let name = if shared > 1 { stems[0][..shared - 1].to_owned() } else { format!("{} fish", stems.len()) };
    (name, fish_names)
}
