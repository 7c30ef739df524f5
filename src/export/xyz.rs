//! A trajectory as extended XYZ, which OVITO reads.

use std::io::{self, BufWriter, Write};

use super::output::{Output, Stream};
use super::particles::{Particle, for_each_particle};
use super::table::FORMULA_STARTS;
use crate::frame::Frame;

const PROPERTIES: &str = "species:S:1:id:I:1:pos:R:3:velo:R:3";
/// What readers take for quoting, and the escape character itself.
const RESERVED: [char; 4] = ['%', '"', '\'', '\\'];
const COMMENT_START: char = '#';

pub struct TrajectoryXyz(BufWriter<Stream>);

impl TrajectoryXyz {
    pub fn new(stream: Stream) -> Self {
        Self(BufWriter::new(stream))
    }
}

impl Output for TrajectoryXyz {
    fn write_frame(&mut self, frame: &Frame) -> io::Result<()> {
        let out = &mut self.0;
        writeln!(out, "{}", frame.alive() + frame.sharks.len())?;
        // `{:?}` keeps the decimal point of a whole number.
        writeln!(out, "Properties={PROPERTIES} Time={:?} Frame={}", frame.time, frame.step)?;
        for_each_particle(frame, species, |Particle { id, type_name, position, velocity }| {
            write!(out, "{type_name} {id} {} {} {}", position.x, position.y, position.z)?;
            writeln!(out, " {} {} {}", velocity.x, velocity.y, velocity.z)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// XYZ columns end at white space and have no quoting, so such characters are percent-encoded.
fn species(name: &str) -> String {
    let mut spelled = String::new();
    for (offset, character) in name.char_indices() {
        let breaks_column = character.is_whitespace() || character.is_control() || RESERVED.contains(&character);
        let is_risky_start = offset == 0 && (FORMULA_STARTS.contains(&character) || character == COMMENT_START);
        if breaks_column || is_risky_start {
            for byte in character.to_string().bytes() {
                spelled += &format!("%{byte:02X}");
            }
        } else {
            spelled.push(character);
        }
    }
    spelled
}
