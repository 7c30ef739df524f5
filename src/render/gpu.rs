//! Draws a [`Picture`] with three-d, inside egui's own frame.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui_glow::CallbackFn;
use glam::{Mat4, Vec4};
use three_d::core::{
    Blend, Context, CoreError, DepthTest, InstanceBuffer, Program, RenderStates, VertexBuffer, Viewport, WriteMask,
};

use super::meshes::{Mesh, Vertices};
use super::picture::{Instances, Material, Picture};
use crate::scene::Boundary;

thread_local! {
    /// GPU objects are not `Send`, so they cannot travel in the callback.
    static GPU: RefCell<Option<Result<Gpu, CoreError>>> = const { RefCell::new(None) };
}

struct MeshBuffers {
    positions: VertexBuffer<[f32; 4]>,
    details: VertexBuffer<[f32; 4]>,
}

impl MeshBuffers {
    fn new(context: &Context, vertices: &Vertices) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &vertices.positions),
            details: VertexBuffer::new_with_data(context, &vertices.details),
        }
    }
}

struct Gpu {
    context: Context,
    backdrop: Program,
    prop: Program,
    swimmer: Program,
    meshes: BTreeMap<Mesh, MeshBuffers>,
    instances: [InstanceBuffer<[f32; 4]>; 4],
}

/// The shape that draws `picture`, or why this graphics driver cannot.
pub fn callback(picture: Picture) -> Result<egui::PaintCallback, String> {
    if let Some(problem) = GPU.with_borrow(|gpu| gpu.as_ref()?.as_ref().err().map(ToString::to_string)) {
        return Err(problem);
    }
    let rect = picture.lens.rect;
    let draw = CallbackFn::new(move |info, painter| {
        let pixels = info.viewport_in_pixels();
        let viewport = Viewport {
            x: pixels.left_px,
            y: pixels.from_bottom_px,
            width: pixels.width_px as u32,
            height: pixels.height_px as u32,
        };
        GPU.with_borrow_mut(|gpu| {
            if let Ok(gpu) =
                gpu.get_or_insert_with(|| Context::from_gl_context(painter.gl().clone()).and_then(Gpu::new))
            {
                gpu.draw(&picture, viewport);
            }
        });
    });
    Ok(egui::PaintCallback { rect, callback: Arc::new(draw) })
}

/// Frees the GPU's objects while their context still exists.
pub fn release() {
    GPU.take();
}

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../assets/shaders/", $name))
    };
}

impl Gpu {
    fn new(context: Context) -> Result<Self, CoreError> {
        let materials: String = Material::ALL
            .iter()
            .map(|&material| format!("#define {} {}\n", format!("{material:?}").to_uppercase(), material as i32))
            .collect();
        let compile = |vertex: &str, fragment: &str| {
            // A vertex shader has no derivatives, and never calls the code that needs them.
            let for_vertices = format!("{materials}#define fwidth(p) (p)\n{}{vertex}", shader!("water.glsl"));
            Program::from_source(&context, &for_vertices, &format!("{materials}{}{fragment}", shader!("water.glsl")))
        };
        Ok(Self {
            backdrop: compile(shader!("backdrop.vert"), shader!("backdrop.frag"))?,
            prop: compile(shader!("prop.vert"), shader!("prop.frag"))?,
            swimmer: compile(shader!("swimmer.vert"), shader!("swimmer.frag"))?,
            meshes: BTreeMap::from([(Mesh::Square, MeshBuffers::new(&context, &Mesh::Square.vertices()))]),
            instances: std::array::from_fn(|_| InstanceBuffer::new(&context)),
            context,
        })
    }

    fn draw(&mut self, picture: &Picture, viewport: Viewport) {
        [&self.backdrop, &self.prop, &self.swimmer].into_iter().for_each(|program| set_uniforms(program, picture));
        let square = &self.meshes[&Mesh::Square].positions;
        self.backdrop.use_vertex_attribute("position", square);
        self.backdrop.draw_arrays(
            RenderStates { depth_test: DepthTest::Always, ..RenderStates::default() },
            viewport,
            square.vertex_count(),
        );
        for (&(material, mesh), instances) in picture.batches.iter().filter(|(_, instances)| !instances[0].is_empty()) {
            let buffers =
                self.meshes.remove(&mesh).unwrap_or_else(|| MeshBuffers::new(&self.context, &mesh.vertices()));
            self.draw_instances(material, &buffers, instances, viewport);
            self.meshes.insert(mesh, buffers);
        }
        if !picture.sheet.positions.is_empty() {
            let untransformed = [Vec4::X, Vec4::Y, Vec4::Z, Vec4::ONE].map(|row| vec![row.into()]);
            self.draw_instances(
                Material::Plain,
                &MeshBuffers::new(&self.context, &picture.sheet),
                &untransformed,
                viewport,
            );
        }
    }

    fn draw_instances(&mut self, material: Material, mesh: &MeshBuffers, instances: &Instances, viewport: Viewport) {
        let program = if matches!(material, Material::Fish | Material::Shark) { &self.swimmer } else { &self.prop };
        program.use_uniform("material", material as i32);
        program.use_vertex_attribute("position", &mesh.positions);
        program.use_vertex_attribute("detail", &mesh.details);
        let names = ["instance0", "instance1", "instance2", "instance3"];
        for ((name, buffer), values) in
            names.into_iter().zip(&mut self.instances).zip(instances).filter(|(_, values)| !values.is_empty())
        {
            buffer.fill(values);
            program.use_instance_attribute(name, buffer);
        }
        let translucent =
            RenderStates { write_mask: WriteMask::COLOR, blend: Blend::TRANSPARENCY, ..RenderStates::default() };
        let states =
            if matches!(material, Material::Shadow | Material::Plain) { translucent } else { RenderStates::default() };
        program.draw_arrays_instanced(states, viewport, mesh.positions.vertex_count(), instances[0].len() as u32);
    }
}

fn set_uniforms(program: &Program, picture: &Picture) {
    let Picture { lens, stage, .. } = picture;
    let matrix = |matrix: Mat4| three_d::Mat4::from(matrix.to_cols_array_2d());
    let (water, flag) = (stage.water, |on: bool| f32::from(u8::from(on)));
    // Open water has no box, so its depth range travels with the camera.
    let (low, high) = if stage.has_floor() {
        (water.min, water.max)
    } else {
        (water.min.with_z(lens.eye.z - 1e3), water.max.with_z(lens.eye.z + 1e3))
    };
    let fade_distance = match (stage.has_floor(), stage.world.is_flat()) {
        (false, _) => 260.0,
        // A shallow pool needs murkier water to look like water.
        (true, true) => water.size().z * 1.4,
        (true, false) => water.size().length() * 0.95,
    };
    let caustic_size = (stage.world.shortest_side() / 40.0).max(6.0);
    // Single precision cannot keep time for days; once an hour the ripples skip.
    let seconds = (picture.seconds % 3600.0) as f32;
    program.use_uniform_if_required("clip_from_world", matrix(lens.clip_from_world));
    for (name, value) in [
        ("eye", lens.eye.extend(flag(!lens.is_plan))),
        ("view_forward", lens.forward.extend(0.0)),
        ("view_right", lens.right.extend(0.0)),
        ("view_up", lens.up.extend(0.0)),
        ("water_min", low.extend(flag(stage.has_floor()))),
        ("water_max", high.extend(fade_distance)),
        (
            "mood",
            Vec4::new(seconds, flag(picture.is_light), flag(stage.world.boundary == Boundary::Tank), caustic_size),
        ),
    ] {
        program.use_uniform_if_required(name, three_d::Vec4::from(value.to_array()));
    }
}
