//! Streams a run to a trajectory file and a metrics file.

use std::io::{self, BufWriter, Write};

use glam::Vec3;

use super::table::{self, MEASURE_COLUMNS, Table};
use crate::sim::{Frame, Simulation};

type Stream = Box<dyn Write + Send>;

/// Somewhere to write, and what to call it in an error.
pub struct Sink {
    pub name: String,
    pub stream: Stream,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write {name}: {cause}")]
pub struct RecordError {
    name: String,
    cause: io::Error,
}

enum Output {
    Csv(Table<Stream>),
    Xyz(BufWriter<Stream>),
    Metrics(Table<Stream>),
}

pub struct Recorder {
    outputs: Vec<(String, Output)>,
}

impl Recorder {
    /// The trajectory is extended XYZ if its name ends in `.xyz`, and CSV otherwise.
    pub fn new(trajectory: Option<Sink>, metrics: Option<Sink>) -> Result<Self, RecordError> {
        let mut outputs = Vec::new();
        if let Some(Sink { name, stream }) = trajectory {
            let output = if name.to_lowercase().ends_with(".xyz") {
                Output::Xyz(BufWriter::new(stream))
            } else {
                let header = ["frame", "t", "particle", "type", "x", "y", "z", "vx", "vy", "vz"];
                Output::Csv(blame(&name, Table::new(stream, header))?)
            };
            outputs.push((name, output));
        }
        if let Some(Sink { name, stream }) = metrics {
            let output =
                Output::Metrics(blame(&name, Table::new(stream, ["frame", "t"].iter().chain(&MEASURE_COLUMNS)))?);
            outputs.push((name, output));
        }
        Ok(Self { outputs })
    }

    pub fn record(&mut self, simulation: &Simulation) -> Result<(), RecordError> {
        self.outputs.iter_mut().try_for_each(|(name, output)| {
            let written = match output {
                Output::Csv(table) => write_csv(table, &simulation.frame(false)),
                Output::Xyz(stream) => write_xyz(stream, &simulation.frame(false)),
                Output::Metrics(table) => write_metrics(table, simulation),
            };
            blame(name, written)
        })
    }

    /// Writes out what is buffered. Dropping does too, but cannot report a failure.
    pub fn finish(mut self) -> Result<(), RecordError> {
        self.outputs.iter_mut().try_for_each(|(name, output)| match output {
            Output::Csv(table) | Output::Metrics(table) => blame(name, table.flush()),
            Output::Xyz(stream) => blame(name, stream.flush()),
        })
    }
}

fn blame<T>(name: &str, result: io::Result<T>) -> Result<T, RecordError> {
    result.map_err(|cause| RecordError { name: name.into(), cause })
}

/// Visits each fish and then each shark with its id, its type's name as `spell` writes it, its position and its velocity.
fn for_each_particle(
    frame: &Frame,
    spell: impl Fn(&str) -> String,
    mut visit: impl FnMut(u32, &str, Vec3, Vec3) -> io::Result<()>,
) -> io::Result<()> {
    for (school, kind) in frame.schools.iter().zip(&frame.scene.fish_types) {
        let name = spell(&kind.name);
        school.living().try_for_each(|(ordinal, fish)| {
            visit(school.ids.id(ordinal), &name, fish.position, fish.heading * fish.speed)
        })?;
    }
    frame.sharks().iter().try_for_each(|shark| visit(shark.id, "shark", shark.position, shark.heading * shark.speed))
}

fn write_csv(table: &mut Table<Stream>, frame: &Frame) -> io::Result<()> {
    let time = frame.time().to_string();
    for_each_particle(
        frame,
        |name| table::text(name).into(),
        |id, name, p, v| table.row(&[&frame.step, &time, &id, &name, &p.x, &p.y, &p.z, &v.x, &v.y, &v.z]),
    )
}

fn write_xyz(out: &mut impl Write, frame: &Frame) -> io::Result<()> {
    writeln!(out, "{}", frame.alive() + frame.sharks().len())?;
    writeln!(out, "Properties=species:S:1:id:I:1:pos:R:3:velo:R:3 Time={:?} Frame={}", frame.time(), frame.step)?;
    for_each_particle(frame, xyz_species, |id, name, p, v| {
        writeln!(out, "{name} {id} {} {} {} {} {} {}", p.x, p.y, p.z, v.x, v.y, v.z)
    })
}

/// XYZ columns end at white space and have no quoting, so such characters are percent-encoded.
fn xyz_species(name: &str) -> String {
    let spell = |(at, c): (usize, char)| {
        if c.is_whitespace() || c.is_control() || "%\"'\\".contains(c) || (at == 0 && "=+-@#".contains(c)) {
            c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect()
        } else {
            c.to_string()
        }
    };
    name.char_indices().map(spell).collect()
}

fn write_metrics(table: &mut Table<Stream>, simulation: &Simulation) -> io::Result<()> {
    let mut measured = simulation.scene().fish_types.iter().zip(simulation.measures());
    measured.try_for_each(|(kind, measures)| {
        table.measures_row(simulation.steps(), simulation.time(), &kind.name, &measures)
    })
}
