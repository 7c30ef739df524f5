//! Lines and marks that are painted over a view, at a constant width on screen.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, vec2};
use glam::Vec3;

use super::{Lens, Motion, color32, rule_color};
use crate::geometry::{Placement, direction_at, jitter, left_of, unit_or};
use crate::scene::Model;
use crate::sim::{Explanation, Frame, Rule, Zone};

pub const GOLD: Color32 = Color32::from_rgb(255, 204, 77);
const MOST_TRAILS: usize = 1000;
const MOST_NEIGHBOR_MARKS: usize = 3000;

/// The points on screen, or none if any is behind the camera.
fn project_all(lens: &Lens, points: impl IntoIterator<Item = Vec3>) -> Vec<Pos2> {
    let near = lens.rect.expand(20_000.0);
    points
        .into_iter()
        .map(|point| lens.project(point).filter(|at| near.contains(*at)))
        .collect::<Option<_>>()
        .unwrap_or_default()
}

pub fn line(painter: &Painter, lens: &Lens, points: impl IntoIterator<Item = Vec3>, stroke: Stroke) {
    painter.add(Shape::line(project_all(lens, points), stroke));
}

pub fn arrow(painter: &Painter, lens: &Lens, from: Vec3, to: Vec3, stroke: Stroke) {
    if let [from, to] = project_all(lens, [from, to])[..] {
        let back = (from - to).normalized() * (2.5 + 2.8 * stroke.width).min(from.distance(to) * 0.6);
        painter.line_segment([from, to + back * 0.8], stroke);
        painter.add(Shape::convex_polygon(
            vec![to, to + back + back.rot90() * 0.45, to + back - back.rot90() * 0.45],
            stroke.color,
            Stroke::NONE,
        ));
    }
}

fn arc(center: Vec3, u: Vec3, v: Vec3, from_rad: f32, to_rad: f32) -> impl Iterator<Item = Vec3> {
    (0..=64)
        .map(move |i| direction_at(from_rad + (to_rad - from_rad) * i as f32 / 64.0))
        .map(move |turn| center + u * turn.x + v * turn.y)
}

/// A dashed circle of `radius` about `center`, both in the space of `placement`.
pub fn dashed_ring(painter: &Painter, lens: &Lens, placement: &Placement, center: Vec3, radius: f32) {
    let ring = arc(center, Vec3::X * radius, Vec3::Y * radius, 0.0, TAU).map(|point| placement.world_from_local(point));
    painter.extend(Shape::dashed_line(&project_all(lens, ring), Stroke::new(1.5_f32, GOLD), 6.0, 5.0));
}

/// The pulsing ring of a selected shark.
pub fn pulse(painter: &Painter, lens: &Lens, center: Vec3, radius: f32, seconds: f64) {
    if let Some(at) = lens.project(center) {
        let (radius, swell) = (radius / lens.units_per_point(center), (seconds * 4.0).sin() as f32);
        painter.circle_stroke(
            at,
            radius * (1.08 + 0.05 * swell),
            Stroke::new(2.0_f32, GOLD.gamma_multiply(0.75 - 0.25 * swell)),
        );
    }
}

pub fn label(painter: &Painter, at: Pos2, anchor: Align2, text: &str, color: Color32) {
    painter.text(at + vec2(1.0, 1.0), anchor, text, FontId::proportional(12.0), Color32::from_black_alpha(200));
    painter.text(at, anchor, text, FontId::proportional(12.0), color);
}

pub fn scale_bar(painter: &Painter, lens: &Lens) {
    let (units_per_point, most) = (lens.units_per_point(Vec3::ZERO), lens.units_per_point(Vec3::ZERO) * 110.0);
    let power = 10.0_f64.powi(most.log10().floor() as i32);
    let length =
        [5.0, 2.0].into_iter().map(|digit| digit * power).find(|&length| length <= most.into()).unwrap_or(power) as f32;
    let (start, width) = (lens.rect.left_bottom() + vec2(18.0, -12.0), length / units_per_point);
    painter.rect_filled(
        egui::Rect::from_min_size(start + vec2(-8.0, -20.0), vec2(width + 16.0, 26.0)),
        4.0,
        Color32::from_black_alpha(130),
    );
    let corners = [vec2(0.0, -5.0), vec2(0.0, 0.0), vec2(width, 0.0), vec2(width, -5.0)];
    painter.add(Shape::line(corners.map(|corner| start + corner).into(), Stroke::new(1.5_f32, Color32::WHITE)));
    label(painter, start + vec2(width / 2.0, -3.0), Align2::CENTER_BOTTOM, &format!("{length} u"), Color32::WHITE);
}

/// Specks that hang in open water, so that a camera that follows a school is seen to move.
pub fn motes(painter: &Painter, lens: &Lens, center: Vec3, span: f32) {
    let span = span.log2().round().exp2();
    for key in 0..220 {
        let offset = (jitter(key) * span - center).rem_euclid(Vec3::splat(2.0 * span)) - span;
        let fade = (1.0 - offset.abs().max_element() / span).min(0.25) * 4.0;
        if let Some(at) = lens.project(center + offset) {
            painter.circle_filled(at, 1.0, Color32::from_white_alpha((60.0 * fade) as u8));
        }
    }
}

/// Fading lines behind the fish; in a large scene, behind an even sample of them.
pub fn trails(painter: &Painter, lens: &Lens, motion: &Motion<'_>, earlier: &[&Frame]) {
    let (scene, stride) = (&motion.now.scene, motion.now.alive().div_ceil(MOST_TRAILS).max(1));
    for (kind, school) in motion.now.schools.iter().enumerate() {
        let past: Vec<_> =
            earlier.iter().map_while(|frame| frame.schools.iter().find(|old| old.key == school.key)).collect();
        let color = color32(scene.fish_types[kind].color);
        for (ordinal, fish) in (0..school.fish.len())
            .step_by(stride)
            .filter_map(|ordinal| Some((ordinal, motion.fish(kind, ordinal as u32)?)))
        {
            let mut from = fish.position;
            for (age, to) in past.iter().map_while(|old| Some((*old.fish.get(ordinal)?)?.position)).enumerate() {
                if let (true, Some(a), Some(b)) =
                    (scene.world.offset(from, to) == to - from, lens.project(from), lens.project(to))
                {
                    painter.line_segment(
                        [a, b],
                        Stroke::new(1.2_f32, color.gamma_multiply(0.55 * (1.0 - age as f32 / past.len() as f32))),
                    );
                }
                from = to;
            }
        }
    }
}

pub fn zone_color(zone: Zone) -> Color32 {
    match zone {
        Zone::TooClose => rule_color(Rule::Repulsion),
        Zone::Aligning => rule_color(Rule::Alignment),
        Zone::Attracting => rule_color(Rule::Attraction),
        Zone::Unseen => Color32::from_gray(150),
    }
}

/// The arrows of a decision: each rule that pulled, with the engine's own term.
pub fn rule_arrows(explanation: &Explanation) -> impl Iterator<Item = (Rule, Vec3)> {
    explanation.decision.terms.by_rule().into_iter().filter(|(_, term)| term.length_squared() > 1e-6)
}

/// One fish's zones, blind cone, neighbors, their center of mass and its rules' arrows.
pub fn explanation(painter: &Painter, lens: &Lens, motion: &Motion<'_>, explanation: &Explanation) {
    let Some(fish) = motion.fish(explanation.kind, explanation.ordinal) else { return };
    let (kind, center) = (&motion.now.scene.fish_types[explanation.kind], fish.position);
    let is_planar = motion.now.scene.world.is_flat();
    // A ball is outlined facing the camera; a flat scene's zones lie in its plane.
    let (right, up) =
        if is_planar { (Vec3::X, Vec3::Y) } else { (unit_or(lens.right, Vec3::X), unit_or(lens.up, Vec3::Y)) };
    let zones = match kind.model {
        Model::Couzin(z) => vec![
            (z.attraction_radius, Zone::Attracting),
            (z.orientation_radius, Zone::Aligning),
            (z.repulsion_radius, Zone::TooClose),
        ],
        Model::Boids(boids) => vec![(boids.view_radius, Zone::Aligning), (kind.model.near_radius(), Zone::TooClose)],
    };
    for (radius, zone) in zones {
        let outline = project_all(lens, arc(center, right * radius, up * radius, 0.0, TAU).skip(1));
        painter.add(Shape::convex_polygon(
            outline,
            zone_color(zone).gamma_multiply(0.09),
            Stroke::new(1.3_f32, zone_color(zone).gamma_multiply(0.85)),
        ));
    }
    blind_cone(painter, lens, center, fish.heading * kind.model.widest_radius(), kind.field_of_view, is_planar);
    for neighbor in explanation.neighbors.iter().take(MOST_NEIGHBOR_MARKS) {
        let position =
            motion.fish(neighbor.kind, neighbor.ordinal).map_or(center + neighbor.offset, |other| other.position);
        if let Some(at) = lens.project(position) {
            painter.circle(at, 2.8, zone_color(neighbor.zone), Stroke::new(0.8_f32, Color32::from_black_alpha(160)));
        }
    }
    if let Some(at) = explanation.center_of_mass().and_then(|offset| lens.project(center + offset)) {
        for stroke in [Stroke::new(4.0_f32, Color32::from_black_alpha(170)), Stroke::new(2.0_f32, Color32::WHITE)] {
            painter
                .extend([vec2(6.0, 0.0), vec2(0.0, 6.0)].map(|arm| Shape::line_segment([at - arm, at + arm], stroke)));
        }
    }
    let unit_length = (kind.model.widest_radius() * 0.55).max(45.0 * lens.units_per_point(center));
    let longest = rule_arrows(explanation).map(|(_, term)| term.length()).fold(1.0, f32::max);
    for (rule, term) in rule_arrows(explanation) {
        let tip = center + term / longest * unit_length;
        arrow(painter, lens, center, tip, Stroke::new(4.2_f32, Color32::from_black_alpha(130)));
        arrow(painter, lens, center, tip, Stroke::new(2.8_f32, rule_color(rule)));
    }
    if let Some(at) = lens.project(center) {
        painter.circle_stroke(
            at,
            (kind.length * 0.6 / lens.units_per_point(center)).max(7.0),
            Stroke::new(1.8_f32, Color32::WHITE),
        );
    }
}

/// `ahead` is the heading, as long as the fish sees.
fn blind_cone(painter: &Painter, lens: &Lens, center: Vec3, ahead: Vec3, field_of_view_deg: f32, is_planar: bool) {
    let (half_view, radius) = (field_of_view_deg.to_radians() / 2.0, ahead.length());
    if half_view >= PI {
        return;
    }
    let aside = if is_planar { left_of(ahead) } else { unit_or(ahead.cross(lens.forward), left_of(ahead)) } * radius;
    let rim = project_all(lens, std::iter::once(center).chain(arc(center, ahead, aside, half_view, TAU - half_view)));
    let mut wedge = egui::Mesh::default();
    rim.iter().for_each(|&point| wedge.colored_vertex(point, Color32::from_black_alpha(85)));
    (2..rim.len() as u32).for_each(|i| wedge.add_triangle(0, i - 1, i));
    painter.add(wedge);
    if !is_planar {
        let (girth, above) = (half_view.sin(), ahead.cross(aside) / radius.max(1e-9));
        let mouth = arc(center + ahead * half_view.cos(), aside * girth, above * girth, 0.0, TAU);
        line(painter, lens, mouth, Stroke::new(1.0_f32, zone_color(Zone::Unseen)));
    }
}
