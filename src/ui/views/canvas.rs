//! The 2D canvas: any scene, from above.

use egui::{PointerButton, Sense, Stroke, Ui};
use glam::{Vec2, Vec3};

use super::canvas_drag::{Drag, wall_ends};
use super::follow::Follower;
use super::tools::{self, Navigation};
use super::{paint, selected_objects, selection_sphere};
use crate::geometry::{Bounds, Sphere};
use crate::render::overlay::{self, GOLD};
use crate::render::{Banks, Lens, PlanCamera, Stage};
use crate::scene::Object;
use crate::ui::actions::{Cx, Tool};
use crate::ui::settings::ViewOptions;

#[derive(Default)]
pub struct Canvas {
    /// As of the last frame that showed the canvas.
    pub lens: Option<Lens>,
    /// Decided at the press, since a shark may have swum on by the time that the pointer moves.
    drag: Option<Drag>,
    follower: Follower,
    banks: Banks,
}

impl Canvas {
    /// Shows `focus`, or with none the whole world.
    pub fn frame(&mut self, focus: Option<Sphere>, options: &mut ViewOptions) {
        options.canvas_camera =
            focus.map(|sphere| PlanCamera::framing(Bounds::around([sphere.center]).grown(sphere.radius * 1.5), 1.0));
        self.follower = if focus.is_some() { std::mem::take(&mut self.follower) } else { Follower::default() };
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let stage = Stage::new(&cx.editor.shown_scene().world);
        let whole = PlanCamera::framing(stage.water, rect.aspect_ratio());
        let (mut camera, navigation) = (cx.options.canvas_camera.unwrap_or(whole), Navigation::read(ui, &response));
        camera.pan(rect, navigation.pan);
        if navigation.zoom != 1.0 {
            camera.zoom(rect, navigation.focus, navigation.zoom);
        }
        if let Some(center) = self.follower.follow(cx, Vec2::from(camera.center).extend(0.0)) {
            camera.center = center.truncate().into();
        }
        cx.options.canvas_camera = (camera != whole).then_some(camera);
        let lens = *self.lens.insert(camera.lens(rect, &stage));
        paint::scene_ui(ui, cx, &lens, Vec2::from(camera.center).extend(stage.water.center().z), &mut self.banks);
        overlay::scale_bar(&ui.painter_at(rect), &lens);

        let (pressed_at, is_down) = ui.input(|input| {
            (input.pointer.press_origin().filter(|_| input.pointer.primary_pressed()), input.pointer.primary_down())
        });
        if let Some(pointer) = pressed_at.filter(|_| response.is_pointer_button_down_on()) {
            self.drag = Drag::at(ui, cx, &lens, pointer);
        }
        self.drag.take_if(|_| navigation.is_pinching || cx.drag_is_cancelled);
        match (&self.drag, response.interact_pointer_pos(), response.hover_pos()) {
            (Some(drag), Some(pointer), _)
                if response.dragged_by(PointerButton::Primary) || response.drag_stopped_by(PointerButton::Primary) =>
            {
                drag.update(ui, cx, &lens, pointer);
            }
            (None, _, Some(pointer)) if cx.tool == Tool::Select => {
                Drag::at(ui, cx, &lens, pointer).into_iter().for_each(|drag| ui.ctx().set_cursor_icon(drag.cursor()))
            }
            _ => {}
        }
        self.drag.take_if(|_| !is_down);
        tools::pointer_ui(ui, cx, &lens, &response);
        selection_ui(ui, cx, &lens, response.dragged());
    }
}

fn selection_ui(ui: &mut Ui, cx: &mut Cx<'_>, lens: &Lens, is_dragging: bool) {
    let (painter, world) = (ui.painter_at(lens.rect), cx.editor.document.scene().world);
    let selected = selected_objects(cx.editor);
    for (_, object) in selected.iter().take(200) {
        match object {
            Object::Rock(_) => overlay::dashed_ring(&painter, lens, &object.placement(&world), Vec3::ZERO, 1.0),
            Object::Wall(_) => {
                for at in wall_ends(object).into_iter().filter_map(|end| lens.project(end.extend(0.0))) {
                    painter.circle(at, 5.0, GOLD, Stroke::new(1.0_f32, egui::Color32::BLACK));
                }
            }
            _ => {}
        }
    }
    if let Some(sphere) =
        selection_sphere(cx.editor).filter(|_| !selected.is_empty() && !is_dragging && cx.tool == Tool::Select)
        && let Some(center) = lens.project(sphere.center)
    {
        tools::remove_button_ui(ui, cx, lens, center, sphere.radius / lens.units_per_point(sphere.center) + 22.0);
    }
}
