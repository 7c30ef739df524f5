//! The size that the last figure was exported at.

use serde::{Deserialize, Serialize};

use crate::figure::{DEFAULT_DPI, DEFAULT_SIZE, DPI_RANGE, Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FigureOptions {
    /// As it was typed.
    pub size: String,
    pub dpi: u32,
}

impl Default for FigureOptions {
    fn default() -> Self {
        Self { size: DEFAULT_SIZE.into(), dpi: DEFAULT_DPI }
    }
}

impl FigureOptions {
    /// Or what is wrong with the size.
    pub fn page(&self) -> Result<Page, String> {
        Ok(Page { size: self.size.parse()?, dpi: self.dpi.clamp(*DPI_RANGE.start(), *DPI_RANGE.end()) })
    }
}
