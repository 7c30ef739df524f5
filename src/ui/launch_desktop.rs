use std::path::PathBuf;
use std::sync::Arc;

use super::app::{App, Host};
use super::font_fallback::FontFallback;

const FIRST_SIZE: egui::Vec2 = egui::vec2(1440.0, 900.0);
/// Room for the title bar and the desktop's own panel.
const BARS_HEIGHT: f32 = 80.0;

/// eframe shrinks a window to the whole monitor, which leaves the status bar below its edge.
fn fit_monitor(ctx: &egui::Context) {
    let monitor = ctx.input(|input| input.viewport().monitor_size).filter(|_| ctx.cumulative_pass_nr() == 0);
    if monitor.is_some_and(|monitor| monitor.x < FIRST_SIZE.x || monitor.y < FIRST_SIZE.y + BARS_HEIGHT) {
        ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
    }
}

/// Opens the window and returns when it closes.
pub fn launch(scene: Option<PathBuf>) -> Result<(), String> {
    let has = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(has)
    {
        return Err("there is no display to open the editor on".into());
    }
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default().with_app_id("shoal").with_icon(Arc::new(icon));
    // eframe keeps only the window's size and place.
    let window_file = crate::platform::Store::of_user().folder.join("window.ron");
    let is_first_window = !window_file.exists();
    let options = eframe::NativeOptions {
        viewport: viewport.with_inner_size(FIRST_SIZE).with_min_inner_size([360.0, 360.0]),
        depth_buffer: 24,
        multisampling: if has("SHOAL_NO_MSAA") { 0 } else { 4 },
        persistence_path: Some(window_file),
        ..Default::default()
    };
    let opened = eframe::run_native(
        "Shoal",
        options,
        Box::new(|creation| {
            let ctx = &creation.egui_ctx;
            ctx.add_plugin(FontFallback::default());
            if is_first_window {
                ctx.on_begin_pass("fit the monitor", Arc::new(|ui| fit_monitor(ui.ctx())));
            }
            Ok(Box::new(App::new(ctx, Host::real(ctx), scene)))
        }),
    );
    opened.map_err(|error| format!("cannot open a window on this display: {error}"))
}
