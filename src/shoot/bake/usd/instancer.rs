//! The swimmers. Each frame lists those that live in it, as a trajectory does.

use std::io::{self, Write};
use std::path::Path;

use glam::Vec3;

use super::column::Column;
use super::names::{Name, sibling_names};
use super::shapes::{BINDS_MATERIAL, binding, write_mesh};
use super::values::{Rotation, Tuple, array, extent};
use crate::geometry::Bounds;
use crate::shoot::bake::contents::{Finish, Shape, Swimmer};
use crate::shoot::bake::pieces::Pieces;

const VELOCITY_DIGITS: i32 = 4;
const LENGTH_DIGITS: i32 = 4;
/// About what a half holds.
const ORIENTATION_DECIMALS: i32 = 3;

pub struct Instancer {
    /// The id and the length of each swimmer of the last frame.
    roll: Option<Vec<(u32, f32)>>,
    extent: Column,
    ids: Column,
    bodies: Column,
    scales: Column,
    positions: Column,
    velocities: Column,
    orientations: Column,
}

impl Instancer {
    pub fn new(spool_folder: &Path) -> Self {
        let column = |declaration| Column::new(declaration, spool_folder);
        Self {
            roll: None,
            extent: column("float3[] extent"),
            ids: column("int64[] ids"),
            bodies: column("int[] protoIndices"),
            scales: column("float3[] scales"),
            positions: column("point3f[] positions"),
            velocities: column("vector3f[] velocities"),
            orientations: column("quath[] orientations"),
        }
    }

    pub fn record(&mut self, frame: u32, swimmers: &[Swimmer]) -> io::Result<()> {
        self.extent.record_change(frame, extent(bounds_of(swimmers)))?;
        self.record_roll(frame, swimmers)?;

        // USD heeds velocities only if they have the same times as the positions.
        let velocities = swimmers.iter().map(|swimmer| Tuple::rounded(swimmer.velocity, VELOCITY_DIGITS));
        let orientations = swimmers.iter().map(|swimmer| Rotation::rounded(swimmer.rotation, ORIENTATION_DECIMALS));
        self.positions.record(frame, &array(swimmers.iter().map(|swimmer| Tuple(swimmer.position))))?;
        self.velocities.record(frame, &array(velocities))?;
        self.orientations.record(frame, &array(orientations))
    }

    /// Who is there, and how large. In most frames that is as before, and not worth spelling out again.
    fn record_roll(&mut self, frame: u32, swimmers: &[Swimmer]) -> io::Result<()> {
        let roll = Some(swimmers.iter().map(|swimmer| (swimmer.id, swimmer.length)).collect());
        if roll == self.roll {
            return Ok(());
        }
        self.roll = roll;
        let scales = swimmers.iter().map(|swimmer| Tuple::rounded(Vec3::splat(swimmer.length), LENGTH_DIGITS));
        self.ids.record_change(frame, array(swimmers.iter().map(|swimmer| swimmer.id)))?;
        self.bodies.record_change(frame, array(swimmers.iter().map(|swimmer| swimmer.body)))?;
        self.scales.record_change(frame, array(scales))
    }

    pub fn write(self, bodies: &[Shape], out: &mut Pieces) -> io::Result<()> {
        if bodies.is_empty() {
            return Ok(());
        }
        let names = sibling_names(bodies.iter().map(|body| body.name.as_str()));
        let paths = names.iter().map(|name| format!("</Shot/Swimmers/Prototypes/{}>", name.identifier));
        writeln!(out, "    def PointInstancer \"Swimmers\" {{")?;
        writeln!(out, "        rel prototypes = {}", array(paths))?;
        write_prototypes(bodies, &names, out)?;
        let Self { extent, ids, bodies, scales, positions, velocities, orientations, .. } = self;
        for column in [extent, ids, bodies, scales, positions, velocities, orientations] {
            column.write("        ", out)?;
        }
        writeln!(out, "    }}")
    }
}

fn bounds_of(swimmers: &[Swimmer]) -> Bounds {
    let Some(longest) = swimmers.iter().map(|swimmer| swimmer.length).reduce(f32::max) else {
        return Bounds { min: Vec3::ZERO, max: Vec3::ZERO };
    };
    Bounds::around(swimmers.iter().map(|swimmer| swimmer.position)).grown(longest)
}

fn write_prototypes(bodies: &[Shape], names: &[Name], out: &mut Pieces) -> io::Result<()> {
    writeln!(out, "        def Scope \"Prototypes\" {{")?;
    for (body, Name { identifier, display }) in bodies.iter().zip(names) {
        writeln!(out, "            def Xform \"{identifier}\" ({display}; {BINDS_MATERIAL}) {{")?;
        writeln!(out, "                {}", binding(Finish::SKIN))?;
        write_mesh(&body.mesh, "                ", out)?;
        writeln!(out, "            }}")?;
    }
    writeln!(out, "        }}")
}
