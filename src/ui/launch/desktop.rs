//! Starts the editor in a window.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Vec2, ViewportBuilder, ViewportCommand, vec2};

use super::font_fallback::FontFallback;
use super::frame_pacer::FramePacer;
use super::termination;
use crate::platform::Store;
use crate::ui::app::{App, Host};

const FIRST_SIZE: Vec2 = vec2(1440.0, 900.0);
const MIN_SIZE: Vec2 = vec2(360.0, 360.0);
/// Room for the title bar and the desktop's own panel.
const BARS_HEIGHT: f32 = 80.0;
const DEPTH_BITS: u8 = 24;
const SAMPLES_PER_PIXEL: u16 = 4;
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");

/// Opens the window and returns when it closes.
pub fn launch(scene: Option<PathBuf>) -> Result<(), String> {
    // eframe keeps only the window's size and place.
    let window_file = Store::of_user().folder.join("window.ron");
    let is_first_window = !window_file.exists();
    let mut options = window_options(window_file);
    suit_system(&mut options)?;
    let needs_pacing = !options.vsync;
    let create_app: eframe::AppCreator<'_> = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        ctx.add_plugin(FontFallback::default());
        if needs_pacing {
            ctx.add_plugin(FramePacer::default());
        }
        if is_first_window {
            ctx.on_begin_pass("fit the monitor", Arc::new(|ui| fit_monitor(ui.ctx())));
        }
        let host = Host { must_end: termination::listen(ctx), ..Host::real(creation) };
        Ok(Box::new(App::new(ctx, host, scene)))
    });
    eframe::run_native("Shoal", options, create_app)
        .map_err(|error| format!("cannot open a window on this display: {error}"))
}

/// Takes X11 wherever it is offered, as it is by XWayland: the window library gets no dropped files from Wayland.
#[cfg(all(unix, not(target_os = "macos")))]
fn suit_system(options: &mut eframe::NativeOptions) -> Result<(), String> {
    use winit::platform::x11::EventLoopBuilderExtX11;

    let has_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let has_x11 = is_set("DISPLAY");
    if has_wayland && (is_set("SHOAL_WAYLAND") || !has_x11) {
        // A hidden window gets no vsync there, and waiting for it would stop the autosave and the close button.
        options.vsync = false;
    } else if has_x11 {
        options.event_loop_builder = Some(Box::new(|event_loop| {
            event_loop.with_x11();
        }));
    } else {
        return Err("there is no display to open the editor on".into());
    }
    Ok(())
}

/// The standard menu would take Cmd+Q for itself, and end the program before anything can be asked.
#[cfg(target_os = "macos")]
fn suit_system(options: &mut eframe::NativeOptions) -> Result<(), String> {
    use winit::platform::macos::EventLoopBuilderExtMacOS;

    options.event_loop_builder = Some(Box::new(|event_loop| {
        event_loop.with_default_menu(false);
    }));
    Ok(())
}

#[cfg(not(unix))]
fn suit_system(_options: &mut eframe::NativeOptions) -> Result<(), String> {
    Ok(())
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn window_options(window_file: PathBuf) -> eframe::NativeOptions {
    let icon = eframe::icon_data::from_png_bytes(ICON).unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id("shoal")
        .with_icon(Arc::new(icon))
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(MIN_SIZE);
    eframe::NativeOptions {
        viewport,
        depth_buffer: DEPTH_BITS,
        multisampling: if is_set("SHOAL_NO_MSAA") { 0 } else { SAMPLES_PER_PIXEL },
        persistence_path: Some(window_file),
        ..Default::default()
    }
}

/// eframe shrinks a window to the whole monitor, which leaves the status bar below its edge.
fn fit_monitor(ctx: &egui::Context) {
    let is_first_pass = ctx.cumulative_pass_nr() == 0;
    let Some(monitor) = ctx.input(|input| input.viewport().monitor_size) else { return };
    let is_too_small = monitor.x < FIRST_SIZE.x || monitor.y < FIRST_SIZE.y + BARS_HEIGHT;
    if is_first_pass && is_too_small {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}
