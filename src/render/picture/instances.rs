//! What sets the copies of one mesh apart, laid out as the vertex shaders read it.

use glam::{Vec3, Vec4};

use crate::geometry::Placement;
use crate::scene::Pattern;

/// The per-instance attributes of one draw call. They are all props or all swimmers.
#[derive(Default)]
pub struct Instances {
    /// `instance0` to `instance3` of the shaders. Specks leave the last one empty.
    pub attributes: [Vec<[f32; 4]>; 4],
}

/// What is drawn even of a fish that is a mere speck.
#[derive(Clone, Copy)]
pub struct Swimmer {
    pub position: Vec3,
    /// Of any length: the shader normalizes it.
    pub heading: Vec3,
    pub length: f32,
    /// How far it leans into a turn to the left.
    pub bank_rad: f32,
    pub color: Vec3,
    /// From 0 to 1. It sets a fish a little apart in size, tint and glint.
    pub luck: f32,
}

/// What shows of a swimmer that is larger than a speck.
#[derive(Clone, Copy)]
pub struct Bearing {
    pub stroke: Stroke,
    pub pattern: Pattern,
    /// How far a shark's jaw is open, from 0 to 1.
    pub gape: f32,
}

/// The beat of a tail.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub phase_rad: f32,
    /// How wide it is, where 1 is that of cruising.
    pub effort: f32,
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

    pub(super) fn reserve_specks(&mut self, count: usize) {
        let [used @ .., _] = &mut self.attributes;
        for values in used {
            values.reserve(count);
        }
    }

    #[inline(always)]
    pub(super) fn push_speck(&mut self, swimmer: Swimmer) {
        let [positions, headings, colors, _] = &mut self.attributes;
        positions.push(swimmer.position.extend(swimmer.length).into());
        headings.push(swimmer.heading.extend(swimmer.bank_rad).into());
        colors.push(swimmer.color.extend(swimmer.luck).into());
    }

    #[inline(always)]
    pub(super) fn push_swimmer(&mut self, swimmer: Swimmer, bearing: Bearing) {
        self.push_speck(swimmer);
        let [.., bearings] = &mut self.attributes;
        let Bearing { stroke, pattern, gape } = bearing;
        bearings.push([stroke.phase_rad, stroke.effort, f32::from(pattern as u8), gape]);
    }
}
