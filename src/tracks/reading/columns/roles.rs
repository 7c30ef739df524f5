//! The names under which trackers write a frame, a time and an id.

use super::choices::Choice;
use super::name::Name;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::Head;

pub struct Role {
    what: &'static str,
    /// Keys of names. A column of an earlier rank goes first; two of one rank that differ are ambiguous.
    ranks: &'static [&'static [&'static str]],
}

pub const FRAME: Role = Role {
    what: "frame",
    ranks: &[
        &["frame"],
        &[
            "frames",
            "frameidx",
            "frameindex",
            "frameid",
            "framenumber",
            "framenum",
            "frameno",
            "framenr",
            "imagenumber",
        ],
        &["step", "timestep", "slice", "slicen", "fr"],
    ],
};

pub const TIME: Role = Role {
    what: "time",
    ranks: &[
        &["time", "seconds"],
        &[
            "t",
            "positiont",
            "timecentroid",
            "trialtime",
            "times",
            "timesec",
            "timems",
            "sec",
            "secs",
            "milliseconds",
            "ms",
        ],
        &["timestamp", "recordingtime", "elapsed", "elapsedtime"],
    ],
};

/// trackR's corrected tracks are in `track_fixed`, and TrackMate's `ID` is that of a spot.
pub const ID: Role = Role {
    what: "id",
    ranks: &[
        &["trackfixed"],
        &["trackid", "fishid", "individualid", "animalid", "particle", "particleid", "identity", "trajectoryid"],
        &["track", "trackn", "trackno", "trajectory", "fish", "individual", "individuals", "animal", "subject", "id"],
        &["objectid", "object", "agent", "agentid", "fishno", "fishnumber", "fishname", "ind", "tag", "tagid", "name"],
    ],
};

pub const ARENA: Role = Role { what: "arena", ranks: &[&["arena"]] };

impl Role {
    /// The column that was chosen for it, or else the one that is named for it.
    pub fn find(&self, choice: Choice, names: &[Name], head: &Head) -> Result<Option<usize>, TracksError> {
        if choice != Choice::Open {
            return Ok(choice.column());
        }
        for keys in self.ranks {
            let mut columns = (0..names.len()).filter(|&column| keys.contains(&names[column].key.as_str()));
            let Some(first) = columns.next() else { continue };
            // One time in two units is not ambiguous.
            let is_rival = |other: usize| {
                !head.are_alike(first, other) && names[first].seconds_per_unit() == names[other].seconds_per_unit()
            };
            if let Some(other) = columns.find(|&other| is_rival(other)) {
                return Err(TracksError::of_columns(format!(
                    "both {} (column {}) and {} (column {}) could be the {}; choose one",
                    head.shown(first),
                    first + 1,
                    head.shown(other),
                    other + 1,
                    self.what,
                )));
            }
            return Ok(Some(first));
        }
        Ok(None)
    }
}
