//! The commands on tracked recordings.

mod compare;
mod fit;
mod measure;
