//! Comparisons of runs and of recordings that are made by hand.
