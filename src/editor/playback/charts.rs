//! The traces as lines to plot, and as CSV.

use glam::Vec3;

use super::traces::{FishSample, SchoolSample, Traces};
use crate::analysis::Measures;
use crate::export::table;
use crate::frame::Frame;
use crate::scene::{Color, PALETTE};

/// The names and colors of the lines for x, y and z.
const AXES: [(&str, Color); 3] = [("x", PALETTE[5]), ("y", PALETTE[4]), ("z", PALETTE[0])];
const FROM_ABOVE_COLOR: Color = PALETTE[1];
const FISH_COLUMNS: [&str; 12] = ["frame", "t", "particle", "x", "y", "z", "vx", "vy", "vz", "ax", "ay", "az"];

/// What the Plots tab can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Chart {
    #[default]
    Order,
    Spacing,
    Groups,
    Alive,
    Position,
    Velocity,
    Path,
    VelocityPlane,
    AccelerationPlane,
}

/// One entry of a plot's legend, with its line.
pub struct Series {
    pub name: String,
    pub color: Color,
    pub is_dashed: bool,
    /// Runs of points; no line joins one run to the next.
    pub runs: Vec<Vec<[f64; 2]>>,
}

impl Chart {
    pub const OF_SCHOOLS: [Self; 4] = [Self::Order, Self::Spacing, Self::Groups, Self::Alive];
    pub const OF_A_FISH: [Self; 5] =
        [Self::Position, Self::Velocity, Self::Path, Self::VelocityPlane, Self::AccelerationPlane];

    /// The chart's name and the labels of its two axes.
    pub fn labels(self) -> [&'static str; 3] {
        match self {
            Self::Order => ["Order", "time (s)", "order (0 to 1)"],
            Self::Spacing => ["Spacing", "time (s)", "nearest (u)"],
            Self::Groups => ["Groups", "time (s)", "groups"],
            Self::Alive => ["Alive", "time (s)", "fish alive"],
            Self::Position => ["Position", "time (s)", "position (u)"],
            Self::Velocity => ["Velocity", "time (s)", "velocity (u/s)"],
            Self::Path => ["Path x-y", "x (u)", "y (u)"],
            Self::VelocityPlane => ["Velocity x-y", "vx (u/s)", "vy (u/s)"],
            Self::AccelerationPlane => ["Acceleration x-y", "ax (u/s²)", "ay (u/s²)"],
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Order => "Polarization is 1 when all fish point one way; rotation is 1 when all circle one center.",
            Self::Spacing => "The mean distance from a fish to the nearest one of its type.",
            Self::Groups => "How many separate groups each type has split into.",
            Self::Alive => "How many fish of each type are alive.",
            Self::Position | Self::Velocity => "Each axis of the selected fish against time.",
            Self::Path | Self::VelocityPlane | Self::AccelerationPlane => "The selected fish as seen from above.",
        }
    }

    pub fn is_against_time(self) -> bool {
        !matches!(self, Self::Path | Self::VelocityPlane | Self::AccelerationPlane)
    }

    /// The lines from time `since` to `frame`. `fish` is the selected one.
    pub fn series(self, traces: &Traces, frame: &Frame, fish: Option<u32>, since: f64) -> Vec<Series> {
        let of_fish = fish_samples(traces, frame, fish);
        let of_schools = traces.schools_until(frame.step);
        let window = Window {
            frame,
            fish: &of_fish[of_fish.partition_point(|sample| sample.time < since)..],
            schools: &of_schools[of_schools.partition_point(|sample| sample.time < since)..],
        };
        match self {
            Self::Order => {
                let mut series = window.per_school(" polarization", |measures| Some(measures.polarization));
                for rotation in window.per_school(" rotation", |measures| Some(measures.rotation)) {
                    series.push(Series { is_dashed: true, ..rotation });
                }
                series
            }
            Self::Spacing => window.per_school("", |measures| measures.nearest_neighbor),
            Self::Groups => window.per_school("", |measures| Some(measures.groups as f64)),
            Self::Alive => window.per_school("", |measures| Some(measures.alive as f64)),
            Self::Position => window.per_axis("", |sample| sample.position),
            Self::Velocity => window.per_axis("v", |sample| sample.velocity),
            Self::Path => window.seen_from_above("path", |sample| Some(sample.position)),
            Self::VelocityPlane => window.seen_from_above("velocity", |sample| Some(sample.velocity)),
            Self::AccelerationPlane => window.seen_from_above("acceleration", |sample| sample.acceleration),
        }
    }

    /// Everything that was sampled of this chart's subject, up to `frame`.
    pub fn csv(self, traces: &Traces, frame: &Frame, fish: Option<u32>) -> Vec<u8> {
        if Self::OF_SCHOOLS.contains(&self) {
            schools_csv(traces.schools_until(frame.step), frame)
        } else {
            fish_csv(fish_samples(traces, frame, fish))
        }
    }
}

fn fish_samples<'a>(traces: &'a Traces, frame: &Frame, fish: Option<u32>) -> &'a [FishSample] {
    fish.map_or(&[], |id| traces.fish_until(id, frame.step))
}

/// The samples that a plot spans, and the frame that they lead up to.
struct Window<'a> {
    frame: &'a Frame,
    fish: &'a [FishSample],
    schools: &'a [SchoolSample],
}

impl Window<'_> {
    /// One measure against time, for each fish type. `suffix` follows the type's name.
    fn per_school(&self, suffix: &str, value: fn(&Measures) -> Option<f64>) -> Vec<Series> {
        let mut series = Vec::new();
        for fish_type in &self.frame.scene.fish_types {
            let point = |sample: &SchoolSample| Some([sample.time, value(sample.of_school(fish_type.id)?)?]);
            series.push(Series {
                name: format!("{}{suffix}", fish_type.name),
                color: fish_type.color,
                is_dashed: false,
                runs: vec![self.schools.iter().filter_map(point).collect()],
            });
        }
        series
    }

    /// Each axis of one of the fish's vectors against time. `prefix` goes before the axis' name.
    fn per_axis(&self, prefix: &str, vector: fn(&FishSample) -> Vec3) -> Vec<Series> {
        let mut series = Vec::new();
        for (axis, (name, color)) in AXES.into_iter().enumerate().take(self.frame.scene.world.axes()) {
            let point = |sample: &FishSample| Some([sample.time, vector(sample)[axis].into()]);
            series.push(self.fish_line(format!("{prefix}{name}"), color, point));
        }
        series
    }

    /// The y of one of the fish's vectors against its x.
    fn seen_from_above(&self, name: &str, vector: fn(&FishSample) -> Option<Vec3>) -> Vec<Series> {
        let point = |sample: &FishSample| vector(sample).map(|vector| [vector.x.into(), vector.y.into()]);
        vec![self.fish_line(name.into(), FROM_ABOVE_COLOR, point)]
    }

    fn fish_line(&self, name: String, color: Color, point: impl Fn(&FishSample) -> Option<[f64; 2]>) -> Series {
        let unbroken = self.fish.chunk_by(|_, next| next.is_joined);
        let runs = unbroken.map(|run| run.iter().filter_map(&point).collect()).collect();
        Series { name, color, is_dashed: false, runs }
    }
}

fn schools_csv(samples: &[SchoolSample], frame: &Frame) -> Vec<u8> {
    table::in_memory(table::metrics_header(), |table| {
        for sample in samples {
            for fish_type in &frame.scene.fish_types {
                if let Some(measures) = sample.of_school(fish_type.id) {
                    table.measures_row(sample.step, sample.time, &fish_type.name, measures)?;
                }
            }
        }
        Ok(())
    })
}

fn fish_csv(samples: &[FishSample]) -> Vec<u8> {
    table::in_memory(FISH_COLUMNS, |table| {
        for FishSample { step, time, id, position, velocity, acceleration, .. } in samples {
            table.cells(&[step, time, id])?;
            table.cells(&[&position.x, &position.y, &position.z])?;
            table.cells(&[&velocity.x, &velocity.y, &velocity.z])?;
            match acceleration {
                Some(Vec3 { x, y, z }) => table.row(&[x, y, z])?,
                None => table.row(&[&"", &"", &""])?,
            }
        }
        Ok(())
    })
}
