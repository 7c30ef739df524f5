//! The long-range search within one school: eight focal fish sit in the lanes and each neighbor is broadcast.
//!
//! Every lane adds its neighbors in sorted order, so a fish's sums do not depend on who shares its batch.

use fearless_simd::prelude::*;

use super::grid::Phase;
use super::lanes::{LANES, Seam, Vectors};
use super::school::{Fish, School};
use crate::scene::World;

/// What a model adds up over the neighbors of eight fish.
pub trait Tally<S: Simd, const D: usize>: Copy {
    /// Takes in `other`, who lies at `offset` from the focal fish that head along `heading`.
    fn add(&mut self, simd: S, heading: Vectors<S, D>, offset: Vectors<S, D>, other: &Fish);
}

/// Tallies the neighbors of each fish in `focal`, a list of ascending indices into `school`.
/// `done` gets each batch's indices, lane by lane, and its tally.
#[inline(always)]
pub fn tally<S: Simd, const D: usize, T: Tally<S, D>>(
    simd: S,
    world: &World,
    school: &School,
    radius: f32,
    mut focal: &[u32],
    empty: T,
    mut done: impl FnMut(&[u32], &T),
) {
    let (grid, seam, reach) = (&school.grid, Seam::new(world, radius), school.grid.reach(radius));
    while let Some(&leader) = focal.first() {
        let start = grid.phase::<D>(school.fish[leader as usize].position);
        let (mut low, mut high): (Phase, Phase) = (start, start);
        let (mut positions, mut headings) = ([[0.0; LANES]; 3], [[0.0; LANES]; 3]);
        let (mut size, mut wraps) = (0, false);
        for &index in focal.iter().take(LANES) {
            let fish = &school.fish[index as usize];
            let phase = grid.phase::<D>(fish.position);
            // Fish far apart share no neighbors, so a batch gains nothing by holding both.
            if grid.row(phase) != grid.row(start) || u64::from(phase[0].abs_diff(start[0])) > 4 * reach[0] {
                break;
            }
            for axis in 0..D {
                (low[axis], high[axis]) = (low[axis].min(phase[axis]), high[axis].max(phase[axis]));
                (positions[axis][size], headings[axis][size]) = (fish.position[axis], fish.heading[axis]);
            }
            wraps |= seam.is_crossed_from(fish.position);
            size += 1;
        }
        let position = Vectors::<S, D>::load(simd, [&positions[0], &positions[1], &positions[2]]);
        let heading = Vectors::<S, D>::load(simd, [&headings[0], &headings[1], &headings[2]]);
        let mut tally = empty;
        grid.for_each_span::<D>(
            low,
            high,
            reach,
            #[inline(always)]
            |span| {
                if wraps {
                    for other in &school.fish[span] {
                        tally.add(simd, heading, Vectors::splat(simd, other.position).minus(position).wrapped(&seam), other);
                    }
                } else {
                    for other in &school.fish[span] {
                        tally.add(simd, heading, Vectors::splat(simd, other.position).minus(position), other);
                    }
                }
            },
        );
        done(&focal[..size], &tally);
        focal = &focal[size..];
    }
}
