//! The Objects panel: a list of what the document has placed, and buttons that add to it.

use egui::{Button, RichText, ScrollArea, Ui};

use crate::editor::{Selection, new_things};
use crate::scene::{KindTag, Object, ObjectId};
use crate::ui::actions::command_buttons::plain_button_ui;
use crate::ui::actions::{Action, Cx};
use crate::ui::commands::{Command, Tool};
use crate::ui::views::place;
use crate::ui::widgets::{hint_ui, named, shorten};

/// Between the buttons that add, and within them.
const ADD_BUTTON_SPACING: f32 = 3.0;
const ROW_SPACING: f32 = 1.0;
const SPACE_BELOW_LIST: f32 = 8.0;
const MOST_NAME_CHARS: usize = 40;

pub fn objects_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let objects = &cx.editor.document.scene().objects;
    ui.horizontal_wrapped(|ui| add_buttons_ui(ui, cx));
    if objects.is_empty() {
        hint_ui(ui, "Nothing is placed yet. Use these buttons, or pick a tool above and click in the view.");
        return;
    }
    list_ui(ui, cx, objects);
    plain_button_ui(ui, cx, Command::ClearObjects);
}

fn add_buttons_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.spacing_mut().item_spacing.x = ADD_BUTTON_SPACING;
    ui.spacing_mut().button_padding.x = ADD_BUTTON_SPACING;
    for &tag in KindTag::ALL {
        let label = tag.descriptor().label;
        let button = named(ui.button(format!("+{label}")), &format!("Add {}", label.to_lowercase()));
        if button.on_hover_text("Adds one in open water, and selects it.").clicked() {
            place(cx, tag, new_things::open_spot(cx.editor.document.scene()));
            cx.act(Action::Run(Command::Use(Tool::Select)));
        }
    }
}

fn list_ui(ui: &mut Ui, cx: &mut Cx<'_>, objects: &[Object]) {
    let row_height = ui.spacing().interact_size.y;
    // The button below the list is a row high.
    let room = ui.available_height() - row_height - SPACE_BELOW_LIST;
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(row_height).max_height(room);
    if let Some(row) = row_to_reveal(ui, objects, &cx.editor.document.selection) {
        list = list.vertical_scroll_offset(row.saturating_sub(1) as f32 * (row_height + ROW_SPACING));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = ROW_SPACING;
        ui.spacing_mut().button_padding.y = 0.0;
        list.show_rows(ui, row_height, objects.len(), |ui, visible_rows| {
            for object in &objects[visible_rows] {
                object_row_ui(ui, cx, object, row_height);
            }
        });
    });
}

/// A selection that was made elsewhere is scrolled into view, once.
fn row_to_reveal(ui: &Ui, objects: &[Object], selection: &Selection) -> Option<usize> {
    let newest = selection.objects().last().copied();
    let newest_before = ui.data(|data| data.get_temp::<Option<ObjectId>>(ui.id())).flatten();
    ui.data_mut(|data| data.insert_temp(ui.id(), newest));
    if newest == newest_before || ui.rect_contains_pointer(ui.max_rect()) {
        return None;
    }
    objects.iter().position(|object| Some(object.id) == newest)
}

fn object_row_ui(ui: &mut Ui, cx: &mut Cx<'_>, object: &Object, height: f32) {
    let selection = &cx.editor.document.selection;
    let title = format!("{} {}", object.descriptor().icon, shorten(&object.name, MOST_NAME_CHARS));
    // Whole numbers have no minus zero.
    let position = object.transform.position.round().as_i64vec3();
    let whereabouts = RichText::new(format!("{}, {}", position.x, position.y)).small().weak();
    let row = Button::selectable(selection.objects().contains(&object.id), title).right_text(whereabouts).truncate();
    let response = named(ui.add_sized([ui.available_width(), height], row), &object.name);
    if response.on_hover_text("Click to select; Shift+click to select several.").clicked() {
        let adds_to_selection = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        cx.act(Action::Select(selection.clicked(object.id, adds_to_selection)));
    }
}
