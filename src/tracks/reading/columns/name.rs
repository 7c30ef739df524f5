//! A column's name, taken apart into an axis, a unit and the other words.

use std::fmt;

/// Each with the name that Shoal gives it.
const LENGTH_UNITS: &[(&[&str], &str)] = &[
    (&["px", "pix", "pixel", "pixels"], "px"),
    (&["µm", "μm", "um", "micron", "microns"], "µm"),
    (&["mm"], "mm"),
    (&["cm"], "cm"),
    (&["m", "meters", "metres"], "m"),
    (&["bl"], "BL"),
];
/// Each with its seconds.
const TIME_UNITS: &[(&[&str], f64)] = &[
    (&["ns"], 1e-9),
    (&["µs", "μs", "us", "microseconds"], 1e-6),
    (&["ms", "msec", "millis", "milliseconds"], 1e-3),
    (&["s", "sec", "secs", "second", "seconds"], 1.0),
    (&["min", "minutes"], 60.0),
    (&["hours"], 3600.0),
];
const FRAME_UNITS: [&str; 2] = ["frame", "frames"];
/// They say only that it is a position.
const FILLERS: &[&str] = &["pos", "position", "coord", "coords", "coordinate", "location", "loc", "trajectories"];
/// Words that are run together with an axis, as in "posx" and "XBODY".
const GLUED: &[&str] = &["pos", "position", "coord", "body", "head", "tail", "center", "centre", "centroid", "c"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Z,
}

#[derive(Clone, Debug, Default)]
pub struct Name {
    /// All words but the unit, run together in lower case: "trackid" of "TRACK_ID".
    pub key: String,
    pub axis: Option<Axis>,
    /// The words beside the axis, which say whose it is: "fish", "1" and "Head" of "fish1_xHead".
    pub owner: Vec<String>,
    /// In lower case.
    unit: Option<String>,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    fn letter(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }

    fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|axis| word.eq_ignore_ascii_case(axis.letter()))
    }
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.letter())
    }
}

impl Name {
    pub fn of(text: &str) -> Self {
        let mut words = words_of(text);
        let has_unit = words.len() > 1 && words.last().is_some_and(|word| is_unit(word));
        // "fish1_x_cm" has a unit, but "image_frame" has none.
        let is_bracketed = text.trim_end().ends_with([')', ']']);
        let has_unit = has_unit && (is_bracketed || !words.last().is_some_and(|word| is_among(word, &FRAME_UNITS)));
        let unit = words.pop_if(|_| has_unit).map(|unit| unit.to_lowercase());
        let key = words.concat().to_lowercase();

        // A fish may be called X too, so an axis at the end goes before one at the start.
        let last = words.len().saturating_sub(1);
        let place = [last]
            .into_iter()
            .chain(0..last)
            .find(|&place| words.get(place).is_some_and(|word| Axis::named(word).is_some()));
        let axis = place.and_then(|place| Axis::named(&words.remove(place)));
        words.retain(|word| !is_among(word, FILLERS));
        Self { key, axis, owner: words, unit }
    }

    pub fn length_unit(&self) -> Option<&'static str> {
        let unit = self.unit.as_deref()?;
        LENGTH_UNITS.iter().find(|(spellings, _)| spellings.contains(&unit)).map(|&(_, name)| name)
    }

    /// Also of a column that is called only by its unit.
    pub fn seconds_per_unit(&self) -> Option<f64> {
        let unit = self.unit.as_deref().unwrap_or(&self.key);
        TIME_UNITS.iter().find(|(spellings, _)| spellings.contains(&unit)).map(|&(_, seconds)| seconds)
    }

    pub fn counts_frames(&self) -> bool {
        self.unit.as_deref().is_some_and(|unit| FRAME_UNITS.contains(&unit))
    }
}

pub fn is_unit(word: &str) -> bool {
    let lengths = LENGTH_UNITS.iter().map(|&(spellings, _)| spellings);
    let times = TIME_UNITS.iter().map(|&(spellings, _)| spellings);
    lengths.chain(times).chain([&FRAME_UNITS[..]]).any(|spellings| is_among(word, spellings))
}

pub fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Words end at punctuation, between letters and digits, and before a capital that follows a small letter.
fn words_of(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let belong_together = |one: &char, next: &char| {
        one.is_alphanumeric()
            && next.is_alphanumeric()
            && one.is_numeric() == next.is_numeric()
            && !(one.is_lowercase() && next.is_uppercase())
    };
    let mut words = Vec::new();
    for word in characters.chunk_by(belong_together).filter(|word| word[0].is_alphanumeric()) {
        let word = String::from_iter(word);
        match unglued(&word) {
            Some((first, second)) => words.extend([first.to_owned(), second.to_owned()]),
            None => words.push(word),
        }
    }
    words
}

fn unglued(word: &str) -> Option<(&str, &str)> {
    let is_pair = |axis: &str, other: &str| Axis::named(axis).is_some() && is_among(other, GLUED);
    let axis_first = word.split_at_checked(1).filter(|(axis, other)| is_pair(axis, other));
    axis_first.or_else(|| word.split_at_checked(word.len() - 1).filter(|(other, axis)| is_pair(axis, other)))
}
