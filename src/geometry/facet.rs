//! What templates are drawn and picked as.

use glam::Vec3;

/// A flat-shaded triangle of a template.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    /// In the template's space.
    pub corners: [Vec3; 3],
    /// sRGB from 0 to 1, one per corner.
    pub colors: [Vec3; 3],
}
