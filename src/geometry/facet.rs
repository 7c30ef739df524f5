//! What templates are drawn and picked as.

use glam::Vec3;

/// A triangle of a template.
#[derive(Clone, Copy, Debug)]
pub struct Facet {
    /// In the template's space.
    pub corners: [Vec3; 3],
    /// sRGB from 0 to 1, one per corner.
    pub colors: [Vec3; 3],
}

impl Facet {
    /// Square to it, on the side from which its corners run counterclockwise, and twice as long as it is large.
    pub fn area_normal(&self) -> Vec3 {
        let [first, second, third] = self.corners;
        (second - first).cross(third - first)
    }
}
