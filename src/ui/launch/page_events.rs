//! What the browser tells a page that eframe does not pass on, or passes on wrongly.

use eframe::WebRunner;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{BeforeUnloadEvent, Event, PointerEvent, StorageEvent};

use crate::platform::{self, Store};
use crate::ui::app::App;

pub fn listen_to_page(runner: &WebRunner) {
    // eframe would run a frame on this alone, in which a finger passes for a mouse. `touchstart` brings the press too.
    listen("pointerdown", |event: PointerEvent| {
        if event.pointer_type() == "touch" {
            event.stop_propagation();
        }
    });
    // Frames stop in a hidden page, so each of these is dealt with in its handler.
    listen_with_app(runner, "beforeunload", |app, event: BeforeUnloadEvent| {
        if app.prepare_to_leave() {
            event.prevent_default();
        }
    });
    listen_with_app(runner, "pagehide", |app, _: Event| {
        app.prepare_to_leave();
    });
    listen_with_app(runner, "visibilitychange", |app, _: Event| {
        if platform::is_page_hidden() {
            app.prepare_to_leave();
        }
    });
    listen_with_app(runner, "storage", |app, event: StorageEvent| {
        Store::note_event(&event);
        if app.workspace.autosave.sessions().has_lost_entry() {
            app.prepare_to_leave();
        }
    });
}

fn listen_with_app<E: JsCast + 'static>(runner: &WebRunner, name: &str, handle: fn(&mut App, E)) {
    let runner = runner.clone();
    listen(name, move |event: E| {
        if let Some(mut app) = runner.app_mut::<App>() {
            handle(&mut app, event);
        }
    });
}

/// For as long as the page lasts, and before the canvas can stop the event.
pub fn listen<E: JsCast + 'static>(name: &str, handle: impl Fn(E) + 'static) {
    let Some(window) = web_sys::window() else { return };
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| handle(event.unchecked_into())).into_js_value();
    window.add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true).ok();
}
