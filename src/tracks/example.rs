//! A recording to try things on.

use super::reading::TrackFile;

/// Simulated fish, as its name and its first lines say. Those lines also say how it was made.
pub fn example() -> TrackFile {
    TrackFile {
        name: "Simulated tetras.csv".into(),
        bytes: include_bytes!("../../assets/simulated-tetras.csv").to_vec(),
    }
}
