//! What each row of a table says, and in which columns.

use super::bodies::{Bodies, Body};
use super::choices::{Choice, Chosen, ColumnChoices, columns_of};
use super::looks::{are_frames, are_times, counts};
use super::name::Name;
use super::points::find_points;
use super::roles::{ARENA, FRAME, ID, TIME};
use super::unnamed::guess_names;
use crate::scene::{ALL_SHARKS, Unit};
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::Head;
use crate::tracks::reading::words::{listed, quoted};

/// The keys of a first column that only numbers the rows, as pandas and R write it.
const INDEX_KEYS: [&str; 3] = ["", "unnamed0", "index"];
/// Stands for the name of a column that the user has chosen, and matches no role.
const CHOSEN_KEY: &str = "chosen";

#[derive(Clone, Debug)]
pub struct Plan {
    pub frame: Option<usize>,
    pub time: Option<usize>,
    /// `None` if the time's name has no unit.
    pub seconds_per_unit: Option<f64>,
    pub id: Option<usize>,
    /// ToxTrac numbers the tracks of each arena afresh.
    pub arena: Option<usize>,
    pub exclusion: Option<Exclusion>,
    /// At least one, and only one if there is an `id`.
    pub bodies: Vec<Body>,
    pub unit: Option<Unit>,
    pub parts: Vec<String>,
    used_parts: Vec<String>,
}

/// Rows that are no fish.
#[derive(Clone, Copy, Debug)]
pub struct Exclusion {
    pub column: usize,
    pub value: &'static str,
}

impl Plan {
    pub fn of(head: &Head, choices: &ColumnChoices) -> Result<Self, TracksError> {
        let chosen = Chosen::of(choices, head)?;
        let mut names: Vec<Name> = if head.has_names() {
            head.headings.iter().map(|heading| Name::of(&heading.name)).collect()
        } else {
            guess_names(head, chosen)?.iter().map(|name| Name::of(name)).collect()
        };
        let seconds_per_unit = chosen.time.column().and_then(|column| names[column].seconds_per_unit());
        let units: Vec<Option<&str>> = names.iter().map(Name::length_unit).collect();
        // What is chosen for one thing is not found for another.
        for column in chosen.columns() {
            names[column] = Name::of(CHOSEN_KEY);
        }
        if let Some(column) = r_row_names(head) {
            names[column] = Name::of("index");
        }

        let points = find_points(&names, head, chosen.axes)?;
        let id = ID.find(chosen.id, &names, head)?;
        let mut frame = FRAME.find(chosen.frame, &names, head)?;
        let mut time = TIME.find(chosen.time, &names, head)?;
        if let Some(in_frames) = time.take_if(|&mut column| names[column].counts_frames()) {
            frame = frame.or(Some(in_frames));
        }
        let part = choices.part.as_deref().map(str::trim).filter(|part| !part.is_empty());
        let Bodies { bodies, parts, used_parts } = Bodies::of(points, head, id.is_some(), part)?;
        if frame.is_none() && time.is_none() {
            if let Some(id) = id {
                let cause = format!("there are ids in {}, but no column of frames or times", head.shown(id));
                return Err(TracksError::of_columns(format!("{cause}; choose one; {}", columns_of(head))));
            }
            if head.has_names() && chosen.frame == Choice::Open {
                if bodies.len() == 1 {
                    refuse_unknown_counter(&names, head)?;
                }
                let is_index = INDEX_KEYS.contains(&names[0].key.as_str());
                frame = head.numbers(0).filter(|numbers| is_index && are_frames(numbers)).map(|_| 0);
            }
        }
        Ok(Self {
            frame,
            time,
            seconds_per_unit: seconds_per_unit.or_else(|| names[time?].seconds_per_unit()),
            id,
            arena: if id.is_some() { ARENA.find(Choice::Open, &names, head)? } else { None },
            exclusion: exclusion_in(&names),
            unit: unit_of(&bodies, &units, head)?,
            bodies,
            parts,
            used_parts,
        })
    }

    /// Sentences.
    pub fn understood(&self, head: &Head) -> Vec<String> {
        let body = &self.bodies[0];
        let point = &body.points[0];
        let leading = [("frame", self.frame), ("time", self.time), ("id", self.id)];
        let axes = [("x", Some(point.x)), ("y", Some(point.y)), ("z", point.z)];
        let told = |(what, column): (&str, Option<usize>)| Some(format!("{what} from {}", head.shown(column?)));
        let columns = listed(leading.into_iter().chain(axes).filter_map(told));
        let mut sentences = vec![match (self.bodies.len(), body.points.len()) {
            (1, 1) => format!("Took {columns}."),
            (1, _) => format!("Took {columns}, and so on for the other parts."),
            (fish, _) => format!("Took {columns}, and so on for {fish} fish side by side."),
        }];
        if self.bodies.iter().any(|body| body.points.len() > 1) {
            let parts = listed(self.used_parts.iter().map(|part| quoted(part)));
            sentences.push(format!("A fish is at the mean of those of its parts that were seen: {parts}."));
        }
        sentences
    }
}

/// Rows of one x and y are the frames of one fish only if nothing hints at frames and ids under other names.
fn refuse_unknown_counter(names: &[Name], head: &Head) -> Result<(), TracksError> {
    let is_unknown = |&column: &usize| {
        let Name { key, axis, .. } = &names[column];
        axis.is_none()
            && key != CHOSEN_KEY
            && !INDEX_KEYS.contains(&key.as_str())
            && head.headings[column].individual_and_part.is_none()
    };
    let is_counter =
        |&column: &usize| head.numbers(column).is_some_and(|numbers| counts(&numbers) || are_times(&numbers));
    match (0..names.len()).filter(is_unknown).find(is_counter) {
        Some(column) => Err(TracksError::of_columns(format!(
            "no column is named as a frame, a time or an id, but {} counts like one; choose those columns, \
             or no frame if each row is a frame of one fish",
            head.shown(column)
        ))),
        None => Ok(()),
    }
}

/// R calls a column of row names X when it reads one back, and then writes that beside the real x.
fn r_row_names(head: &Head) -> Option<usize> {
    let place = |name: &str| head.headings.iter().position(|heading| heading.name == name);
    place("X").filter(|&column| {
        place("x").is_some() && place("Y").is_none() && head.numbers(column).is_some_and(|numbers| are_frames(&numbers))
    })
}

/// Shoal's own trajectories list the sharks too, and trackR marks what its user has struck out.
fn exclusion_in(names: &[Name]) -> Option<Exclusion> {
    let column = |key: &str| names.iter().position(|name| name.key == key);
    let sharks = column("particle").and(column("type")).map(|column| Exclusion { column, value: ALL_SHARKS });
    sharks.or(column("ignore").map(|column| Exclusion { column, value: "true" }))
}

fn unit_of(bodies: &[Body], units: &[Option<&str>], head: &Head) -> Result<Option<Unit>, TracksError> {
    let points = bodies.iter().flat_map(|body| &body.points);
    let columns = points.flat_map(|point| [Some(point.x), Some(point.y), point.z]).flatten();
    let mut named = columns.filter_map(|column| Some((column, units[column]?)));
    let Some((first, unit)) = named.next() else { return Ok(None) };
    if let Some((other, _)) = named.find(|&(_, other)| other != unit) {
        let message =
            format!("{} and {} are in different units; convert one of them", head.shown(first), head.shown(other));
        return Err(TracksError::of_columns(message));
    }
    Ok(Unit::named(unit).ok())
}
