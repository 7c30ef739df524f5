//! Reads the files of one recording, and passes over those among them that hold no tracks.

use super::attributes::Attributes;
use super::calibrated::Reading;
use super::columns::{ColumnChoices, Plan};
use super::error::TracksError;
use super::file::{TrackFile, is_attributes_file, refuse_bytes};
use super::sheets::{Gatherer, Room, Sheet, merge};
use super::tables::Table;
use super::words::{Notes, listed};

/// The slow part of an import. [`Reading::recording`] does the rest.
pub fn read_tracks(files: &[TrackFile], choices: &ColumnChoices) -> Result<Reading, TracksError> {
    refuse_bytes(files.iter().map(|file| file.bytes.len() as u64).sum())?;
    let mut notes = Notes::default();
    let sheets = read_sheets(files, choices, &mut notes)?;
    let mut used_files: Vec<usize> = sheets.iter().map(|(place, _)| *place).collect();
    let sheet = merge(sheets.into_iter().map(|(place, sheet)| (&files[place], sheet)).collect())?;

    let mut attributes = Attributes::default();
    if let Some(place) = files.iter().position(|file| is_attributes_file(&file.name)) {
        used_files.push(place);
        match Attributes::read(&files[place]) {
            Ok(read) => attributes = read,
            Err(error) => notes.warnings.push(format!("{} is left out, as it is no JSON: {error}.", files[place].name)),
        }
    }
    Reading::new(sheet, attributes, notes, used_files)
}

/// At least one sheet, each with the place of its file.
fn read_sheets(
    files: &[TrackFile],
    choices: &ColumnChoices,
    notes: &mut Notes,
) -> Result<Vec<(usize, Sheet)>, TracksError> {
    let mut sheets: Vec<(usize, Sheet)> = Vec::new();
    let mut refusals = Vec::new();
    let mut unnamed = Vec::new();
    let mut room = Room::default();
    for (place, file) in files.iter().enumerate().filter(|(_, file)| !is_attributes_file(&file.name)) {
        if let Some(twin) = sheets.iter().map(|(read, _)| &files[*read]).find(|read| are_twins(read, file)) {
            notes.warnings.push(format!("{} is left out, as {} has the same fish.", file.name, twin.name));
            continue;
        }
        let sheet = match Table::open(&file.bytes) {
            Ok(table) if !table.head().has_names() => {
                unnamed.push((place, table));
                continue;
            }
            Ok(table) => read_sheet(&table, choices, &mut room),
            Err(error) => Err(error),
        };
        match sheet.map_err(|error| error.in_file(&file.name)) {
            Ok(sheet) => sheets.push((place, sheet)),
            Err(error) if error.is_foreign() => refusals.push((place, error)),
            Err(error) => return Err(error),
        }
    }

    // Any table of numbers could pass for positions, so these count only where no file names its columns.
    let mut left_out: Vec<usize> = refusals.iter().map(|(place, _)| *place).collect();
    let has_named = !sheets.is_empty();
    for (place, table) in unnamed {
        if has_named || sheets.iter().any(|(read, _)| are_twins(&files[*read], &files[place])) {
            left_out.push(place);
        } else {
            let sheet = read_sheet(&table, choices, &mut room).map_err(|error| error.in_file(&files[place].name))?;
            sheets.push((place, sheet));
        }
    }

    if sheets.is_empty() {
        // A table whose columns can be chosen is the most hopeful.
        let refusal = refusals.into_iter().map(|(_, error)| error).min_by_key(|error| error.remedy().is_none());
        return Err(refusal.unwrap_or_else(|| TracksError::new("there is no file of tracks; give the CSV file too")));
    }
    if !left_out.is_empty() {
        let names = listed(left_out.iter().map(|&place| files[place].name.clone()));
        notes.warnings.push(format!("Left out, as no further tracks were recognized there: {names}."));
    }
    Ok(sheets)
}

fn read_sheet(table: &Table<'_>, choices: &ColumnChoices, room: &mut Room) -> Result<Sheet, TracksError> {
    let plan = Plan::of(table.head(), choices)?;
    let mut gatherer = Gatherer::new(table.head(), plan, room);
    let warnings = table.visit_rows(&mut |row| gatherer.add(row))?;
    let mut sheet = gatherer.finish()?;
    sheet.notes.warnings.extend(warnings);
    Ok(sheet)
}

/// One file that was given twice, or one fish that was exported in two formats.
fn are_twins(one: &TrackFile, other: &TrackFile) -> bool {
    if one.name == other.name {
        one.bytes == other.bytes
    } else {
        one.stem() == other.stem() && is_numpy(one) != is_numpy(other)
    }
}

fn is_numpy(file: &TrackFile) -> bool {
    file.name.ends_with(".npz") || file.name.ends_with(".npy")
}
