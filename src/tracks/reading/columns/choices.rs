//! The columns that the user has chosen.

use super::name::Name;
use crate::tracks::reading::error::TracksError;
use crate::tracks::reading::tables::Head;
use crate::tracks::reading::words::{listed, quoted};

/// Each column is given by its name or its number from 1. `None` leaves it to be found, and "" says that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColumnChoices {
    pub frame: Option<String>,
    pub time: Option<String>,
    pub id: Option<String>,
    pub x: Option<String>,
    pub y: Option<String>,
    pub z: Option<String>,
    /// One of [`Reading::parts`](crate::tracks::Reading::parts).
    pub part: Option<String>,
}

impl ColumnChoices {
    /// Gives `role`, such as "x", to `column`.
    pub fn choose(&mut self, role: &str, column: &str) -> Result<(), String> {
        let choice = match role.trim().to_lowercase().as_str() {
            "frame" => &mut self.frame,
            "time" => &mut self.time,
            "id" => &mut self.id,
            "x" => &mut self.x,
            "y" => &mut self.y,
            "z" => &mut self.z,
            _ => return Err(format!("the roles are frame, time, id, x, y and z, not {role:?}")),
        };
        if choice.replace(column.to_owned()).is_some() {
            return Err(format!("{role} is given twice"));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Open,
    Absent,
    Column(usize),
}

/// [`ColumnChoices`] in one table.
#[derive(Clone, Copy, Debug)]
pub struct Chosen {
    pub frame: Choice,
    pub time: Choice,
    pub id: Choice,
    pub axes: [Choice; 3],
}

impl Choice {
    fn of(choice: &Option<String>, head: &Head) -> Result<Self, TracksError> {
        let wanted = match choice.as_deref().map(str::trim) {
            None => return Ok(Self::Open),
            Some("") => return Ok(Self::Absent),
            Some(wanted) => wanted,
        };
        let names = || head.headings.iter().map(|heading| heading.name.as_str());
        let numbered = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < head.headings.len());
        let key = Name::of(wanted).key;
        let column = names()
            .position(|name| name == wanted)
            .or_else(|| names().position(|name| name.eq_ignore_ascii_case(wanted)))
            .or_else(numbered)
            .or_else(|| names().position(|name| !key.is_empty() && Name::of(name).key == key));
        column.map(Self::Column).ok_or_else(|| {
            TracksError::of_columns(format!("there is no column {}; {}", quoted(wanted), columns_of(head))).foreign()
        })
    }

    pub fn column(self) -> Option<usize> {
        match self {
            Self::Column(column) => Some(column),
            Self::Open | Self::Absent => None,
        }
    }
}

impl Chosen {
    pub fn of(choices: &ColumnChoices, head: &Head) -> Result<Self, TracksError> {
        let find = |choice| Choice::of(choice, head);
        let axes = [find(&choices.x)?, find(&choices.y)?, find(&choices.z)?];
        let chosen = Self { frame: find(&choices.frame)?, time: find(&choices.time)?, id: find(&choices.id)?, axes };
        if let Some(twice) =
            chosen.columns().find(|&column| chosen.columns().filter(|&other| other == column).count() > 1)
        {
            return Err(TracksError::of_columns(format!("{} is chosen for two things", head.shown(twice))));
        }
        Ok(chosen)
    }

    pub fn all(self) -> impl Iterator<Item = Choice> {
        [self.frame, self.time, self.id].into_iter().chain(self.axes)
    }

    pub fn columns(self) -> impl Iterator<Item = usize> {
        self.all().filter_map(Choice::column)
    }
}

/// For the end of a message.
pub fn columns_of(head: &Head) -> String {
    if head.has_names() {
        format!("its columns are {}", listed((0..head.headings.len()).map(|column| head.shown(column))))
    } else {
        format!("its columns have no names, and go by the numbers 1 to {}", head.headings.len())
    }
}
