//! A k-d tree for the measures, whose searches have no fixed radius.

use std::ops::Range;

use glam::Vec3;

use crate::geometry::Bounds;
use crate::scene::World;

const LEAF: usize = 12;

#[derive(Clone)]
struct Node {
    bounds: Bounds,
    points: Range<usize>,
    /// The index of the first of two children; 0 for a leaf.
    children: usize,
    /// How many of its points belong to no group yet.
    unclaimed: usize,
}

pub struct KdTree<'a> {
    world: &'a World,
    points: Vec<Vec3>,
    nodes: Vec<Node>,
}

impl<'a> KdTree<'a> {
    pub fn new(world: &'a World, mut points: Vec<Vec3>) -> Self {
        let node = |points: &[Vec3], range: Range<usize>| Node {
            bounds: Bounds::around(points[range.clone()].iter().copied()),
            unclaimed: range.len(),
            points: range,
            children: 0,
        };
        let mut nodes = vec![node(&points, 0..points.len())];
        let mut index = 0;
        while let Some(Node { bounds, points: range, .. }) = nodes.get(index).cloned() {
            if range.len() > LEAF {
                let (axis, middle) = (bounds.size().max_position(), range.start + range.len() / 2);
                points[range.clone()].select_nth_unstable_by(range.len() / 2, |a, b| a[axis].total_cmp(&b[axis]));
                nodes[index].children = nodes.len();
                nodes.extend([node(&points, range.start..middle), node(&points, middle..range.end)]);
            }
            index += 1;
        }
        Self { world, points, nodes }
    }

    /// A lower bound on the squared distance from `point` to the points of a node.
    #[inline]
    fn gap_squared(&self, node: usize, point: Vec3) -> f32 {
        let Bounds { min, max } = self.nodes[node].bounds;
        let direct = (min - point).max(point - max).max(Vec3::ZERO);
        let round = |period: Vec3| direct.min((period - (max - point).max(point - min)).max(Vec3::ZERO));
        self.world.period().map_or(direct, round).length_squared()
    }

    /// The mean distance from a point to the nearest other one.
    pub fn mean_nearest_distance(&self) -> Option<f64> {
        let distances = (0..self.points.len()).map(|i| f64::from(self.nearest_squared(0, i, f32::INFINITY)).sqrt());
        // Summed in fixed point, since the points' order is the standard library's choice.
        let total = || distances.map(|distance| (distance * 1e12) as u128).sum::<u128>() as f64 / 1e12;
        (self.points.len() > 1).then(|| total() / self.points.len() as f64)
    }

    fn nearest_squared(&self, node: usize, of: usize, mut best: f32) -> f32 {
        let (Node { points, children, .. }, point) = (&self.nodes[node], self.points[of]);
        if *children == 0 {
            let others = points.clone().filter(|&i| i != of);
            return others.map(|i| self.world.offset(point, self.points[i]).length_squared()).fold(best, f32::min);
        }
        let [a, b] = [*children, children + 1].map(|child| (self.gap_squared(child, point), child));
        for (gap, child) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
            if gap < best {
                best = self.nearest_squared(child, of, best);
            }
        }
        best
    }

    /// The sizes of the connected components, linking points up to `radius` apart.
    pub fn group_sizes(mut self, radius: f32) -> Vec<usize> {
        let mut claimed = vec![false; self.points.len()];
        let (mut sizes, mut frontier) = (Vec::new(), Vec::new());
        for seed in 0..self.points.len() {
            if !claimed[seed] {
                let mut size = 0;
                frontier.push(seed);
                while let Some(member) = frontier.pop() {
                    size += self.claim(0, self.points[member], radius * radius, &mut claimed, &mut frontier);
                }
                sizes.push(size);
            }
        }
        sizes
    }

    /// Claims the points near `point`. Claimed parts of the tree are never searched again.
    fn claim(
        &mut self,
        node: usize,
        point: Vec3,
        squared: f32,
        claimed: &mut [bool],
        frontier: &mut Vec<usize>,
    ) -> usize {
        if self.nodes[node].unclaimed == 0 || self.gap_squared(node, point) > squared {
            return 0;
        }
        let Node { points, children, .. } = self.nodes[node].clone();
        let before = frontier.len();
        if children == 0 {
            for i in points {
                if !claimed[i] && self.world.offset(point, self.points[i]).length_squared() <= squared {
                    claimed[i] = true;
                    frontier.push(i);
                }
            }
        } else {
            self.claim(children, point, squared, claimed, frontier);
            self.claim(children + 1, point, squared, claimed, frontier);
        }
        self.nodes[node].unclaimed -= frontier.len() - before;
        frontier.len() - before
    }
}
