//! The traces as lines to plot, and as CSV.

use glam::Vec3;

use super::traces::{FishSample, Traces};
use crate::format::table::{self, MEASURE_COLUMNS};
use crate::scene::{Color, PALETTE};
use crate::sim::{Frame, Measures};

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

    /// The lines from time `since` to `frame`.
    pub fn series(self, traces: &Traces, frame: &Frame, fish: Option<u32>, since: f64) -> Vec<Series> {
        let samples = fish.map_or(&[][..], |id| traces.fish_until(id, frame.step));
        let samples = &samples[samples.partition_point(|sample| sample.time < since)..];
        let line = |name: &str, color: Color, point: &dyn Fn(&FishSample) -> Option<[f64; 2]>| {
            let runs = samples.chunk_by(|_, next| next.is_joined).map(|run| run.iter().filter_map(point).collect());
            Series { name: name.into(), color, is_dashed: false, runs: runs.collect() }
        };
        let per_axis = |prefix: &str, vector: fn(&FishSample) -> Vec3| {
            let axes =
                [("x", PALETTE[5]), ("y", PALETTE[4]), ("z", PALETTE[0])].into_iter().take(frame.scene.world.axes());
            let series = axes.enumerate().map(|(axis, (name, color))| {
                line(&format!("{prefix}{name}"), color, &|s| Some([s.time, vector(s)[axis].into()]))
            });
            series.collect()
        };
        let plane = |name: &str, vector: fn(&FishSample) -> Option<Vec3>| {
            vec![line(name, PALETTE[1], &|s| vector(s).map(|v| [v.x.into(), v.y.into()]))]
        };
        let schools = |suffix: &str, is_dashed: bool, value: fn(&Measures) -> Option<f64>| -> Vec<Series> {
            let samples = traces.schools_until(frame.step);
            let samples = &samples[samples.partition_point(|sample| sample.time < since)..];
            let series = frame.schools.iter().zip(&frame.scene.fish_types).map(|(school, kind)| {
                let points =
                    samples.iter().filter_map(|sample| Some([sample.time, value(sample.of_school(school.key)?)?]));
                Series {
                    name: format!("{}{suffix}", kind.name),
                    color: kind.color,
                    is_dashed,
                    runs: vec![points.collect()],
                }
            });
            series.collect()
        };
        match self {
            Self::Order => {
                let polarization = schools(" polarization", false, |m| Some(m.polarization));
                polarization.into_iter().chain(schools(" rotation", true, |m| Some(m.rotation))).collect()
            }
            Self::Spacing => schools("", false, |m| m.nearest_neighbor),
            Self::Groups => schools("", false, |m| Some(m.groups as f64)),
            Self::Alive => schools("", false, |m| Some(m.alive as f64)),
            Self::Position => per_axis("", |s| s.position),
            Self::Velocity => per_axis("v", |s| s.velocity),
            Self::Path => plane("path", |s| Some(s.position)),
            Self::VelocityPlane => plane("velocity", |s| Some(s.velocity)),
            Self::AccelerationPlane => plane("acceleration", |s| s.acceleration),
        }
    }

    /// Everything that was sampled of this chart's subject, up to `frame`.
    pub fn csv(self, traces: &Traces, frame: &Frame, fish: Option<u32>) -> Vec<u8> {
        if Self::OF_SCHOOLS.contains(&self) {
            return table::in_memory(["frame", "t"].iter().chain(&MEASURE_COLUMNS), |table| {
                traces.schools_until(frame.step).iter().try_for_each(|sample| {
                    let types = frame.schools.iter().zip(&frame.scene.fish_types);
                    let mut measured =
                        types.filter_map(|(school, kind)| Some((&kind.name, sample.of_school(school.key)?)));
                    measured
                        .try_for_each(|(name, measures)| table.measures_row(sample.step, sample.time, name, measures))
                })
            });
        }
        table::in_memory(["frame", "t", "particle", "x", "y", "z", "vx", "vy", "vz", "ax", "ay", "az"], |table| {
            fish.map_or(&[][..], |id| traces.fish_until(id, frame.step)).iter().try_for_each(|sample| {
                let (p, v) = (sample.position, sample.velocity);
                let [ax, ay, az] =
                    [0, 1, 2].map(|axis| sample.acceleration.map(|a| a[axis].to_string()).unwrap_or_default());
                table.row(&[&sample.step, &sample.time, &sample.id, &p.x, &p.y, &p.z, &v.x, &v.y, &v.z, &ax, &ay, &az])
            })
        })
    }
}
