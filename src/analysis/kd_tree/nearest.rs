//! Each point's nearest neighbor, for a leaf at a time.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, mask32x16};
use rayon::prelude::*;

use super::leaf::Leaf;
use super::tree::{KdTree, Node};

/// Distances are summed in fixed point, so that their order does not matter.
const FIXED_POINT_STEPS_PER_UNIT: f64 = 1e12;
/// The nodes in one task. A tree with no more uses no other thread.
const NODES_PER_TASK: usize = 512;

impl KdTree {
    /// The mean distance from a point to the nearest other one.
    pub fn mean_nearest_distance(&self) -> Option<f64> {
        let steps = |square: f32| (f64::from(square).sqrt() * FIXED_POINT_STEPS_PER_UNIT) as u128;
        let total_steps: u128 =
            self.with_nearest_squares(|squares| squares.into_iter().map(steps).sum::<u128>()).iter().sum();
        (self.points.len() > 1).then(|| total_steps as f64 / FIXED_POINT_STEPS_PER_UNIT / self.points.len() as f64)
    }

    /// Each point's distance to the nearest other one, in no set order. A lone point has none.
    pub fn nearest_distances(&self) -> Vec<f32> {
        self.with_nearest_squares(|squares| squares).into_iter().flatten().map(f32::sqrt).collect()
    }

    /// What `digest` makes of the squares of those distances, a part at a time.
    fn with_nearest_squares<R: Send>(&self, digest: impl Fn(Vec<f32>) -> R + Sync) -> Vec<R> {
        if self.points.len() < 2 {
            return Vec::new();
        }
        let of_nodes = |nodes: &[Node]| digest(self.nearest_squares(nodes));
        if self.nodes.len() <= NODES_PER_TASK {
            return vec![of_nodes(&self.nodes)];
        }
        self.nodes.par_chunks(NODES_PER_TASK).with_max_len(1).map(of_nodes).collect()
    }

    fn nearest_squares(&self, nodes: &[Node]) -> Vec<f32> {
        dispatch!(self.level, simd => self.nearest_in_leaves(simd, nodes))
    }

    #[inline(always)]
    fn nearest_in_leaves<S: Simd>(&self, simd: S, nodes: &[Node]) -> Vec<f32> {
        let mut all = Vec::new();
        let mut pending = Vec::new();
        for leaf in nodes.iter().filter(|node| node.children.is_none()) {
            let squares = self.nearest_squared(simd, leaf, &mut pending);
            all.extend_from_slice(&squares.as_slice()[..leaf.points.len()]);
        }
        all
    }

    /// For the points of `leaf`. `pending` is scratch space, for nodes and their squared gaps.
    #[inline(always)]
    fn nearest_squared<'a, S: Simd>(&'a self, simd: S, leaf: &Node, pending: &mut Vec<(&'a Node, f32)>) -> f32x16<S> {
        let own = Leaf::new(simd, self.points_of(leaf));
        let own_metric = self.metric_for(leaf, leaf);
        // Spare lanes start at zero, so that they ask for no search.
        let has_point = mask32x16::from_bitmask(simd, (1 << leaf.points.len()) - 1);
        let mut best = has_point.select(f32x16::splat(simd, f32::INFINITY), f32x16::splat(simd, 0.0));
        for (lane, &point) in self.points_of(leaf).iter().enumerate() {
            let is_itself = mask32x16::from_bitmask(simd, 1 << lane);
            best = is_itself.select(best, best.min(own.squared_distances(point, own_metric)));
        }
        let mut worst = best.reduce_max();
        let about = self.node_about(leaf, worst.sqrt());
        let metric = self.metric_for(about, about);
        pending.push((about, 0.0));
        while let Some((node, gap_squared)) = pending.pop() {
            if gap_squared >= worst || std::ptr::eq(node, leaf) {
                continue;
            }
            if let Some([low, high]) = node.children {
                let low = (&self.nodes[low], leaf.gap_squared(&self.nodes[low], metric));
                let high = (&self.nodes[high], leaf.gap_squared(&self.nodes[high], metric));
                // What the nearer child holds usually rules out the other.
                pending.extend(if low.1 <= high.1 { [high, low] } else { [low, high] });
                continue;
            }
            let metric = if metric.period.is_some() { self.metric_for(leaf, node) } else { metric };
            for &point in self.points_of(node) {
                best = best.min(own.squared_distances(point, metric));
            }
            worst = best.reduce_max();
        }
        best
    }
}
