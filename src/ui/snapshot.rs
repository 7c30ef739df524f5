//! Part of the window as a PNG.

use egui::{ColorImage, Event, Rect, ViewportCommand};

/// A picture that has been asked for.
pub struct Snapshot {
    /// How the file's name ends.
    pub ending: &'static str,
    rect: Rect,
    /// The menu that asked for it needs a few frames to close.
    frames_to_wait: u32,
}

impl Snapshot {
    pub fn new(ending: &'static str, rect: Rect) -> Self {
        Self { ending, rect, frames_to_wait: 4 }
    }

    /// Call it every frame until it gives the PNG.
    pub fn poll(&mut self, ctx: &egui::Context) -> Option<Result<Vec<u8>, png::EncodingError>> {
        ctx.request_repaint();
        if self.frames_to_wait == 1 {
            ctx.send_viewport_cmd(ViewportCommand::Screenshot(egui::UserData::default()));
        }
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
        let image = ctx.input(|input| {
            input
                .events
                .iter()
                .find_map(|event| if let Event::Screenshot { image, .. } = event { Some(image.clone()) } else { None })
        })?;
        let whole = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(image.width() as f32, image.height() as f32));
        let pixels = self.rect * ctx.pixels_per_point();
        Some(encode(&image.region(&Rect::from_two_pos(whole.clamp(pixels.min), whole.clamp(pixels.max)), None)))
    }
}

fn encode(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &image.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect::<Vec<u8>>(),
    )?;
    writer.finish()?;
    Ok(bytes)
}
