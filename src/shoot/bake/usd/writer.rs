//! Gathers a bake's frames, and writes them as one layer whose time codes are the frames' numbers.

use std::io::{self, Write};
use std::path::Path;

use super::instancer::Instancer;
use super::names::{Name, quoted, sibling_names};
use super::scenery::{Camerawork, Journey};
use super::shapes::{BINDS_MATERIAL, binding, write_materials, write_mesh};
use super::values::Rotation;
use crate::shoot::bake::contents::{Cast, Finish, GENERATOR, Sample, sun_rotation};
use crate::shoot::bake::pieces::Pieces;

const SUN_INTENSITY: u32 = 3;

pub struct UsdWriter {
    frame_count: u32,
    instancer: Instancer,
    props: Vec<Journey>,
    cameras: Vec<Camerawork>,
}

impl UsdWriter {
    /// Until it is written, what it gathers takes room in `spool_folder`.
    pub fn new(cast: &Cast, spool_folder: &Path) -> Self {
        Self {
            frame_count: 0,
            instancer: Instancer::new(spool_folder),
            props: cast.props.iter().map(|_| Journey::new(spool_folder)).collect(),
            cameras: cast.camera_names.iter().map(|_| Camerawork::new(spool_folder)).collect(),
        }
    }

    pub fn record(&mut self, sample: &Sample) -> io::Result<()> {
        let frame = self.frame_count;
        self.instancer.record(frame, &sample.swimmers)?;
        for (journey, placement) in self.props.iter_mut().zip(&sample.props) {
            journey.record(frame, placement)?;
        }
        for (camera, framing) in self.cameras.iter_mut().zip(&sample.cameras) {
            camera.record(frame, framing)?;
        }
        self.frame_count += 1;
        Ok(())
    }

    pub fn write(self, cast: &Cast, out: &mut Pieces) -> io::Result<()> {
        write_header(cast, self.frame_count.saturating_sub(1), out)?;
        writeln!(out, "def Xform \"Shot\" (displayName = {}; kind = \"assembly\") {{", quoted(&cast.name))?;
        write_materials(out)?;
        write_sun(out)?;
        write_cameras(self.cameras, cast, out)?;
        write_set(self.props, cast, out)?;
        self.instancer.write(&cast.bodies, out)?;
        writeln!(out, "}}")
    }
}

fn write_header(cast: &Cast, last_frame: u32, out: &mut Pieces) -> io::Result<()> {
    let Cast { frames_per_second, meters_per_unit, .. } = cast;
    writeln!(
        out,
        r#"#usda 1.0
(
    doc = "{GENERATOR}"
    defaultPrim = "Shot"
    upAxis = "Z"
    metersPerUnit = {meters_per_unit}
    startTimeCode = 0
    endTimeCode = {last_frame}
    timeCodesPerSecond = {frames_per_second}
    framesPerSecond = {frames_per_second}
)
"#
    )
}

fn write_sun(out: &mut Pieces) -> io::Result<()> {
    let rotation = Rotation(sun_rotation());
    writeln!(
        out,
        r#"    def DistantLight "Sun" {{
        float inputs:intensity = {SUN_INTENSITY}
        bool inputs:normalize = 1
        quatf xformOp:orient = {rotation}
        uniform token[] xformOpOrder = ["xformOp:orient"]
    }}"#
    )
}

fn write_cameras(cameras: Vec<Camerawork>, cast: &Cast, out: &mut Pieces) -> io::Result<()> {
    let names = sibling_names(cast.camera_names.iter().map(String::as_str));
    writeln!(out, "    def Scope \"Cameras\" {{")?;
    for (camera, Name { identifier, display }) in cameras.into_iter().zip(names) {
        writeln!(out, "        def Camera \"{identifier}\" ({display}) {{")?;
        camera.write(cast.sight, out)?;
        writeln!(out, "        }}")?;
    }
    writeln!(out, "    }}")
}

/// Props are instances of shapes, which are a class and so are not drawn themselves.
fn write_set(journeys: Vec<Journey>, cast: &Cast, out: &mut Pieces) -> io::Result<()> {
    let shape_names = sibling_names(cast.shapes.iter().map(|shape| shape.name.as_str()));
    writeln!(out, "    class Scope \"Shapes\" {{")?;
    for (shape, Name { identifier, .. }) in cast.shapes.iter().zip(&shape_names) {
        writeln!(out, "        def Xform \"{identifier}\" {{")?;
        write_mesh(&shape.mesh, "            ", out)?;
        writeln!(out, "        }}")?;
    }
    writeln!(out, "    }}")?;

    let names = sibling_names(cast.props.iter().map(|prop| prop.name.as_str()));
    writeln!(out, "    def Xform \"Set\" ({BINDS_MATERIAL}) {{")?;
    writeln!(out, "        {}", binding(Finish::MATTE))?;
    for ((journey, prop), Name { identifier, display }) in journeys.into_iter().zip(&cast.props).zip(names) {
        let reference = format!("prepend references = </Shot/Shapes/{}>", shape_names[prop.shape].identifier);
        writeln!(out, "        def Xform \"{identifier}\" ({display}; instanceable = true; {reference}) {{")?;
        journey.write(out)?;
        writeln!(out, "        }}")?;
    }
    writeln!(out, "    }}")
}
