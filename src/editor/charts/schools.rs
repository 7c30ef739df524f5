//! The measures of each school against time.

use super::strikes::StrikeCharts;
use super::window::{Window, nearest};
use crate::analysis::Measures;
use crate::editor::playback::{Playback, SchoolSample};
use crate::export::table;
use crate::figure::{Axis, Figure, Glyph, Key, Mark, Panel, Ticks, number};
use crate::scene::{Scene, Subject, Unit};

/// With more than this, a tooltip would not fit the window.
const MOST_READINGS: usize = 24;

/// What the Plots tab can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chart {
    #[default]
    Order,
    Spacing,
    Groups,
    Alive,
}

/// One line of each fish type and group.
struct Measure {
    /// It follows the type's name.
    suffix: &'static str,
    glyph: Glyph,
    value: fn(&Measures) -> Option<f64>,
}

impl Chart {
    pub const ALL: [Self; 4] = [Self::Order, Self::Spacing, Self::Groups, Self::Alive];

    pub fn name(self) -> &'static str {
        match self {
            Self::Order => "Order",
            Self::Spacing => "Spacing",
            Self::Groups => "Groups",
            Self::Alive => "Alive",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Order => "Polarization is 1 when all fish point one way; rotation is 1 when all circle one center.",
            Self::Spacing => "The mean distance from a fish to the nearest one of its type.",
            Self::Groups => "How many separate groups each type has split into.",
            Self::Alive => "How many fish of each type are alive.",
        }
    }

    fn axis(self, unit: Unit) -> Axis {
        let axis = match self {
            Self::Order => Axis::new("Order"),
            Self::Spacing => Axis::new(format!("Nearest neighbor ({unit})")),
            Self::Groups => Axis::new("Groups").with_ticks(Ticks::Whole),
            Self::Alive => Axis::new("Fish alive").with_ticks(Ticks::Whole),
        };
        axis.including([0.0, 1.0])
    }

    fn measures(self) -> Vec<Measure> {
        let only = |value| vec![Measure { suffix: "", glyph: Glyph::Line, value }];
        match self {
            Self::Order => vec![
                Measure {
                    suffix: " polarization",
                    glyph: Glyph::Line,
                    value: |of| of.has_order().then_some(of.polarization),
                },
                Measure {
                    suffix: " rotation",
                    glyph: Glyph::DashedLine,
                    value: |of| of.has_order().then_some(of.rotation),
                },
            ],
            Self::Spacing => only(|of| of.nearest_neighbor),
            Self::Groups => only(|of| Some(of.groups as f64)),
            Self::Alive => only(|of| Some(of.alive as f64)),
        }
    }
}

impl Measure {
    fn of(&self, subject: &Subject, sample: &SchoolSample) -> Option<f64> {
        (self.value)(sample.of_school(subject.id)?)
    }
}

/// All that was sampled of the timeline, also ahead of the playhead.
pub struct SchoolCharts<'a> {
    scene: &'a Scene,
    subjects: Vec<Subject>,
    samples: &'a [SchoolSample],
    pub strikes: StrikeCharts<'a>,
}

impl<'a> SchoolCharts<'a> {
    pub fn of(playback: &'a Playback) -> Self {
        let scene = &playback.frame().scene;
        let samples = playback.traces.schools_until(*playback.moment().span.end());
        Self { scene, subjects: scene.subjects(), samples, strikes: StrikeCharts::of(playback) }
    }

    pub fn last_time(&self) -> f64 {
        self.samples.last().map_or(0.0, |sample| sample.time)
    }

    pub fn figure(&self, chart: Chart, window: Window) -> Figure {
        let samples = window.of(self.samples, |sample| sample.time);
        let mut marks = Vec::new();
        let mut legend = Vec::new();
        for subject in &self.subjects {
            for measure in chart.measures() {
                let point = |sample: &SchoolSample| Some([sample.time, measure.of(subject, sample)?]);
                let is_dashed = measure.glyph == Glyph::DashedLine;
                for stretch in samples.split(|sample| point(sample).is_none()).filter(|stretch| !stretch.is_empty()) {
                    let points = stretch.iter().filter_map(point).collect();
                    marks.push(Mark::Line { points, color: subject.color, is_dashed });
                }
                legend.push(Key::new(format!("{}{}", subject.name, measure.suffix), subject.color, measure.glyph));
            }
        }
        self.strikes.add_to(&mut marks, &mut legend, window);
        Figure {
            title: format!("{}: {}", self.scene.name, chart.name()),
            columns: vec![vec![Panel::fitting(window.axis(), chart.axis(self.scene.world.unit), marks)]],
            legend,
            ..Figure::default()
        }
    }

    /// The step at `time`, which may lie between two samples.
    pub fn step_at(&self, time: f64) -> Option<u64> {
        let after = self.samples.partition_point(|sample| sample.time <= time);
        let before = self.samples.get(after.saturating_sub(1))?;
        let Some(next) = self.samples.get(after).filter(|next| next.time > before.time) else {
            return Some(before.step);
        };
        let share = (time - before.time) / (next.time - before.time);
        Some(before.step + (share * (next.step - before.step) as f64).round() as u64)
    }

    /// The values of the sample nearest to `time`, in lines.
    pub fn readings(&self, chart: Chart, window: Window, time: f64) -> Option<String> {
        let sample = &self.samples[nearest(self.samples, |sample| sample.time, time)?];
        let mut lines = vec![format!("{} s, step {}", sample.time, sample.step)];
        lines.extend(self.strikes.readings(window, time));
        for subject in &self.subjects {
            for measure in chart.measures() {
                let reading = match measure.of(subject, sample) {
                    Some(value) if chart.axis(self.scene.world.unit).ticks == Ticks::Whole => value.to_string(),
                    Some(value) => number(value, value.max(1.0)),
                    None => "none".to_owned(),
                };
                lines.push(format!("{}{}: {reading}", subject.name, measure.suffix));
            }
        }
        lines.truncate(MOST_READINGS + 1);
        Some(lines.join("\n"))
    }

    /// `None` if it would have no rows.
    pub fn csv(&self) -> Option<Vec<u8>> {
        let mut has_rows = false;
        let csv = table::in_memory(table::metrics_header(), |table| {
            for sample in self.samples {
                for subject in &self.subjects {
                    if let Some(measures) = sample.of_school(subject.id) {
                        table.measures_row(sample.step, sample.time, &subject.name, measures)?;
                        has_rows = true;
                    }
                }
            }
            Ok(())
        });
        has_rows.then_some(csv)
    }
}
