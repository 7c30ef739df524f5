//! The flags for a sweep's figure, and its file.

use std::path::{Path, PathBuf};

use crate::cli::terminal::Failure;
use crate::export::png_of;
use crate::figure::{DEFAULT_DPI, DEFAULT_SIZE, DPI_RANGE, Page, PageSize};
use crate::platform::raster::pixels_of_svg;
use crate::study::{Form, Plan, Quantity, Results, View};

#[derive(clap::Args)]
pub struct FigureArguments {
    /// Draw the results as FILE.svg or FILE.png
    #[arg(long, value_name = "FILE")]
    figure: Option<PathBuf>,
    /// polarization, rotation, spacing, groups, survival, survivors or state
    #[arg(long, value_name = "QUANTITY", requires = "figure", default_value = "polarization")]
    figure_of: Quantity,
    /// Draw only this fish type [default: all that fit]
    #[arg(long, value_name = "NAME", requires = "figure")]
    figure_type: Option<String>,
    /// How two keys are drawn: map, intervals or curves
    #[arg(long, value_name = "FORM", requires = "figure", default_value = "map")]
    figure_as: Form,
    /// In mm, cm, in or px
    #[arg(long, value_name = "WxH", requires = "figure", default_value = DEFAULT_SIZE)]
    figure_size: PageSize,
    /// The resolution of a PNG
    #[arg(long, value_name = "N", requires = "figure", default_value_t = DEFAULT_DPI, value_parser = dpi_parser())]
    figure_dpi: u32,
}

fn dpi_parser() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*DPI_RANGE.start())..=i64::from(*DPI_RANGE.end()))
}

/// A figure that is known to suit its plan.
pub struct WantedFigure {
    pub path: PathBuf,
    view: View,
    page: Page,
    /// The size of a PNG; `None` for SVG.
    pixels: Option<[u32; 2]>,
}

impl FigureArguments {
    /// Fails before any work is done if the figure could not be drawn after it.
    pub fn check(&self, plan: &Plan) -> Result<Option<WantedFigure>, Failure> {
        let Some(path) = self.figure.clone() else { return Ok(None) };
        let cannot_draw = |problem: String| Failure::Usage(format!("cannot draw {}: {problem}", path.display()));
        let type_index = self.figure_type.as_deref().map(|name| type_named(plan, name));
        let type_index = type_index.transpose().map_err(cannot_draw)?;
        let view = View { quantity: self.figure_of, type_index, form: self.figure_as };
        if let Some(problem) = view.problem(plan) {
            return Err(cannot_draw(problem));
        }
        let page = Page { size: self.figure_size, dpi: self.figure_dpi };
        let pixels = is_png(&path).then(|| page.pixels()).transpose().map_err(cannot_draw)?;
        Ok(Some(WantedFigure { path, view, page, pixels }))
    }
}

fn type_named(plan: &Plan, name: &str) -> Result<usize, String> {
    let names: Vec<&str> = plan.subjects.iter().map(|subject| subject.name.as_str()).collect();
    let index = names.iter().position(|&known| known == name);
    index.ok_or_else(|| format!("there is no fish type `{name}`; this scene has {}", names.join(", ")))
}

fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

impl WantedFigure {
    /// The contents of its file.
    pub fn draw(&self, results: &Results) -> Result<Vec<u8>, Failure> {
        let svg = self.page.svg(&results.diagram(&self.view).figure);
        let Some(size) = self.pixels else { return Ok(svg.into_bytes()) };
        let rgba = pixels_of_svg(&svg, size).map_err(Failure::Work)?;
        png_of(&rgba, size, self.page.true_dpi()).map_err(Failure::work)
    }
}
