//! Fits of runs whose parameters are known.
