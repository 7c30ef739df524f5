//! The prompts about links.

use egui::Ui;

use super::controls::{Choice, buttons_ui, field_ui, focused_field_ui};
use super::prompt::{Answer, Copying};
use crate::platform::{self, HAS_FILES};
use crate::ui::widgets::hint_ui;

const SPACE_ABOVE_BASE: f32 = 6.0;

/// The whole link with this fragment: to the page that shows the editor, or on a desktop to `link_base`.
pub fn link_to(fragment: &str, link_base: &str) -> String {
    let address = platform::page_address().unwrap_or_else(|| link_base.to_owned());
    crate::format::link::join(&address, fragment)
}

pub fn open_link_ui(ui: &mut Ui, text: &mut String) -> Option<Answer> {
    ui.label("Paste a link that was copied from Shoal:");
    let entered = focused_field_ui(ui, "Link", text);
    let clicked = buttons_ui(ui, &[Choice::new("Open", Answer::Yes), Choice::CANCEL]);
    clicked.or(entered)
}

/// Changing `link_base` here copies the link again.
pub fn link_ui(ui: &mut Ui, fragment: &str, copying: &Copying, link_base: &mut String) -> Option<Answer> {
    if let Copying::Refused = copying {
        ui.label(
            "This browser does not let Shoal use the clipboard. The link is now in the address bar: copy it there.",
        );
    }
    ui.label("The link holds the whole scene. Whoever opens it sees the same run, from its start.");
    let link = link_to(fragment, link_base);
    field_ui(ui, "Copied link", &mut link.as_str());
    if HAS_FILES {
        ui.add_space(SPACE_ABOVE_BASE);
        ui.label("The address where you host Shoal's web editor:");
        if field_ui(ui, "Base address", link_base).changed() {
            ui.ctx().copy_text(link_to(fragment, link_base));
        }
        hint_ui(ui, "File > Open link opens it on a desktop, whatever the address.");
    }
    buttons_ui(ui, &[Choice::CLOSE])
}
