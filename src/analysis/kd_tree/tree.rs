//! Builds the tree.

use std::ops::Range;

use fearless_simd::Level;
use glam::{BVec3, Vec3};

use super::leaf::{MOST_LEAF_POINTS, Metric};
use crate::geometry::Bounds;
use crate::scene::World;

/// Covers the rounding of a way across a periodic edge, as a share of the period.
const SEAM_ROUNDING_SHARE: f32 = 1e-6;

pub(super) struct Node {
    pub bounds: Bounds,
    /// Its part of [`KdTree::points`], which is never empty.
    pub points: Range<usize>,
    /// `None` for a leaf.
    pub children: Option<[usize; 2]>,
}

impl Node {
    /// A lower bound on the squared distance between the points of the two.
    #[inline]
    pub fn gap_squared(&self, other: &Self, metric: Metric) -> f32 {
        let direct = (self.bounds.min - other.bounds.max).max(other.bounds.min - self.bounds.max).max(Vec3::ZERO);
        let Some(period) = metric.period else {
            return direct.length_squared();
        };
        let between_far_sides = (self.bounds.max - other.bounds.min).max(other.bounds.max - self.bounds.min);
        let across_edge = (period * (1.0 - SEAM_ROUNDING_SHARE) - between_far_sides).max(Vec3::ZERO);
        direct.min(across_edge).length_squared()
    }
}

/// Points, with their space halved along its widest axis again and again.
pub struct KdTree {
    pub(super) level: Level,
    /// Ordered so that the points of each node are adjacent.
    pub(super) points: Vec<Vec3>,
    /// Each comes after its children, so the root is last.
    pub(super) nodes: Vec<Node>,
    pub(super) metric: Metric,
}

impl KdTree {
    pub fn new(world: &World, points: Vec<Vec3>) -> Self {
        let space = Bounds::around(points.iter().copied());
        let metric = Metric { is_level: space.min.z == space.max.z, period: world.period() };
        let mut tree = Self { level: Level::new(), points, nodes: Vec::new(), metric };
        if !tree.points.is_empty() {
            tree.add_node(0..tree.points.len(), space, &mut vec![Vec3::ZERO; tree.points.len()]);
        }
        tree
    }

    /// For the points in `range`, which lie within `space`. Gives its index.
    fn add_node(&mut self, range: Range<usize>, space: Bounds, scratch: &mut [Vec3]) -> usize {
        let points = &mut self.points[range.clone()];
        let node = if points.len() <= MOST_LEAF_POINTS {
            Node { bounds: Bounds::around(points.iter().copied()), points: range, children: None }
        } else {
            let (low_count, [low_space, high_space]) = split(points, space, scratch);
            let middle = range.start + low_count;
            let low = self.add_node(range.start..middle, low_space, scratch);
            let high = self.add_node(middle..range.end, high_space, scratch);
            Node {
                bounds: self.nodes[low].bounds.union(self.nodes[high].bounds),
                points: range,
                children: Some([low, high]),
            }
        };
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub(super) fn points_of(&self, node: &Node) -> &[Vec3] {
        &self.points[node.points.clone()]
    }

    /// A small node that has all points within `reach` of `leaf`.
    #[inline]
    pub(super) fn node_about(&self, leaf: &Node, reach: f32) -> &Node {
        let area = leaf.bounds.grown(reach);
        let is_level = BVec3::new(false, false, self.metric.is_level);
        let mut node = &self.nodes[self.nodes.len() - 1];
        while let Some([low, high]) = node.children {
            let is_in_low = leaf.points.start < self.nodes[low].points.end;
            let child = &self.nodes[if is_in_low { low } else { high }];
            // No point of another node lies inside a node's box.
            let is_inside = (child.bounds.min.cmplt(area.min) & child.bounds.max.cmpgt(area.max)) | is_level;
            if !is_inside.all() {
                break;
            }
            node = child;
        }
        node
    }

    /// The cheapest that serves the points of two nodes.
    #[inline]
    pub(super) fn metric_for(&self, one: &Node, other: &Node) -> Metric {
        let may_cross_edge = |period: &Vec3| one.bounds.union(other.bounds).size().cmpgt(period * 0.5).any();
        Metric { period: self.metric.period.filter(may_cross_edge), ..self.metric }
    }
}

/// Parts `points`, which lie within `space`, into two that are not empty. Gives the size of the first, and their spaces.
fn split(points: &mut [Vec3], space: Bounds, scratch: &mut [Vec3]) -> (usize, [Bounds; 2]) {
    if let Some(halves) = halve(points, space, scratch) {
        return halves;
    }
    let tight = Bounds::around(points.iter().copied());
    // Points that even this does not part are as good as at one place.
    halve(points, tight, scratch).unwrap_or((points.len() / 2, [tight; 2]))
}

/// At the middle of `space`; `None` if all are on one side of it.
fn halve(points: &mut [Vec3], space: Bounds, scratch: &mut [Vec3]) -> Option<(usize, [Bounds; 2])> {
    let axis = space.size().max_position();
    let middle = space.center()[axis];
    let mut low_count = 0;
    for index in 0..points.len() {
        // Writing each to both sides and counting it on one avoids a branch that no processor can predict.
        let is_low = points[index].as_ref()[axis] < middle;
        scratch[index - low_count] = points[index];
        points[low_count] = points[index];
        low_count += usize::from(is_low);
    }
    let high = &mut points[low_count..];
    high.copy_from_slice(&scratch[..high.len()]);
    let mut halves = [space; 2];
    halves[0].max[axis] = middle;
    halves[1].min[axis] = middle;
    (1..points.len()).contains(&low_count).then_some((low_count, halves))
}
