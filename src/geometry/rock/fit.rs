//! Fits a few spheres around a surface, by k-means.

use glam::Vec3;

use crate::geometry::bounds::{Bounds, Sphere};

const SPHERES: usize = 8;
const K_MEANS_ROUNDS: usize = 10;
/// Into how many parts the samples cut each side of a triangle.
const CUTS: usize = 5;
/// Added to each radius, to cover the surface between the samples.
const SAMPLING_MARGIN: f32 = 0.02;

/// Spheres that together enclose `triangles`.
pub fn fit_spheres(triangles: &[[Vec3; 3]]) -> Vec<Sphere> {
    let points = sample_surface(triangles);
    let mut centers = spread_centers(&points);
    for _ in 0..K_MEANS_ROUNDS {
        centers = cluster_means(&centers, &points);
    }
    let mut spheres: Vec<Sphere> = centers.iter().map(|&center| Sphere { center, radius: 0.0 }).collect();
    for &point in &points {
        let nearest = nearest_center(&centers, point);
        let sphere = &mut spheres[nearest.index];
        sphere.radius = sphere.radius.max(nearest.distance_squared.sqrt() + SAMPLING_MARGIN);
    }
    spheres
}

/// One sphere around all of `spheres`, though not the smallest.
pub fn enclosing_sphere(spheres: &[Sphere]) -> Sphere {
    let center = Bounds::around(spheres.iter().map(|sphere| sphere.center)).center();
    let reaches = spheres.iter().map(|sphere| sphere.center.distance(center) + sphere.radius);
    Sphere { center, radius: reaches.fold(0.0, f32::max) }
}

/// A triangular lattice of points on each triangle. Their order is the order of the sums, so runs depend on it.
fn sample_surface(triangles: &[[Vec3; 3]]) -> Vec<Vec3> {
    let mut points = Vec::new();
    for row in 0..=CUTS {
        for column in 0..=CUTS - row {
            let toward_b = row as f32 / CUTS as f32;
            let toward_c = column as f32 / CUTS as f32;
            for &[a, b, c] in triangles {
                points.push(a + (b - a) * toward_b + (c - a) * toward_c);
            }
        }
    }
    points
}

/// The centers to start from: each is the point farthest from those before it.
fn spread_centers(points: &[Vec3]) -> Vec<Vec3> {
    let mut centers = vec![points[0]];
    while centers.len() < SPHERES {
        let mut farthest = points[0];
        let mut widest_gap = 0.0;
        for &point in points {
            let gap = nearest_center(&centers, point).distance_squared;
            if gap >= widest_gap {
                farthest = point;
                widest_gap = gap;
            }
        }
        centers.push(farthest);
    }
    centers
}

/// For each center, the mean of the points that are nearest to it.
fn cluster_means(centers: &[Vec3], points: &[Vec3]) -> Vec<Vec3> {
    let mut sums = [Vec3::ZERO; SPHERES];
    let mut counts = [0.0_f32; SPHERES];
    for &point in points {
        let cluster = nearest_center(centers, point).index;
        sums[cluster] += point;
        counts[cluster] += 1.0;
    }
    sums.into_iter().zip(counts).map(|(sum, count)| sum / count.max(1.0)).collect()
}

struct Nearest {
    index: usize,
    distance_squared: f32,
}

fn nearest_center(centers: &[Vec3], point: Vec3) -> Nearest {
    let mut nearest = Nearest { index: 0, distance_squared: f32::INFINITY };
    for (index, center) in centers.iter().enumerate() {
        let distance_squared = center.distance_squared(point);
        if distance_squared < nearest.distance_squared {
            nearest = Nearest { index, distance_squared };
        }
    }
    nearest
}
