//! Medians and their kin.

/// The value that `share` of `sorted` lies below, between neighbors where it falls so. `None` of no values.
pub fn quantile(sorted: &[f32], share: f64) -> Option<f64> {
    let place = sorted.len().checked_sub(1)? as f64 * share;
    let below = f64::from(sorted[place as usize]);
    let above = f64::from(sorted[place.ceil() as usize]);
    Some(below + (above - below) * place.fract())
}

pub fn sorted(values: impl IntoIterator<Item = f32>) -> Vec<f32> {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_unstable_by(f32::total_cmp);
    values
}

pub fn median(values: impl IntoIterator<Item = f32>) -> Option<f64> {
    quantile(&sorted(values), 0.5)
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (count, total) = values.into_iter().fold((0_usize, 0.0), |(count, total), value| (count + 1, total + value));
    (count > 0).then(|| total / count as f64)
}
