//! Draws pictures into memory, anti-aliased, without a window.

use three_d::core::{Context, CoreError, Interpolation, RenderTargetMultisample, Texture2D, Viewport, Wrapping, f24};

use super::context::Headless;
use super::renderer::Renderer;
use crate::render::picture::Picture;

const SAMPLES_PER_PIXEL: u32 = 4;
/// A picture of at most this many pixels is drawn twice as wide and high, and then shrunk. Its fish are hardly a pixel
/// thick, and would twinkle.
const MOST_PIXELS_TO_ENLARGE: u32 = 960 * 540;

type Rgba = [u8; 4];

/// Draws on the thread that opened it. The fields are dropped in this order, so the context goes last.
pub struct Offscreen {
    renderer: Renderer,
    samples: RenderTargetMultisample<Rgba, f24>,
    resolved: Texture2D,
    is_enlarged: bool,
    context: Context,
    _headless: Headless,
}

impl Offscreen {
    /// `is_fine` spends more time on a small picture.
    pub fn open([width, height]: [u32; 2], is_fine: bool) -> Result<Self, String> {
        let headless = Headless::open()?;
        let longest = headless.longest_side();
        if width.max(height) > longest {
            return Err(format!("this graphics driver draws at most {longest} pixels a side, not {width}x{height}"));
        }
        let is_enlarged = is_fine && width * height <= MOST_PIXELS_TO_ENLARGE && 2 * width.max(height) <= longest;
        let drawn_size = if is_enlarged { [2 * width, 2 * height] } else { [width, height] };
        Self::in_context(headless, drawn_size, is_enlarged)
            .map_err(|error| format!("this graphics driver cannot draw the scene: {error}"))
    }

    fn in_context(headless: Headless, [width, height]: [u32; 2], is_enlarged: bool) -> Result<Self, CoreError> {
        let context = Context::from_gl_context(headless.gl.clone())?;
        let renderer = Renderer::new(headless.gl.clone())?;
        let sample_count = SAMPLES_PER_PIXEL.min(headless.most_samples());
        let samples = RenderTargetMultisample::new(&context, width, height, sample_count);
        let filter = Interpolation::Nearest;
        let edge = Wrapping::ClampToEdge;
        let resolved = Texture2D::new_empty::<Rgba>(&context, width, height, filter, filter, None, edge, edge);
        Ok(Self { renderer, samples, resolved, is_enlarged, context, _headless: headless })
    }

    /// RGBA, row by row from the top. Its alpha means nothing.
    pub fn draw(&mut self, picture: &Picture) -> Result<Vec<u8>, String> {
        let pixels = self.draw_and_read(picture).map_err(|error| {
            format!("the graphics driver failed, perhaps for lack of memory; try a smaller size ({error})")
        })?;
        let pixels = if self.is_enlarged { halved(&pixels, self.resolved.width() as usize) } else { pixels };
        Ok(pixels.into_flattened())
    }

    fn draw_and_read(&mut self, picture: &Picture) -> Result<Vec<Rgba>, CoreError> {
        let viewport = Viewport::new_at_origo(self.samples.width(), self.samples.height());
        self.samples.write(|| {
            self.renderer.draw(picture, viewport)?;
            self.context.error_check()
        })?;
        let target = self.resolved.as_color_target(None);
        self.samples.resolve_color_to(&target);
        Ok(target.read())
    }
}

/// The mean of every two by two pixels.
fn halved(pixels: &[Rgba], width: usize) -> Vec<Rgba> {
    let mut means = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        for (above, below) in upper.chunks_exact(2).zip(lower.chunks_exact(2)) {
            let four = [above[0], above[1], below[0], below[1]];
            let sum_of = |channel: usize| four.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>();
            means.push(std::array::from_fn(|channel| ((sum_of(channel) + 2) / 4) as u8));
        }
    }
    means
}
