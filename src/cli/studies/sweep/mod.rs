//! `shoal sweep`: many runs over values of parameters, as a table, a summary and a figure.

mod command;
mod figure;
mod rows;

pub use command::SweepCommand;
