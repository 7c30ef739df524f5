//! What idtracker.ai says of a recording in the JSON file beside its tracks.

use serde_json::Value;

use super::file::TrackFile;
use crate::format::decode_roughly;

#[derive(Clone, Copy, Debug, Default)]
pub struct Attributes {
    pub frames_per_second: Option<f64>,
    pub body_length: Option<f64>,
}

impl Attributes {
    pub fn read(file: &TrackFile) -> Result<Self, serde_json::Error> {
        // Python writes these words, which JSON does not have.
        let text = decode_roughly(&file.bytes).replace("-Infinity", "null").replace("Infinity", "null");
        let json: Value = serde_json::from_str(&text.replace("NaN", "null"))?;
        let positive = |key: &str| json[key].as_f64().filter(|&value| value > 0.0);
        Ok(Self { frames_per_second: positive("frames_per_second"), body_length: positive("body_length") })
    }
}
