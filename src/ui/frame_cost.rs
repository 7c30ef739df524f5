//! The CPU's work for one frame of the whole editor, for the benchmark. Nothing is rasterized.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::app::{App, Host};
use super::layout::Tab;
use crate::platform::{Executor, Store};

/// The median time for the interface thread to lay out, build and tessellate a frame of the running scene,
/// with the 2D canvas and with the 3D viewport. The app's storage goes in `home`.
pub fn frame_cost(scene: &Path, home: &Path) -> [Duration; 2] {
    let ctx = egui::Context::default();
    let host = Host {
        store: Store { folder: home.into() },
        executor: Executor { wake: Arc::new(|| {}), slice: None },
        has_dialogs: false,
    };
    let mut app = App::new(&ctx, host, Some(scene.into()));
    [Tab::Canvas, Tab::Viewport].map(|tab| {
        app.dock.show(tab);
        let frame = |_| {
            std::thread::sleep(Duration::from_millis(10));
            let input = egui::RawInput {
                screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0))),
                ..Default::default()
            };
            let start = Instant::now();
            let output = ctx.run_ui(input, |ui| app.show(ui));
            drop(ctx.tessellate(output.shapes, 1.0));
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..200).map(frame).collect();
        times.sort();
        times[times.len() / 2]
    })
}
