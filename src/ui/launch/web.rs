//! Starts the editor on a page, and makes the page say so when it cannot go on.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::keyboard::listen_to_keyboard;
use super::page_events::listen_to_page;
use crate::platform::{element, watch_other_tabs};
use crate::ui::app::{App, Host};

/// The ids of the page's canvas, and of the text that covers it.
const CANVAS: &str = "shoal";
const MESSAGE: &str = "message";
const DEPTH_BITS: u8 = 24;

const NO_WEBGL: &str = "Shoal needs WebGL2, which this browser lacks or has switched off.";
const CONTEXT_LOST: &str =
    "The browser took away Shoal's graphics context. Reload the page to carry on with your scene.";
const CRASHED: &str = "Shoal has stopped because of a fault of its own. Reload the page to start it again.";

/// Starts the editor on the page's canvas.
pub fn launch() {
    wasm_bindgen_futures::spawn_local(start());
}

async fn start() {
    let Some(canvas) = element(CANVAS) else { return };
    let on_context_lost = Closure::once_into_js(|| show_message(CONTEXT_LOST));
    canvas.add_event_listener_with_callback("webglcontextlost", on_context_lost.unchecked_ref()).ok();

    watch_other_tabs().await;
    let runner = eframe::WebRunner::new();
    show_panics();
    let options = eframe::WebOptions {
        depth_buffer: DEPTH_BITS,
        webgl_context_option: eframe::WebGlContextOption::WebGl2,
        ..Default::default()
    };
    let create_app: eframe::AppCreator<'static> = Box::new(|creation| {
        let ctx = &creation.egui_ctx;
        listen_to_keyboard(ctx);
        Ok(Box::new(App::new(ctx, Host::real(creation), None)))
    });
    match runner.start(canvas.unchecked_into(), options, create_app).await {
        Ok(()) => {
            listen_to_page(&runner);
            hide_message();
        }
        Err(_) => show_message(NO_WEBGL),
    }
}

/// A panic aborts the whole app here, and would leave its last frame standing. The runner's own hook still logs it.
fn show_panics() {
    let runners_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        show_message(CRASHED);
        runners_hook(info);
    }));
}

fn show_message(text: &str) {
    if let Some(message) = element(MESSAGE) {
        message.set_text_content(Some(text));
        message.remove_attribute("hidden").ok();
    }
}

fn hide_message() {
    if let Some(message) = element(MESSAGE) {
        message.set_attribute("hidden", "").ok();
    }
}
