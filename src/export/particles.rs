//! Fish and sharks alike, as trajectory files list them.

use std::io;

use glam::Vec3;

use crate::frame::Frame;
use crate::scene::ALL_SHARKS;

/// One living fish or one shark.
pub struct Particle<'a> {
    pub id: u32,
    /// As the file spells it.
    pub type_name: &'a str,
    pub position: Vec3,
    pub velocity: Vec3,
}

/// Visits each living fish and then each shark. `spell` writes a type's name as the file needs it.
pub fn for_each_particle(
    frame: &Frame,
    spell: impl Fn(&str) -> String,
    mut visit: impl FnMut(Particle<'_>) -> io::Result<()>,
) -> io::Result<()> {
    for (fish_type, school) in frame.types() {
        let type_name = spell(&fish_type.name);
        for (ordinal, fish) in school.living() {
            let id = school.ids.id(ordinal);
            visit(Particle { id, type_name: &type_name, position: fish.position, velocity: fish.velocity() })?;
        }
    }
    for shark in &frame.sharks {
        visit(Particle { id: shark.id, type_name: ALL_SHARKS, position: shark.position, velocity: shark.velocity() })?;
    }
    Ok(())
}
