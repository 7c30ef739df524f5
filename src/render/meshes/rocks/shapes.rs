//! The surfaces of a boulder, the arch and a mound.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

use crate::geometry::rock::{Template, arch_section};
use crate::geometry::{Bounds, Sphere, chance, direction_at, jitter, unit};
use crate::render::meshes::noise::noise;

/// Wider than any rock, so that its noise never repeats.
const NOISE_PERIOD: i32 = 64;
/// The dents of each size: how many lie in a unit, and their share of the deepest hollow.
const DENTS: [(f32, f32); 3] = [(1.9, 0.55), (4.3, 0.3), (9.7, 0.15)];

pub struct Spot {
    pub position: Vec3,
    /// From 0 on a ridge to 1 in the deepest hollow.
    pub hollowness: f32,
}

/// It is closed in `around`. Both shares run from 0 to 1.
pub trait Surface {
    fn spot(&self, around: f32, along: f32) -> Spot;
}

/// Broad swellings with sharp clefts between them.
fn hollowness(point: Vec3, seed: u64) -> f32 {
    let cleft = |density: f32| (1.0 - 1.6 * noise(point * density, NOISE_PERIOD, seed).abs()).max(0.0).powi(2);
    DENTS.iter().map(|&(density, share)| share * cleft(density)).sum()
}

/// A lump with flat, broken faces that lean against its template's core.
pub struct Boulder {
    heart: Vec3,
    /// Each face's normal, and its distance from the heart.
    faces: Vec<(Vec3, f32)>,
    spheres: &'static [Sphere],
    seed: u64,
}

impl Boulder {
    const FACES: u64 = 20;
    const KEYS: u64 = 1000;
    /// From one face to the next, as a share of a turn that spreads them evenly, and the most that one lies back.
    const FACE_TURN: f32 = 0.382;
    const MOST_SLOPE: f32 = 1.3;
    /// The top is broken off at this share of the core's height, and tilts by up to this gradient.
    const TOP_HEIGHT: f32 = 0.9;
    const TOP_TILT: f32 = 0.22;
    /// As a share of the core's height.
    const HEART_HEIGHT: f32 = 0.3;
    /// The most that a face cuts off the core, and that a hollow takes off the rest.
    const DEEPEST_CUT: f32 = 0.16;
    const DEEPEST_HOLLOW: f32 = 0.14;
    /// The higher it is, the sharper are the edges between faces.
    const EDGE_POWER: i32 = 40;
    /// Rays from the heart go this far below the level, which is enough to meet the floor.
    const LOWEST_RAD: f32 = -1.0;
    /// The share of the way out to the spheres' surface that a ray may go.
    const WITHIN_SPHERES: f32 = 0.995;

    pub fn new(template: &'static Template, seed: u64) -> Self {
        let corners = || template.core.iter().flatten().copied();
        let heart = Vec3::Z * Bounds::around(corners()).max.z * Self::HEART_HEIGHT;
        let face = |number: u64| {
            let key = seed * Self::KEYS + number;
            let bearing = direction_at(TAU * (number as f32 + chance(key)) * Self::FACE_TURN);
            // No face leans out, so the rock is widest where it meets the sand.
            let normal = unit(bearing + Vec3::Z * Self::MOST_SLOPE * chance(key + Self::FACES).powi(2));
            let reach = corners().map(|corner| (corner - heart).dot(normal)).fold(0.0, f32::max);
            (normal, reach * (1.0 - Self::DEEPEST_CUT * chance(key + 2 * Self::FACES)))
        };
        let mut faces: Vec<(Vec3, f32)> = (0..Self::FACES).map(face).collect();
        let top_normal = unit(Vec3::Z + jitter(seed).with_z(0.0) * Self::TOP_TILT);
        faces.push((top_normal, heart.z / Self::HEART_HEIGHT * Self::TOP_HEIGHT - heart.z));
        Self { heart, faces, spheres: &template.spheres, seed }
    }

    /// How far a ray from the heart goes until it leaves the last of the spheres.
    fn room_along(&self, direction: Vec3) -> f32 {
        let exit = |sphere: &Sphere| {
            let to_center = sphere.center - self.heart;
            let nearest = to_center.dot(direction);
            let half_chord_squared = sphere.radius * sphere.radius - to_center.length_squared() + nearest * nearest;
            (half_chord_squared > 0.0).then(|| nearest + half_chord_squared.sqrt())
        };
        self.spheres.iter().filter_map(exit).fold(0.0, f32::max)
    }
}

impl Surface for Boulder {
    fn spot(&self, around: f32, along: f32) -> Spot {
        let (rise, level) = (Self::LOWEST_RAD + (PI / 2.0 - Self::LOWEST_RAD) * along).sin_cos();
        let direction = if along < 1.0 { direction_at(TAU * around) * level + Vec3::Z * rise } else { Vec3::Z };
        // The nearest face decides, and others that are nearly as near round its edges off.
        let nearness = |&(normal, distance): &(Vec3, f32)| f64::from(direction.dot(normal).max(0.0) / distance);
        let summed: f64 = self.faces.iter().map(|face| nearness(face).powi(Self::EDGE_POWER)).sum();
        let to_faces = summed.powf(-1.0 / f64::from(Self::EDGE_POWER)) as f32;
        let smooth = to_faces.min(self.room_along(direction) * Self::WITHIN_SPHERES);
        let hollowness = hollowness(self.heart + direction * smooth, self.seed);
        let reach = smooth * (1.0 - Self::DEEPEST_HOLLOW * hollowness);
        let to_floor = if direction.z < 0.0 { -self.heart.z / direction.z } else { f32::INFINITY };
        let position = self.heart + direction * reach.min(to_floor);
        Spot { position: if reach < to_floor { position } else { position.with_z(0.0) }, hollowness }
    }
}

pub struct Arch {
    pub seed: u64,
}

impl Arch {
    const DEEPEST_HOLLOW: f32 = 0.42;
    /// It is thinner than a boulder, so its dents are smaller.
    const DENT_DENSITY: f32 = 1.5;
}

impl Surface for Arch {
    fn spot(&self, around: f32, along: f32) -> Spot {
        let Sphere { center, radius } = arch_section(PI * along);
        let turn = direction_at(TAU * around);
        let outward = unit(center) * turn.y + Vec3::X * turn.x;
        let hollowness = hollowness((center + outward * radius) * Self::DENT_DENSITY, self.seed);
        let position = center + outward * radius * (1.0 - Self::DEEPEST_HOLLOW * hollowness);
        Spot { position: position.with_z(position.z.max(0.0)), hollowness }
    }
}

/// A low dome whose foot is the outline that fish keep out of in a flat world.
pub struct Mound {
    pub disc: Sphere,
    pub seed: u64,
}

impl Mound {
    const HEIGHT: f32 = 0.8;
    const DEEPEST_HOLLOW: f32 = 0.3;
    /// The share of its disc that it covers.
    const SPREAD: f32 = 0.999;
}

impl Surface for Mound {
    fn spot(&self, around: f32, along: f32) -> Spot {
        let (rise, level) = (PI / 2.0 * along).sin_cos();
        let aside = if along < 1.0 { direction_at(TAU * around) * level } else { Vec3::ZERO };
        let hollowness = hollowness(aside + Vec3::Z * rise, self.seed);
        let height = Self::HEIGHT * rise * (1.0 - Self::DEEPEST_HOLLOW * hollowness);
        Spot { position: self.disc.center + aside * self.disc.radius * Self::SPREAD + Vec3::Z * height, hollowness }
    }
}
