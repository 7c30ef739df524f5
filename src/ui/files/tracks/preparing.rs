//! The slow work of an import: reading, calibrating, cleaning and checking.

use std::sync::Arc;

use glam::Vec2;

use super::loading::{Loaded, Offered, load};
use super::settings::{ASSUMED_RATE, TracksSettings};
use crate::analysis::Quality;
use crate::editor::ImportedTracks;
use crate::tracks::{MAX_POSITIONS, Reading, Recording, Remedy, Sighting, TracksError, read_tracks};

/// A plan has at most this many fish, and this many positions of them all.
const PLAN_FISH: usize = 150;
const PLAN_POSITIONS: usize = 3000;

/// How far some settings got. A stage is `None` if it failed or was not reached, and `prepared` then says why.
pub struct Outcome {
    pub settings: TracksSettings,
    pub loaded: Option<Arc<Loaded>>,
    pub reading: Option<Arc<Reading>>,
    pub prepared: Result<Prepared, String>,
}

pub struct Prepared {
    pub tracks: ImportedTracks,
    /// The report on quality, in sentences.
    pub report: Vec<String>,
    pub warnings: Vec<String>,
    /// How some of the tracks begin, as unbroken lines, each with its fish.
    pub plan: Vec<(usize, Vec<Vec2>)>,
}

/// It does again only those stages of `earlier` that `settings` bear on.
pub fn prepare(offered: &[Offered], settings: TracksSettings, earlier: Option<&Outcome>) -> Outcome {
    let loaded = earlier.and_then(|earlier| earlier.loaded.clone());
    let of_same_columns = earlier.filter(|earlier| earlier.settings.choices == settings.choices);
    let reading = of_same_columns.and_then(|earlier| earlier.reading.clone());
    let mut outcome = Outcome { settings, loaded, reading, prepared: Err(String::new()) };
    outcome.prepared = outcome.complete(offered);
    outcome
}

impl Outcome {
    fn complete(&mut self, offered: &[Offered]) -> Result<Prepared, String> {
        let loaded = match &self.loaded {
            Some(loaded) => loaded,
            None => self.loaded.insert(Arc::new(load(offered)?)),
        };
        let reading = match &self.reading {
            Some(reading) => reading,
            None => {
                let reading = read_tracks(&loaded.files, &self.settings.choices).map_err(in_words)?;
                self.reading.insert(Arc::new(reading))
            }
        };
        let mut calibration = self.settings.calibration()?;
        let is_rate_known = calibration.frames_per_second.or(reading.own_rate()).is_some();
        if !is_rate_known {
            calibration.frames_per_second = Some(ASSUMED_RATE);
        }
        let raw = reading.recording(&calibration).map_err(in_words)?;
        let cleaning = self.settings.cleaning()?;
        if cleaning.positions_after(&raw) > MAX_POSITIONS as u64 {
            return Err(format!(
                "filling such long gaps would make more than {MAX_POSITIONS} positions; fill shorter ones"
            ));
        }
        let tracks = ImportedTracks::new(raw, cleaning, is_rate_known);
        // Of the tracker's work, as on the command line: filling and smoothing would hide its faults.
        let quality = Quality::of(&tracks.raw);
        let mut warnings = reading.warnings().to_vec();
        warnings.extend(reading.calibration_warning(&calibration));
        warnings.extend(quality.warnings());
        Ok(Prepared { report: quality.lines(), warnings, plan: plan(&tracks.clean), tracks })
    }
}

fn in_words(error: TracksError) -> String {
    match error.remedy() {
        Some(Remedy::Columns) => format!("{error}. You can choose the columns below"),
        Some(Remedy::Part) => format!("{error}. You can choose the body part below"),
        Some(Remedy::Scale) | None => error.to_string(),
    }
}

fn plan(recording: &Recording) -> Vec<(usize, Vec<Vec2>)> {
    let some_fish = (0..recording.fish() as u32).step_by(recording.fish() / PLAN_FISH + 1);
    let positions_each = PLAN_POSITIONS / some_fish.len().max(1);
    let mut lines = Vec::new();
    for (place, fish) in some_fish.enumerate() {
        let start: Vec<&Sighting> = recording.track(fish).take(positions_each).collect();
        for stretch in start.chunk_by(|one, next| one.frame + 1 == next.frame) {
            lines.push((place, stretch.iter().map(|sighting| sighting.position.truncate()).collect()));
        }
    }
    lines
}
