//! What sets the copies of one mesh apart, laid out as the vertex shaders read it.

use glam::{Vec3, Vec4};

use crate::geometry::Placement;

/// The per-instance attributes of one draw call. They are all props or all swimmers.
#[derive(Default)]
pub struct Instances {
    /// `instance0` to `instance3` of the shaders. Swimmers leave the last one empty.
    pub attributes: [Vec<[f32; 4]>; 4],
}

/// A fish or a shark as it is drawn.
#[derive(Clone, Copy)]
pub struct Swimmer {
    pub position: Vec3,
    /// Of any length: the shader normalizes it.
    pub heading: Vec3,
    pub length: f32,
    /// How far it leans into a turn to the left.
    pub bank_rad: f32,
    pub color: Vec3,
    pub tail_phase_rad: f32,
}

impl Instances {
    /// One prop that leaves its mesh as it is.
    pub fn unchanged() -> Self {
        Self { attributes: [Vec4::X, Vec4::Y, Vec4::Z, Vec4::ONE].map(|value| vec![value.into()]) }
    }

    pub fn count(&self) -> usize {
        self.attributes[0].len()
    }

    /// What the parts of `tint` mean depends on the material.
    pub(super) fn push_prop(&mut self, placement: &Placement, tint: Vec4) {
        let [rows @ .., tints] = &mut self.attributes;
        let matrix = placement.matrix();
        for (axis, row) in rows.iter_mut().enumerate() {
            row.push(matrix.row(axis).extend(placement.position[axis]).into());
        }
        tints.push(tint.into());
    }

    pub(super) fn reserve_swimmers(&mut self, count: usize) {
        let [used @ .., _] = &mut self.attributes;
        for values in used {
            values.reserve(count);
        }
    }

    #[inline(always)]
    pub(super) fn push_swimmer(&mut self, swimmer: Swimmer) {
        let [positions, headings, colors, _] = &mut self.attributes;
        positions.push(swimmer.position.extend(swimmer.length).into());
        headings.push(swimmer.heading.extend(swimmer.bank_rad).into());
        colors.push(swimmer.color.extend(swimmer.tail_phase_rad).into());
    }
}
