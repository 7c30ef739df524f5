//! What surrounds the panels: menus, the toolbar, the status bar, the dock and notices.

mod dock;
mod help;
mod layout;
mod menu_bar;
mod notices;
mod presenter;
mod status;
mod tabs;
mod theme;
mod toolbar;

pub use dock::Dock;
pub use help::{course_card_ui, gallery_ui, help_sheet_ui};
pub use menu_bar::menu_bar_ui;
pub use notices::Notices;
pub use presenter::presenter_ui;
pub use status::{Troubles, status_bar_ui, summary, tracks_strip_ui};
#[cfg(test)]
pub use tabs::Tabs;
pub use theme::install_theme;
