//! Burst and coast, as Calovi et al. (2018) and Lei et al. (2020) measured it on rummy-nose tetras.
//!
//! A fish turns only at a kick, so most fish sense nothing in a step. The few that kick are worked out one at a time.

mod kick;
mod swim;
mod turns;
