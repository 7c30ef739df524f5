//! JavaScript's exceptions as Rust's errors.

use std::io;

use wasm_bindgen::JsValue;

/// The exception's message, or all of the exception if it has none.
pub fn js_error(exception: JsValue) -> io::Error {
    let property = js_sys::Reflect::get(&exception, &JsValue::from_str("message"));
    let message = property.ok().and_then(|message| message.as_string());
    io::Error::other(message.unwrap_or_else(|| format!("{exception:?}")))
}
