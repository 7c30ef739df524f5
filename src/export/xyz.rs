//! A trajectory as extended XYZ, which OVITO reads.

use std::io::{self, BufWriter, Write};

use glam::Vec3;

use super::output::{Output, Stream};
use super::particles::{Particle, for_each_particle};
use super::table::FORMULA_STARTS;
use crate::frame::Frame;
use crate::scene::{Boundary, World};

const PROPERTIES: &str = "species:S:1:id:I:1:pos:R:3:velo:R:3";
/// What readers take for quoting, and the escape character itself.
const RESERVED: [char; 4] = ['%', '"', '\'', '\\'];
const COMMENT_START: char = '#';
/// Readers refuse a cell without volume, so that of a flat world is this thick.
const FLAT_CELL_HEIGHT: f32 = 1.0;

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
        write!(out, "Properties={PROPERTIES} Time={:?} Frame={}", frame.time, frame.step)?;
        write_cell(out, &frame.scene.world)?;
        for_each_particle(frame, species, |Particle { id, type_name, position, velocity }| {
            write!(out, "{type_name} {id} {} {} {}", position.x, position.y, position.z)?;
            writeln!(out, " {} {} {}", velocity.x, velocity.y, velocity.z)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Ends the comment line with the world's box, and the axes along which it repeats.
fn write_cell(out: &mut impl Write, world: &World) -> io::Result<()> {
    let bounds = world.bounds();
    let added_height = if world.is_flat() { FLAT_CELL_HEIGHT } else { 0.0 };
    let size = bounds.size() + Vec3::Z * added_height;
    let origin = bounds.min - Vec3::Z * added_height / 2.0;
    let repeats = |axis: usize| if world.boundary == Boundary::Periodic && axis < world.axes() { 'T' } else { 'F' };
    write!(out, " Lattice=\"{:?} 0.0 0.0 0.0 {:?} 0.0 0.0 0.0 {:?}\"", size.x, size.y, size.z)?;
    write!(out, " Origin=\"{:?} {:?} {:?}\"", origin.x, origin.y, origin.z)?;
    writeln!(out, " pbc=\"{} {} {}\"", repeats(0), repeats(1), repeats(2))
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
