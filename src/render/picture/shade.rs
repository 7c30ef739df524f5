//! How thickly fish crowd each part of the water, by which the shaders darken those that are deep in a school.

use glam::{IVec3, Vec3};

use crate::render::motion::Motion;

/// Fewer fish than this do not shade each other.
const FEWEST_FISH: usize = 40;
/// Of more fish than this only every so many are counted, and each then stands for those left out.
const MOST_COUNTED: usize = 3000;
/// A cell's side in body lengths. For a great many fish it grows with the cube root of their number.
const CELL_LENGTHS: f32 = 2.4;
const CELL_LENGTHS_PER_ROOT: f32 = 0.11;
/// The area that a fish blocks, as a share of its length squared.
const BLOCKED_SHARE: f32 = 0.13;
/// The sums keep this many more bits than the result.
const SPARE_BITS: u32 = 7;

/// A grid that is fixed in the world, so that the shade holds still, and repeats through it, so that it needs no bounds.
#[derive(Default)]
pub struct Shade {
    /// In units; 0 for none.
    pub cell_size: f32,
    /// The share of each cell's face that the fish in it would cover, where 255 is all; x runs fastest. Empty for none.
    pub cover: Vec<u8>,
}

impl Shade {
    /// The cells along each axis.
    pub const CELLS: IVec3 = IVec3::new(64, 64, 32);

    pub(super) fn of(motion: &Motion<'_>) -> Self {
        let world = &motion.now.scene.world;
        // The types' counts, which catches and streams leave as they are.
        let places: usize = motion.schools().map(|school| school.shown.len()).sum();
        if world.is_flat() || places < FEWEST_FISH {
            return Self::default();
        }
        let lengths: f32 = motion.schools().map(|school| school.shown.len() as f32 * school.fish_type.length).sum();
        let cell_lengths = CELL_LENGTHS.max(CELL_LENGTHS_PER_ROOT * (places as f32).cbrt());
        let fitting =
            if world.is_endless() { 0.0 } else { (world.bounds().size() / Self::CELLS.as_vec3()).max_element() };
        let cell_size = fitting.max(cell_lengths * lengths / places as f32);

        let stride = places.div_ceil(MOST_COUNTED);
        let full_cover = f32::from(u16::from(u8::MAX) << SPARE_BITS);
        let mut sums = vec![0_u16; Self::CELLS.element_product() as usize];
        for school in motion.schools() {
            let cover = BLOCKED_SHARE * (school.fish_type.length / cell_size).powi(2) * stride as f32;
            for (ordinal, fish) in school.shown.iter().enumerate().step_by(stride) {
                let Some(now) = fish else { continue };
                let position = school.position_between(school.before(ordinal as u32, now), now);
                spread(&mut sums, position / cell_size, cover * full_cover);
            }
        }
        let cover = sums.iter().map(|sum| (sum >> SPARE_BITS).min(u8::MAX.into()) as u8).collect();
        Self { cell_size, cover }
    }
}

/// Shares `amount` out among the eight cells whose middles are nearest to `place`.
#[inline]
fn spread(sums: &mut [u16], place: Vec3, amount: f32) {
    const _: () = assert!(Shade::CELLS.x.count_ones() + Shade::CELLS.y.count_ones() + Shade::CELLS.z.count_ones() == 3);
    let from_middles = place - 0.5;
    let first = from_middles.floor();
    let beyond = from_middles - first;
    let first = first.as_ivec3();
    let sides = [(first, 1.0 - beyond), (first.wrapping_add(IVec3::ONE), beyond)];
    let sides = sides.map(|(cell, share)| (cell & (Shade::CELLS - 1), share));
    for (layer, layer_share) in sides {
        for (row, row_share) in sides {
            let row_start = Shade::CELLS.x * (row.y + Shade::CELLS.y * layer.z);
            let row_amount = amount * layer_share.z * row_share.y;
            for (column, column_share) in sides {
                let sum = &mut sums[(row_start + column.x) as usize];
                *sum = sum.saturating_add((row_amount * column_share.x) as u16);
            }
        }
    }
}
