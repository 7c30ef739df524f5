//! Understanding a run: one fish, sweeps, evolution and the first five minutes.

mod comparing;
mod evolution;
mod first_minutes;
mod one_fish;
mod real_fish;
mod sweeps;
mod swimming;
