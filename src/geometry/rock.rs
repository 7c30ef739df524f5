//! The rock templates: merged hexagonal prisms that stand on z = 0 within radius 1 of the z axis.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::Vec3;

use super::{Bounds, Facet, Sphere, chance, direction_at};

pub const TEMPLATES: usize = 6;
const SPHERES: usize = 8;

/// One rock shape and the spheres that it collides as.
pub struct Template {
    pub facets: Vec<Facet>,
    /// What a flat scene shows instead: a mound whose outline is the unit circle.
    pub round_facets: Vec<Facet>,
    /// Together they enclose the facets.
    pub spheres: Vec<Sphere>,
    /// Encloses the spheres.
    pub bound: Sphere,
}

pub fn template(index: u32) -> &'static Template {
    static ALL: LazyLock<Vec<Template>> = LazyLock::new(|| (0..TEMPLATES).map(build).collect());
    &ALL[index as usize % TEMPLATES]
}

/// Per template: the prisms around the middle one, the middle one's radius and height, and the stone's color.
const RECIPES: [(usize, f32, f32, [f32; 3]); TEMPLATES] = [
    (6, 0.52, 1.05, [0.50, 0.50, 0.53]),
    (4, 0.66, 0.80, [0.60, 0.52, 0.44]),
    (7, 0.42, 1.55, [0.42, 0.44, 0.50]),
    (8, 0.58, 0.58, [0.62, 0.57, 0.50]),
    (5, 0.48, 1.30, [0.58, 0.45, 0.42]),
    (9, 0.40, 0.95, [0.46, 0.50, 0.47]),
];
const GROWTHS: [Vec3; 3] = [Vec3::new(0.42, 0.60, 0.33), Vec3::new(0.86, 0.50, 0.47), Vec3::new(0.72, 0.68, 0.42)];

/// A prism's outlines at its foot, its shoulder and its bevelled top.
type Rings = [Vec<Vec3>; 3];

fn build(index: usize) -> Template {
    let (around, radius, height, stone) = RECIPES[index];
    let stone = Vec3::from(stone);
    let seed = index as u64 * 1000;
    let mut prisms = vec![prism(Vec3::ZERO, radius, height, seed)];
    for i in 0..around {
        let key = seed + 20 * (i as u64 + 1);
        let girth = 0.26 + 0.16 * chance(key);
        let angle = TAU * (i as f32 + 0.5 * chance(key + 1)) / around as f32;
        let foot = direction_at(angle) * (1.0 - girth) * (0.78 + 0.22 * chance(key + 2));
        prisms.push(prism(foot, girth, height * (0.28 + 0.55 * chance(key + 3)), key + 4));
    }
    let facets: Vec<Facet> =
        prisms.iter().zip(seed..).flat_map(|(rings, key)| skin(rings, stone, height, key)).collect();
    let spheres = fit_spheres(&facets);
    let center = Bounds::around(spheres.iter().map(|sphere| sphere.center)).center();
    let radius = spheres.iter().map(|sphere| sphere.center.distance(center) + sphere.radius).fold(0.0, f32::max);
    Template { facets, round_facets: skin(&mound(seed), stone, 0.9, seed), spheres, bound: Sphere { center, radius } }
}

fn prism(foot: Vec3, radius: f32, height: f32, key: u64) -> Rings {
    let slope = direction_at(TAU * chance(key)) * 0.28;
    let ring = |width: f32, rise: f32| {
        (0..6)
            .map(|side| {
                let out = direction_at(TAU * (side as f32 / 6.0 + chance(key + 1))) * radius * width;
                foot * (1.0 - 0.1 * rise) + out + Vec3::Z * rise * (height + out.dot(slope) * height.min(1.0))
            })
            .collect()
    };
    [ring(1.0, 0.0), ring(0.9, 0.86), ring(0.64, 1.0)]
}

fn mound(key: u64) -> Rings {
    const SIDES: u64 = 16;
    let ring = |width: f32, rise: f32, rough: f32, salt: u64| {
        (0..SIDES)
            .map(|side| {
                let wobble = |k: u64| rough * (chance(key + salt + side * 3 + k) - 0.5);
                let angle = TAU * (side as f32 + 3.0 * wobble(0)) / SIDES as f32;
                direction_at(angle) * (width + wobble(1)) + Vec3::Z * (rise + wobble(2))
            })
            .collect()
    };
    [ring(1.0, 0.0, 0.0, 0), ring(0.82, 0.45, 0.16, 100), ring(0.45, 0.75, 0.22, 200)]
}

fn skin(rings: &Rings, stone: Vec3, height: f32, key: u64) -> Vec<Facet> {
    let sides = rings[0].len();
    let middle = |ring: &[Vec3]| ring.iter().sum::<Vec3>() / sides as f32;
    let stone = stone * (0.88 + 0.24 * chance(key));
    let growth = GROWTHS[(chance(key + 7) * 3.0) as usize];
    let mut facets = Vec::new();
    let mut add = |corners: [Vec3; 3], overgrown: f32| {
        let shade = |corner: Vec3| stone.lerp(growth, overgrown) * (0.62 + 0.5 * (corner.z / height).min(1.0));
        facets.push(Facet { corners, colors: corners.map(shade) });
    };
    for (i, j) in (0..sides).map(|i| (i, (i + 1) % sides)) {
        add([middle(&rings[0]), rings[0][j], rings[0][i]], 0.0);
        for (low, high, overgrown) in [(&rings[0], &rings[1], 0.0), (&rings[1], &rings[2], 0.12)] {
            add([low[i], low[j], high[j]], overgrown);
            add([low[i], high[j], high[i]], overgrown);
        }
        add([middle(&rings[2]), rings[2][i], rings[2][j]], 0.3);
    }
    facets
}

/// k-means over points spread across the facets; each sphere then grows to hold its points.
fn fit_spheres(facets: &[Facet]) -> Vec<Sphere> {
    const CUTS: usize = 5;
    let weights =
        (0..=CUTS).flat_map(|u| (0..=CUTS - u).map(move |v| (u as f32 / CUTS as f32, v as f32 / CUTS as f32)));
    let points: Vec<Vec3> = weights
        .flat_map(|(u, v)| facets.iter().map(move |&Facet { corners: [a, b, c], .. }| a + (b - a) * u + (c - a) * v))
        .collect();
    let nearest = |centers: &[Vec3], point: Vec3| {
        let distances = centers.iter().map(|center| center.distance_squared(point)).enumerate();
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0))
    };
    let mut centers = vec![points[0]];
    while centers.len() < SPHERES {
        let gaps = points.iter().map(|&point| (point, nearest(&centers, point).1));
        let farthest = gaps.max_by(|a, b| a.1.total_cmp(&b.1));
        centers.extend(farthest.map(|(point, _)| point));
    }
    for _ in 0..10 {
        let mut sums = [(Vec3::ZERO, 0.0_f32); SPHERES];
        for &point in &points {
            let (sum, count) = &mut sums[nearest(&centers, point).0];
            (*sum, *count) = (*sum + point, *count + 1.0);
        }
        centers = sums.iter().map(|&(sum, count)| sum / count.max(1.0)).collect();
    }
    let mut spheres: Vec<Sphere> = centers.iter().map(|&center| Sphere { center, radius: 0.0 }).collect();
    for &point in &points {
        let (i, squared) = nearest(&centers, point);
        // The margin covers the surface between the sampled points.
        spheres[i].radius = spheres[i].radius.max(squared.sqrt() + 0.02);
    }
    spheres
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn templates_are_flat_bottomed_and_enclosed_by_their_spheres() {
        for index in 0..TEMPLATES as u32 {
            let rock = template(index);
            let corners = Bounds::around(rock.facets.iter().flat_map(|facet| facet.corners));
            assert_eq!(corners.min.z, 0.0);
            for (facet, key) in rock.facets.iter().zip(0..) {
                let [a, b, c] = facet.corners;
                for point in [a, b, c, a.lerp(b, chance(key)).lerp(c, chance(key + 999))] {
                    assert!(point.truncate().length() <= 1.001);
                    assert!(rock.spheres.iter().any(|sphere| sphere.center.distance(point) <= sphere.radius));
                }
            }
        }
    }
}
