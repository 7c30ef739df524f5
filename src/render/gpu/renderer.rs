//! Draws a picture into whatever framebuffer is bound.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use three_d::context::Context as GlContext;
use three_d::core::{
    Blend, Context, CoreError, Cull, DepthTest, ElementBuffer, InstanceBuffer, Program, RenderStates, VertexBuffer,
    Viewport, WriteMask,
};

use super::shaders::Shader;
use super::textures::Textures;
use super::uniforms::set_uniforms;
use crate::render::meshes::{Material, Mesh, Vertex, Vertices};
use crate::render::picture::{Batch, Instances, Picture, Quality};

/// The shaders' names for [`Instances::attributes`].
const INSTANCE_ATTRIBUTES: [&str; 4] = ["instance0", "instance1", "instance2", "instance3"];

/// The GPU's objects. It must be dropped while its context still exists.
pub struct Renderer {
    /// Every mesh that has been drawn so far.
    meshes: BTreeMap<Mesh, MeshBuffers>,
    pipeline: Pipeline,
}

impl Renderer {
    pub fn new(gl: Arc<GlContext>) -> Result<Self, CoreError> {
        let context = Context::from_gl_context(gl)?;
        let pipeline = Pipeline {
            programs: BTreeMap::new(),
            textures: Textures::new(&context),
            instance_buffers: std::array::from_fn(|_| InstanceBuffer::new(&context)),
            context,
        };
        Ok(Self { meshes: BTreeMap::new(), pipeline })
    }

    /// Covers `viewport` of the bound framebuffer, which needs a depth buffer but need not be cleared. It fails if the
    /// driver cannot compile a shader that the picture needs.
    pub fn draw(&mut self, picture: &Picture, viewport: Viewport) -> Result<(), CoreError> {
        self.pipeline.textures.fill_shade(&picture.shade);
        // It lies at the far plane, so it also clears the depth.
        let backdrop = Pass {
            shader: Shader::of_backdrop(picture),
            material: Material::Plain,
            states: RenderStates { depth_test: DepthTest::Always, ..RenderStates::default() },
            viewport,
        };
        self.draw_kept(picture, &backdrop, Mesh::Square, &Instances::unchanged())?;
        for (&batch, instances) in picture.batches.iter().filter(|(_, instances)| instances.count() > 0) {
            self.draw_kept(picture, &Pass::of(batch, viewport), batch.mesh, instances)?;
        }
        if !picture.sheet.is_empty() {
            let pass = Pass::of(Batch { material: Material::Plain, mesh: Mesh::Square }, viewport);
            let buffers = MeshBuffers::as_listed(&self.pipeline.context, &picture.sheet);
            self.pipeline.draw(picture, &pass, &buffers, &Instances::unchanged())?;
        }
        Ok(())
    }

    fn draw_kept(
        &mut self,
        picture: &Picture,
        pass: &Pass,
        mesh: Mesh,
        instances: &Instances,
    ) -> Result<(), CoreError> {
        let buffers = self
            .meshes
            .entry(mesh)
            .or_insert_with(|| MeshBuffers::welded(&self.pipeline.context, &mesh.vertices_to_draw()));
        self.pipeline.draw(picture, pass, buffers, instances)
    }
}

/// [`Vertices`] on the GPU.
struct MeshBuffers {
    positions: VertexBuffer<[f32; 3]>,
    normals: VertexBuffer<[f32; 3]>,
    paints: VertexBuffer<[f32; 4]>,
    corners: ElementBuffer<u32>,
}

impl MeshBuffers {
    /// Triangles share their vertices, each of which is then shaded once.
    fn welded(context: &Context, mesh: &Vertices) -> Self {
        let mut vertices = Vec::new();
        let mut indices = HashMap::new();
        let mut corners = Vec::new();
        for corner in &mesh.corners {
            let index = *indices.entry(corner.bits()).or_insert(vertices.len());
            if index == vertices.len() {
                vertices.push(*corner);
            }
            corners.push(index as u32);
        }
        Self::new(context, &vertices, &corners)
    }

    fn as_listed(context: &Context, mesh: &Vertices) -> Self {
        Self::new(context, &mesh.corners, &Vec::from_iter(0..mesh.corners.len() as u32))
    }

    fn new(context: &Context, vertices: &[Vertex], corners: &[u32]) -> Self {
        let positions = Vec::from_iter(vertices.iter().map(|vertex| vertex.position.to_array()));
        let normals = Vec::from_iter(vertices.iter().map(|vertex| vertex.normal.to_array()));
        let paints = Vec::from_iter(vertices.iter().map(|vertex| vertex.paint.to_array()));
        Self {
            positions: VertexBuffer::new_with_data(context, &positions),
            normals: VertexBuffer::new_with_data(context, &normals),
            paints: VertexBuffer::new_with_data(context, &paints),
            corners: ElementBuffer::new_with_data(context, corners),
        }
    }

    /// A driver drops the attributes that a program has no use for.
    fn bind_to(&self, program: &Program) {
        for (name, buffer) in [("position", &self.positions), ("mesh_normal", &self.normals)] {
            if program.requires_attribute(name) {
                program.use_vertex_attribute(name, buffer);
            }
        }
        if program.requires_attribute("mesh_paint") {
            program.use_vertex_attribute("mesh_paint", &self.paints);
        }
    }
}

/// How one draw call is made.
struct Pass {
    shader: Shader,
    material: Material,
    states: RenderStates,
    viewport: Viewport,
}

impl Pass {
    fn of(batch: Batch, viewport: Viewport) -> Self {
        let cull = if batch.mesh.hides_its_backs() { Cull::Back } else { Cull::None };
        let opaque = RenderStates { cull, ..RenderStates::default() };
        let states = if batch.material.is_translucent() {
            RenderStates { write_mask: WriteMask::COLOR, blend: Blend::TRANSPARENCY, ..opaque }
        } else {
            opaque
        };
        Self { shader: Shader::of_batch(batch), material: batch.material, states, viewport }
    }
}

/// What the draw calls share.
struct Pipeline {
    context: Context,
    /// Every program that has been needed so far.
    programs: BTreeMap<(Shader, Quality), Program>,
    textures: Textures,
    /// Filled anew for each call.
    instance_buffers: [InstanceBuffer<[f32; 4]>; 4],
}

impl Pipeline {
    fn draw(
        &mut self,
        picture: &Picture,
        pass: &Pass,
        mesh: &MeshBuffers,
        instances: &Instances,
    ) -> Result<(), CoreError> {
        let program = match self.programs.entry((pass.shader, picture.quality)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(pass.shader.compile(&self.context, picture.quality)?),
        };
        set_uniforms(program, picture);
        program.use_uniform_if_required("material", pass.material as i32);
        self.textures.bind_to(program);
        mesh.bind_to(program);
        for ((name, values), buffer) in
            INSTANCE_ATTRIBUTES.into_iter().zip(&instances.attributes).zip(&mut self.instance_buffers)
        {
            if program.requires_attribute(name) {
                buffer.fill(values);
                program.use_instance_attribute(name, buffer);
            }
        }
        program.draw_elements_instanced(pass.states, pass.viewport, &mesh.corners, instances.count() as u32);
        Ok(())
    }
}
