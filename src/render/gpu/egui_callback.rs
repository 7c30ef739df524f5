//! Draws a picture inside egui's own frame.

use std::cell::RefCell;
use std::sync::Arc;

use eframe::egui_glow::{CallbackFn, Painter};
use egui::{PaintCallback, PaintCallbackInfo};
use three_d::core::{CoreError, Viewport};

use super::renderer::Renderer;
use crate::render::picture::Picture;

thread_local! {
    /// Made by the first callback that runs. GPU objects are not `Send`, so they cannot travel in the callback.
    static RENDERER: RefCell<Option<Result<Renderer, CoreError>>> = const { RefCell::new(None) };
}

/// The shape that draws `picture`, or why this graphics driver cannot.
pub fn callback(picture: Picture) -> Result<PaintCallback, String> {
    if let Some(problem) = driver_problem() {
        return Err(problem);
    }
    let rect = picture.lens.rect;
    let callback = CallbackFn::new(move |info, painter| draw(&picture, &info, painter));
    Ok(PaintCallback { rect, callback: Arc::new(callback) })
}

/// Frees the GPU's objects while their context still exists.
pub fn release() {
    RENDERER.take();
}

/// Why the renderer could not be made or could not draw, once that has been tried.
fn driver_problem() -> Option<String> {
    RENDERER.with_borrow(|renderer| match renderer {
        Some(Err(problem)) => Some(problem.to_string()),
        Some(Ok(_)) | None => None,
    })
}

fn draw(picture: &Picture, info: &PaintCallbackInfo, painter: &Painter) {
    let pixels = info.viewport_in_pixels();
    let viewport = Viewport {
        x: pixels.left_px,
        y: pixels.from_bottom_px,
        width: pixels.width_px as u32,
        height: pixels.height_px as u32,
    };
    RENDERER.with_borrow_mut(|renderer| {
        let made = renderer.get_or_insert_with(|| Renderer::new(painter.gl().clone()));
        if let Ok(Err(problem)) = made.as_mut().map(|renderer| renderer.draw(picture, viewport)) {
            *made = Err(problem);
        }
    });
}
