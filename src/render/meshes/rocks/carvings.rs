//! Cuts the rocks' shapes into colored facets, and keeps those.

use std::sync::OnceLock;

use glam::Vec3;

use super::shapes::{Arch, Boulder, Mound, Surface};
use crate::geometry::{Facet, rock};
use crate::render::meshes::vertices::{Vertex, Vertices};

/// How many triangles a rock is worth, which depends on its size on screen. It is picked by the medium ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Carving {
    Fine,
    Medium,
    Rough,
}

impl Carving {
    const COUNT: usize = 3;

    /// How many facets lie round a boulder. Other counts follow from it.
    fn sides(self) -> usize {
        match self {
            Self::Fine => 72,
            Self::Medium => 30,
            Self::Rough => 12,
        }
    }
}

const STONE_COLORS: [Vec3; rock::TEMPLATES] = [
    Vec3::new(0.54, 0.53, 0.53),
    Vec3::new(0.63, 0.55, 0.46),
    Vec3::new(0.47, 0.48, 0.52),
    Vec3::new(0.65, 0.60, 0.52),
    Vec3::new(0.61, 0.49, 0.44),
    Vec3::new(0.50, 0.53, 0.49),
    Vec3::new(0.61, 0.55, 0.47),
];
/// Little light gets to a rock's foot. This share does, and all of it from that height up.
const BRIGHTNESS_AT_FOOT: f32 = 0.62;
const FULLY_LIT_HEIGHT: f32 = 0.45;
/// How much darker the deepest hollow is.
const HOLLOW_DARKNESS: f32 = 0.4;

/// Of the template `index`, or with `is_flat` of the mounds that stand for it in a flat world.
pub fn facets(index: u32, is_flat: bool, carving: Carving) -> &'static [Facet] {
    type Shelf = [[OnceLock<Vec<Facet>>; Carving::COUNT]; 2];
    static ALL: [Shelf; rock::TEMPLATES] = [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
    let index = index as usize % rock::TEMPLATES;
    ALL[index][usize::from(is_flat)][carving as usize].get_or_init(|| carve(index, is_flat, carving.sides()))
}

fn carve(index: usize, is_flat: bool, sides: usize) -> Vec<Facet> {
    let template = rock::template(index as u32);
    let seed = index as u64;
    let mut mesh = Vertices::default();
    let mut add =
        |surface: &dyn Surface, columns, rows| add_surface(&mut mesh, surface, columns, rows, STONE_COLORS[index]);
    if is_flat {
        for &disc in &template.discs {
            add(&Mound { disc, seed }, sides, sides / 4);
        }
    } else if index < rock::BOULDERS {
        add(&Boulder::new(template, seed), sides, sides * 7 / 12);
    } else {
        add(&Arch { seed }, sides / 2, sides * 3 / 2);
    }
    let facet_of = |corners: &[Vertex; 3]| Facet {
        corners: corners.map(|corner| corner.position),
        colors: corners.map(|corner| corner.paint.truncate()),
    };
    mesh.corners.as_chunks().0.iter().map(facet_of).collect()
}

fn add_surface(mesh: &mut Vertices, surface: &dyn Surface, columns: usize, rows: usize, stone_color: Vec3) {
    mesh.add_grid(columns + 1, rows + 1, |column, row| {
        let spot = surface.spot((column % columns) as f32 / columns as f32, row as f32 / rows as f32);
        let rise = (spot.position.z / FULLY_LIT_HEIGHT).min(1.0);
        let light =
            (BRIGHTNESS_AT_FOOT + (1.0 - BRIGHTNESS_AT_FOOT) * rise) * (1.0 - HOLLOW_DARKNESS * spot.hollowness);
        Vertex::unlit(spot.position, (stone_color * light).extend(1.0))
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Bounds;

    fn corners(index: usize, is_flat: bool) -> Vec<Vec3> {
        let all =
            [Carving::Fine, Carving::Medium, Carving::Rough].map(|carving| facets(index as u32, is_flat, carving));
        all.into_iter().flatten().flat_map(|facet| facet.corners).collect()
    }

    #[test]
    fn rocks_stand_on_the_floor() {
        for index in 0..rock::TEMPLATES {
            assert_eq!(Bounds::around(corners(index, false)).min.z, 0.0, "template {index}");
        }
    }

    #[test]
    fn no_fish_can_be_inside_a_rock_as_it_is_drawn() {
        for index in 0..rock::TEMPLATES {
            let spheres = &rock::template(index as u32).spheres;
            for point in corners(index, false) {
                assert!(
                    spheres.iter().any(|sphere| sphere.center.distance(point) <= sphere.radius),
                    "{index}: {point}"
                );
            }
        }
    }

    #[test]
    fn no_fish_can_be_inside_a_mound_as_it_is_drawn() {
        for index in 0..rock::TEMPLATES {
            let discs = &rock::template(index as u32).discs;
            for point in corners(index, true) {
                let is_within = discs.iter().any(|disc| disc.center.distance(point.with_z(0.0)) <= disc.radius);
                assert!(is_within, "{index}: {point}");
            }
        }
    }

    #[test]
    fn every_rock_faces_out() {
        for index in 0..rock::TEMPLATES as u32 {
            for is_flat in [false, true] {
                // It is open only where it stands, so the volume under its facets is its own.
                let under = |facet: &Facet| facet.area_normal().z * facet.corners.iter().sum::<Vec3>().z / 6.0;
                let volume: f32 = facets(index, is_flat, Carving::Medium).iter().map(under).sum();
                assert!(volume > 0.1, "template {index} holds {volume}");
            }
        }
    }

    #[test]
    fn a_boulder_is_nearly_as_high_as_its_core() {
        for index in 0..rock::BOULDERS {
            let core_height = Bounds::around(rock::template(index as u32).core.iter().flatten().copied()).max.z;
            let height = Bounds::around(corners(index, false)).max.z;
            assert!(height > 0.8 * core_height, "template {index}: {height} of {core_height}");
        }
    }
}
