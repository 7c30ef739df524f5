//! Counts neighbors where there are thousands: only those near the rim of a fish's radius are looked at one by one.
//!
//! Eight fish that are close together make a cluster, eight clusters a larger one, and so on up to the whole school.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::Vec3;

use super::fish::Fish;
use crate::geometry::Bounds;
use crate::scene::World;
use crate::sim::neighbors::{LANES, Packed, Seam, Vectors, live_lanes, set_lanes};
use crate::sim::parallel;

/// What covers rounding: a share of a distance, and of the period of a world that wraps.
const ROUNDING_SHARE: f32 = 1e-5;
/// No squared distance is within it.
const NOWHERE: f32 = -1.0;

/// A school's fish in the order of their clusters, for counts within one radius.
pub struct Census {
    /// For each fish, its place in the school.
    pub places: Vec<u32>,
    positions: Vec<Vec3>,
    /// The fish as clusters of one.
    fish: Tier,
    /// Of ever larger clusters. The last has at most eight.
    tiers: Vec<Tier>,
    seam: Seam,
}

/// Clusters of one size, in the eights that make one of the next tier.
struct Tier {
    fish_per_cluster: usize,
    octets: Vec<Octet>,
}

/// Eight clusters, with the squared distances from their centers within which all of a cluster's fish are neighbors,
/// and within which any can be.
#[derive(Clone, Copy)]
struct Octet {
    centers: Packed,
    all_within: [f32; LANES],
    some_within: [f32; LANES],
}

/// Whom a fish counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    All,
    /// Only those after it, so that each pair is counted once.
    Later,
}

impl Census {
    pub fn new(world: &World, fish: &[Fish], radius: f32) -> Self {
        let mut members: Vec<(Vec3, u32)> = fish.iter().map(|fish| fish.position).zip(0..).collect();
        cluster(&mut members);
        let (positions, places): (Vec<Vec3>, Vec<u32>) = members.into_iter().unzip();
        let mut tiers = Vec::new();
        let mut fish_per_cluster = LANES;
        while fish_per_cluster < positions.len() {
            tiers.push(Tier::new(world, &positions, fish_per_cluster, radius));
            fish_per_cluster *= LANES;
        }
        let fish = Tier::new(world, &positions, 1, radius);
        Self { places, positions, fish, tiers, seam: Seam::new(world, radius) }
    }

    /// How many neighbors each of the fish at `members` has.
    #[inline(always)]
    pub fn count<S: Simd>(&self, simd: S, members: Range<usize>, counted: Counted) -> Vec<u32> {
        let most_clusters = self.places.len() / LANES + 2 * LANES;
        let mut lists = [vec![0; most_clusters], vec![0; most_clusters]];
        let mut counts = Vec::with_capacity(members.len());
        for member in members {
            let center = self.positions[member];
            let center_lanes = Vectors::splat(simd, center);
            // Two copies of the loops, so that the common one carries no test for the seam.
            counts.push(if self.seam.is_crossed_from(center) {
                self.count_one(Viewpoint { center: center_lanes, seam: Some(&self.seam) }, member, counted, &mut lists)
            } else {
                self.count_one(Viewpoint { center: center_lanes, seam: None }, member, counted, &mut lists)
            });
        }
        counts
    }

    /// Goes down the tiers. `lists` hold the clusters that the rim cuts, in the last tier and in this one.
    #[inline(always)]
    fn count_one<S: Simd>(
        &self,
        viewpoint: Viewpoint<'_, S>,
        member: usize,
        counted: Counted,
        [cut, next_cut]: &mut [Vec<u32>; 2],
    ) -> u32 {
        let simd = viewpoint.center.x.token();
        let mut neighbors = 0;
        let mut cut_count = 0;
        for tier in self.tiers.iter().rev() {
            // The fish's own cluster is never counted whole, but opened in the next tier.
            let (own_octet, mut lanes) = tier.beside(simd, member, counted);
            cut[cut_count] = own_octet;
            let mut whole = i32x8::splat(simd, 0);
            let mut next_count = 0;
            for &index in cut[..=cut_count].iter().rev() {
                let octet = &tier.octets[index as usize];
                let squared = viewpoint.squared_distances(octet);
                let is_whole = lanes & squared.simd_le(f32x8::from_slice(simd, &octet.all_within));
                let is_cut = (lanes & squared.simd_le(f32x8::from_slice(simd, &octet.some_within))) ^ is_whole;
                // A lane that is true holds -1.
                whole -= is_whole.to_vector();
                let cut_bits = is_cut.to_bitmask() as u8;
                (set_lanes(simd, cut_bits) + index * LANES as u32)
                    .store_slice(&mut next_cut[next_count..next_count + LANES]);
                next_count += cut_bits.count_ones() as usize;
                lanes = mask32x8::splat(simd, true);
            }
            neighbors += whole.reduce_sum() as u32 * tier.fish_per_cluster as u32;
            std::mem::swap(cut, next_cut);
            cut_count = next_count;
        }
        let (own_octet, lanes) = self.fish.beside(simd, member, counted);
        let mut found = (lanes & viewpoint.holds(&self.fish.octets[own_octet as usize])).to_vector();
        for &index in &cut[..cut_count] {
            found += viewpoint.holds(&self.fish.octets[index as usize]).to_vector();
        }
        neighbors + found.reduce_sum().unsigned_abs()
    }
}

/// One fish in every lane, and the seam if its radius reaches across that.
#[derive(Clone, Copy)]
struct Viewpoint<'a, S: Simd> {
    center: Vectors<S, 3>,
    seam: Option<&'a Seam>,
}

impl<S: Simd> Viewpoint<'_, S> {
    #[inline(always)]
    fn squared_distances(self, octet: &Octet) -> f32x8<S> {
        let offset = octet.centers.load(self.center.x.token()).minus(self.center);
        let offset = if let Some(seam) = self.seam { seam.shortest(offset) } else { offset };
        offset.dot(offset)
    }

    /// The clusters whose fish are all its neighbors.
    #[inline(always)]
    fn holds(self, octet: &Octet) -> mask32x8<S> {
        self.squared_distances(octet).simd_le(f32x8::from_slice(self.center.x.token(), &octet.all_within))
    }
}

impl Tier {
    fn new(world: &World, positions: &[Vec3], fish_per_cluster: usize, radius: f32) -> Self {
        let period = world.period().map_or(0.0, Vec3::max_element);
        let octet_of = |fish: &[Vec3]| {
            let mut octet =
                Octet { centers: Packed::default(), all_within: [NOWHERE; LANES], some_within: [NOWHERE; LANES] };
            for (lane, fish) in fish.chunks(fish_per_cluster).enumerate() {
                let center = Bounds::around(fish.iter().copied()).center();
                let extent = fish.iter().map(|position| position.distance(center)).fold(0.0, f32::max);
                let doubt =
                    if fish_per_cluster == 1 { 0.0 } else { extent + ROUNDING_SHARE * (radius + extent + period) };
                octet.centers.set(lane, center);
                octet.some_within[lane] = (radius + doubt) * (radius + doubt);
                if fish.len() == fish_per_cluster && doubt <= radius {
                    octet.all_within[lane] = (radius - doubt) * (radius - doubt);
                }
            }
            octet
        };
        Self { fish_per_cluster, octets: positions.chunks(LANES * fish_per_cluster).map(octet_of).collect() }
    }

    /// The octet that has the cluster of `member`, and the other clusters there that it counts.
    #[inline(always)]
    fn beside<S: Simd>(&self, simd: S, member: usize, counted: Counted) -> (u32, mask32x8<S>) {
        let own = member / self.fish_per_cluster;
        let later = !live_lanes(simd, own % LANES + 1);
        let lanes = if counted == Counted::All { later | live_lanes(simd, own % LANES) } else { later };
        ((own / LANES) as u32, lanes)
    }
}

/// Orders `members` so that each aligned run of a power of two, from eight on, is compact.
fn cluster(members: &mut [(Vec3, u32)]) {
    let count = members.len();
    if count <= LANES {
        return;
    }
    let axis = Bounds::around(members.iter().map(|member| member.0)).size().max_position();
    let half = count.next_power_of_two() / 2;
    members.select_nth_unstable_by(half, |one, other| one.0[axis].total_cmp(&other.0[axis]));
    let (low, high) = members.split_at_mut(half);
    parallel::join(count, || cluster(low), || cluster(high));
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use proptest::prelude::*;

    use super::*;
    use crate::frame::Rule;
    use crate::geometry::jitter;
    use crate::scene::Boundary;
    use crate::sim::tests::support::seeded;

    proptest! {
        #![proptest_config(seeded(40))]

        /// Whole coordinates put many fish just on the rim, and many at one point.
        #[test]
        fn the_counts_are_the_brute_force_ones(count in 1_u32..700, radius in 0_u8..30, is_periodic in any::<bool>()) {
            let boundary = if is_periodic { Boundary::Periodic } else { Boundary::Open };
            let world = World { min: [-12.0; 3], max: [12.0; 3], boundary, ..World::default() };
            let fish_at = |key: u32| Fish::new(key, (jitter(key.into()) * 12.0).round(), Vec3::X, 0.0, Rule::Cruise);
            let fish: Vec<Fish> = (0..count).map(fish_at).collect();
            let radius = f32::from(radius);
            let census = Census::new(&world, &fish, radius);
            let counts = |counted| dispatch!(Level::new(), simd => census.count(simd, 0..fish.len(), counted));
            for (&place, count) in census.places.iter().zip(counts(Counted::All)) {
                let from = fish[place as usize].position;
                let within = fish.iter().filter(|other| world.offset(from, other.position).length_squared() <= radius * radius);
                prop_assert_eq!(count as usize + 1, within.count());
            }
            prop_assert_eq!(counts(Counted::All).iter().sum::<u32>(), 2 * counts(Counted::Later).iter().sum::<u32>());
        }
    }
}
