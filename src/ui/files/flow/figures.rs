//! Turning a figure into a file.

use std::path::Path;

use super::documents::FileFlow;
use super::exporting::EXPORT_FAILED;
use crate::export::png_of;
use crate::figure::Figure;
use crate::ui::files::prompts::Purpose;

impl FileFlow<'_> {
    /// `name` lacks the extension.
    pub(super) fn export_svg(&mut self, name: &Path, figure: &Figure) {
        match self.settings.figure.page() {
            Ok(page) => {
                let bytes = page.svg(figure).into_bytes();
                self.ask_for_path(Purpose::Export { suggestion: name.with_added_extension("svg"), bytes });
            }
            Err(problem) => self.state.fail(EXPORT_FAILED, problem),
        }
    }

    /// The path is asked for once the pixels are there.
    pub(super) fn start_png(&mut self, name: &Path, figure: &Figure) {
        let (page, size) = match self.settings.figure.page().and_then(|page| Ok((page, page.pixels()?))) {
            Ok(page_and_size) => page_and_size,
            Err(problem) => return self.state.fail(EXPORT_FAILED, problem),
        };
        let suggestion = name.with_added_extension("png");
        let encode = move |pixels: Result<Vec<u8>, String>| {
            let bytes = png_of(&pixels?, size, page.true_dpi()).map_err(|error| error.to_string())?;
            Ok((suggestion, bytes))
        };
        self.state.png = Some(self.state.executor.start_rasterizing(page.svg(figure), size, encode));
    }

    pub(super) fn poll_png(&mut self) {
        let Some(outcome) = self.state.png.as_ref().and_then(|png| png.poll()) else { return };
        self.state.png = None;
        match outcome {
            Ok((suggestion, bytes)) => self.ask_for_path(Purpose::Export { suggestion, bytes }),
            Err(problem) => self.state.fail(EXPORT_FAILED, problem),
        }
    }
}
