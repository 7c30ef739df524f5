//! The mean of a sample, and how far it can be trusted.

/// Student's 97.5% points for 1 to 30 degrees of freedom.
const STUDENT_POINTS: [f64; 30] = [
    12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622, 2.2281, 2.2010, 2.1788, 2.1604, 2.1448,
    2.1314, 2.1199, 2.1098, 2.1009, 2.0930, 2.0860, 2.0796, 2.0739, 2.0687, 2.0639, 2.0595, 2.0555, 2.0518, 2.0484,
    2.0452, 2.0423,
];
/// The first terms of that point as a series in 1 / degrees of freedom; good to four digits from there on.
const STUDENT_SERIES: [f64; 3] = [1.959_964, 2.372_27, 2.822_5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The size of the sample, which is at least 1.
    pub count: usize,
    pub mean: f64,
    /// Half the width of Student's 95% interval of the mean. One value has none.
    pub margin: Option<f64>,
}

impl Estimate {
    /// `None` of no values.
    pub fn of(values: &[f64]) -> Option<Self> {
        let degrees_of_freedom = values.len().checked_sub(1)?;
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let margin = (degrees_of_freedom > 0).then(|| {
            let variance = squares / degrees_of_freedom as f64;
            student_point(degrees_of_freedom) * (variance / count).sqrt()
        });
        Some(Self { count: values.len(), mean, margin })
    }

    pub fn interval(&self) -> Option<[f64; 2]> {
        self.margin.map(|margin| [self.mean - margin, self.mean + margin])
    }
}

fn student_point(degrees_of_freedom: usize) -> f64 {
    if let Some(&point) = STUDENT_POINTS.get(degrees_of_freedom - 1) {
        return point;
    }
    let [normal, first, second] = STUDENT_SERIES;
    let degrees = degrees_of_freedom as f64;
    normal + first / degrees + second / (degrees * degrees)
}
