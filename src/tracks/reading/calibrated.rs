//! Positions as they were read, and the recording that a frame rate and a scale make of them.

use std::ops::RangeInclusive;

use glam::Vec3;

use super::attributes::Attributes;
use super::error::{Remedy, TracksError};
use super::sheets::{Clock, Sheet, placed};
use super::words::{Notes, counted};
use crate::geometry::Bounds;
use crate::scene::params::{COORDINATE, SIZE};
use crate::scene::{Dimensions, Unit};
use crate::tracks::arena::arena_around;
use crate::tracks::recording::{Facts, Recording, Sighting};

/// From one a day to a million a second.
pub const FRAME_RATES: RangeInclusive<f64> = 1e-5..=1e6;
const RATE_IF_UNKNOWN: f64 = 1.0;
/// Leaves room for a round arena, which is wider than the positions in it.
const MOST_SIZE_SHARE: f64 = 0.5;

/// What the user says of a recording. It overrides what the files say.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Calibration {
    /// Of the file's frame numbers, or else of its rows.
    pub frames_per_second: Option<f64>,
    /// Units for each of the file's.
    pub scale: Option<f64>,
    pub unit: Option<Unit>,
    /// Mirrors y within its range.
    pub flip_y: bool,
    /// In the units that `scale` gives.
    pub body_length: Option<f32>,
}

/// Files that have been read.
#[derive(Clone, Debug)]
pub struct Reading {
    name: String,
    fish_names: Vec<String>,
    /// In the file's own coordinates. There is at least one.
    sightings: Vec<Sighting>,
    dimensions: Dimensions,
    clock: Clock,
    unit: Option<Unit>,
    body_length: Option<f64>,
    parts: Vec<String>,
    notes: Notes,
    used_files: Vec<usize>,
}

impl Reading {
    pub(super) fn new(
        mut sheet: Sheet,
        attributes: Attributes,
        of_files: Notes,
        used_files: Vec<usize>,
    ) -> Result<Self, TracksError> {
        let mut notes = std::mem::take(&mut sheet.notes);
        notes.warnings.extend(of_files.warnings);
        let stated_rate = attributes.frames_per_second.or(sheet.stated_rate);
        let (clock, frames) =
            Clock::of(&sheet, stated_rate, &FRAME_RATES, &mut notes).map_err(|error| sheet.blame(error))?;
        let (sightings, dimensions) = placed(&sheet, &frames, &mut notes)?;
        if let Some(length) = attributes.body_length {
            notes.understood.push(format!("The attributes give a body length of {length:.1}."));
        }
        let Sheet { name, fish_names, unit, parts, .. } = sheet;
        let body_length = attributes.body_length;
        Ok(Self { name, fish_names, sightings, dimensions, clock, unit, body_length, parts, notes, used_files })
    }

    /// Sentences on how the files were taken.
    pub fn understood(&self) -> &[String] {
        &self.notes.understood
    }

    pub fn warnings(&self) -> &[String] {
        &self.notes.warnings
    }

    /// What `calibration` overrides that the user may not have meant to.
    pub fn calibration_warning(&self, calibration: &Calibration) -> Option<String> {
        let dropped = self.clock.frames - self.clock.frames_with_rows.as_ref()?.len() as u32;
        let dropped = counted(dropped as usize, "frame");
        calibration.frames_per_second?;
        Some(format!("With a frame rate given, rows are frames, which closes up the {dropped} that the times skip."))
    }

    /// Frames a second, if the files say.
    pub fn own_rate(&self) -> Option<f64> {
        self.clock.rate
    }

    pub fn own_unit(&self) -> Option<Unit> {
        self.unit
    }

    /// How many of the file's frames lie between two of the recording's: more than 1 if it has only every Nth.
    pub fn frame_step(&self) -> u32 {
        self.clock.step
    }

    /// The body parts that can be chosen.
    pub fn parts(&self) -> &[String] {
        &self.parts
    }

    /// The places of the files that were not passed over.
    pub fn used_files(&self) -> &[usize] {
        &self.used_files
    }

    /// Not yet cleaned. Without a frame rate from the user or the files, it has one frame a second.
    pub fn recording(&self, calibration: &Calibration) -> Result<Recording, TracksError> {
        calibration.check()?;
        let scale = calibration.scale.unwrap_or(1.0);
        let mut sightings = self.scaled(scale, calibration.flip_y)?;
        let mut frames = self.clock.frames;
        if let Some(with_rows) =
            self.clock.frames_with_rows.as_ref().filter(|_| calibration.frames_per_second.is_some())
        {
            frames = with_rows.len() as u32;
            for sighting in &mut sightings {
                sighting.frame = with_rows.partition_point(|&frame| frame < sighting.frame) as u32;
            }
        }
        let own_unit = self.unit.filter(|_| scale == 1.0);
        let unit = calibration.unit.or(own_unit).unwrap_or_default();
        let rate = calibration.frames_per_second.or(self.clock.rate).unwrap_or(RATE_IF_UNKNOWN);
        let own_length = self.body_length.map(|length| length * scale).filter(|length| SIZE.contains(length));
        let facts = Facts {
            name: self.name.clone(),
            fish_names: self.fish_names.clone(),
            frames,
            first_frame: self.clock.first_frame,
            frames_per_second: rate / f64::from(self.clock.step),
            world: arena_around(&sightings, self.dimensions, unit),
            body_length: calibration.body_length.or(own_length.map(|length| length as f32)),
        };
        Ok(Recording::new(facts, sightings))
    }

    fn scaled(&self, scale: f64, flip_y: bool) -> Result<Vec<Sighting>, TracksError> {
        let bounds = Bounds::around(self.sightings.iter().map(|sighting| sighting.position));
        let size = f64::from(bounds.size().max_element()) * scale;
        let farthest = f64::from(bounds.min.abs().max(bounds.max.abs()).max_element()) * scale;
        let most_size = SIZE.end() * MOST_SIZE_SHARE;
        if size > most_size || farthest > COORDINATE.end() * MOST_SIZE_SHARE {
            let message = format!(
                "the coordinates span {size:.3e} and reach {farthest:.3e}, but an arena is at most {most_size} across; \
                 scale them down, and see that no large number stands for a missing fish"
            );
            return Err(TracksError::new(message).mended_by(Remedy::Scale));
        }
        let moved = |sighting: &Sighting| {
            let mut position = sighting.position.as_dvec3();
            if flip_y {
                position.y = f64::from(bounds.min.y) + f64::from(bounds.max.y) - position.y;
            }
            let position: Vec3 = (position * scale).as_vec3();
            Sighting { position, ..*sighting }
        };
        Ok(self.sightings.iter().map(moved).collect())
    }
}

impl Calibration {
    /// Fails for a value that makes no sense for any recording.
    pub fn check(&self) -> Result<(), TracksError> {
        const SCALES: RangeInclusive<f64> = 1e-12..=1e12;
        let values = [
            ("frame rate", self.frames_per_second, FRAME_RATES),
            ("scale", self.scale, SCALES),
            ("body length", self.body_length.map(f64::from), SIZE),
        ];
        for (name, value, range) in values {
            if let Some(value) = value.filter(|value| !range.contains(value)) {
                let message = format!("the {name} must be from {} to {}, not {value}", range.start(), range.end());
                return Err(TracksError::new(message));
            }
        }
        Ok(())
    }
}
