//! `cargo bench`: Shoal beside krABMaga, as a Markdown table. docs/performance.md explains the workload.
//!
//! Name sections to run only those: `cargo bench -- peer scene threads scale frame`.
//! Cases that are compared take turns, and each gets its best round, so that a busy machine distorts less.

use std::f64::consts::PI;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use shoal::{Scene, Simulation};

const COUZIN: &str = "Couzin(repulsion_radius: 1, orientation_radius: 6, attraction_radius: 14)";
const BOIDS: &str = "Boids(view_radius: 14)";
const ROUNDS: usize = 5;
const STEPS: u32 = 100;

/// The side of the box in which `fish` fish start with 20 neighbors each.
fn side(dimensions: u32, fish: usize) -> f64 {
    let reach = if dimensions == 2 { PI * 14.0_f64.powi(2) } else { 4.0 / 3.0 * PI * 14.0_f64.powi(3) };
    (fish as f64 * reach / 20.0).powf(1.0 / f64::from(dimensions))
}

fn scene_text(dimensions: u32, side: f64, world: &str, types: &str, objects: &str) -> String {
    let name = if dimensions == 2 { "Two" } else { "Three" };
    format!(
        "(version: 1, world: (dimensions: {name}, min: (0, 0, 0), max: ({side}, {side}, {side}), {world}), fish_types: [{types}], objects: [{objects}])"
    )
}

fn bare(dimensions: u32, fish: usize, model: &str) -> String {
    scene_text(
        dimensions,
        side(dimensions, fish),
        "boundary: Periodic, solid_bodies: false",
        &format!("(count: {fish}, noise: 2.865, model: {model})"),
        "",
    )
}

/// A tank with three types, solid bodies, `rocks` rocks and three sharks.
fn full(dimensions: u32, fish: usize, rocks: u32) -> String {
    let side = side(dimensions, fish);
    let types: String =
        (0..3).map(|n| format!("(name: \"{n}\", count: {}, noise: 2.865, model: {COUZIN}),", (fish + n) / 3)).collect();
    let spread = |n: u32, stride: f64| side * (f64::from(n) * stride).fract();
    let size = 5.0 * (50.0 / f64::from(rocks)).sqrt();
    let rock = |n: u32| {
        format!(
            "Rock(position: ({}, {}, 0), scale: ({size}, {size}, {size}), template: {}),",
            spread(n, 0.7549),
            spread(n, 0.5698),
            n % 6
        )
    };
    let shark = |n: u32| format!("Shark(position: ({0}, {0}, {0})),", side * f64::from(n) / 4.0);
    scene_text(
        dimensions,
        side,
        "boundary: Tank, solid_bodies: true",
        &types,
        &(1..=rocks).map(rock).chain((1..=3).map(shark)).collect::<String>(),
    )
}

#[derive(Clone, Copy)]
struct Cost {
    nanoseconds: f64,
    neighbors: f64,
}

/// Times `steps` steps after `warmup`. Neighbors are the mean of the counts before and after.
fn measure(text: &str, warmup: u32, steps: u32, threads: usize) -> Cost {
    let scene = Scene::from_ron(text).expect("the benchmark's scenes are valid");
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started");
    pool.install(|| {
        let mut simulation = Simulation::new(&scene);
        (0..warmup).for_each(|_| simulation.step());
        let (before, start) = (shoal::internal::mean_neighbors(&simulation), Instant::now());
        (0..steps).for_each(|_| simulation.step());
        let elapsed = start.elapsed().as_secs_f64();
        let fish: usize = simulation.measures().iter().map(|measures| measures.alive).sum();
        Cost {
            nanoseconds: elapsed * 1e9 / fish as f64 / f64::from(steps),
            neighbors: (before + shoal::internal::mean_neighbors(&simulation)) / 2.0,
        }
    })
}

/// Prints and returns the best round of each case.
fn race<const N: usize>(rounds: usize, cases: [(&str, &dyn Fn() -> Cost); N]) -> [f64; N] {
    let mut best = [Cost { nanoseconds: f64::INFINITY, neighbors: 0.0 }; N];
    for _ in 0..rounds {
        for (best, (_, case)) in best.iter_mut().zip(&cases) {
            *best = std::cmp::min_by(*best, case(), |a, b| a.nanoseconds.total_cmp(&b.nanoseconds));
        }
    }
    for (cost, (name, _)) in best.iter().zip(&cases) {
        println!("| {name} | {:.0} ns | {:.0} |", cost.nanoseconds, cost.neighbors);
    }
    best.map(|cost| cost.nanoseconds)
}

fn ratio(name: &str, value: f64) {
    println!("| **{name}** | **{value:.2}×** | |");
}

fn krabmaga(warmup: u32) -> Cost {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(root.join("benches/krabmaga"))
        .args(["run", "--release", "--quiet", "--example", "krabmaga-peer", "--target-dir"])
        .arg(root.join("target/peer"));
    let output =
        cargo.arg("--").args([10_000, warmup, STEPS].map(|number| number.to_string())).output().expect("cargo runs");
    let numbers: Vec<f64> = String::from_utf8_lossy(&output.stdout).split_whitespace().flat_map(str::parse).collect();
    let [nanoseconds, neighbors] = numbers[..] else {
        panic!("the peer failed: {}", String::from_utf8_lossy(&output.stderr))
    };
    Cost { nanoseconds, neighbors }
}

fn peer() {
    let ours = |dimensions: u32, warmup: u32| measure(&bare(dimensions, 10_000, COUZIN), warmup, STEPS, 1);
    let [peer_start, start, peer_schooled, schooled, _, schooled_3d] = race(
        ROUNDS,
        [
            ("krABMaga, 2D start", &|| krabmaga(0)),
            ("Shoal, 2D start", &|| ours(2, 0)),
            ("krABMaga, 2D schooled", &|| krabmaga(900)),
            ("Shoal, 2D schooled", &|| ours(2, 900)),
            ("Shoal, 3D start", &|| ours(3, 0)),
            ("Shoal, 3D schooled", &|| ours(3, 900)),
        ],
    );
    ratio("2D start, times as fast as krABMaga", peer_start / start);
    ratio("2D schooled, times as fast as krABMaga", peer_schooled / schooled);
    ratio("3D schooled over 2D schooled", schooled_3d / schooled);
}

fn scene() {
    for d in [2, 3] {
        let run = |text: String, warmup: u32| measure(&text, warmup, STEPS, 1);
        let [couzin, boids, start, _, schooled, later] = race(
            3,
            [
                (&format!("{d}D Couzin, start"), &|| run(bare(d, 10_000, COUZIN), 0)),
                (&format!("{d}D boids, start"), &|| run(bare(d, 10_000, BOIDS), 0)),
                (&format!("{d}D full scene, start"), &|| run(full(d, 10_000, 50), 0)),
                (&format!("{d}D full scene with 1,000 rocks, start"), &|| run(full(d, 10_000, 1000), 0)),
                (&format!("{d}D Couzin, schooled"), &|| run(bare(d, 10_000, COUZIN), 900)),
                (&format!("{d}D full scene, schooled"), &|| run(full(d, 10_000, 50), 900)),
            ],
        );
        ratio(&format!("{d}D boids over Couzin"), boids / couzin);
        ratio(&format!("{d}D full scene over bare rule, start"), start / couzin);
        ratio(&format!("{d}D full scene over bare rule, schooled"), later / schooled);
    }
}

fn threads() {
    let run = |threads: usize| measure(&bare(2, 100_000, COUZIN), 0, STEPS, threads);
    let [one, two] = race(
        ROUNDS,
        [("100,000 fish, 2D start, one thread", &|| run(1)), ("100,000 fish, 2D start, two threads", &|| run(2))],
    );
    ratio("Two threads, times as fast as one", one / two);
}

/// This process's peak memory in bytes, where Linux reports it.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}

fn scale() {
    let mut simulation = Simulation::new(&Scene::from_ron(bare(3, 1_000_000, COUZIN)).expect("the scene is valid"));
    (0..3).for_each(|_| simulation.step());
    drop(simulation);
    if let Some(bytes) = peak_memory() {
        println!("| **Peak memory of the process, 1,000,000 fish in 3D** | **{:.0} bytes a fish** | |", bytes / 1e6);
    }
    let run = |fish: usize| measure(&bare(2, fish, COUZIN), 0, STEPS, 1);
    let [few, many] =
        race(2, [("10,000 fish, 2D start", &|| run(10_000)), ("1,000,000 fish, 2D start", &|| run(1_000_000))]);
    ratio("Cost per fish, 1,000,000 over 10,000", many / few);
}

fn frame() {
    #[cfg(feature = "gui")]
    {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let path = folder.path().join("scene.ron");
        std::fs::write(&path, bare(3, 100_000, COUZIN)).expect("the scene can be written");
        for (view, time) in ["2D canvas", "3D viewport"].iter().zip(shoal::internal::frame_cost(&path, folder.path())) {
            println!(
                "| **CPU time of an editor frame, 100,000 fish, {view}** | **{:.1} ms** | |",
                time.as_secs_f64() * 1e3
            );
        }
    }
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Case | Per fish-step | Mean neighbors |\n|---|--:|--:|");
    // Scale is first, so that the peak of memory is its own.
    for (name, section) in
        [("scale", scale as fn()), ("peer", peer), ("scene", scene), ("threads", threads), ("frame", frame)]
    {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            section();
        }
    }
}
