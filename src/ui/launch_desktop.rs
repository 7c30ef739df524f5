use std::path::PathBuf;
use std::sync::Arc;

use super::app::{App, Host};
use super::font_fallback::FontFallback;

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
    let options = eframe::NativeOptions {
        viewport: viewport.with_inner_size([1440.0, 900.0]).with_min_inner_size([360.0, 360.0]),
        depth_buffer: 24,
        multisampling: if has("SHOAL_NO_MSAA") { 0 } else { 4 },
        // eframe keeps only the window's size and place.
        persistence_path: Some(crate::platform::Store::of_user().folder.join("window.ron")),
        ..Default::default()
    };
    let opened = eframe::run_native(
        "Shoal",
        options,
        Box::new(|creation| {
            let ctx = &creation.egui_ctx;
            ctx.add_plugin(FontFallback::default());
            Ok(Box::new(App::new(ctx, Host::real(ctx), scene)))
        }),
    );
    opened.map_err(|error| format!("cannot open a window on this display: {error}"))
}
