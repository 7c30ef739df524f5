//! A recording, a run or both, as the plots show them.

use crate::analysis::{Distances, Portrait, Reference, Ruler};
use crate::scene::Unit;
use crate::tracks::Recording;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The recording first. There is at least one.
    pub sides: Vec<Side>,
    /// The first side's.
    pub ruler: Ruler,
    pub unit: Unit,
    /// Of the run from the recording, if there are both.
    pub distances: Option<Distances>,
    /// What makes it less than fair, as sentences.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub source: Source,
    pub name: String,
    pub portrait: Portrait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Recording,
    Simulation,
}

impl Source {
    pub fn label(self) -> &'static str {
        match self {
            Self::Recording => "Recording",
            Self::Simulation => "Simulation",
        }
    }
}

impl Comparison {
    pub fn of_recording(recording: &Recording) -> Self {
        Self::alone(Source::Recording, recording)
    }

    pub(super) fn alone(source: Source, recording: &Recording) -> Self {
        let ruler = Ruler::of(recording);
        let sides = vec![Side::new(source, recording, &ruler)];
        Self { sides, ruler, unit: recording.facts().world.unit, distances: None, warnings: Vec::new() }
    }

    pub(super) fn add_run(&mut self, run: &Recording) {
        let side = Side::new(Source::Simulation, run, &self.ruler);
        self.distances = Some(Reference::new(&self.sides[0].portrait.samples).distances(&side.portrait.samples));
        self.sides.push(side);
    }

    /// What `shoal compare --json` prints.
    pub fn json(&self) -> serde_json::Value {
        serde_json::json!({
            "distance": self.distances.and_then(|distances| distances.score()),
            "distances": self.distances.map(|distances| distances.json()),
            "warnings": self.warnings,
        })
    }

    /// Such as "tank 3 beside Zebrafish".
    pub fn title(&self) -> String {
        self.sides.iter().map(|side| side.name.as_str()).collect::<Vec<_>>().join(" beside ")
    }
}

impl Side {
    fn new(source: Source, recording: &Recording, ruler: &Ruler) -> Self {
        Self { source, name: recording.facts().name.clone(), portrait: Portrait::of(recording, ruler) }
    }
}
