//! Buttons and menu items that run a command.

use egui::{Button, Response, Ui, WidgetInfo, WidgetType};

use super::action::Action;
use super::cx::Cx;
use super::spotlight;
use crate::ui::commands::{Command, shortcut_name};

/// Shows `button`, which runs `command`. Whatever its face, it has the command's own name and help.
pub fn button_ui(ui: &mut Ui, cx: &mut Cx<'_>, command: Command, button: Button<'_>) -> Response {
    let label = command.label(cx.editor);
    let is_enabled = command.is_enabled(cx.editor);
    let help = match shortcut_text(ui, command) {
        Some(keys) => format!("{} ({keys})", command.help()),
        None => command.help().to_owned(),
    };
    let response = ui.add_enabled(is_enabled, button).on_hover_text(&help);
    let response = response.on_disabled_hover_text(format!("{help}\n{}", command.needs()).trim_end());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &label));
    spotlight::report(&response, command.entry().label);
    if response.clicked() {
        cx.act(Action::Run(command));
    }
    response
}

/// A button that shows the command's label.
pub fn plain_button_ui(ui: &mut Ui, cx: &mut Cx<'_>, command: Command) {
    let button = Button::new(command.label(cx.editor));
    button_ui(ui, cx, command, button);
}

/// A button that shows the command's label and its keys.
pub fn menu_item_ui(ui: &mut Ui, cx: &mut Cx<'_>, command: Command) {
    let keys = shortcut_text(ui, command).unwrap_or_default();
    let button = Button::new(command.label(cx.editor)).shortcut_text(keys);
    button_ui(ui, cx, command, button);
}

/// A menu item for each of `commands`.
pub fn menu_items_ui(ui: &mut Ui, cx: &mut Cx<'_>, commands: &[Command]) {
    for &command in commands {
        menu_item_ui(ui, cx, command);
    }
}

fn shortcut_text(ui: &Ui, command: Command) -> Option<String> {
    let shortcut = command.entry().shortcuts.first()?;
    Some(shortcut_name(ui.ctx(), shortcut))
}
