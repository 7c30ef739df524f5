//! Draws the scene and its overlays through a lens.

use egui::{Color32, Painter, Stroke, Ui};
use glam::Vec3;

use super::{legend, motion};
use crate::geometry::{Bounds, Ray};
use crate::render::{self, Banks, HeatMap, Lens, Picture, Scenery, Slice, Stage, overlay};
use crate::scene::Boundary;
use crate::ui::actions::Cx;

const TRAIL_STEPS: usize = 120;

/// `center` is what the camera looks at.
pub fn scene_ui(ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, center: Vec3, banks: &mut Banks) {
    let (editor, painter) = (cx.editor, ui.painter_at(lens.rect));
    let (scene, motion, seconds) = (editor.shown_scene(), motion(editor), editor.playback.seconds());
    let (stage, selected) = (Stage::new(&scene.world), editor.document.selection.objects());
    let span = lens.units_per_point(center) * lens.rect.size().max_elem();

    let mut picture = Picture::new(*lens, stage, seconds, cx.options.light_theme);
    picture.add_scenery(&Scenery { objects: &scene.objects, selected });
    picture.add_swimmers(&motion, cx.options.color_by, selected, banks);
    if cx.options.collision_zones {
        picture.add_collision_zones(motion.now.field.solids(), &motion);
    }
    let heat_map = heat_map(cx, lens, Bounds::around([center]).grown(span / 2.0));
    heat_map.iter().for_each(|heat_map| heat_map.add_to(&mut picture));
    match render::callback(picture) {
        Ok(callback) => drop(painter.add(callback)),
        Err(problem) => {
            drop(ui.put(lens.rect, egui::Label::new(format!("This graphics driver cannot draw the scene: {problem}"))))
        }
    }

    if !stage.has_floor() {
        overlay::motes(&painter, lens, center, span * 0.6);
    }
    heat_map.iter().for_each(|heat_map| heat_map.paint_arrows(&painter, lens));
    if cx.options.trails {
        overlay::trails(&painter, lens, &motion, &editor.playback.earlier_frames().collect::<Vec<_>>());
    }
    for shark in motion.sharks().filter(|shark| selected.contains(&shark.object)) {
        overlay::pulse(&painter, lens, shark.position, shark.traits.length * 0.55, seconds);
    }
    selected_fish(&painter, cx, lens);
    legend::legends_ui(ui, cx, lens);
}

/// In open water the field is shown over `in_view`.
fn heat_map(cx: &Cx<'_>, lens: &Lens, in_view: Bounds) -> Option<HeatMap> {
    let frame = cx.editor.playback.frame();
    let (world, kind) = (&frame.scene.world, cx.options.field_type.min(frame.schools.len().checked_sub(1)?));
    let area = if world.boundary == Boundary::Open {
        Bounds { min: world.flatten(in_view.min), max: world.flatten(in_view.max) }
    } else {
        world.bounds()
    };
    let slice = if lens.is_plan || world.is_flat() {
        Slice { axis: 2, ..cx.options.field_slice }
    } else {
        cx.options.field_slice
    };
    cx.options.force_field.then(|| HeatMap::sample(&frame.field, kind, area, slice))
}

fn selected_fish(painter: &Painter, cx: &Cx<'_>, lens: &Lens) {
    let (playback, motion) = (&cx.editor.playback, motion(cx.editor));
    let Some(id) = cx.editor.document.selection.fish() else { return };
    // The last sample is of the step that the view is still on its way to.
    let samples = playback.traces.fish_until(id, motion.before.step);
    for run in samples[samples.len().saturating_sub(TRAIL_STEPS)..].chunk_by(|_, next| next.is_joined) {
        overlay::line(
            painter,
            lens,
            run.iter().map(|sample| sample.position),
            Stroke::new(1.5_f32, Color32::from_white_alpha(150)),
        );
    }
    if let Some(explanation) = playback.explanation(id) {
        overlay::explanation(painter, lens, &motion, explanation);
    }
}

/// Where `ray` meets the floor. Aimed at the water or the glass, it gives the floor below that.
pub fn floor_point(ray: &Ray, stage: &Stage) -> Option<glam::Vec2> {
    let water = stage.water;
    if !stage.has_floor() || ray.direction.truncate() == glam::Vec2::ZERO {
        return Some(
            if ray.direction.truncate() == glam::Vec2::ZERO { ray.origin } else { ray.at_height(water.min.z)? }
                .truncate(),
        );
    }
    let (a, b) = ((water.min - ray.origin) / ray.direction, (water.max - ray.origin) / ray.direction);
    let (enter, leave) = (a.min(b).max_element().max(0.0), a.max(b).min_element());
    (enter < leave).then(|| ray.at(leave).truncate())
}
