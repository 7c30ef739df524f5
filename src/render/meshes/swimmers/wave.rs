//! The wave that runs down a swimming body, and grows on its way.

/// How far the tail's phase is behind the nose's.
const LAG_RAD: f32 = 4.6;
/// How far the nose swings aside, and how much farther the tip of the tail does, in body lengths.
const NOSE_SWING: f32 = 0.010;
const TAIL_SWING: f32 = 0.095;

/// Under the names by which `swimming.glsl` works out the same wave.
pub const WAVE_CONSTANTS: [(&str, f32); 3] =
    [("WAVE_LAG", LAG_RAD), ("NOSE_SWING", NOSE_SWING), ("TAIL_SWING", TAIL_SWING)];

/// How far to the left a cruising body is at `x`, at one phase of its beat.
pub fn sway(x: f32, phase_rad: f32) -> f32 {
    let aft = 0.5 - x;
    (phase_rad - aft * LAG_RAD).sin() * (NOSE_SWING + TAIL_SWING * aft * aft)
}
