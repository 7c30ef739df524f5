//! What helps a new user: the gallery, the tour, the lessons and the list of keys.

mod card;
mod gallery;
mod sheet;

pub use card::course_card_ui;
pub use gallery::gallery_ui;
pub use sheet::help_sheet_ui;
