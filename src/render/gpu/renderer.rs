//! Draws a picture into whatever framebuffer is bound.

use std::collections::BTreeMap;
use std::sync::Arc;

use three_d::context::Context as GlContext;
use three_d::core::{
    Blend, Context, CoreError, DepthTest, InstanceBuffer, RenderStates, VertexBuffer, Viewport, WriteMask,
};

use super::shaders::Shaders;
use super::uniforms::set_uniforms;
use crate::render::meshes::{Material, Mesh, Vertices};
use crate::render::picture::{Batch, Instances, Picture};

/// The shaders' names for [`Instances::attributes`].
const INSTANCE_ATTRIBUTES: [&str; 4] = ["instance0", "instance1", "instance2", "instance3"];

/// The GPU's objects. It must be dropped while its context still exists.
pub struct Renderer {
    context: Context,
    /// Every mesh that has been drawn so far.
    meshes: BTreeMap<Mesh, MeshBuffers>,
    pipeline: Pipeline,
}

impl Renderer {
    /// Fails if the driver cannot compile the shaders.
    pub fn new(gl: Arc<GlContext>) -> Result<Self, CoreError> {
        let context = Context::from_gl_context(gl)?;
        let pipeline = Pipeline::new(&context)?;
        Ok(Self { context, meshes: BTreeMap::new(), pipeline })
    }

    /// Covers `viewport` of the bound framebuffer, which needs a depth buffer but need not be cleared.
    pub fn draw(&mut self, picture: &Picture, viewport: Viewport) {
        for program in self.pipeline.shaders.all() {
            set_uniforms(program, picture);
        }
        self.pipeline.draw_backdrop(viewport);
        for (&Batch { material, mesh }, instances) in &picture.batches {
            if instances.count() > 0 {
                let buffers =
                    self.meshes.entry(mesh).or_insert_with(|| MeshBuffers::new(&self.context, &mesh.vertices()));
                self.pipeline.draw_instances(material, buffers, instances, viewport);
            }
        }
        if !picture.sheet.is_empty() {
            let buffers = MeshBuffers::new(&self.context, &picture.sheet);
            self.pipeline.draw_instances(Material::Plain, &buffers, &Instances::unchanged(), viewport);
        }
    }
}

/// [`Vertices`] on the GPU.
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

/// What the draw calls share.
struct Pipeline {
    shaders: Shaders,
    /// Two triangles that fill the viewport.
    screen: VertexBuffer<[f32; 4]>,
    /// Filled anew for each call.
    instance_buffers: [InstanceBuffer<[f32; 4]>; 4],
}

impl Pipeline {
    fn new(context: &Context) -> Result<Self, CoreError> {
        Ok(Self {
            shaders: Shaders::compile(context)?,
            screen: VertexBuffer::new_with_data(context, &Mesh::Square.vertices().positions),
            instance_buffers: std::array::from_fn(|_| InstanceBuffer::new(context)),
        })
    }

    /// It lies at the far plane, so it also clears the depth.
    fn draw_backdrop(&self, viewport: Viewport) {
        let program = &self.shaders.backdrop;
        program.use_vertex_attribute("position", &self.screen);
        let states = RenderStates { depth_test: DepthTest::Always, ..RenderStates::default() };
        program.draw_arrays(states, viewport, self.screen.vertex_count());
    }

    fn draw_instances(&mut self, material: Material, mesh: &MeshBuffers, instances: &Instances, viewport: Viewport) {
        let program = self.shaders.for_material(material);
        program.use_uniform("material", material as i32);
        program.use_vertex_attribute("position", &mesh.positions);
        program.use_vertex_attribute("detail", &mesh.details);
        for (index, values) in instances.attributes.iter().enumerate() {
            if !values.is_empty() {
                let buffer = &mut self.instance_buffers[index];
                buffer.fill(values);
                program.use_instance_attribute(INSTANCE_ATTRIBUTES[index], buffer);
            }
        }
        let vertex_count = mesh.positions.vertex_count();
        program.draw_arrays_instanced(render_states(material), viewport, vertex_count, instances.count() as u32);
    }
}

fn render_states(material: Material) -> RenderStates {
    if material.is_translucent() {
        RenderStates { write_mask: WriteMask::COLOR, blend: Blend::TRANSPARENCY, ..RenderStates::default() }
    } else {
        RenderStates::default()
    }
}
