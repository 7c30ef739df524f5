//! The connected groups of the points, found from the leaves up.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::leaf::Leaf;
use super::tree::{KdTree, Node};

impl KdTree {
    /// The sizes of the connected components, linking points up to `radius` apart.
    pub fn group_sizes(&self, radius: f32) -> Vec<usize> {
        let mut groups = Groups {
            tree: self,
            radius_squared: radius * radius,
            leaders: (0..self.points.len()).collect(),
            is_one_group: Vec::with_capacity(self.nodes.len()),
        };
        dispatch!(self.level, simd => groups.link_all(simd));
        let mut sizes = vec![0; self.points.len()];
        for point in 0..self.points.len() {
            sizes[groups.leader_of(point)] += 1;
        }
        sizes.retain(|&size| size > 0);
        sizes
    }
}

struct Groups<'a> {
    tree: &'a KdTree,
    /// The square of the longest link.
    radius_squared: f32,
    /// For each point, an earlier one of its group; for a group's leader, itself.
    leaders: Vec<usize>,
    /// For each node so far, whether it is known to be all of one group. Two such need only one link.
    is_one_group: Vec<bool>,
}

impl Groups<'_> {
    fn leader_of(&mut self, mut point: usize) -> usize {
        while self.leaders[point] != point {
            // Halving the way keeps the next search short.
            self.leaders[point] = self.leaders[self.leaders[point]];
            point = self.leaders[point];
        }
        point
    }

    fn join(&mut self, one: usize, other: usize) {
        let one = self.leader_of(one);
        let other = self.leader_of(other);
        self.leaders[one.max(other)] = one.min(other);
    }

    fn are_one_group(&mut self, pair: [usize; 2]) -> bool {
        let [one, other] = pair.map(|node| self.tree.nodes[node].points.start);
        pair.iter().all(|&node| self.is_one_group[node]) && self.leader_of(one) == self.leader_of(other)
    }

    #[inline(always)]
    fn link_all<S: Simd>(&mut self, simd: S) {
        let mut pending = Vec::new();
        for node in &self.tree.nodes {
            let is_one_group = match node.children {
                None => self.link_within(simd, node),
                Some(children) => {
                    pending.push(children);
                    self.link_pairs(simd, &mut pending);
                    self.are_one_group(children)
                }
            };
            self.is_one_group.push(is_one_group);
        }
    }

    /// Floods a leaf, with a bit for each of its points. Says whether they are one group.
    #[inline(always)]
    fn link_within<S: Simd>(&mut self, simd: S, leaf: &Node) -> bool {
        let points = self.tree.points_of(leaf);
        let lanes = Leaf::new(simd, points);
        let metric = self.tree.metric_for(leaf, leaf);
        let mut unclaimed: u64 = (1 << points.len()) - 1;
        let mut frontier: u64 = 0;
        let mut seed = 0;
        while unclaimed != 0 {
            if frontier == 0 {
                seed = unclaimed.trailing_zeros() as usize;
                frontier = 1 << seed;
                unclaimed ^= frontier;
            }
            let member = frontier.trailing_zeros() as usize;
            let found =
                lanes.squared_distances(points[member], metric).simd_le(self.radius_squared).to_bitmask() & unclaimed;
            for lane in set_bits(found) {
                self.leaders[leaf.points.start + lane] = leaf.points.start + seed;
            }
            unclaimed ^= found;
            frontier ^= found | 1 << member;
        }
        seed == 0
    }

    /// Makes the links between the two nodes of each of `pending`, which are linked within themselves.
    #[inline(always)]
    fn link_pairs<S: Simd>(&mut self, simd: S, pending: &mut Vec<[usize; 2]>) {
        while let Some([one, other]) = pending.pop() {
            let nodes = &self.tree.nodes;
            if nodes[one].gap_squared(&nodes[other], self.tree.metric) > self.radius_squared
                || self.are_one_group([one, other])
            {
                continue;
            }
            // Opening one that is not one group comes soonest to parts that are.
            let urgency =
                |node: usize| (nodes[node].children.is_some(), !self.is_one_group[node], nodes[node].points.len());
            let [opened, kept] = if urgency(one) >= urgency(other) { [one, other] } else { [other, one] };
            match nodes[opened].children {
                Some(children) => pending.extend(children.map(|child| [child, kept])),
                None => self.link_leaves(simd, [one, other]),
            }
        }
    }

    #[inline(always)]
    fn link_leaves<S: Simd>(&mut self, simd: S, pair: [usize; 2]) {
        let needs_one_link = pair.iter().all(|&node| self.is_one_group[node]);
        let [one, other] = pair.map(|node| &self.tree.nodes[node]);
        let lanes = Leaf::new(simd, self.tree.points_of(one));
        let has_point = (1 << one.points.len()) - 1;
        let metric = self.tree.metric_for(one, other);
        for index in other.points.clone() {
            let are_near = lanes.squared_distances(self.tree.points[index], metric).simd_le(self.radius_squared);
            for lane in set_bits(are_near.to_bitmask() & has_point) {
                self.join(one.points.start + lane, index);
                if needs_one_link {
                    return;
                }
            }
        }
    }
}

/// Their indices, from the lowest.
#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
