//! What floats over a view that fills the window: a caption, and a few controls while the pointer moves.

use egui::{Align2, Area, Button, Context, Frame, Id, Order, RichText, Ui, Vec2, ViewportCommand, vec2};

use crate::platform::HAS_FILES;
use crate::ui::actions::command_buttons::plain_button_ui;
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::Command;

const CONTROLS: &str = "presenter's controls";
const SECONDS_SHOWN: f32 = 3.0;
const CONTROLS_OFFSET: Vec2 = vec2(0.0, -12.0);
/// Clear of a notice.
const CAPTION_OFFSET: Vec2 = vec2(0.0, -108.0);
const CAPTION_SIZE: f32 = 22.0;
const PADDING: i8 = 8;

pub fn presenter_ui(ctx: &Context, cx: &mut Cx<'_>) {
    let floating =
        |name: &str, offset: Vec2| Area::new(Id::new(name)).anchor(Align2::CENTER_BOTTOM, offset).order(Order::Middle);
    let frame = Frame::popup(&ctx.global_style()).inner_margin(PADDING);
    let editor = cx.editor;
    if let Some(explanation) = editor.document.selection.fish().and_then(|id| editor.playback.explanation(id)) {
        let caption = egui::Label::new(RichText::new(&explanation.sentence).size(CAPTION_SIZE).strong()).extend();
        floating("caption", CAPTION_OFFSET).interactable(false).show(ctx, |ui| frame.show(ui, |ui| ui.add(caption)));
    }

    let still_seconds =
        ctx.input(|input| input.pointer.time_since_last_movement().min(input.pointer.time_since_last_click()));
    if still_seconds < SECONDS_SHOWN || is_over_controls(ctx) {
        ctx.request_repaint_after_secs(SECONDS_SHOWN);
        floating(CONTROLS, CONTROLS_OFFSET)
            .show(ctx, |ui| frame.show(ui, |ui| ui.horizontal(|ui| controls_ui(ui, cx))));
    }
}

fn is_over_controls(ctx: &Context) -> bool {
    let layer = ctx.pointer_hover_pos().and_then(|pointer| ctx.layer_id_at(pointer));
    layer.is_some_and(|layer| layer.id == Id::new(CONTROLS))
}

fn controls_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    for command in [Command::Restart, Command::PlayPause, Command::Step] {
        plain_button_ui(ui, cx, command);
    }
    // A browser has its own key for that.
    if HAS_FILES {
        let is_full = ui.input(|input| input.viewport().fullscreen == Some(true));
        let button = ui.add(Button::new("Full screen").selected(is_full));
        if button.on_hover_text("Fills the screen that the window is on.").clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        }
    }
    if ui.button("Show the panels").on_hover_text("So does Esc.").clicked() {
        cx.act(Action::Run(Command::Present));
    }
}
