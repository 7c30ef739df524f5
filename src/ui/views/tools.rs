//! What the tools do, the same in both views.

use egui::{CursorIcon, Pos2, Response, Ui};
use glam::{Vec2, Vec3};

use super::aim;
use super::handling::readout;
use super::shown::Shown;
use crate::editor::{Edit, Placing, Selection, new_things};
use crate::geometry::Placement;
use crate::render::{self, Lens, Picked, overlays};
use crate::scene::{Footprint, KindTag, Object};
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::Tool;
use crate::ui::widgets::with_shape;

/// Adds an object of the kind `tag` at `at`.
pub fn place(cx: &mut Cx<'_>, tag: KindTag, at: Vec2) {
    let object = new_object(cx, tag, at);
    cx.edit(undo_name(&object), Edit::AddObjects(vec![object]));
}

fn new_object(cx: &Cx<'_>, tag: KindTag, at: Vec2) -> Object {
    let object = new_things::object(cx.editor.document.scene(), tag, at, cx.options.rock_radius);
    match cx.options.next_shape {
        Some((shaped_kind, shape)) if shaped_kind == tag => with_shape(&object, shape),
        _ => object,
    }
}

fn undo_name(added: &Object) -> String {
    format!("Add {}", added.descriptor().label)
}

/// The kind that `tool` places, if its footprint is `footprint`.
fn placed_with(tool: Tool, footprint: Footprint) -> Option<KindTag> {
    match tool {
        Tool::Place(tag) if tag.descriptor().footprint == footprint => Some(tag),
        _ => None,
    }
}

/// Whether a drag with `tool` draws a new object.
pub fn draws_lines(tool: Tool) -> bool {
    placed_with(tool, Footprint::Line).is_some()
}

/// Whether clicks with `tool` draw a path.
pub fn draws_trails(tool: Tool) -> bool {
    placed_with(tool, Footprint::Trail).is_some()
}

/// An object that is being drawn with a drag. It has its id from the press, and joins the scene at the first move.
pub struct NewLine {
    from: Vec2,
    object: Object,
}

impl NewLine {
    /// `None` unless the tool draws lines.
    pub fn start(cx: &Cx<'_>, from: Vec2) -> Option<Self> {
        let tag = placed_with(cx.tool, Footprint::Line)?;
        Some(Self { from, object: new_object(cx, tag, from) })
    }

    pub fn stretch(&self, ui: &Ui, cx: &mut Cx<'_>, to: Vec2) {
        let id = self.object.id;
        let transform = self.object.transform.stretched(self.from, aim::line_end(ui, self.from, to));
        readout::line_ui(ui, cx, &transform);
        let is_added = cx.editor.document.scene().object(id).is_some();
        let edit = if is_added {
            Edit::Place(vec![(id, Placing::from(transform))])
        } else {
            Edit::AddObjects(vec![Object { transform, ..self.object.clone() }])
        };
        cx.edit(undo_name(&self.object), edit);
    }
}

/// Acts on a click in a view, and shows under the pointer what a click would do. `view` is the view's own response.
pub fn pointer_ui(ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response) {
    if cx.tool != Tool::Select
        && !view.dragged()
        && let Some(pointer) = view.hover_pos()
    {
        preview_ui(ui, cx, lens, shown, pointer);
    }
    // A click that closes the menu does nothing else.
    if view.clicked()
        && !view.context_menu_opened()
        && let Some(pointer) = view.interact_pointer_pos()
    {
        click(ui, cx, lens, shown, pointer);
    }
}

fn preview_ui(ui: &Ui, cx: &Cx<'_>, lens: &Lens, shown: &Shown<'_>, pointer: Pos2) {
    ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    if placed_with(cx.tool, Footprint::Round).is_some()
        && let Some(at) = aim::floor_under(ui, lens, &shown.stage, pointer)
    {
        let on_floor = Placement::new(at.extend(shown.stage.water.min.z), Vec3::ZERO, Vec3::ONE);
        overlays::dashed_ring(&ui.painter_at(lens.rect), lens, &on_floor, Vec3::ZERO, cx.options.rock_radius);
    }
}

fn click(ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, pointer: Pos2) {
    match cx.tool {
        Tool::Select => {
            let picked = shown.pick(lens, pointer);
            let shift = ui.input(|input| input.modifiers.shift);
            cx.act(Action::Select(selection_after_click(&cx.editor.document.selection, picked, shift)));
        }
        // The pen has its own way with clicks.
        tool if draws_trails(tool) => {}
        Tool::Place(tag) if tag.descriptor().floats && !lens.is_plan => {
            if let Some(point) = aim::water_under(ui, lens, &shown.stage, pointer, None) {
                let mut object = new_object(cx, tag, point.truncate());
                object.transform.position = new_things::at_height_of(&object, point, shown.world());
                cx.edit(undo_name(&object), Edit::AddObjects(vec![object]));
            }
        }
        Tool::Place(tag) => {
            if let Some(at) = aim::floor_under(ui, lens, &shown.stage, pointer) {
                place(cx, tag, at);
            }
        }
        Tool::Erase => {
            if let Some(id) = render::pick_object(lens, &shown.motion, pointer) {
                cx.edit("Erase", Edit::RemoveObjects(vec![id]));
            }
        }
    }
}

fn selection_after_click(selection: &Selection, picked: Option<Picked>, shift: bool) -> Selection {
    match picked {
        Some(Picked::Object(id)) => selection.clicked(id, shift),
        // A near miss must not cost the objects gathered so far.
        _ if shift && !selection.objects().is_empty() => selection.clone(),
        Some(Picked::Fish(id)) => Selection::Fish(id),
        None => Selection::Nothing,
    }
}
