//! Gathers the rows of a table into a sheet.

use super::ids::{Ids, sort_fish};
use super::sheet::{Mark, Sheet, Stamp, Timing};
use super::values::{Values, text_in};
use crate::tracks::reading::columns::Plan;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::file::{MAX_POSITIONS, MAX_ROWS, past_limit};
use crate::tracks::reading::tables::{Head, Row};
use crate::tracks::reading::words::{Notes, Tally, counted};

/// What the files so far have used of the limits.
#[derive(Default)]
pub struct Room {
    rows: usize,
    positions: usize,
}

pub struct Gatherer<'a> {
    head: &'a Head,
    plan: Plan,
    room: &'a mut Room,
    values: Values<'a>,
    ids: Ids,
    stamps: Vec<Stamp>,
    marks: Vec<Mark>,
    /// For each blank row, how many other rows came before it.
    blanks: Vec<u32>,
    excluded_rows: usize,
    untimed: Tally,
}

impl<'a> Gatherer<'a> {
    pub fn new(head: &'a Head, plan: Plan, room: &'a mut Room) -> Self {
        Self {
            head,
            plan,
            room,
            values: Values::new(head),
            ids: Ids::default(),
            stamps: Vec::new(),
            marks: Vec::new(),
            blanks: Vec::new(),
            excluded_rows: 0,
            untimed: Tally::default(),
        }
    }

    pub fn add(&mut self, row: &Row<'_>) -> Result<(), TracksError> {
        self.room.rows += 1;
        if self.room.rows > MAX_ROWS {
            return Err(past_limit(format!("{MAX_ROWS} rows")));
        }
        if row.is_blank {
            self.blanks.push(self.stamps.len() as u32);
            return Ok(());
        }
        if self.plan.exclusion.is_some_and(|rule| text_in(row, rule.column).eq_ignore_ascii_case(rule.value)) {
            self.excluded_rows += 1;
            return Ok(());
        }
        let Some(stamp) = self.stamp_of(row)? else {
            self.untimed.add(row.line);
            return Ok(());
        };

        let arena = self.plan.arena.map(|column| text_in(row, column)).unwrap_or_default();
        let id = self.plan.id.map(|column| self.ids.number(&arena, &text_in(row, column)));
        for (place, body) in (0..).zip(&self.plan.bodies) {
            if let Some(position) = self.values.position(row, body)? {
                self.marks.push(Mark { stamp: self.stamps.len() as u32, fish: id.unwrap_or(place), position });
                self.room.positions += 1;
            }
        }
        if self.room.positions > MAX_POSITIONS {
            return Err(past_limit(format!("{MAX_POSITIONS} positions")));
        }
        self.stamps.push(stamp);
        Ok(())
    }

    /// `None` if the row does not say when it is.
    fn stamp_of(&mut self, row: &Row<'_>) -> Result<Option<Stamp>, TracksError> {
        let seconds = self.plan.time.map(|column| self.values.seconds(row, column, self.plan.seconds_per_unit));
        let mut stamp = Stamp { frame: self.stamps.len() as f64, seconds: f64::NAN, line: row.line };
        if let Some(column) = self.plan.frame {
            let Some(frame) = self.values.frame(row, column)? else { return Ok(None) };
            stamp.frame = frame;
            // Beside frames, times only give the rate. If they are dates, say, the user is asked for that.
            stamp.seconds = seconds.and_then(Result::ok).flatten().unwrap_or(f64::NAN);
        } else if let Some(seconds) = seconds {
            let Some(seconds) = seconds? else { return Ok(None) };
            stamp.seconds = seconds;
        }
        Ok(Some(stamp))
    }

    pub fn finish(mut self) -> Result<Sheet, TracksError> {
        self.values.marks.check()?;
        let timing = match (self.plan.frame, self.plan.time) {
            (Some(_), _) => Timing::Frames,
            (None, Some(_)) => Timing::Times,
            (None, None) => Timing::Rows,
        };
        let mut notes = self.notes();
        if timing == Timing::Rows {
            notes.warnings.extend(self.settle_blank_rows());
        }
        let mut sheet = Sheet {
            row_word: self.head.row_word,
            timing,
            has_time_unit: self.plan.seconds_per_unit.is_some(),
            stated_rate: self.head.stated_rate,
            stamps: self.stamps,
            marks: self.marks,
            is_wide: self.plan.bodies.len() > 1,
            unit: self.plan.unit,
            parts: self.plan.parts,
            notes,
            ..Sheet::default()
        };
        let has_ids = self.plan.id.is_some();
        let bodies = self.plan.bodies.into_iter();
        sheet.fish_names = if has_ids { self.ids.into_names() } else { bodies.map(|body| body.name).collect() };
        // SLEAP leaves the track of a lone animal empty.
        if sheet.fish_names == [""] {
            sheet.fish_names = vec!["1".into()];
        } else if has_ids {
            let positions = sheet.marks.len();
            sort_fish(&mut sheet);
            if let left_out @ 1.. = positions - sheet.marks.len() {
                sheet.notes.warnings.push(format!("Left out {} without an id.", counted(left_out, "position")));
            }
        }
        Ok(sheet)
    }

    fn notes(&self) -> Notes {
        let decimals = if self.values.marks.has_commas() { ", and decimal commas" } else { "" };
        let header = if self.head.has_names() { "" } else { ", without a header" };
        let mut understood = vec![format!("Read {}{decimals}{header}.", self.head.format)];
        understood.extend(self.plan.understood(self.head));
        if let Some(rule) = self.plan.exclusion.filter(|_| self.excluded_rows > 0) {
            let rows = counted(self.excluded_rows, "row");
            understood.push(format!("Left out {rows} whose {} is {}.", self.head.shown(rule.column), rule.value));
        }
        let mut warnings = self.head.warnings.clone();
        warnings.extend(self.untimed.told().map(|rows| format!("Left out {rows} without a frame or time.")));
        if self.ids.has_several_arenas() {
            warnings.push(
                "The fish are in several arenas, but are measured as one group; export one arena at a time.".into(),
            );
        }
        Notes { understood, warnings }
    }

    /// Where rows are frames, one of empty cells is a frame only in a file that leaves a missing fish's cells empty.
    fn settle_blank_rows(&mut self) -> Option<String> {
        self.blanks.retain(|&rows_before| (rows_before as usize) < self.stamps.len());
        let rows = counted(Some(self.blanks.len()).filter(|&rows| rows > 0)?, "row");
        let is_lone_fish = self.plan.bodies.len() == 1 && !self.values.has_missing_words;
        if !self.values.has_empty_cells && !is_lone_fish {
            return Some(format!("Left out {rows} of empty cells. For a frame in which no fish was seen, write NaN."));
        }
        for (place, stamp) in (0..).zip(&mut self.stamps) {
            stamp.frame += self.blanks.partition_point(|&rows_before| rows_before <= place) as f64;
        }
        Some(format!("Took {rows} of empty cells for frames in which no fish was seen. Remove any that are not."))
    }
}
