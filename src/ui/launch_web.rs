use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use super::app::{App, Host};
use crate::platform::element;

/// Starts the editor on the page's canvas.
pub fn launch() {
    wasm_bindgen_futures::spawn_local(async {
        let Some(canvas) = element("shoal") else { return };
        let lost = Closure::once_into_js(|| {
            show_message("The browser took away Shoal's graphics context. Reload the page to carry on with your scene.")
        });
        canvas.add_event_listener_with_callback("webglcontextlost", lost.unchecked_ref()).ok();
        let options = eframe::WebOptions {
            depth_buffer: 24,
            webgl_context_option: eframe::WebGlContextOption::WebGl2,
            ..Default::default()
        };
        let create = |creation: &eframe::CreationContext<'_>| {
            Ok(Box::new(App::new(&creation.egui_ctx, Host::real(&creation.egui_ctx), None)) as Box<dyn eframe::App>)
        };
        match eframe::WebRunner::new().start(canvas.unchecked_into(), options, Box::new(create)).await {
            Ok(()) => drop(element("message").map(|message| message.set_attribute("hidden", ""))),
            Err(_) => show_message("Shoal needs WebGL2, which this browser lacks or has switched off."),
        }
    });
}

fn show_message(text: &str) {
    if let Some(message) = element("message") {
        message.set_text_content(Some(text));
        message.remove_attribute("hidden").ok();
    }
}
