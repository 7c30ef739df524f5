//! One of the engine's fields, sampled on a plane: a colored sheet in the picture, and arrows over it.

use egui::{Color32, Painter, Stroke};
use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::strokes::arrow;
use crate::frame::Rule;
use crate::geometry::{Bounds, unit};
use crate::render::cameras::Lens;
use crate::render::coloring::{ramp, rgb, rule_color};
use crate::render::meshes::Vertex;
use crate::render::picture::Picture;
use crate::sim::Terms;

/// The dark end of the logarithmic scale; its bright end is 1, the push at contact.
pub const WEAKEST_PUSH: f32 = 0.01;
/// Stands in for no push, which has no logarithm.
const NO_PUSH: f32 = 1e-9;

/// The gaps between samples along the longer side of a slice.
const MOST_GAPS: f32 = 120.0;
const AXES: usize = 3;

/// Calm water is tinted faintly. The sheet gains opacity over the first fifth of the scale.
const CALM_OPACITY: f32 = 0.25;
const ADDED_OPACITY: f32 = 0.55;
const OPACITY_STEEPNESS: f32 = 5.0;
/// Of the school's sheet at its strongest pull, which leaves the fish in sight.
const SCHOOL_OPACITY: f32 = 0.42;
/// Where it can, the sheet lies under the fish: in the plan just above the floor, and in a pool just below them.
const LIFT_OFF_FLOOR: f32 = 0.02;
const HEIGHT_IN_POOL: f32 = -0.6;

const SAMPLES_PER_ARROW: usize = 4;
/// Half an arrow's length, as a share of the distance between arrows: the least, and what the top of the scale adds.
const LEAST_HALF_ARROW: f32 = 0.15;
const ADDED_HALF_ARROW: f32 = 0.25;
/// Of the dangers' scale. The school's sheet is never bright.
const BRIGHT_LEVEL: f32 = 0.7;
const DARK_ARROW_ALPHA: u8 = 170;
const LIGHT_ARROW_ALPHA: u8 = 190;
const ARROW_WIDTH: f32 = 1.0;

/// A plane across one axis of the world. It is stored with the settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slice {
    /// 0 for x, 1 for y and 2 for z.
    pub axis: usize,
    /// From 0 at the world's minimum to 1 at its maximum.
    pub share: f32,
}

/// What a map is of. It is stored with the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FieldOf {
    /// Sharks, and the solids and sides within a fish's margin.
    #[default]
    Dangers,
    /// What is in the way of a fish with one heading.
    Way,
    /// The three rules that follow, added up.
    School,
    Repulsion,
    Alignment,
    Attraction,
    /// The pull of goals and paths, and the turn to face a current.
    Guides,
    /// How fast currents carry a fish.
    Currents,
}

impl FieldOf {
    pub const ALL: [Self; 8] = [
        Self::Dangers,
        Self::Way,
        Self::School,
        Self::Repulsion,
        Self::Alignment,
        Self::Attraction,
        Self::Guides,
        Self::Currents,
    ];

    pub fn is_of_school(self) -> bool {
        !self.rules().is_empty()
    }

    /// The school's rules that it shows.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Dangers | Self::Way | Self::Guides | Self::Currents => &[],
            Self::School => &Rule::SOCIAL,
            Self::Repulsion => &[Rule::Repulsion],
            Self::Alignment => &[Rule::Alignment],
            Self::Attraction => &[Rule::Attraction],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub point: Vec3,
    /// `None` inside a solid.
    pub push: Option<Vec3>,
    /// Where the push lies on its map's scale, from 0 to 1.
    level: f32,
    color: Vec4,
}

/// An even grid of samples, from edge to edge of a slice.
pub struct HeatMap {
    columns: usize,
    /// Row by row. A row runs along the axis that follows the slice's.
    pub samples: Vec<Sample>,
    /// Between neighbors along the longer side, in units.
    spacing: f32,
    /// Above this level the sheet is bright, so its arrows are dark.
    bright_level: f32,
}

impl HeatMap {
    /// What `push_at` gives on `slice` of `area`, colored by its strength.
    pub fn sample(push_at: impl Fn(Vec3) -> Option<Vec3>, area: Bounds, slice: Slice) -> Self {
        let mut map = Self { bright_level: BRIGHT_LEVEL, ..Self::calm(area, slice) };
        for sample in &mut map.samples {
            sample.push = push_at(sample.point);
            sample.level = sample.push.map_or(0.0, Self::level);
            sample.color = Self::color(sample);
        }
        map
    }

    /// The pull of `rules`, in their colors, and more opaque where it is stronger.
    pub fn sample_school(
        terms_at: impl Fn(&[Vec3]) -> Vec<Option<Terms>>,
        rules: &[Rule],
        area: Bounds,
        slice: Slice,
    ) -> Self {
        let mut map = Self::calm(area, slice);
        let points: Vec<Vec3> = map.samples.iter().map(|sample| sample.point).collect();
        for (sample, terms) in map.samples.iter_mut().zip(terms_at(&points)) {
            sample.push = terms.map(|terms| rules.iter().map(|&rule| terms[rule]).sum());
            // Where nothing pulls, the clear sheet still has the color that its neighbors blend into.
            let weight = |rule: Rule| terms.map_or(0.0, |terms| terms[rule].length_squared()).max(NO_PUSH);
            let weighted: Vec4 = rules.iter().map(|&rule| rgb(rule_color(rule)).extend(1.0) * weight(rule)).sum();
            sample.color = weighted / weighted.w;
        }
        let strongest = map.strongest().max(WEAKEST_PUSH);
        for sample in &mut map.samples {
            sample.level = sample.push.map_or(0.0, |push| push.length() / strongest);
            sample.color.w = SCHOOL_OPACITY * sample.level.sqrt();
        }
        map
    }

    pub fn strongest(&self) -> f32 {
        self.samples.iter().filter_map(|sample| sample.push).map(Vec3::length).fold(0.0, f32::max)
    }

    /// Whether it has nothing to show.
    pub fn is_calm(&self) -> bool {
        self.strongest() <= WEAKEST_PUSH
    }

    fn calm(area: Bounds, slice: Slice) -> Self {
        let across = slice.axis % AXES;
        let column_axis = (across + 1) % AXES;
        let row_axis = (across + 2) % AXES;
        let size = area.size();
        let spacing = size[column_axis].max(size[row_axis]) / MOST_GAPS;
        let gaps_along = |axis: usize| (size[axis] / spacing).ceil().clamp(1.0, MOST_GAPS) as usize;
        let last_column = gaps_along(column_axis);
        let last_row = gaps_along(row_axis);

        let mut samples = Vec::new();
        for row in 0..=last_row {
            for column in 0..=last_column {
                let mut shares = Vec3::ZERO;
                shares[across] = slice.share;
                shares[column_axis] = column as f32 / last_column as f32;
                shares[row_axis] = row as f32 / last_row as f32;
                // Rounding could put the far edge a hair outside the world.
                let point = (area.min + size * shares).min(area.max);
                samples.push(Sample { point, push: None, level: 0.0, color: Vec4::ZERO });
            }
        }
        Self { columns: last_column + 1, samples, spacing, bright_level: 1.0 }
    }

    /// Where the push of a danger lies on its scale, from 0 to 1.
    pub(in crate::render) fn level(push: Vec3) -> f32 {
        (1.0 - push.length().max(NO_PUSH).ln() / WEAKEST_PUSH.ln()).clamp(0.0, 1.0)
    }

    fn color(sample: &Sample) -> Vec4 {
        // A solid is clear, but has the color of contact, into which the sheet around it blends.
        let &Sample { push: Some(_), level, .. } = sample else { return rgb(ramp(1.0)).extend(0.0) };
        let opacity = CALM_OPACITY + ADDED_OPACITY * (level * OPACITY_STEEPNESS).min(1.0);
        rgb(ramp(level)).extend(opacity)
    }

    pub fn add_to(&self, picture: &mut Picture) {
        let height = sheet_height(picture);
        let vertex_of = |sample: &Sample| {
            let position = sample.point.with_z(height.unwrap_or(sample.point.z));
            Vertex::unlit(position, sample.color)
        };
        let vertices: Vec<Vertex> = self.samples.iter().map(vertex_of).collect();
        let rows = vertices.len() / self.columns;
        picture.sheet.add_grid(self.columns, rows, |column, row| vertices[row * self.columns + column]);
    }

    pub fn paint_arrows(&self, painter: &Painter, lens: &Lens) {
        for row in thinned_for_arrows(self.samples.chunks(self.columns)) {
            for sample in thinned_for_arrows(row.iter()) {
                if let Some(push) = sample.push
                    && push.length() > WEAKEST_PUSH
                {
                    self.paint_arrow(painter, lens, sample, push);
                }
            }
        }
    }

    fn paint_arrow(&self, painter: &Painter, lens: &Lens, sample: &Sample, push: Vec3) {
        let Sample { point, level, .. } = *sample;
        let half_share = LEAST_HALF_ARROW + ADDED_HALF_ARROW * level;
        let half = unit(push) * self.spacing * SAMPLES_PER_ARROW as f32 * half_share;
        let color = if level > self.bright_level {
            Color32::from_black_alpha(DARK_ARROW_ALPHA)
        } else {
            Color32::from_white_alpha(LIGHT_ARROW_ALPHA)
        };
        arrow(painter, lens, point - half, point + half, Stroke::new(ARROW_WIDTH, color));
    }
}

/// `None` if the sheet lies where it was sampled.
fn sheet_height(picture: &Picture) -> Option<f32> {
    if picture.lens.is_plan {
        Some(picture.stage.water.min.z + LIFT_OFF_FLOOR)
    } else if picture.stage.world.is_flat() {
        Some(HEIGHT_IN_POOL)
    } else {
        None
    }
}

/// The middle one of each run of [`SAMPLES_PER_ARROW`].
fn thinned_for_arrows<T>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items.skip(SAMPLES_PER_ARROW / 2).step_by(SAMPLES_PER_ARROW)
}
