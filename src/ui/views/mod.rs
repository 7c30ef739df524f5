//! The two views of the scene, and what they share.

mod canvas;
mod canvas_drag;
mod follow;
mod gizmo;
mod legend;
mod paint;
mod tools;
mod viewport;

pub use canvas::Canvas;
pub use legend::rule_name;
pub use tools::place;
pub use viewport::Viewport;

use crate::editor::{Editor, Selection};
use crate::geometry::{Bounds, Sphere};
use crate::render::{Motion, Stage};
use crate::scene::Object;

pub fn motion(editor: &Editor) -> Motion<'_> {
    let (before, blend) = editor.playback.blend();
    Motion { before, now: editor.playback.frame(), blend, held: (editor.document.scene(), &editor.held) }
}

/// The selected objects with their indices; sharks where they swim now.
pub fn selected_objects(editor: &Editor) -> Vec<(usize, Object)> {
    let (motion, document) = (motion(editor), &editor.document);
    document
        .selection
        .objects()
        .iter()
        .filter_map(|&index| Some((index, motion.object_now(document.scene(), index)?)))
        .collect()
}

/// A sphere about the selected objects, or about the selected fish and its zones.
pub fn selection_sphere(editor: &Editor) -> Option<Sphere> {
    if let Selection::Fish(id) = editor.document.selection {
        let (frame, fish) = (editor.playback.frame(), motion(editor).fish_by_id(id)?);
        let kind = &frame.scene.fish_types[frame.locate(id)?.0];
        return Some(Sphere { center: fish.position, radius: kind.model.widest_radius().max(kind.length * 3.0) });
    }
    let stage = Stage::new(&editor.document.scene().world);
    let spheres: Vec<Sphere> =
        selected_objects(editor).iter().map(|(_, object)| stage.bounding_sphere(object)).collect();
    let center = Bounds::around(spheres.iter().map(|sphere| sphere.center)).center();
    Some(Sphere {
        center,
        radius: spheres.iter().map(|sphere| sphere.center.distance(center) + sphere.radius).reduce(f32::max)?,
    })
}
