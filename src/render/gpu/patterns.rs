//! The two pictures that the shaders tile surfaces with. They are made here, so that no image has to be shipped.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::geometry::chance;
use crate::render::meshes::noise;

/// The texels along each side of both.
pub const SIDE: usize = 256;

/// The octaves of the grain: how many cells lie along a side, and how high they are.
const GRAIN_OCTAVES: [(i32, f32); 5] = [(4, 0.5), (8, 0.3), (16, 0.17), (32, 0.095), (64, 0.05)];
const BLOTCH_OCTAVES: [(i32, f32); 3] = [(8, 0.62), (17, 0.34), (37, 0.14)];
/// Brings the difference between a texel's two neighbors to about -1 to 1.
const SLOPE_GAIN: f32 = 5.0;

/// The surface that focuses the light has this many waves, each with from so many to so many crests along a side.
const WAVES: u64 = 22;
const FEWEST_CRESTS: f32 = 3.5;
const MOST_CRESTS: f32 = 9.5;
/// How hard each wave bends the light. The net is brightest where these add up to 1.
const BENDING: f32 = 0.42;
/// The rays along the side of a texel.
const RAYS_PER_TEXEL: usize = 2;
/// The light that a texel stores as its brightest, in times the mean.
pub const BRIGHTEST_CAUSTIC: f32 = 6.0;

fn byte(share: f32) -> u8 {
    (share * f32::from(u8::MAX)).round() as u8
}

fn index_of(texel: IVec2) -> usize {
    let wrapped = texel.rem_euclid(IVec2::splat(SIDE as i32));
    wrapped.y as usize * SIDE + wrapped.x as usize
}

fn texels() -> impl Iterator<Item = IVec2> {
    (0..SIDE as i32).flat_map(|y| (0..SIDE as i32).map(move |x| IVec2::new(x, y)))
}

fn layered_noise(texel: IVec2, octaves: &[(i32, f32)], seed: u64) -> f32 {
    let place = texel.as_vec2() / SIDE as f32;
    let octave =
        |&(cells, height): &(i32, f32)| height * noise((place * cells as f32).extend(0.0), cells, seed + cells as u64);
    octaves.iter().map(octave).sum()
}

/// A rough surface's two slopes and its height, and then soft blotches. Each is about a half.
pub fn grain() -> Vec<[u8; 4]> {
    let heights: Vec<f32> = texels().map(|texel| layered_noise(texel, &GRAIN_OCTAVES, 0)).collect();
    let grain_at = |texel: IVec2| {
        let slope = |step: IVec2| SLOPE_GAIN * (heights[index_of(texel + step)] - heights[index_of(texel - step)]);
        let blotch = layered_noise(texel, &BLOTCH_OCTAVES, 1);
        [slope(IVec2::X), slope(IVec2::Y), heights[index_of(texel)], blotch].map(|value| byte(0.5 + value / 2.0))
    };
    texels().map(grain_at).collect()
}

/// The light on a floor under waves, found by following rays through them.
pub fn caustics() -> Vec<u8> {
    const RAYS: usize = SIDE * RAYS_PER_TEXEL;
    let sines: Vec<f32> = (0..RAYS).map(|step| (TAU * step as f32 / RAYS as f32).sin()).collect();
    let mut shifts = vec![Vec2::ZERO; RAYS * RAYS];
    for wave in 0..WAVES {
        let length = FEWEST_CRESTS + (MOST_CRESTS - FEWEST_CRESTS) * chance(wave);
        // Whole numbers of crests make the picture tile.
        let crests = (Vec2::from_angle(TAU / 2.0 * wave as f32 / WAVES as f32) * length).round();
        let push = crests / crests.length_squared() * BENDING * SIDE as f32 / TAU;
        let [per_column, per_row] = crests.to_array().map(|count| count.rem_euclid(RAYS as f32) as usize);
        let first_step = (chance(wave + WAVES) * RAYS as f32) as usize;
        for (ray, shift) in shifts.iter_mut().enumerate() {
            *shift += push * sines[(first_step + ray % RAYS * per_column + ray / RAYS * per_row) % RAYS];
        }
    }
    let mut light = vec![0.0; SIDE * SIDE];
    for (ray, shift) in shifts.into_iter().enumerate() {
        let landing = Vec2::new((ray % RAYS) as f32, (ray / RAYS) as f32) / RAYS_PER_TEXEL as f32 + shift;
        let first = landing.floor();
        let beyond = landing - first;
        for step in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
            let share = Vec2::select(step.cmpeq(IVec2::ONE), beyond, 1.0 - beyond).element_product();
            light[index_of(first.as_ivec2() + step)] += share / RAYS_PER_TEXEL.pow(2) as f32;
        }
    }
    light.into_iter().map(|amount: f32| byte(amount / BRIGHTEST_CAUSTIC)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caustics_gather_light_and_lose_none() {
        let light: Vec<f32> = caustics().into_iter().map(|byte| f32::from(byte) / 255.0 * BRIGHTEST_CAUSTIC).collect();
        let mean = light.iter().sum::<f32>() / light.len() as f32;
        // A little is cut off the brightest knots.
        assert!((0.85..=1.01).contains(&mean), "{mean}");
        assert!(light.iter().filter(|&&amount| amount < 0.7).count() > light.len() / 3);
    }

    #[test]
    fn the_grain_tiles_without_a_seam() {
        let texels = grain();
        let step_from = |column: usize| -> u32 {
            let step = |row: &[[u8; 4]]| u32::from(row[column][2].abs_diff(row[(column + 1) % SIDE][2]));
            texels.chunks(SIDE).map(step).sum()
        };
        let largest_within = (0..SIDE - 1).map(step_from).max().unwrap();
        assert!(step_from(SIDE - 1) <= largest_within * 5 / 4);
    }
}
