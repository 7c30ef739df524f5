//! The textures that every shader may read.

use three_d::core::{Context, Interpolation, Mipmap, Program, Texture2D, Texture3D, TextureDataType, Wrapping};

use super::patterns;
use crate::render::picture::Shade;

pub struct Textures {
    grain: Texture2D,
    caustics: Texture2D,
    /// Filled anew for each picture that has any.
    shade: Texture3D,
}

impl Textures {
    pub fn new(context: &Context) -> Self {
        let [width, height, depth] = Shade::CELLS.as_uvec3().to_array();
        let smooth = Interpolation::Linear;
        let repeat = Wrapping::Repeat;
        let shade =
            Texture3D::new_empty::<u8>(context, width, height, depth, smooth, smooth, None, repeat, repeat, repeat);
        shade.fill(&vec![0_u8; Shade::CELLS.element_product() as usize]);
        Self { grain: tiling(context, &patterns::grain()), caustics: tiling(context, &patterns::caustics()), shade }
    }

    pub fn fill_shade(&self, shade: &Shade) {
        if !shade.cover.is_empty() {
            self.shade.fill(&shade.cover);
        }
    }

    /// Texture units are shared among programs, so each needs this before it draws.
    pub fn bind_to(&self, program: &Program) {
        for (name, texture) in [("grain_map", &self.grain), ("caustics_map", &self.caustics)] {
            if program.requires_uniform(name) {
                program.use_texture(name, texture);
            }
        }
        if program.requires_uniform("shade_map") {
            program.use_texture_3d("shade_map", &self.shade);
        }
    }
}

fn tiling<T: TextureDataType>(context: &Context, texels: &[T]) -> Texture2D {
    let side = patterns::SIDE as u32;
    let smooth = Interpolation::Linear;
    let repeat = Wrapping::Repeat;
    let texture =
        Texture2D::new_empty::<T>(context, side, side, smooth, smooth, Some(Mipmap::default()), repeat, repeat);
    texture.fill(texels);
    texture
}
