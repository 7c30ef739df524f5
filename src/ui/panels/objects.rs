use egui::{Button, RichText, Ui};

use crate::editor::factory;
use crate::ui::actions::{Action, Cx, Tool};
use crate::ui::commands::Command;
use crate::ui::views::place;
use crate::ui::widgets::{hint_ui, named};

/// The outliner.
pub fn objects_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let (scene, selection) = (cx.editor.document.scene(), &cx.editor.document.selection);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 3.0);
        for tool in [Tool::Rock, Tool::Wall, Tool::Seaweed, Tool::Shark] {
            let name = Command::Use(tool).entry().label;
            if named(ui.button(format!("+{name}")), &format!("Add {}", name.to_lowercase()))
                .on_hover_text("Adds one in open water, and selects it.")
                .clicked()
            {
                place(cx, tool, factory::open_spot(scene));
                cx.act(Action::Run(Command::Use(Tool::Select)));
            }
        }
    });
    if scene.objects.is_empty() {
        return hint_ui(ui, "Nothing is placed yet. Use these buttons, or pick a tool above and click in the view.");
    }
    let row_height = ui.spacing().interact_size.y;
    let mut list = egui::ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(row_height)
        .max_height(ui.available_height() - row_height - 8.0);
    // A selection made elsewhere is scrolled into view once.
    let newest = selection.objects().last().copied();
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<usize>>(ui.id()), newest));
    if let Some(index) = newest.filter(|_| before != newest && !ui.rect_contains_pointer(ui.max_rect())) {
        list = list.vertical_scroll_offset(index.saturating_sub(1) as f32 * (row_height + 1.0));
    }
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (1.0, 0.0);
        list.show_rows(ui, row_height, scene.objects.len(), |ui, rows| {
            for index in rows {
                let (object, is_selected) = (&scene.objects[index], selection.objects().contains(&index));
                let (name, at) = (scene.object_name(index), object.position());
                let row = Button::selectable(is_selected, &name)
                    .right_text(RichText::new(format!("{:.0}, {:.0}", at.x, at.y)).small().weak());
                if named(ui.add_sized([ui.available_width(), row_height], row), &name)
                    .on_hover_text("Click to select; Shift+click to select several.")
                    .clicked()
                {
                    cx.act(Action::Select(
                        selection.clicked(index, ui.input(|input| input.modifiers.shift || input.modifiers.command)),
                    ));
                }
            }
        });
    });
    Command::ClearObjects.plain_button_ui(ui, cx);
}
