//! Why one fish turns.

mod explanation;
mod inspect;
mod words;

pub use explanation::Explanation;
pub use words::rule_name;
