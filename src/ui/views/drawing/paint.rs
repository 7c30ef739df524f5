//! Draws the scene and its overlays through a lens.

use std::collections::HashSet;

use egui::{Color32, Label, Painter, Stroke, Ui};
use glam::Vec3;

use super::legend;
use super::pacer::Pacer;
use crate::editor::{Editor, Playback};
use crate::geometry::Bounds;
use crate::render::{self, Banks, HeatMap, Lens, Motion, Picture, Portion, Slice, overlays};
use crate::scene::{Boundary, ObjectId};
use crate::ui::actions::Cx;
use crate::ui::views::shown::Shown;

/// The selected fish's trail.
const TRAIL_STEPS: usize = 120;
const TRAIL_WIDTH: f32 = 1.5;
const TRAIL_ALPHA: u8 = 150;
/// How far motes fill open water, as a share of the view's span.
const MOTES_SHARE: f32 = 0.6;
/// The radius of the pulse about a selected shark, in body lengths.
const PULSE_LENGTHS: f32 = 0.55;
const VERTICAL_AXIS: usize = 2;

/// What a view keeps from one picture to the next.
#[derive(Default)]
pub struct Drawing {
    banks: Banks,
    pacer: Pacer,
}

impl Drawing {
    /// What there is time to draw in this frame; `None` for everything.
    pub fn portion(&mut self, ui: &Ui, editor: &Editor) -> Option<Portion> {
        self.pacer.portion(ui.ctx(), editor)
    }

    /// `center` is what the camera looks at.
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, center: Vec3) {
        scene_ui(ui, cx, lens, shown, center, &mut self.banks);
        legend::legends_ui(ui, cx, lens, &shown.motion);
    }
}

fn scene_ui(ui: &mut Ui, cx: &Cx<'_>, lens: &Lens, shown: &Shown<'_>, center: Vec3, banks: &mut Banks) {
    let playback = &cx.editor.playback;
    let selection = &cx.editor.document.selection;
    let painter = ui.painter_at(lens.rect);
    let span = lens.units_per_point(center) * lens.rect.size().max_elem();
    let heat_map = heat_map(cx, lens, Bounds::around([center]).grown(span / 2.0));

    let mut picture = picture(cx, lens, shown, banks);
    if let Some(heat_map) = &heat_map {
        heat_map.add_to(&mut picture);
    }
    match render::callback(picture) {
        Ok(callback) => {
            painter.add(callback);
        }
        Err(problem) => {
            ui.put(lens.rect, Label::new(format!("This graphics driver cannot draw the scene: {problem}")));
        }
    }

    if !shown.stage.has_floor() {
        overlays::motes(&painter, lens, center, span * MOTES_SHARE);
    }
    if let Some(heat_map) = &heat_map {
        heat_map.paint_arrows(&painter, lens);
    }
    if cx.options.trails {
        let earlier_frames: Vec<_> = playback.earlier_frames().collect();
        overlays::trails(&painter, lens, &shown.motion, &earlier_frames);
    }
    paint_selected_sharks(&painter, lens, shown, playback.seconds());
    if let Some(id) = selection.fish() {
        paint_selected_fish(&painter, lens, &shown.motion, playback, id);
    }
}

fn picture(cx: &Cx<'_>, lens: &Lens, shown: &Shown<'_>, banks: &mut Banks) -> Picture {
    let playback = &cx.editor.playback;
    let selected = cx.editor.document.selection.objects();
    let mut picture = Picture::new(*lens, shown.stage, playback.seconds(), cx.options.light_theme);
    picture.add_scenery(&shown.motion, selected);
    picture.add_swimmers(&shown.motion, cx.options.color_by, selected, banks);
    if cx.options.collision_zones {
        picture.add_collision_zones(playback.moment().field.solids(), &shown.motion);
    }
    picture
}

/// The force field, if it is asked for. In open water it is sampled over `in_view`.
fn heat_map(cx: &Cx<'_>, lens: &Lens, in_view: Bounds) -> Option<HeatMap> {
    if !cx.options.force_field {
        return None;
    }
    let playback = &cx.editor.playback;
    let world = &playback.frame().scene.world;
    let last_type_index = playback.frame().schools.len().checked_sub(1)?;
    let type_index = cx.options.field_type.min(last_type_index);
    let area = if world.boundary == Boundary::Open {
        Bounds { min: world.flatten(in_view.min), max: world.flatten(in_view.max) }
    } else {
        world.bounds()
    };
    let slice = if lens.is_plan || world.is_flat() {
        Slice { axis: VERTICAL_AXIS, ..cx.options.field_slice }
    } else {
        cx.options.field_slice
    };
    Some(HeatMap::sample(&playback.moment().field, type_index, area, slice))
}

fn paint_selected_sharks(painter: &Painter, lens: &Lens, shown: &Shown<'_>, seconds: f64) {
    let selected: HashSet<ObjectId> = shown.selected.iter().map(|object| object.id).collect();
    for shark in shown.motion.sharks().filter(|shark| selected.contains(&shark.object)) {
        overlays::pulse(painter, lens, shark.position, shark.traits.length * PULSE_LENGTHS, seconds);
    }
}

fn paint_selected_fish(painter: &Painter, lens: &Lens, motion: &Motion<'_>, playback: &Playback, id: u32) {
    // The last sample is of the step that the view is still on its way to.
    let samples = playback.traces.fish_until(id, motion.before.step);
    let recent = &samples[samples.len().saturating_sub(TRAIL_STEPS)..];
    let stroke = Stroke::new(TRAIL_WIDTH, Color32::from_white_alpha(TRAIL_ALPHA));
    for run in recent.chunk_by(|_, next| next.is_joined) {
        overlays::line(painter, lens, run.iter().map(|sample| sample.position), stroke);
    }
    if let Some(explanation) = playback.explanation(id) {
        overlays::explanation(painter, lens, motion, explanation);
    }
}
