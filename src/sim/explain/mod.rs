//! Why one fish turns.

mod explanation;
mod field;
mod inspect;
mod school_field;
mod words;

pub use explanation::Explanation;
pub use field::Field;
pub use school_field::SchoolField;
pub use words::{rule_name, rule_names};
