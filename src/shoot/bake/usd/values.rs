//! Values as USD spells them. There are no spaces, since a large file is nearly all values.

use std::fmt::{self, Display, Write};

use glam::{Quat, Vec3};

use crate::geometry::Bounds;

/// Each number with the fewest digits that give it back exactly.
pub struct Tuple(pub Vec3);

impl Display for Tuple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},{})", self.0.x, self.0.y, self.0.z)
    }
}

impl Tuple {
    /// With this many digits of its largest component, and as many decimals of the others.
    pub fn rounded(vector: Vec3, digits: i32) -> Self {
        let largest = vector.abs().max_element();
        if !largest.is_normal() {
            return Self(vector);
        }
        let decimals = digits - 1 - largest.log10().floor() as i32;
        Self(vector.map(|component| round(component, decimals)))
    }
}

/// The real part comes first.
pub struct Rotation(pub Quat);

impl Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{},{},{})", self.0.w, self.0.x, self.0.y, self.0.z)
    }
}

impl Rotation {
    pub fn rounded(rotation: Quat, decimals: i32) -> Self {
        Self(Quat::from_array(rotation.to_array().map(|component| round(component, decimals))))
    }
}

fn round(number: f32, decimals: i32) -> f32 {
    let steps_per_unit = 10_f64.powi(decimals);
    // Adding zero drops the sign of -0.
    ((f64::from(number) * steps_per_unit).round() / steps_per_unit) as f32 + 0.0
}

pub fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::from("[");
    for (index, item) in items.into_iter().enumerate() {
        let separator = if index == 0 { "" } else { "," };
        write!(text, "{separator}{item}").expect("a string takes any text");
    }
    text + "]"
}

pub fn extent(bounds: Bounds) -> String {
    array([Tuple(bounds.min), Tuple(bounds.max)])
}
