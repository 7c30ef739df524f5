//! Has the browser turn SVG into pixels, which spares the page a renderer and gives it the installed fonts.

use std::sync::mpsc;

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::error::js_error;
use crate::platform::errand::Errand;
use crate::platform::worker::Executor;

impl Executor {
    /// Stretches `svg` over `size`, and hands the RGBA to `finish`.
    pub fn start_rasterizing<Outcome: 'static>(
        &self,
        svg: String,
        size: [u32; 2],
        finish: impl FnOnce(Result<Vec<u8>, String>) -> Outcome + 'static,
    ) -> Errand<Outcome> {
        let (sender, outcome) = mpsc::channel();
        let wake = self.wake.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let pixels = pixels_of_svg(&svg, size).await.map_err(|error| js_error(error).to_string());
            sender.send(finish(pixels)).ok();
            wake();
        });
        Errand { outcome }
    }
}

async fn pixels_of_svg(svg: &str, [width, height]: [u32; 2]) -> Result<Vec<u8>, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg))));
    JsFuture::from(image.decode()).await?;

    let document = web_sys::window().and_then(|window| window.document()).ok_or("the page has no document")?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.dyn_into()?;
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("the page has no canvas")?.dyn_into()?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width.into(), height.into())?;
    Ok(context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0)
}
