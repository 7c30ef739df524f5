//! Which plots there are.

use std::str::FromStr;

use super::curves;
use super::maps::{self, Map};
use super::row::{DISTANCE, Row};
use crate::analysis::Measure;
use crate::export::table::{self, InMemory};
use crate::figure::{Figure, Page};
use crate::study::compare::comparison::Comparison;

const COLUMNS: [&str; 5] = ["plot", "source", "x", "y", "value"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Plot {
    /// Of every measure.
    #[default]
    Distributions,
    Distribution(Measure),
    Neighbors,
    TurningMap,
    SpeedingMap,
    Order,
    Leaders,
    Following,
}

impl Plot {
    /// Together these show everything once.
    pub const MAIN: [Self; 7] = [
        Self::Distributions,
        Self::Neighbors,
        Self::Order,
        Self::TurningMap,
        Self::SpeedingMap,
        Self::Leaders,
        Self::Following,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MAIN.into_iter().chain(Measure::ALL.map(Self::Distribution))
    }

    /// Its name in flags and tables.
    pub fn key(self) -> &'static str {
        match self {
            Self::Distributions => "distributions",
            Self::Distribution(measure) => measure.key(),
            Self::Neighbors => "neighbors",
            Self::TurningMap => "turning-map",
            Self::SpeedingMap => "speeding-map",
            Self::Order => "order",
            Self::Leaders => "leaders",
            Self::Following => "following",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Distributions => "All distributions",
            Self::Distribution(measure) => measure.label(),
            Self::Neighbors => "Map of neighbors",
            Self::TurningMap => "Turning by neighbor",
            Self::SpeedingMap => "Speeding by neighbor",
            Self::Order => "Polarization and rotation",
            Self::Leaders => "Who leads whom",
            Self::Following => "Front and back",
        }
    }
}

impl FromStr for Plot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plot = Self::all().find(|plot| plot.key().eq_ignore_ascii_case(&text.trim().replace('_', "-")));
        plot.ok_or_else(|| format!("write one of {}", Self::all().map(Self::key).collect::<Vec<_>>().join(", ")))
    }
}

impl Comparison {
    pub fn figure(&self, plot: Plot) -> Figure {
        let figure = match plot {
            Plot::Distributions => curves::distributions(self, &Measure::ALL),
            Plot::Distribution(measure) => curves::distributions(self, &[measure]),
            Plot::Neighbors => Map::Neighbors.figure(self),
            Plot::TurningMap => Map::Turning.figure(self),
            Plot::SpeedingMap => Map::Speeding.figure(self),
            Plot::Order => Map::Order.figure(self),
            Plot::Leaders => maps::leaders(self),
            Plot::Following => curves::following(self),
        };
        Figure { title: format!("{}: {}", self.title(), plot.label()), ..figure }
    }

    /// All of [`Plot::MAIN`] on one page.
    pub fn sheet_svg(&self, page: Page) -> String {
        page.sheet_svg(&self.title(), &Plot::MAIN.map(|plot| self.figure(plot)))
    }

    /// The numbers that `plots` show, one in each row.
    pub fn csv(&self, plots: &[Plot]) -> Vec<u8> {
        table_of(plots.iter().flat_map(|&plot| self.rows(plot)))
    }

    /// The same for one plot and without distances, so that each column has one type.
    pub fn table<T: InMemory>(&self, plot: Plot) -> T {
        table_of(self.rows(plot).into_iter().filter(|row| row.plot != DISTANCE))
    }

    fn rows(&self, plot: Plot) -> Vec<Row> {
        match plot {
            Plot::Distributions => {
                Measure::ALL.into_iter().flat_map(|one| curves::distribution_rows(self, one)).collect()
            }
            Plot::Distribution(measure) => curves::distribution_rows(self, measure),
            Plot::Neighbors => Map::Neighbors.rows(self, plot.key()),
            Plot::TurningMap => Map::Turning.rows(self, plot.key()),
            Plot::SpeedingMap => Map::Speeding.rows(self, plot.key()),
            Plot::Order => Map::Order.rows(self, plot.key()),
            Plot::Leaders => maps::leader_rows(self, plot.key()),
            Plot::Following => curves::following_rows(self, plot.key()),
        }
    }
}

fn table_of<T: InMemory>(rows: impl Iterator<Item = Row>) -> T {
    table::in_memory(COLUMNS, |table| {
        for Row { plot, source, x, y, value } in rows {
            table.row(&[&plot, &source.label().to_lowercase(), &x, &y, &(value as f32)])?;
        }
        Ok(())
    })
}
