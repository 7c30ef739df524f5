//! Where trackers put their files.

/// Where to look below a folder, in this order: idtracker.ai's text of a session, the folder itself, and TRex's data.
pub const TRACK_FOLDERS: [&str; 5] = ["trajectories/trajectories_csv", "trajectories_csv", "trajectories", "", "data"];
/// What idtracker.ai writes beside its tracks.
pub const ATTRIBUTES_FILES: [&str; 2] = ["attributes.json", "attributes_tidy.json"];
