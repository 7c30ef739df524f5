//! Why one fish turns.

mod explanation;
mod inspect;
mod school_field;
mod words;

pub use explanation::Explanation;
pub use school_field::SchoolField;
pub use words::{rule_name, rule_names};
