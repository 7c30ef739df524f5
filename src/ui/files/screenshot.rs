//! Part of the window as a PNG.

use std::sync::Arc;

use egui::{ColorImage, Event, InputState, Pos2, Rect, UserData, ViewportCommand, vec2};

use crate::export::png_of;
use crate::ui::tab::Tab;

/// The menu that asked for a screenshot needs this many frames to close.
const FRAMES_TO_WAIT: u32 = 3;

/// A picture that has been asked for.
pub struct Screenshot {
    /// What it is a picture of.
    pub tab: Tab,
    /// In points.
    rect: Rect,
    frames_waited: u32,
}

impl Screenshot {
    pub fn new(tab: Tab, rect: Rect) -> Self {
        Self { tab, rect, frames_waited: 0 }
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
        Some(png_of(part.as_raw(), part.size.map(|side| side as u32), None))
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
