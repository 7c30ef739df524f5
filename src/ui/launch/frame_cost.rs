//! The CPU's work for one frame of the whole editor, for the benchmark. Nothing is rasterized.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Pos2, RawInput, Rect, Vec2, vec2};

use crate::platform::{Executor, Store};
use crate::ui::app::{App, Host};
use crate::ui::tab::Tab;

const SCREEN_SIZE: Vec2 = vec2(1920.0, 1080.0);
const PIXELS_PER_POINT: f32 = 1.0;
const FRAMES: usize = 200;
/// Stands in for the wait for the display, during which the run moves on.
const PAUSE_BETWEEN_FRAMES: Duration = Duration::from_millis(10);

/// The median time for the interface thread to lay out, build and tessellate a frame of the running scene,
/// with the 2D canvas and with the 3D viewport. The app's storage goes in `home`.
pub fn frame_cost(scene: &Path, home: &Path) -> [Duration; 2] {
    let ctx = egui::Context::default();
    let executor = Executor { wake: Arc::new(|| {}), slice: None };
    let host = Host::new(Store { folder: home.into() }, executor);
    let mut app = App::new(&ctx, host, Some(scene.into()));
    let with_canvas = median_frame(&ctx, &mut app, Tab::Canvas);
    let with_viewport = median_frame(&ctx, &mut app, Tab::Viewport);
    [with_canvas, with_viewport]
}

fn median_frame(ctx: &egui::Context, app: &mut App, view: Tab) -> Duration {
    app.workspace.dock.show(view);
    let mut times = Vec::new();
    for _ in 0..FRAMES {
        std::thread::sleep(PAUSE_BETWEEN_FRAMES);
        times.push(time_frame(ctx, app));
    }
    times.sort();
    times[FRAMES / 2]
}

fn time_frame(ctx: &egui::Context, app: &mut App) -> Duration {
    let input = RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN_SIZE)), ..Default::default() };
    let start = Instant::now();
    let output = ctx.run_ui(input, |ui| app.show(ui));
    ctx.tessellate(output.shapes, PIXELS_PER_POINT);
    start.elapsed()
}
