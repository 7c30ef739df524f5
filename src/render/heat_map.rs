//! The engine's avoidance field, sampled on a plane.

use egui::{Color32, Painter, Stroke};
use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::coloring::rgb;
use super::{Lens, Picture, overlay, ramp};
use crate::geometry::{Bounds, unit};
use crate::sim::Field;

/// The dark end of the logarithmic scale; its bright end is 1, the push at contact.
pub const WEAKEST_PUSH: f32 = 0.01;
const SAMPLES: f32 = 120.0;
const SAMPLES_PER_ARROW: usize = 4;

/// A plane across one axis of the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slice {
    pub axis: usize,
    /// From 0 at the world's minimum to 1 at its maximum.
    pub share: f32,
}

pub struct HeatMap {
    columns: usize,
    /// Row by row: each point and the push there, which a solid has none of.
    pub samples: Vec<(Vec3, Option<Vec3>)>,
    spacing: f32,
}

impl HeatMap {
    /// The field that a fish of type `kind` feels on `slice` of `area`.
    pub fn sample(field: &Field, kind: usize, area: Bounds, slice: Slice) -> Self {
        let (across, u, v) = (slice.axis % 3, (slice.axis + 1) % 3, (slice.axis + 2) % 3);
        let spacing = area.size()[u].max(area.size()[v]) / SAMPLES;
        let [columns, rows] = [u, v].map(|axis| (area.size()[axis] / spacing).ceil().clamp(1.0, SAMPLES) as usize + 1);
        let sample = |index: usize| {
            let mut shares = Vec3::ZERO;
            (shares[across], shares[u], shares[v]) = (
                slice.share,
                (index % columns) as f32 / (columns - 1) as f32,
                (index / columns) as f32 / (rows - 1) as f32,
            );
            let point = (area.min + area.size() * shares).min(area.max);
            (point, field.at(kind, point))
        };
        Self { columns, samples: (0..columns * rows).map(sample).collect(), spacing }
    }

    /// Where a push lies on the scale, from 0 to 1.
    fn level(push: Vec3) -> f32 {
        (1.0 - push.length().max(1e-9).ln() / WEAKEST_PUSH.ln()).clamp(0.0, 1.0)
    }

    pub fn add_to(&self, picture: &mut Picture) {
        let color = |push: Option<Vec3>| {
            push.map_or(rgb(ramp(1.0)).extend(0.0), |push| {
                rgb(ramp(Self::level(push))).extend(0.25 + 0.55 * (Self::level(push) * 5.0).min(1.0))
            })
        };
        let colors: Vec<Vec4> = self.samples.iter().map(|&(_, push)| color(push)).collect();
        // Where it can, it lies under the fish.
        let (stage, is_plan) = (picture.stage, picture.lens.is_plan);
        let floor = (is_plan || stage.world.is_flat()).then_some(if is_plan { stage.water.min.z + 0.02 } else { -0.6 });
        picture.sheet.add_grid(self.columns, self.samples.len() / self.columns, |column, row| {
            let (index, point) = (row * self.columns + column, self.samples[row * self.columns + column].0);
            (point.with_z(floor.unwrap_or(point.z)).extend(0.0), colors[index])
        });
    }

    pub fn paint_arrows(&self, painter: &Painter, lens: &Lens) {
        let rows = self.samples.chunks(self.columns).skip(SAMPLES_PER_ARROW / 2).step_by(SAMPLES_PER_ARROW);
        for &(point, push) in rows.flat_map(|row| row.iter().skip(SAMPLES_PER_ARROW / 2).step_by(SAMPLES_PER_ARROW)) {
            if let Some(push) = push.filter(|push| push.length() > WEAKEST_PUSH) {
                let half = unit(push) * self.spacing * SAMPLES_PER_ARROW as f32 * (0.15 + 0.25 * Self::level(push));
                let color = if Self::level(push) > 0.7 {
                    Color32::from_black_alpha(170)
                } else {
                    Color32::from_white_alpha(190)
                };
                overlay::arrow(painter, lens, point - half, point + half, Stroke::new(1.0_f32, color));
            }
        }
    }
}
