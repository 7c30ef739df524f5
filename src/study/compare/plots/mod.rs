//! A comparison as figures, and as the tables behind them.

mod curves;
mod maps;
mod plot;
mod row;

pub use plot::Plot;
