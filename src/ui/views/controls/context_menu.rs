//! What a right click offers: for objects, for a fish, or for the water.

use egui::{Button, Response, Ui};
use glam::Vec2;

use crate::editor::Selection;
use crate::render::{Lens, Picked};
use crate::scene::KindTag;
use crate::ui::actions::command_buttons::menu_items_ui;
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::{Command, Tool};
use crate::ui::tab::Tab;
use crate::ui::views::press::Press;
use crate::ui::views::shown::Shown;
use crate::ui::views::{aim, tools};
use crate::ui::widgets::named;

/// What was under the pointer at the last right click.
#[derive(Default)]
pub struct ContextMenu {
    picked: Option<Picked>,
    floor: Option<Vec2>,
}

impl ContextMenu {
    /// `view` is the view's own response. A right click first selects what it is on, unless that is selected.
    pub fn ui(&mut self, ui: &Ui, cx: &mut Cx<'_>, lens: &Lens, shown: &Shown<'_>, view: &Response, press: &Press) {
        // A finger that rests in a pinch would open it, as any long touch does. Once it is not drawn, it is closed.
        if press.is_called_off(cx) || (view.dragged() && !view.secondary_clicked()) {
            return;
        }
        if view.secondary_clicked()
            && let Some(pointer) = view.interact_pointer_pos()
        {
            self.picked = shown.pick(lens, pointer);
            self.floor = aim::floor_under(ui, lens, &shown.stage, pointer);
            match self.picked {
                Some(Picked::Object(id)) if !cx.editor.document.selection.objects().contains(&id) => {
                    cx.act(Action::Select(Selection::of([id])));
                }
                Some(Picked::Fish(id)) => cx.act(Action::Select(Selection::Fish(id))),
                Some(Picked::Object(_)) | None => {}
            }
        }
        view.context_menu(|ui| match self.picked {
            Some(Picked::Fish(_)) => fish_menu_ui(ui, cx),
            _ if !shown.is_editable => menu_items_ui(ui, cx, &[Command::Frame]),
            Some(Picked::Object(_)) => objects_menu_ui(ui, cx),
            None => water_menu_ui(ui, cx, self.floor),
        });
    }
}

/// The menu of the selected objects.
pub fn objects_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu_items_ui(ui, cx, &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Rename, Command::Hide, Command::Lock, Command::Frame]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Delete]);
}

fn fish_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu_items_ui(ui, cx, &[Command::Frame]);
    ui.checkbox(&mut cx.options.follow_fish, "Follow this fish").on_hover_text("Keeps it in the middle of the view.");
    if ui.button("Plot its story").on_hover_text("Shows every step of its life in the Fish tab.").clicked() {
        cx.act(Action::ShowTab(Tab::Fish));
    }
}

/// `floor` is the point that was aimed at, unless the pointer was beside the tank.
fn water_menu_ui(ui: &mut Ui, cx: &mut Cx<'_>, floor: Option<Vec2>) {
    match floor {
        Some(at) => {
            ui.menu_button("Add here", |ui| kinds_ui(ui, cx, at));
            if ui.button("Paste here").on_hover_text(Command::Paste.help()).clicked() {
                cx.act(Action::PasteAt(at));
            }
        }
        None => menu_items_ui(ui, cx, &[Command::Paste]),
    }
    ui.separator();
    menu_items_ui(ui, cx, &[Command::SelectAll, Command::ShowAll, Command::UnlockAll]);
    ui.separator();
    menu_items_ui(ui, cx, &[Command::Frame]);
    ui.menu_button("Look from", |ui| menu_items_ui(ui, cx, &Command::VIEWS));
}

fn kinds_ui(ui: &mut Ui, cx: &mut Cx<'_>, at: Vec2) {
    for &tag in KindTag::ALL {
        let descriptor = tag.descriptor();
        let item = ui.add(Button::new((descriptor.icon, descriptor.label)));
        if named(item, &format!("{} here", descriptor.label)).clicked() {
            tools::place(cx, tag, at);
            cx.act(Action::Run(Command::Use(Tool::Select)));
        }
    }
}
