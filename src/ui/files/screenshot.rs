//! Part of the window as a PNG.

use std::sync::Arc;

use egui::{ColorImage, Event, InputState, Pos2, Rect, UserData, ViewportCommand, vec2};

use crate::ui::tab::Tab;

/// The menu that asked for a screenshot needs this many frames to close.
const FRAMES_TO_WAIT: u32 = 3;

/// A picture that has been asked for.
pub struct Screenshot {
    /// How the file's name ends.
    pub ending: &'static str,
    /// What it is a picture of.
    pub tab: Tab,
    /// In points.
    rect: Rect,
    frames_waited: u32,
}

impl Screenshot {
    pub fn new(ending: &'static str, tab: Tab, rect: Rect) -> Self {
        Self { ending, tab, rect, frames_waited: 0 }
    }

    /// Call it every frame until it gives the PNG.
    pub fn poll(&mut self, ctx: &egui::Context) -> Option<Result<Vec<u8>, png::EncodingError>> {
        ctx.request_repaint();
        if self.frames_waited == FRAMES_TO_WAIT {
            ctx.send_viewport_cmd(ViewportCommand::Screenshot(UserData::default()));
        }
        self.frames_waited = self.frames_waited.saturating_add(1);
        let window = ctx.input(delivered_image)?;
        let part = crop(&window, self.rect * ctx.pixels_per_point());
        Some(encode(&part))
    }
}

fn delivered_image(input: &InputState) -> Option<Arc<ColorImage>> {
    input.events.iter().find_map(|event| match event {
        Event::Screenshot { image, .. } => Some(image.clone()),
        _ => None,
    })
}

/// As much of `pixels` as lies in `image`.
fn crop(image: &ColorImage, pixels: Rect) -> ColorImage {
    let whole = Rect::from_min_size(Pos2::ZERO, vec2(image.width() as f32, image.height() as f32));
    let inside = Rect::from_two_pos(whole.clamp(pixels.min), whole.clamp(pixels.max));
    image.region(&inside, None)
}

fn encode(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let rgb: Vec<u8> = image.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(bytes)
}
