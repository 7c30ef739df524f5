//! Lines and marks that are painted over a view, at a constant width on screen, and the heat map.

mod explanation;
mod heat_map;
mod scale_bar;
mod selection;
mod sketches;
mod strokes;
mod trails;

pub use explanation::{neighborhood, pulls, rule_arrows, zone_color};
pub use heat_map::{FieldOf, HeatMap, Slice, WEAKEST_PUSH};
pub use scale_bar::scale_bar;
pub use selection::{GOLD, dashed_ring, pin, pulse};
pub use sketches::{Badge, dashed_line, headed_line, outline};
pub use strokes::line;
pub use trails::{MOST_TRAILS, Wake, trails};
