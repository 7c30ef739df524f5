//! The ways to start the app: in a window, on a page, or unseen for the benchmark.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod font_fallback;
#[cfg(not(target_arch = "wasm32"))]
mod frame_cost;
#[cfg(not(target_arch = "wasm32"))]
mod frame_pacer;
#[cfg(target_arch = "wasm32")]
mod keyboard;
#[cfg(target_arch = "wasm32")]
mod page_events;
#[cfg(not(target_arch = "wasm32"))]
mod termination;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::launch;
#[cfg(not(target_arch = "wasm32"))]
pub use frame_cost::frame_cost;
#[cfg(target_arch = "wasm32")]
pub use web::launch;
