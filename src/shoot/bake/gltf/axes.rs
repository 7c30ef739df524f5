//! From Shoal's axes, with Z up, to glTF's, with Y up. Components only change places and signs, so nothing is rounded.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};

/// For points and directions.
pub fn vector(vector: Vec3) -> Vec3 {
    Vec3::new(vector.x, vector.z, -vector.y)
}

pub fn scale(scale: Vec3) -> Vec3 {
    Vec3::new(scale.x, scale.z, scale.y)
}

/// For a mesh, whose own axes change too.
pub fn rotation(rotation: Quat) -> Quat {
    Quat::from_vec4(vector(rotation.xyz()).extend(rotation.w))
}

/// For a camera or a light, which keeps pointing along its own -z.
pub fn aim(rotation: Quat) -> Quat {
    Quat::from_rotation_x(-FRAC_PI_2) * rotation
}
