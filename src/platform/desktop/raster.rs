//! Turns SVG into pixels on a thread of its own.

use crate::platform::errand::Errand;
use crate::platform::raster::pixels_of_svg;
use crate::platform::worker::Executor;

impl Executor {
    /// Stretches `svg` over `size`, and hands the RGBA to `finish`.
    pub fn start_rasterizing<Outcome: Send + 'static>(
        &self,
        svg: String,
        size: [u32; 2],
        finish: impl FnOnce(Result<Vec<u8>, String>) -> Outcome + Send + 'static,
    ) -> Errand<Outcome> {
        self.start_errand(move || finish(pixels_of_svg(&svg, size)))
    }
}
