//! A k-d tree for the measures, whose searches have no fixed radius.

use std::ops::Range;

use glam::Vec3;

use crate::geometry::Bounds;
use crate::scene::World;

const MOST_LEAF_POINTS: usize = 12;
const ROOT: usize = 0;
/// Distances are summed in fixed point, since the points' order is the standard library's choice.
const FIXED_POINT_STEPS_PER_UNIT: f64 = 1e12;

struct Node {
    bounds: Bounds,
    /// Its part of [`KdTree::points`].
    points: Range<usize>,
    /// The index of the first of two adjacent children; `None` for a leaf.
    first_child: Option<usize>,
}

impl Node {
    fn leaf(all_points: &[Vec3], points: Range<usize>) -> Self {
        let bounds = Bounds::around(all_points[points.clone()].iter().copied());
        Self { bounds, points, first_child: None }
    }
}

/// Points, halved along their widest axis again and again. Distances are the world's, so they cross periodic edges.
pub struct KdTree<'a> {
    world: &'a World,
    /// Ordered so that the points of each node are adjacent.
    points: Vec<Vec3>,
    nodes: Vec<Node>,
}

/// A flood fill that gathers the points into groups.
struct Flood {
    /// The square of the longest link.
    radius_squared: f32,
    /// For each point, whether it belongs to a group yet.
    is_claimed: Vec<bool>,
    /// For each node, how many of its points do not.
    unclaimed: Vec<usize>,
    /// The members of the present group that have not been searched around yet.
    frontier: Vec<usize>,
}

impl<'a> KdTree<'a> {
    pub fn new(world: &'a World, points: Vec<Vec3>) -> Self {
        let root = Node::leaf(&points, 0..points.len());
        let mut tree = Self { world, points, nodes: vec![root] };
        // Children are added at the end, so this reaches them too.
        let mut node = ROOT;
        while node < tree.nodes.len() {
            if tree.nodes[node].points.len() > MOST_LEAF_POINTS {
                tree.split(node);
            }
            node += 1;
        }
        tree
    }

    fn split(&mut self, node: usize) {
        let range = self.nodes[node].points.clone();
        let axis = self.nodes[node].bounds.size().max_position();
        let half = range.len() / 2;
        self.points[range.clone()].select_nth_unstable_by(half, |a, b| a[axis].total_cmp(&b[axis]));
        let middle = range.start + half;
        self.nodes[node].first_child = Some(self.nodes.len());
        self.nodes.push(Node::leaf(&self.points, range.start..middle));
        self.nodes.push(Node::leaf(&self.points, middle..range.end));
    }

    /// A lower bound on the squared distance from `point` to the points of a node.
    #[inline]
    fn gap_squared(&self, node: usize, point: Vec3) -> f32 {
        let Bounds { min, max } = self.nodes[node].bounds;
        let direct = (min - point).max(point - max).max(Vec3::ZERO);
        let Some(period) = self.world.period() else {
            return direct.length_squared();
        };
        let to_far_side = (max - point).max(point - min);
        let across_edge = (period - to_far_side).max(Vec3::ZERO);
        direct.min(across_edge).length_squared()
    }

    #[inline]
    fn distance_squared(&self, point: Vec3, other: usize) -> f32 {
        self.world.offset(point, self.points[other]).length_squared()
    }

    /// The mean distance from a point to the nearest other one.
    pub fn mean_nearest_distance(&self) -> Option<f64> {
        if self.points.len() < 2 {
            return None;
        }
        let mut total_steps: u128 = 0;
        for index in 0..self.points.len() {
            let distance = f64::from(self.nearest_squared(ROOT, index, f32::INFINITY)).sqrt();
            total_steps += (distance * FIXED_POINT_STEPS_PER_UNIT) as u128;
        }
        Some(total_steps as f64 / FIXED_POINT_STEPS_PER_UNIT / self.points.len() as f64)
    }

    /// Each point's distance to the nearest other one, in no set order. A lone point has none.
    pub fn nearest_distances(&self) -> Vec<f32> {
        let squares = (0..self.points.len()).map(|index| self.nearest_squared(ROOT, index, f32::INFINITY));
        squares.filter(|square| square.is_finite()).map(f32::sqrt).collect()
    }

    /// The squared distance from the point at `index` to the nearest other one in `node`, or `best` if that is less.
    fn nearest_squared(&self, node: usize, index: usize, mut best: f32) -> f32 {
        let point = self.points[index];
        let Some(first_child) = self.nodes[node].first_child else {
            let others = self.nodes[node].points.clone().filter(|&other| other != index);
            return others.map(|other| self.distance_squared(point, other)).fold(best, f32::min);
        };
        let gaps = [self.gap_squared(first_child, point), self.gap_squared(first_child + 1, point)];
        // What the nearer child holds usually rules out the other.
        let nearer_first = if gaps[0] <= gaps[1] { [0, 1] } else { [1, 0] };
        for side in nearer_first {
            if gaps[side] < best {
                best = self.nearest_squared(first_child + side, index, best);
            }
        }
        best
    }

    /// The sizes of the connected components, linking points up to `radius` apart.
    pub fn group_sizes(&self, radius: f32) -> Vec<usize> {
        let mut flood = Flood {
            radius_squared: radius * radius,
            is_claimed: vec![false; self.points.len()],
            unclaimed: self.nodes.iter().map(|node| node.points.len()).collect(),
            frontier: Vec::new(),
        };
        let mut sizes = Vec::new();
        for seed in 0..self.points.len() {
            if flood.is_claimed[seed] {
                continue;
            }
            // The search around the seed claims the seed itself.
            let mut size = 0;
            flood.frontier.push(seed);
            while let Some(member) = flood.frontier.pop() {
                size += self.claim(ROOT, self.points[member], &mut flood);
            }
            sizes.push(size);
        }
        sizes
    }

    /// Claims the points of `node` near `point`, and counts them. Claimed parts of the tree are never searched again.
    fn claim(&self, node: usize, point: Vec3, flood: &mut Flood) -> usize {
        if flood.unclaimed[node] == 0 || self.gap_squared(node, point) > flood.radius_squared {
            return 0;
        }
        let mut claimed = 0;
        if let Some(first_child) = self.nodes[node].first_child {
            claimed += self.claim(first_child, point, flood);
            claimed += self.claim(first_child + 1, point, flood);
        } else {
            for other in self.nodes[node].points.clone() {
                if !flood.is_claimed[other] && self.distance_squared(point, other) <= flood.radius_squared {
                    flood.is_claimed[other] = true;
                    flood.frontier.push(other);
                    claimed += 1;
                }
            }
        }
        flood.unclaimed[node] -= claimed;
        claimed
    }
}
