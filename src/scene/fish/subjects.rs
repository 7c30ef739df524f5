//! What is measured: each fish type, and each group of types as a whole.

use super::color::Color;
use super::fish_type::FishType;
use crate::scene::document::Scene;
use crate::scene::identity::FishTypeId;

/// Follows the name of a group that a type has too.
const GROUP_SUFFIX: &str = " (group)";

/// What tells a subject from the others through edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubjectId {
    Type(FishTypeId),
    /// With the id of its first type.
    Group(FishTypeId),
}

/// Fish that are measured together.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub id: SubjectId,
    /// What the `type` column of a table calls it. No two of a scene have the same.
    pub name: String,
    pub color: Color,
    /// One for a type; several for a group.
    pub type_indices: Vec<usize>,
}

impl Scene {
    /// The types in their order, and then each group that has several.
    pub fn subjects(&self) -> Vec<Subject> {
        let mut subjects = Vec::new();
        for (type_index, FishType { id, name, color, .. }) in self.fish_types.iter().enumerate() {
            subjects.push(Subject {
                id: SubjectId::Type(*id),
                name: name.clone(),
                color: *color,
                type_indices: vec![type_index],
            });
        }
        for (type_index, fish_type) in self.fish_types.iter().enumerate() {
            if fish_type.group.is_empty() {
                continue;
            }
            let type_indices = self.mates_of(fish_type);
            if type_indices.len() > 1 && type_indices[0] == type_index {
                let mut name = fish_type.group.clone();
                while subjects.iter().any(|subject| subject.name == name) {
                    name += GROUP_SUFFIX;
                }
                subjects.push(Subject {
                    id: SubjectId::Group(fish_type.id),
                    name,
                    color: self.mean_color(&type_indices),
                    type_indices,
                });
            }
        }
        subjects
    }

    /// The indices of the types that `fish_type` schools with, its own among them.
    pub fn mates_of(&self, fish_type: &FishType) -> Vec<usize> {
        (0..self.fish_types.len()).filter(|&index| fish_type.schools_with(&self.fish_types[index])).collect()
    }

    fn mean_color(&self, type_indices: &[usize]) -> Color {
        Color(std::array::from_fn(|channel| {
            let total: usize =
                type_indices.iter().map(|&index| usize::from(self.fish_types[index].color.0[channel])).sum();
            (total / type_indices.len()) as u8
        }))
    }
}
