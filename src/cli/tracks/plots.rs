//! The flags for a comparison's figures and tables, and their files.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::arguments::LoadedFiles;
use crate::cli::files::{Export, Keeping, Start, shared_file};
use crate::cli::terminal::Failure;
use crate::export::png_of;
use crate::figure::{DEFAULT_DPI, DPI_RANGE, Page, PageSize};
use crate::platform::files;
use crate::platform::raster::pixels_of_svg;
use crate::study::compare::{Comparison, Plot};

const PLOT_SIZE: PageSize = PageSize::Millimeters([180.0, 90.0]);
const SHEET_SIZE: PageSize = PageSize::Millimeters([320.0, 290.0]);
const EXTENSIONS: &[&str] = &["csv", "svg", "png"];

#[derive(clap::Args)]
pub struct PlotArguments {
    /// Write the plots as FILE.svg or FILE.png, or their numbers as FILE.csv (- for standard output); may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// distributions, neighbors, order, turning-map, speeding-map, leaders, following, or one distribution: speed, turning, spacing, polarization, wall, rotation [default: all, on one sheet]
    #[arg(long, value_name = "NAME", requires = "out")]
    plot: Option<Plot>,
    /// In mm, cm, in or px [default: 180x90mm, or 320x290mm for the sheet]
    #[arg(long, value_name = "WxH", requires = "out")]
    figure_size: Option<PageSize>,
    /// The resolution of a PNG
    #[arg(long, value_name = "N", requires = "out", default_value_t = DEFAULT_DPI, value_parser = clap::value_parser!(u32).range(i64::from(*DPI_RANGE.start())..=i64::from(*DPI_RANGE.end())))]
    figure_dpi: u32,
}

#[derive(Clone, Copy)]
enum Form {
    Table,
    Svg,
    Png([u32; 2]),
}

/// Files that are known to be writable, and are still as they were.
pub struct PlotFiles {
    files: Vec<(Export, Form)>,
    plot: Option<Plot>,
    page: Page,
}

impl PlotArguments {
    /// Fails before any work is done if the plots could not be written after it. `scene` is the command's own.
    pub fn open(&self, scene: &Path, loaded: Option<&LoadedFiles>) -> Result<PlotFiles, Failure> {
        let usual_size = if self.plot.is_some() { PLOT_SIZE } else { SHEET_SIZE };
        let page = Page { size: self.figure_size.unwrap_or(usual_size), dpi: self.figure_dpi };
        let mut files = Vec::new();
        for path in &self.out {
            if let Some(loaded) = loaded {
                loaded.refuse_own_file(path)?;
            }
            let form = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("svg") => Form::Svg,
                Some("png") => Form::Png(page.pixels().map_err(Failure::Usage)?),
                _ => Form::Table,
            };
            files.push((Export::open(path, EXTENSIONS, scene)?, form));
        }
        Ok(PlotFiles { files, plot: self.plot, page })
    }

    /// Refuses to write anything else to one of its files.
    pub fn refuse_own_file(&self, output: &Path) -> Result<(), Failure> {
        let own = self.out.iter().find(|path| files::is_same_file(path, output));
        own.map_or(Ok(()), |path| Err(shared_file(path, output)))
    }
}

impl PlotFiles {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn takes_standard_output(&self) -> bool {
        self.files.iter().any(|(export, _)| export.is_standard_output())
    }

    pub fn write(self, comparison: &Comparison, keeping: Keeping) -> Result<(), Failure> {
        let contents = self.files.iter().map(|&(_, form)| self.contents(comparison, form));
        let contents: Vec<Vec<u8>> = contents.collect::<Result<_, _>>()?;
        let starts: Vec<(&Export, Start)> = self.files.iter().map(|(export, _)| (export, Start::EMPTY)).collect();
        Export::start_all(&starts, keeping)?;
        for ((export, _), bytes) in self.files.into_iter().zip(contents) {
            let mut sink = export.into_sink();
            let written = sink.stream.write_all(&bytes).and_then(|()| sink.stream.flush());
            written.map_err(Failure::writing(Path::new(&sink.name)))?;
        }
        Ok(())
    }

    fn contents(&self, comparison: &Comparison, form: Form) -> Result<Vec<u8>, Failure> {
        let svg = || match self.plot {
            Some(plot) => self.page.svg(&comparison.figure(plot)),
            None => comparison.sheet_svg(self.page),
        };
        match form {
            Form::Table => Ok(comparison.csv(self.plot.as_ref().map_or(&Plot::MAIN, std::slice::from_ref))),
            Form::Svg => Ok(svg().into_bytes()),
            Form::Png(size) => {
                let rgba = pixels_of_svg(&svg(), size).map_err(Failure::Work)?;
                png_of(&rgba, size, self.page.true_dpi()).map_err(Failure::work)
            }
        }
    }
}
