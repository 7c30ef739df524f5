//! The attributes of props and cameras through time.

use std::io::{self, Write};
use std::path::Path;

use glam::Vec3;

use super::column::Column;
use super::values::{Rotation, Tuple};
use crate::geometry::Placement;
use crate::scene::Shot;
use crate::shoot::bake::contents::Framing;
use crate::shoot::bake::pieces::Pieces;

/// Of the attributes of a prim in the set or among the cameras.
const INDENT: &str = "            ";
/// That of a full-frame camera, so that focal lengths are the familiar ones.
const FILM_WIDTH_MM: f32 = 36.0;
const FILM_HEIGHT_MM: f32 = FILM_WIDTH_MM / Shot::ASPECT;

/// Where a prim is in each frame.
pub struct Journey {
    latest: Option<Placement>,
    /// A translation, a rotation and a scale.
    columns: [Column; 3],
}

impl Journey {
    pub fn new(spool_folder: &Path) -> Self {
        let declarations = ["float3 xformOp:translate", "quatf xformOp:orient", "float3 xformOp:scale"];
        Self { latest: None, columns: declarations.map(|declaration| Column::new(declaration, spool_folder)) }
    }

    pub fn record(&mut self, frame: u32, placement: &Placement) -> io::Result<()> {
        if self.latest.replace(*placement) == Some(*placement) {
            return Ok(());
        }
        let [translations, rotations, scales] = &mut self.columns;
        translations.record_change(frame, Tuple(placement.position).to_string())?;
        rotations.record_change(frame, Rotation(placement.rotation).to_string())?;
        scales.record_change(frame, Tuple(placement.scale).to_string())
    }

    pub fn write(self, out: &mut Pieces) -> io::Result<()> {
        for column in self.columns {
            column.write(INDENT, out)?;
        }
        writeln!(
            out,
            r#"{INDENT}uniform token[] xformOpOrder = ["xformOp:translate", "xformOp:orient", "xformOp:scale"]"#
        )
    }
}

/// What one camera does.
pub struct Camerawork {
    journey: Journey,
    focal_lengths: Column,
}

impl Camerawork {
    pub fn new(spool_folder: &Path) -> Self {
        Self { journey: Journey::new(spool_folder), focal_lengths: Column::new("float focalLength", spool_folder) }
    }

    pub fn record(&mut self, frame: u32, framing: &Framing) -> io::Result<()> {
        let focal_length_mm = FILM_HEIGHT_MM / 2.0 / (framing.field_of_view_rad / 2.0).tan();
        self.focal_lengths.record_change(frame, focal_length_mm.to_string())?;
        self.journey.record(frame, &Placement { position: framing.eye, rotation: framing.rotation, scale: Vec3::ONE })
    }

    /// It sees from `nearest` to `farthest`.
    pub fn write(self, [nearest, farthest]: [f32; 2], out: &mut Pieces) -> io::Result<()> {
        writeln!(out, "{INDENT}float2 clippingRange = ({nearest}, {farthest})")?;
        writeln!(out, "{INDENT}float horizontalAperture = {FILM_WIDTH_MM}")?;
        writeln!(out, "{INDENT}float verticalAperture = {FILM_HEIGHT_MM}")?;
        self.focal_lengths.write(INDENT, out)?;
        self.journey.write(out)
    }
}
