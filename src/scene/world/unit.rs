//! The name of a scene's unit of length. It is only a name: nothing is converted.

use std::fmt;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

const MOST_CHARS: usize = 8;
/// What stands for it in the parameter table, and its name in a scene that gives none.
const PLAIN: &str = "u";

/// Such as `cm`. It is held inline, so that a world stays `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Unit(ArrayString<{ MOST_CHARS * char::MAX.len_utf8() }>);

impl Unit {
    /// Only letters, so that a typed "5 cm" can be told from a number. Spaces at either end are dropped.
    pub fn named(name: &str) -> Result<Self, String> {
        let name = name.trim();
        let is_fit = (1..=MOST_CHARS).contains(&name.chars().count()) && name.chars().all(char::is_alphabetic);
        let unit = ArrayString::from(name).ok().filter(|_| is_fit);
        unit.map(Self).ok_or_else(|| format!("write 1 to {MOST_CHARS} letters, such as \"cm\""))
    }

    /// A unit of the parameter table in this one's words: " cm/s" for " u/s". Others stay as they are.
    pub fn spell(self, unit: &str) -> String {
        let is_of_length = unit.trim_start().split('/').next() == Some(PLAIN);
        if is_of_length { unit.replacen(PLAIN, &self.0, 1) } else { unit.to_owned() }
    }
}

impl Default for Unit {
    fn default() -> Self {
        Self(ArrayString::from(PLAIN).unwrap_or_default())
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TryFrom<String> for Unit {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name)
    }
}

impl From<Unit> for String {
    fn from(unit: Unit) -> Self {
        unit.to_string()
    }
}
