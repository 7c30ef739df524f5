//! `cargo bench --bench speed`: Shoal beside krABMaga, as a Markdown table. docs/performance.md explains the workload.
//!
//! Name sections to run only those: `cargo bench --bench speed -- peer scene scale frame apply keyframes`.
//! Cases that are compared take turns, and each gets its best round, so that a busy machine distorts less.

use std::f64::consts::PI;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use shoal::{Scene, Simulation};

const COUZIN: &str = "Couzin(repulsion_radius: 1, orientation_radius: 6, attraction_radius: 14)";
const BOIDS: &str = "Boids(view_radius: 14)";
/// How far the fish of both models see.
const REACH: f64 = 14.0;
/// 0.05 radians, in degrees.
const NOISE: f64 = 2.865;
const STARTING_NEIGHBORS: f64 = 20.0;
const FISH: usize = 10_000;

const FULL_SCENE_TYPES: usize = 3;
const FULL_SCENE_SHARKS: u32 = 3;
const ROCKS: u32 = 50;
/// With [`ROCKS`] rocks. More rocks are smaller, and cover as much of the floor.
const ROCK_SIZE: f64 = 5.0;
const ROCK_TEMPLATES: u32 = 6;
/// The steps of the R2 sequence, which spreads points evenly over a square.
const ROCK_STRIDE_X: f64 = 0.7549;
const ROCK_STRIDE_Y: f64 = 0.5698;

const KEYED_VALUES: usize = 50;

const ROUNDS: usize = 5;
/// The steps that are timed in a round.
const STEPS: u32 = 100;
/// The steps before those: none, or enough for dense schools to form.
const AT_START: u32 = 0;
const SCHOOLED: u32 = 900;

/// The side of the box in which `fish` fish start with [`STARTING_NEIGHBORS`] neighbors each.
fn box_side(dimensions: u32, fish: usize) -> f64 {
    let volume_seen = if dimensions == 2 { PI * REACH.powi(2) } else { 4.0 / 3.0 * PI * REACH.powi(3) };
    let box_volume = fish as f64 * volume_seen / STARTING_NEIGHBORS;
    box_volume.powf(1.0 / f64::from(dimensions))
}

fn scene_text(dimensions: u32, side: f64, world_rules: &str, types: &str, objects: &str) -> String {
    let name = if dimensions == 2 { "Two" } else { "Three" };
    let world = format!("dimensions: {name}, min: (0, 0, 0), max: ({side}, {side}, {side}), {world_rules}");
    format!("(version: 1, world: ({world}), fish_types: [{types}], objects: [{objects}])")
}

/// One type of fish alone in a periodic box: the rule, and nothing else.
fn bare_scene(dimensions: u32, fish: usize, model: &str) -> String {
    let fish_type = format!("(count: {fish}, noise: {NOISE}, model: {model})");
    scene_text(dimensions, box_side(dimensions, fish), "boundary: Periodic, solid_bodies: false", &fish_type, "")
}

/// A tank with three types named 0, 1 and 2, solid bodies, `rocks` rocks and three sharks.
fn full_scene(dimensions: u32, rocks: u32) -> String {
    full_scene_of(FISH, dimensions, rocks)
}

fn full_scene_of(fish: usize, dimensions: u32, rocks: u32) -> String {
    let side = box_side(dimensions, fish);
    let mut types = String::new();
    for type_index in 0..FULL_SCENE_TYPES {
        let count = (fish + type_index) / FULL_SCENE_TYPES;
        types += &format!("(name: \"{type_index}\", count: {count}, noise: {NOISE}, model: {COUZIN}),");
    }
    let mut objects = String::new();
    let size = ROCK_SIZE * (f64::from(ROCKS) / f64::from(rocks)).sqrt();
    for number in 1..=rocks {
        let x = side * (f64::from(number) * ROCK_STRIDE_X).fract();
        let y = side * (f64::from(number) * ROCK_STRIDE_Y).fract();
        let template = number % ROCK_TEMPLATES;
        objects += &format!("Rock(position: ({x}, {y}, 0), scale: ({size}, {size}, {size}), template: {template}),");
    }
    for number in 1..=FULL_SCENE_SHARKS {
        let offset = side * f64::from(number) / f64::from(FULL_SCENE_SHARKS + 1);
        objects += &format!("Shark(position: ({offset}, {offset}, {offset})),");
    }
    scene_text(dimensions, side, "boundary: Tank, solid_bodies: true", &types, &objects)
}

fn read(text: &str) -> Scene {
    Scene::from_ron(text).expect("the benchmark's scenes are valid")
}

fn one_thread() -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("threads can be started")
}

fn advance(simulation: &mut Simulation, steps: u32) {
    for _ in 0..steps {
        simulation.step();
    }
}

/// What one step of one fish costs, and how crowded the fish were.
#[derive(Clone, Copy)]
struct Cost {
    nanoseconds: f64,
    neighbors: f64,
}

/// Times [`STEPS`] steps after `warmup`. Neighbors are the mean of the counts before and after.
fn measure(text: &str, warmup: u32) -> Cost {
    let scene = read(text);
    one_thread().install(|| {
        let mut simulation = Simulation::new(&scene);
        advance(&mut simulation, warmup);
        let neighbors_before = shoal::internal::mean_neighbors(&simulation);
        let start = Instant::now();
        advance(&mut simulation, STEPS);
        let seconds = start.elapsed().as_secs_f64();
        let fish: usize = simulation.measures().iter().map(|measures| measures.alive).sum();
        let neighbors_after = shoal::internal::mean_neighbors(&simulation);
        Cost {
            nanoseconds: seconds * 1e9 / fish as f64 / f64::from(STEPS),
            neighbors: (neighbors_before + neighbors_after) / 2.0,
        }
    })
}

/// Builds and runs the same rule on krABMaga, which is a package of its own.
fn measure_krabmaga(warmup: u32) -> Cost {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root.join("benches/krabmaga"));
    cargo.args(["run", "--release", "--quiet", "--example", "krabmaga-peer"]);
    cargo.arg("--target-dir").arg(root.join("target/peer"));
    cargo.arg("--").args([FISH.to_string(), warmup.to_string(), STEPS.to_string()]);
    let output = cargo.output().expect("cargo runs");
    let numbers: Vec<f64> = String::from_utf8_lossy(&output.stdout).split_whitespace().flat_map(str::parse).collect();
    let [nanoseconds, neighbors] = numbers[..] else {
        panic!("the peer failed: {}", String::from_utf8_lossy(&output.stderr))
    };
    Cost { nanoseconds, neighbors }
}

/// A row's name, and how to run one round of it.
type Case<'a> = (&'a str, &'a dyn Fn() -> Cost);

/// Prints the best round of each case, and gives its nanoseconds.
fn race<const N: usize>(rounds: usize, cases: [Case<'_>; N]) -> [f64; N] {
    let mut best_costs = [Cost { nanoseconds: f64::INFINITY, neighbors: 0.0 }; N];
    for _ in 0..rounds {
        for (best, (_, run_round)) in best_costs.iter_mut().zip(&cases) {
            let cost = run_round();
            if cost.nanoseconds < best.nanoseconds {
                *best = cost;
            }
        }
    }
    for (best, (name, _)) in best_costs.iter().zip(&cases) {
        println!("| {name} | {:.0} ns | {:.0} |", best.nanoseconds, best.neighbors);
    }
    best_costs.map(|best| best.nanoseconds)
}

/// A row for a figure that is not a cost per fish-step.
fn print_figure(name: &str, figure: &str) {
    println!("| **{name}** | **{figure}** | |");
}

fn print_ratio(name: &str, ratio: f64) {
    print_figure(name, &format!("{ratio:.2}×"));
}

fn peer_section() {
    let ours = |dimensions: u32, warmup: u32| measure(&bare_scene(dimensions, FISH, COUZIN), warmup);
    let [peer_start, start, peer_schooled, schooled, _, schooled_3d] = race(
        ROUNDS,
        [
            ("krABMaga, 2D start", &|| measure_krabmaga(AT_START)),
            ("Shoal, 2D start", &|| ours(2, AT_START)),
            ("krABMaga, 2D schooled", &|| measure_krabmaga(SCHOOLED)),
            ("Shoal, 2D schooled", &|| ours(2, SCHOOLED)),
            ("Shoal, 3D start", &|| ours(3, AT_START)),
            ("Shoal, 3D schooled", &|| ours(3, SCHOOLED)),
        ],
    );
    print_ratio("2D start, times as fast as krABMaga", peer_start / start);
    print_ratio("2D schooled, times as fast as krABMaga", peer_schooled / schooled);
    print_ratio("3D schooled over 2D schooled", schooled_3d / schooled);
}

fn scene_section() {
    const ROUNDS: usize = 3;
    for dimensions in [2, 3] {
        let bare = |model: &str, warmup: u32| measure(&bare_scene(dimensions, FISH, model), warmup);
        let full = |rocks: u32, warmup: u32| measure(&full_scene(dimensions, rocks), warmup);
        let label = |case: &str| format!("{dimensions}D {case}");
        let [couzin_start, boids_start, full_start, _, couzin_schooled, full_schooled] = race(
            ROUNDS,
            [
                (&label("Couzin, start"), &|| bare(COUZIN, AT_START)),
                (&label("boids, start"), &|| bare(BOIDS, AT_START)),
                (&label("full scene, start"), &|| full(ROCKS, AT_START)),
                (&label("full scene with 1,000 rocks, start"), &|| full(1000, AT_START)),
                (&label("Couzin, schooled"), &|| bare(COUZIN, SCHOOLED)),
                (&label("full scene, schooled"), &|| full(ROCKS, SCHOOLED)),
            ],
        );
        print_ratio(&label("boids over Couzin"), boids_start / couzin_start);
        print_ratio(&label("full scene over bare rule, start"), full_start / couzin_start);
        print_ratio(&label("full scene over bare rule, schooled"), full_schooled / couzin_schooled);
    }
}

/// This process's peak memory, where Linux reports it.
fn peak_memory_bytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, after_label) = status.split_once("VmHWM:")?;
    let kibibytes: f64 = after_label.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0)
}

fn scale_section() {
    const MILLION: usize = 1_000_000;
    const ROUNDS: usize = 2;
    const STEPS_TO_FILL_BUFFERS: u32 = 3;
    let mut simulation = Simulation::new(&read(&bare_scene(3, MILLION, COUZIN)));
    advance(&mut simulation, STEPS_TO_FILL_BUFFERS);
    drop(simulation);
    if let Some(bytes) = peak_memory_bytes() {
        let figure = format!("{:.0} bytes a fish", bytes / MILLION as f64);
        print_figure("Peak memory of the process, 1,000,000 fish in 3D", &figure);
    }
    let with = |fish: usize| measure(&bare_scene(2, fish, COUZIN), AT_START);
    let [few, many] =
        race(ROUNDS, [("10,000 fish, 2D start", &|| with(FISH)), ("1,000,000 fish, 2D start", &|| with(MILLION))]);
    print_ratio("Cost per fish, 1,000,000 over 10,000", many / few);
}

#[cfg(feature = "gui")]
fn frame_section() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("scene.ron");
    std::fs::write(&path, bare_scene(3, 100_000, COUZIN)).expect("the scene can be written");
    let times = shoal::internal::frame_cost(&path, folder.path());
    for (view, time) in ["2D canvas", "3D viewport"].iter().zip(times) {
        let figure = format!("{:.1} ms", time.as_secs_f64() * 1e3);
        print_figure(&format!("CPU time of an editor frame, 100,000 fish, {view}"), &figure);
    }
}

/// Two scenes for a run to go back and forth between.
struct Change {
    name: &'static str,
    scenes: [Scene; 2],
}

fn changes_to_full_scene(dimensions: u32) -> [Change; 5] {
    let base = read(&full_scene(dimensions, ROCKS));
    let with = |key: &str, value: f64| {
        let mut scene = base.clone();
        scene.set(key, value).expect("the benchmark's keys and values are valid");
        scene
    };
    let between = |key: &str, values: [f64; 2]| values.map(|value| with(key, value));
    [
        Change { name: "a change that no run depends on", scenes: between("evolution.mutation", [5.0, 6.0]) },
        Change { name: "a speed", scenes: between("0.speed", [3.0, 3.5]) },
        Change { name: "a search radius", scenes: between("0.attraction_radius", [14.0, 15.0]) },
        Change { name: "a moved rock", scenes: between("Rock 1.position.x", [50.0, 51.0]) },
        Change { name: "a count", scenes: between("0.count", [3333.0, 3343.0]) },
    ]
}

/// The mean times of an apply and of the step after it.
#[derive(Clone, Copy)]
struct ChangeCost {
    apply: Duration,
    step: Duration,
}

/// Makes or undoes `change` before each of [`STEPS`] steps.
fn measure_change(change: &Change) -> ChangeCost {
    let [first, second] = &change.scenes;
    let mut simulation = Simulation::new(first);
    let mut applying = Duration::ZERO;
    let mut stepping = Duration::ZERO;
    for scene in [second, first].into_iter().cycle().take(STEPS as usize) {
        let start = Instant::now();
        simulation.apply(scene);
        applying += start.elapsed();
        let start = Instant::now();
        simulation.step();
        stepping += start.elapsed();
    }
    ChangeCost { apply: applying / STEPS, step: stepping / STEPS }
}

fn apply_section() {
    let one_thread = one_thread();
    let microseconds = |time: Duration| time.as_secs_f64() * 1e6;
    for dimensions in [2, 3] {
        let changes = changes_to_full_scene(dimensions);
        let mut best_costs = vec![ChangeCost { apply: Duration::MAX, step: Duration::MAX }; changes.len()];
        for _ in 0..ROUNDS {
            for (best, change) in best_costs.iter_mut().zip(&changes) {
                let cost = one_thread.install(|| measure_change(change));
                best.apply = best.apply.min(cost.apply);
                best.step = best.step.min(cost.step);
            }
        }
        for (best, change) in best_costs.iter().zip(&changes) {
            let figure = format!("{:.1} µs; a step, {:.0} µs", microseconds(best.apply), microseconds(best.step));
            print_figure(&format!("{dimensions}D full scene, applying {}", change.name), &figure);
        }
    }
}

/// The full scene `text` with the rotations of `turning_rocks` rocks keyed, and other values up to [`KEYED_VALUES`].
/// Those others change by a hair, so that the fish behave as they do without keyframes.
fn keyed(text: &str, turning_rocks: usize) -> String {
    let mut values: Vec<(String, f64, f64)> = Vec::new();
    values.extend((1..=turning_rocks).map(|number| (format!("Rock {number}.rotation.z"), 0.0, 90.0)));
    let of_fish = [
        ("length", 1.0),
        ("speed", 3.0),
        ("turn_rate", 40.0),
        ("noise", NOISE),
        ("wall_distance", 1.5),
        ("field_of_view", 270.0),
        ("flee_radius", 12.0),
        ("burst_speed", 6.0),
        ("repulsion_radius", 1.0),
        ("orientation_radius", 6.0),
        ("attraction_radius", REACH),
    ];
    let of_sharks = [
        ("length", 8.0),
        ("speed", 4.0),
        ("turn_rate", 45.0),
        ("sight", 40.0),
        ("field_of_view", 240.0),
        ("catch_pause", 2.0),
    ];
    for number in 0..FULL_SCENE_TYPES {
        values.extend(of_fish.map(|(field, value)| (format!("{number}.{field}"), value, value * 1.001)));
        values.extend(of_sharks.map(|(field, value)| (format!("Shark {}.{field}", number + 1), value, value * 1.001)));
    }
    let track =
        |(key, from, to): &(String, f64, f64)| format!("(key: {key:?}, ease: Linear, at: [(0, {from}), (10, {to})]),");
    let tracks: String = values[..KEYED_VALUES].iter().map(track).collect();
    text.replace("objects:", &format!("keyframes: [{tracks}], objects:"))
}

fn keyframes_section() {
    for fish in [2000, FISH] {
        for dimensions in [2, 3] {
            let still = full_scene_of(fish, dimensions, ROCKS);
            let label = |case: &str| format!("{dimensions}D, {fish} fish, {case}");
            let [plain, parameters, mixed, solids] = race(
                3 * ROUNDS,
                [
                    (&label("no keyframes"), &|| measure(&still, AT_START)),
                    (&label("50 parameters"), &|| measure(&keyed(&still, 0), AT_START)),
                    (&label("10 rocks and 40 parameters"), &|| measure(&keyed(&still, 10), AT_START)),
                    (&label("50 rocks"), &|| measure(&keyed(&still, KEYED_VALUES), AT_START)),
                ],
            );
            for (case, cost) in [("parameters", parameters), ("both", mixed), ("rocks", solids)] {
                print_ratio(&label(&format!("keyed {case} over none")), cost / plain);
            }
        }
    }
}

/// Scale is first, so that the peak of memory is its own.
const SECTIONS: &[(&str, fn())] = &[
    ("scale", scale_section),
    ("peer", peer_section),
    ("scene", scene_section),
    #[cfg(feature = "gui")]
    ("frame", frame_section),
    ("apply", apply_section),
    ("keyframes", keyframes_section),
];

fn main() {
    // Cargo adds flags of its own.
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| Case | Per fish-step | Mean neighbors |");
    println!("|---|--:|--:|");
    for (name, run_section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run_section();
        }
    }
}
