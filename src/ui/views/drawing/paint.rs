//! Draws the scene and its overlays through a lens.

use std::collections::HashSet;

use egui::{Color32, Label, Painter, Stroke, Ui};
use glam::Vec3;

use super::field::FieldSampler;
use super::legend;
use super::pacer::Pacer;
use super::real_fish::{paint_real_ring, paint_real_trails};
use crate::editor::{Editor, Swimmer, SwimmerCharts, swimmer_color};
use crate::geometry::Bounds;
use crate::render::{self, GHOST_COLOR, Gaits, HeatMap, Lens, Picture, Portion, Quality, color32, overlays};
use crate::scene::ObjectId;
use crate::ui::actions::Cx;
use crate::ui::commands::Tool;
use crate::ui::views::shown::Shown;
use crate::ui::widgets::shorten;

/// The selected fish's trail.
const TRAIL_STEPS: u64 = 120;
const TRAIL_WIDTH: f32 = 1.5;
const TRAIL_ALPHA: u8 = 150;
const MOST_PIN_CHARS: usize = 30;
/// The radius of the pulse about a selected shark, in body lengths.
const PULSE_LENGTHS: f32 = 0.55;

/// The grid keeps to the background until something is being placed or moved.
const IDLE_GRID_STRENGTH: f32 = 0.35;
const BUILDING_GRID_STRENGTH: f32 = 0.85;

/// What a view keeps from one picture to the next.
#[derive(Default)]
pub struct Drawing {
    gaits: Gaits,
    ghost_gaits: Gaits,
    pacer: Pacer,
    field_sampler: FieldSampler,
}

impl Drawing {
    /// What there is time to draw in this frame; `None` for everything.
    pub fn portion(&mut self, ui: &Ui, editor: &Editor) -> Option<Portion> {
        self.pacer.portion(ui.ctx(), editor)
    }

    /// `center` is what the camera looks at.
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, center: Vec3) {
        let in_view = Bounds::around([center]).grown(span(lens, center) / 2.0);
        let field = self.field_sampler.sample(cx, lens, in_view);
        let heat_map = field.as_ref().and_then(|field| field.map.as_deref()).filter(|map| !map.is_calm());
        let mut picture = picture(cx, lens, shown, cx.options.quality_on(ui.ctx().os()), &mut self.gaits);
        if let Some(ghosts) = &shown.ghosts {
            picture.add_ghosts(ghosts, cx.options.color_by, &shown.motion.now.scene.fish_types, &mut self.ghost_gaits);
        }
        if cx.options.grid && !cx.is_bare && !shown.is_filmed {
            let is_building = cx.tool != Tool::Select || !shown.selected.is_empty();
            picture.add_grid(center, if is_building { BUILDING_GRID_STRENGTH } else { IDLE_GRID_STRENGTH });
        }
        scene_ui(ui, cx, shown, picture, heat_map);
        legend::legends_ui(ui, cx, lens, &shown.motion, field.as_ref());
    }
}

/// How much of the world a view's longer side takes in at `center`.
fn span(lens: &Lens, center: Vec3) -> f32 {
    lens.units_per_point(center) * lens.rect.size().max_elem()
}

fn scene_ui(ui: &mut Ui, cx: &Cx<'_>, shown: &Shown<'_>, mut picture: Picture, heat_map: Option<&HeatMap>) {
    let lens = picture.lens;
    let lens = &lens;
    let playback = &cx.editor.playback;
    let selection = &cx.editor.document.selection;
    let painter = ui.painter_at(lens.rect);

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

    if let Some(heat_map) = &heat_map {
        heat_map.paint_arrows(&painter, lens);
    }
    if cx.options.trails {
        paint_trails(&painter, lens, shown, cx.editor);
    }
    if !cx.is_bare {
        paint_sketches(&painter, lens, shown);
    }
    paint_selected_sharks(&painter, lens, shown, playback.seconds());
    if let Some(id) = selection.fish() {
        paint_selected_fish(&painter, lens, shown, cx.editor, id);
    }
    // A name may cover neighbors, but not the arrows.
    paint_pins(&painter, lens, shown, cx.editor);
    if let Some(explanation) = selection.fish().and_then(|id| playback.explanation(id)) {
        overlays::pulls(&painter, lens, &shown.motion, explanation);
    }
}

fn picture(cx: &Cx<'_>, lens: &Lens, shown: &Shown<'_>, quality: Quality, gaits: &mut Gaits) -> Picture {
    let playback = &cx.editor.playback;
    let selected = cx.editor.document.selection.objects();
    let mut picture = Picture::new(*lens, shown.stage, playback.seconds(), cx.options.light_theme, quality);
    picture.add_scenery(&shown.motion, selected);
    let color_by =
        if cx.editor.shows_tracks_alone() { cx.options.color_by.for_real_fish() } else { cx.options.color_by };
    picture.add_swimmers(&shown.motion, color_by, selected, gaits);
    if cx.options.collision_zones {
        picture.add_collision_zones(playback.moment().field.solids(), &shown.motion);
    }
    picture
}

fn paint_trails(painter: &Painter, lens: &Lens, shown: &Shown<'_>, editor: &Editor) {
    match editor.tracks().map(|tracks| &tracks.tape) {
        Some(tape) if editor.shows_tracks_alone() => {
            return paint_real_trails(painter, lens, &shown.motion, tape, color32(tape.fish_type().color));
        }
        Some(tape) if let Some(ghosts) = &shown.ghosts => paint_real_trails(painter, lens, ghosts, tape, GHOST_COLOR),
        _ => {}
    }
    let earlier_frames: Vec<_> = editor.playback.earlier_frames().collect();
    overlays::trails(painter, lens, &shown.motion, &earlier_frames);
}

fn paint_sketches(painter: &Painter, lens: &Lens, shown: &Shown<'_>) {
    let selected: HashSet<ObjectId> = shown.selected.iter().map(|object| object.id).collect();
    for object in shown.motion.objects().filter(|object| !object.hidden) {
        let is_selected = selected.contains(&object.id);
        if (shown.motion.has_sketches || is_selected)
            && let Some(sketch) = shown.motion.sketch(object)
        {
            let badge = overlays::Badge {
                icon: object.descriptor().icon,
                name: &shorten(&object.name, MOST_PIN_CHARS),
                is_selected,
            };
            sketch.paint(painter, lens, shown.world().is_flat(), &badge);
        }
    }
}

fn paint_selected_sharks(painter: &Painter, lens: &Lens, shown: &Shown<'_>, seconds: f64) {
    let selected: HashSet<ObjectId> = shown.selected.iter().map(|object| object.id).collect();
    for shark in shown.motion.sharks().filter(|shark| selected.contains(&shark.object)) {
        overlays::pulse(painter, lens, shark.position, shark.traits.length * PULSE_LENGTHS, seconds);
    }
}

fn paint_selected_fish(painter: &Painter, lens: &Lens, shown: &Shown<'_>, editor: &Editor, id: u32) {
    let motion = &shown.motion;
    // The last entry is of the step that the view is still on its way to.
    let entries = editor.story(Swimmer::Fish(id)).map_or(&[][..], |story| story.until(motion.before.step));
    let recent = &entries[entries.partition_point(|entry| entry.step + TRAIL_STEPS <= motion.before.step)..];
    let stroke = Stroke::new(TRAIL_WIDTH, Color32::from_white_alpha(TRAIL_ALPHA));
    for run in recent.chunk_by(|entry, next| entry.leads_to(next)) {
        overlays::line(painter, lens, run.iter().filter_map(|entry| Some(entry.motion?.position)), stroke);
    }
    if Swimmer::Fish(id).is_real() {
        paint_real_ring(painter, lens, shown.motion_of(Some(id)), id);
    } else if let Some(explanation) = editor.playback.explanation(id) {
        overlays::neighborhood(painter, lens, motion, explanation);
    }
}

/// Once any swimmer is pinned, each that is plotted gets a ring.
fn paint_pins(painter: &Painter, lens: &Lens, shown: &Shown<'_>, editor: &Editor) {
    let motion = &shown.motion;
    if editor.pinned().is_empty() {
        return;
    }
    let mut plates = Vec::new();
    for (place, swimmer) in editor.followed().into_iter().enumerate() {
        let position = match swimmer {
            Swimmer::Fish(id) => shown.motion_of(Some(id)).fish_by_id(id).map(|fish| fish.position),
            Swimmer::Shark(object) => motion.sharks().find(|shark| shark.object == object).map(|shark| shark.position),
        };
        if let Some((position, story)) = position.zip(editor.story(swimmer)) {
            overlays::pin(
                painter,
                lens,
                position,
                color32(swimmer_color(place)),
                &shorten(&SwimmerCharts::name_of(story), MOST_PIN_CHARS),
                &mut plates,
            );
        }
    }
}
