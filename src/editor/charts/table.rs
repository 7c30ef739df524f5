//! Stories as CSV.

use std::io;

use crate::editor::playback::{Character, Entry, Story};
use crate::export::table::{self, Rows, Text};
use crate::scene::ALL_SHARKS;
use crate::sim::rule_name;

const COLUMNS: [&str; 16] =
    ["frame", "t", "particle", "x", "y", "z", "vx", "vy", "vz", "ax", "ay", "az", "type", "speed", "turning", "rule"];

/// A row for each step that each swimmer lived, one swimmer after another. `None` if there is no such step.
pub fn stories_csv(stories: &[&Story], is_flat: bool) -> Option<Vec<u8>> {
    let has_rows = stories.iter().flat_map(|story| story.entries()).any(|entry| entry.motion.is_some());
    let fill = |table: &mut dyn Rows| {
        for story in stories {
            let Some(character) = &story.character else { continue };
            let mut before = None;
            for entry in story.entries() {
                write_row(table, character, entry, before, is_flat)?;
                before = Some(entry);
            }
        }
        Ok(())
    };
    has_rows.then(|| table::in_memory(COLUMNS, fill))
}

fn write_row(
    table: &mut dyn Rows,
    character: &Character,
    entry: &Entry,
    before: Option<&Entry>,
    is_flat: bool,
) -> io::Result<()> {
    let Some(motion) = entry.motion else { return Ok(()) };
    match &character.tracked_as {
        Some(id) => table.cells(&[&entry.step, &entry.time, &Text(id)])?,
        None => table.cells(&[&entry.step, &entry.time, &motion.particle])?,
    }
    for vector in [Some(motion.position), Some(motion.velocity()), before.and_then(|before| entry.acceleration(before))]
    {
        match vector {
            Some(vector) => table.cells(&[&vector.x, &vector.y, &vector.z])?,
            None => table.cells(&[&"", &"", &""])?,
        }
    }
    let is_fish = character.model.is_some() || character.tracked_as.is_some();
    let type_name = if is_fish { &character.name } else { ALL_SHARKS };
    let turning = before.and_then(|before| entry.turning(before, is_flat));
    // No step led to a fish's first place.
    let rule = character.model.zip(motion.rule).filter(|_| turning.is_some());
    let rule = rule.map(|(model, rule)| rule_name(&model, rule).to_lowercase()).unwrap_or_default();
    table.row(&[&Text(type_name), &motion.speed, &turning, &rule])
}
