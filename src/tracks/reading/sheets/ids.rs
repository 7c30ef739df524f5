//! Numbers the ids of a table, and puts fish in the order of their names.

use std::collections::HashMap;

use super::sheet::Sheet;
use crate::tracks::reading::tables::{is_missing, number_in};

/// Between an arena and a track.
const JOINT: char = '/';
/// Larger numbers have lost their last digits.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Default)]
pub struct Ids {
    /// Each fish's arena and id. The id is empty for rows that have none.
    names: Vec<(String, String)>,
    /// By each way in which a name was written, so that none is worked out twice.
    spellings: HashMap<String, u32>,
    numbers: HashMap<(String, String), u32>,
    key: String,
}

impl Ids {
    pub fn number(&mut self, arena: &str, id: &str) -> u32 {
        self.key.clear();
        self.key.extend([arena, "\0", id]);
        if let Some(&fish) = self.spellings.get(&self.key) {
            return fish;
        }
        let name = (plain(arena), plain(id));
        let fish = *self.numbers.entry(name.clone()).or_insert(self.names.len() as u32);
        if fish as usize == self.names.len() {
            self.names.push(name);
        }
        self.spellings.insert(self.key.clone(), fish);
        fish
    }

    pub fn has_several_arenas(&self) -> bool {
        self.names.windows(2).any(|pair| pair[0].0 != pair[1].0)
    }

    /// By number. That of rows without an id is empty.
    pub fn into_names(self) -> Vec<String> {
        let has_several_arenas = self.has_several_arenas();
        let joined = |(arena, id): (String, String)| {
            if has_several_arenas && !id.is_empty() { format!("{arena}{JOINT}{id}") } else { id }
        };
        self.names.into_iter().map(joined).collect()
    }
}

/// "3.0" is "3", as pandas writes whole numbers so in a column with gaps.
fn plain(id: &str) -> String {
    match number_in(id) {
        Some(number) if id.contains(['.', ',']) && number.fract() == 0.0 && number.abs() < LARGEST_EXACT => {
            number.to_string()
        }
        _ if is_missing(id) => String::new(),
        _ => id.to_owned(),
    }
}

/// Numbers the fish by name, 2 before 10, whatever the order of the rows. Those without a name are dropped.
pub fn sort_fish(sheet: &mut Sheet) {
    let names = std::mem::take(&mut sheet.fish_names);
    let mut order: Vec<usize> = (0..names.len()).filter(|&fish| !names[fish].is_empty()).collect();
    order.sort_by_key(|&fish| natural_key(&names[fish]));
    let mut numbers = vec![None; names.len()];
    for (number, &fish) in (0..).zip(&order) {
        numbers[fish] = Some(number);
    }
    sheet.marks.retain_mut(|mark| {
        let number = numbers[mark.fish as usize];
        mark.fish = number.unwrap_or_default();
        number.is_some()
    });
    sheet.fish_names = order.into_iter().map(|fish| names[fish].clone()).collect();
}

/// Orders names by their words, and then by the number that they end in.
pub fn natural_key(name: &str) -> (&str, usize, &str) {
    let words = name.trim_end_matches(|character: char| character.is_ascii_digit());
    (words, name.len(), name)
}
