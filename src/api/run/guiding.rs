//! A program's own hand in a run: a rule that steers the fish, and new places and velocities.

use std::ops::RangeInclusive;

use super::simulation::Simulation;
use crate::api::error::Error;
use crate::format::describe_unknown;
use crate::scene::params::{COORDINATE, DISTANCE, RATE};
use crate::sim::{MAX_PAIRS, Motions, Pair, Say};

/// What a rule of one's own gives for one step: a vector for each of [`Simulation::fish_by_id`].
///
/// Leveling, guides, sharks, surfaces, the turn limit and containment act afterwards. Fish that burst and coast heed the
/// vector only in the steps in which they kick. A flat world ignores z.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Steering<'a> {
    /// Added to the direction that the model wishes for, which has length 1. Zero changes nothing.
    Terms(&'a [[f32; 3]]),
    /// Directions of any length, in place of the model's wish and its noise. Zero holds the course.
    Headings(&'a [[f32; 3]]),
}

impl Simulation {
    /// Who sees whom within `radius`, or within the widest radius of each type's model. In the order of their rows.
    ///
    /// Fish of every type count. A type's field of view and `nearest` apply, and solids that block sight do. A fish sees
    /// neither itself nor one at the very same place. More than 50,000,000 pairs are refused.
    pub fn pairs(&self, radius: Option<f32>) -> Result<Vec<Pair>, Error> {
        if let Some(radius) = radius.filter(|&radius| !DISTANCE.contains(&radius.into())) {
            return Err(Error::invalid(format_args!("the radius must be from 0 to {}, not {radius}", DISTANCE.end())));
        }
        self.0.pairs(radius, MAX_PAIRS).ok_or_else(|| {
            Error::invalid(format_args!(
                "there are more than the limit of {MAX_PAIRS} pairs; use a smaller radius, or set the types' `nearest`"
            ))
        })
    }

    /// [`Self::step`] with a rule of one's own, which the fish of the named `types` obey, or all if that is `None`.
    /// After an error no step was taken.
    pub fn step_with(&mut self, steering: Steering<'_>, types: Option<&[String]>) -> Result<(), Error> {
        let (say, what, rows) = match steering {
            Steering::Terms(rows) => (Say::Term, "steering terms", rows),
            Steering::Headings(rows) => (Say::Heading, "headings", rows),
        };
        check_rows(what, rows, self.0.alive(), "living fish", &COORDINATE)?;
        let scene = self.0.scene().clone();
        let names: Vec<&str> = scene.fish_types.iter().map(|fish_type| fish_type.name.as_str()).collect();
        if let Some(name) = types.into_iter().flatten().find(|name| !names.contains(&name.as_str())) {
            return Err(Error::unknown(describe_unknown("fish type", name, &names)));
        }
        let obeys = |type_index: usize| types.is_none_or(|types| types.iter().any(|name| name == names[type_index]));
        self.0.step_steered(say, rows, obeys);
        Ok(())
    }

    /// Gives each of [`Self::fish_by_id`] a new position, a new velocity or both. After an error nothing has changed.
    ///
    /// A fish that is put in a solid or outside the world goes to free water nearby, and a flat world ignores z. A
    /// velocity sets the heading; a fish that swims steadily takes its own speed again in the next step.
    pub fn set_fish(&mut self, positions: Option<&[[f32; 3]]>, velocities: Option<&[[f32; 3]]>) -> Result<(), Error> {
        let motions = checked(Motions { positions, velocities }, self.0.alive(), "living fish")?;
        self.0.set_fish(motions);
        Ok(())
    }

    /// The same for each of [`Self::sharks`].
    pub fn set_sharks(&mut self, positions: Option<&[[f32; 3]]>, velocities: Option<&[[f32; 3]]>) -> Result<(), Error> {
        let motions = checked(Motions { positions, velocities }, self.0.sharks().len(), "shark")?;
        self.0.set_sharks(motions);
        Ok(())
    }
}

fn checked<'a>(motions: Motions<'a>, count: usize, swimmer: &str) -> Result<Motions<'a>, Error> {
    if let Some(positions) = motions.positions {
        check_rows("positions", positions, count, swimmer, &COORDINATE)?;
    }
    if let Some(velocities) = motions.velocities {
        check_rows("velocities", velocities, count, swimmer, &(-RATE.end()..=*RATE.end()))?;
    }
    Ok(motions)
}

fn check_rows(
    what: &str,
    rows: &[[f32; 3]],
    count: usize,
    swimmer: &str,
    limits: &RangeInclusive<f64>,
) -> Result<(), Error> {
    if rows.len() != count {
        let given = rows.len();
        return Err(Error::invalid(format_args!("{what} need {count} rows, one for each {swimmer}, not {given}")));
    }
    for (index, row) in rows.iter().enumerate() {
        if let Some(value) = row.iter().find(|&&value| !limits.contains(&value.into())) {
            let (low, high) = limits.clone().into_inner();
            return Err(Error::invalid(format_args!(
                "{what} must be numbers from {low} to {high}, but row {index} has {value}"
            )));
        }
    }
    Ok(())
}
