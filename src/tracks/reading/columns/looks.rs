//! What the first numbers of a column look like, where its name says nothing.

/// Fewer rows cannot show that a column counts.
pub const FEWEST_TO_COUNT: usize = 3;
/// For a few frames, a fish too may move by one pixel in each.
const FEWEST_TO_COUNT_FROM_ANYWHERE: usize = 8;
/// How far a rounded time's step may be from the usual one, as a share of that.
const STEP_TOLERANCE: f64 = 0.51;
/// The other steps of a time may skip frames.
const LEAST_EVEN_SHARE: f64 = 0.9;

pub fn are_whole(values: &[f64]) -> bool {
    values.iter().all(|value| value.fract() == 0.0)
}

/// Whether they are whole, and none is there twice.
pub fn are_frames(values: &[f64]) -> bool {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    are_whole(values) && sorted.is_sorted_by(|one, next| one < next)
}

/// Whether they rise, nearly always by the same step.
pub fn are_times(values: &[f64]) -> bool {
    let mut steps: Vec<f64> = values.windows(2).map(|pair| pair[1] - pair[0]).collect();
    steps.sort_by(f64::total_cmp);
    let Some(&usual) = steps.get(steps.len() / 2) else { return false };
    let even = steps.iter().filter(|&&step| is_near(step, usual)).count();
    steps[0] > 0.0 && even as f64 >= steps.len() as f64 * LEAST_EVEN_SHARE
}

/// Whether they stay or rise by one same step, but for starting again, as frames and ids do and no fish does.
pub fn counts(values: &[f64]) -> bool {
    let steps = || values.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
    let Some((rise, _)) = steps().find(|&(step, _)| step > 0.0) else { return false };
    let first = values[0];
    let is_counting = |(step, value): (f64, f64)| step == 0.0 || is_near(step, rise) || (step < 0.0 && value == first);
    let starts_as_a_clock = if are_whole(values) {
        first == 0.0
            || first == 1.0
            || (rise == 1.0 && values.len() >= FEWEST_TO_COUNT_FROM_ANYWHERE && values.is_sorted())
    } else {
        first == 0.0 && rise < 1.0
    };
    values.len() >= FEWEST_TO_COUNT && starts_as_a_clock && steps().all(is_counting)
}

fn is_near(step: f64, usual: f64) -> bool {
    (step - usual).abs() <= usual * STEP_TOLERANCE
}
