//! Finds how far each parameter can go, while the others make up for it, before runs fit worse than chance explains.

const FIRST_STRIDE: f64 = 0.08;
const STRIDE_AFTER_SUCCESS: f64 = 1.8;
const STRIDE_AFTER_FAILURE: f64 = 0.6;
const LEAST_STRIDE: f64 = 0.004;
const MOST_STRIDE: f64 = 0.3;
/// Keeps the first few points from suggesting a steep slope by accident. It is in squared places, summed over points.
const SLOPE_DAMPING: f64 = 0.01;
/// An end counts as found once this many pushes have failed. One may be chance, and a short search may not get so far.
const FAILURES_AT_END: u32 = 2;
/// The ways down and up.
const SIGNS: [f64; 2] = [-1.0, 1.0];

/// Pushes each end of each axis of the unit cube outwards, once in each round.
pub struct Ranging {
    most_misfit: f64,
    /// The best point, and all others whose misfit was small enough.
    good: Vec<Vec<f64>>,
    /// By axis, how far past the ends the next points lie.
    strides: Vec<[f64; 2]>,
    failures: Vec<[u32; 2]>,
    rounds: usize,
}

impl Ranging {
    pub fn new(best: Vec<f64>, most_misfit: f64) -> Self {
        let axes = best.len();
        Self {
            most_misfit,
            strides: vec![[FIRST_STRIDE; 2]; axes],
            failures: vec![[0; 2]; axes],
            good: vec![best],
            rounds: 0,
        }
    }

    /// Says whether it was good.
    pub fn add(&mut self, point: &[f64], misfit: f64) -> bool {
        let is_good = misfit <= self.most_misfit;
        if is_good {
            self.good.push(point.to_vec());
        }
        is_good
    }

    /// Two points for each axis.
    pub fn ask(&self) -> Vec<Vec<f64>> {
        (0..self.strides.len()).flat_map(|axis| [0, 1].map(|end| self.push(axis, end))).collect()
    }

    pub fn tell(&mut self, points: &[Vec<f64>], misfits: &[f64]) {
        for (index, (point, &misfit)) in points.iter().zip(misfits).enumerate() {
            let is_good = self.add(point, misfit);
            self.failures[index / 2][index % 2] += u32::from(!is_good);
            let factor = if is_good { STRIDE_AFTER_SUCCESS } else { STRIDE_AFTER_FAILURE };
            let stride = &mut self.strides[index / 2][index % 2];
            *stride = (*stride * factor).clamp(LEAST_STRIDE, MOST_STRIDE);
        }
        self.rounds += 1;
    }

    /// From past the lowest good point to past the highest, since the true ends lie somewhere in the next strides.
    pub fn range(&self, axis: usize) -> [f64; 2] {
        [0, 1].map(|end| if self.failures[axis][end] >= FAILURES_AT_END { self.target(axis, end) } else { end as f64 })
    }

    fn farthest(&self, axis: usize, end: usize) -> &[f64] {
        let outwards = |point: &&Vec<f64>| point[axis] * SIGNS[end];
        self.good.iter().max_by(|one, other| outwards(one).total_cmp(&outwards(other))).unwrap_or(&self.good[0])
    }

    fn target(&self, axis: usize, end: usize) -> f64 {
        (self.farthest(axis, end)[axis] + SIGNS[end] * self.strides[axis][end]).clamp(0.0, 1.0)
    }

    /// A point just past one end. The other axes follow as they do among the good points. Rounds take turns to start from
    /// the middle of those, which is safest, and from the farthest, which follows a bend.
    fn push(&self, axis: usize, end: usize) -> Vec<f64> {
        let mean = |axis: usize| self.good.iter().map(|point| point[axis]).sum::<f64>() / self.good.len() as f64;
        let middle: Vec<f64> = (0..self.strides.len()).map(mean).collect();
        let spread = |other: usize| -> f64 {
            self.good.iter().map(|point| (point[axis] - middle[axis]) * (point[other] - middle[other])).sum()
        };
        let farthest = self.farthest(axis, end);
        let share_of_farthest = [0.0, 0.5, 1.0][self.rounds % 3];
        let from = |axis: usize| middle[axis] + (farthest[axis] - middle[axis]) * share_of_farthest;

        let target = self.target(axis, end);
        let per_spread = (target - from(axis)) / (spread(axis) + SLOPE_DAMPING);
        let place = |other: usize| if other == axis { target } else { from(other) + spread(other) * per_spread };
        (0..self.strides.len()).map(|other| place(other).clamp(0.0, 1.0)).collect()
    }
}
