//! `cargo bench --bench cases`: scenes as people build them, timed through the command line.
//!
//! With `SHOAL_BASELINE` set to another checkout that has a release build, that program takes turns with this one,
//! and both run that checkout's examples. Name cases to run only those. docs/performance.md has the figures.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 3;
const COUZIN: &str = "noise: 2.865, model: Couzin(repulsion_radius: 1, orientation_radius: 6, attraction_radius: 14)";
/// The sides of squares in which these many fish start with 20 neighbors each, and of such a cube.
const SQUARE_FOR_20_000: f64 = 785.0;
const SQUARE_FOR_100_000: f64 = 1755.0;
const CUBE_FOR_20_000: f64 = 226.0;
/// The steps of the R3 sequence, which spreads points evenly over a cube.
const STRIDES: [f64; 3] = [0.8192, 0.6710, 0.5497];

/// What is timed.
#[derive(Clone, Copy)]
enum Clock {
    /// The steps after the warm-up, as the program reports them.
    Steps,
    /// The whole process.
    Wall,
}

/// One command. Its time is divided by its steps.
#[derive(Clone)]
struct Run {
    name: String,
    scene: String,
    steps: u32,
    flags: Vec<String>,
    clock: Clock,
}

impl Run {
    fn new(name: &str, scene: &str, steps: u32, flags: &str) -> Self {
        let flags = flags.split_whitespace().map(str::to_owned).collect();
        Self { name: name.to_owned(), scene: scene.to_owned(), steps, flags, clock: Clock::Steps }
    }

    fn by_the_wall_clock(self) -> Self {
        Self { clock: Clock::Wall, ..self }
    }

    /// `None` if `program` refuses the scene.
    fn milliseconds(&self, program: &Path, folder: &Path) -> Option<f64> {
        std::fs::write(folder.join("scene.ron"), &self.scene).expect("the scene can be written");
        let mut command = Command::new(program);
        command.current_dir(folder).args(["run", "scene.ron", "--steps", &self.steps.to_string()]).args(&self.flags);
        let start = Instant::now();
        let output = command.output().expect("the program starts");
        let wall_seconds = start.elapsed().as_secs_f64();
        std::fs::remove_file(folder.join("out.csv")).ok();
        let seconds = match self.clock {
            Clock::Wall => output.status.success().then_some(wall_seconds)?,
            // It says "N steps in S s; ...".
            Clock::Steps => String::from_utf8_lossy(&output.stdout).split_whitespace().nth(3)?.parse().ok()?,
        };
        Some(seconds * 1e3 / f64::from(self.steps))
    }
}

/// A cube or a square with one type of fish.
fn plain_scene(dimensions: &str, side: f64, world: &str, fish: &str, objects: &str) -> String {
    let world = format!("dimensions: {dimensions}, min: (0, 0, 0), max: ({side}, {side}, {side}), {world}");
    format!("(version: 1, world: ({world}), fish_types: [({fish}, {COUZIN})], objects: [{objects}])")
}

/// `count` objects, which `object` writes from their places in a cube.
fn spread(count: u32, side: f64, object: impl Fn([f64; 3]) -> String) -> String {
    (1..=count).map(|number| object(STRIDES.map(|stride| side * (f64::from(number) * stride).fract()))).collect()
}

/// The bait ball's sardines in a larger tank. Version 1 has no `nearest`, and no goals.
fn ball(version: u32, fish: &str, objects: &str) -> String {
    format!(
        "(version: {version}, world: (min: (-150, -150, 0), max: (150, 150, 200)), objects: [{objects}],
          fish_types: [({fish}, length: 1.7, speed: 5, turn_rate: 50, noise: 3, flee_radius: 9, burst_speed: 12,
                        model: Couzin(repulsion_radius: 1.2, orientation_radius: 2, attraction_radius: 40))])"
    )
}

fn guided_ball() -> String {
    let shark = |(x, y): (i32, i32)| {
        format!("Shark(position: ({x}, {y}, 100), length: 13, speed: 7.5, sight: 90, eats: true),")
    };
    let objects =
        [(-70, 0), (70, 20), (0, -70)].map(shark).concat() + "Goal(position: (0, 0, 100), radius: 50, swirl: 0.5)";
    ball(2, "count: 100000, nearest: 7, spawn: Ball(center: (0, 0, 100), radius: 60)", &objects)
}

fn far_things() -> [Vec<Run>; 2] {
    let with_fish_at = |name: &str, place: f64| {
        let fish = format!("count: 20000, spawn: Listed([(position: ({place}, {place}, 0), heading: (1, 0, 0))])");
        Run::new(name, &plain_scene("Two", SQUARE_FOR_20_000, "boundary: Open", &fish, ""), 10, "--threads 1")
    };
    let with_rock_at = |name: &str, place: f64| {
        let rock = |[x, y, _]: [f64; 3]| format!("Rock(position: ({x}, {y}, 0), scale: (2, 2, 2)),");
        let rocks = spread(1000, SQUARE_FOR_20_000, rock) + &rock([place; 3]);
        Run::new(name, &plain_scene("Two", SQUARE_FOR_20_000, "", "count: 20000", &rocks), 10, "--threads 1")
    };
    [
        vec![with_fish_at("20,000 fish", 0.0), with_fish_at("one of them 10^8 away", 1e8)],
        vec![with_rock_at("20,000 fish and 1,001 rocks", 0.0), with_rock_at("one rock 10^5 away", 1e5)],
    ]
}

fn sharks() -> Vec<Run> {
    let with = |(count, steps): (u32, u32)| {
        let sharks =
            spread(count, CUBE_FOR_20_000, |[x, y, z]| format!("Shark(position: ({x}, {y}, {z}), eats: true),"));
        let scene = plain_scene("Three", CUBE_FOR_20_000, "", "count: 20000", &sharks);
        Run::new(&format!("20,000 fish and {count} sharks"), &scene, steps, "--threads 1")
    };
    [(100, 10), (1000, 10), (10_000, 2)].map(with).into()
}

/// Each has a name, and runs of which the first is what the others are compared with.
fn cases(examples: &Path) -> Vec<(&'static str, Vec<Run>)> {
    let example = |name: &str| std::fs::read_to_string(examples.join(name)).expect("the example is there");
    let on_threads = |name: &str, scene: &str, steps: u32, flags: &str| {
        [1, 2].map(|count| {
            Run::new(&format!("{name}, {count} thread(s)"), scene, steps, &format!("--threads {count} {flags}"))
        })
    };
    let bait_ball = example("bait-ball.ron");
    let throng = |name: &str, steps: u32, warmup: u32| {
        Run::new(name, &bait_ball, steps, &format!("--threads 1 --warmup {warmup} --set Sardine.count=20000"))
    };
    let open_water =
        plain_scene("Two", SQUARE_FOR_100_000, "boundary: Periodic, solid_bodies: false", "count: 100000", "");
    let exporting = |name: &str, flag: &str| {
        Run::new(name, &example("fifty-thousand.ron"), 40, &format!("--threads 1 {flag}")).by_the_wall_clock()
    };
    let counting = |name: &str, flag: &str| {
        let scene = ball(1, "count: 140000, spawn: Ball(center: (0, 0, 100), radius: 52)", "");
        Run::new(name, &scene, 1, &format!("--threads 2 {flag}")).by_the_wall_clock()
    };
    let [straggler, far_rock] = far_things();
    vec![
        ("reef", vec![Run::new("reef.ron", &example("reef.ron"), 1000, "--threads 1 --warmup 200")]),
        ("throng", vec![throng("bait-ball.ron, 20,000 fish, steps 0 to 30", 30, 0), throng("steps 60 to 65", 5, 60)]),
        (
            "nearest",
            vec![Run::new("100,000 fish with nearest: 7, 2 threads", &guided_ball(), 20, "--threads 2 --warmup 50")],
        ),
        ("small-threads", on_threads("bait-ball.ron", &bait_ball, 300, "--warmup 100").into()),
        ("large-threads", on_threads("100,000 fish in open water", &open_water, 40, "").into()),
        (
            "exports",
            vec![
                exporting("fifty-thousand.ron", ""),
                exporting("with --metrics", "--metrics out.csv"),
                exporting("with --trajectory", "--trajectory out.csv"),
            ],
        ),
        ("straggler", straggler),
        ("far-rock", far_rock),
        ("sharks", sharks()),
        ("neighbors", vec![counting("one step of a ball of 140,000", ""), counting("with --json", "--json")]),
    ]
}

/// For each run, the best time of each program.
fn race(runs: &[Run], programs: &[PathBuf], folder: &Path) -> Vec<Vec<Option<f64>>> {
    let mut best_times = vec![vec![None::<f64>; programs.len()]; runs.len()];
    for _ in 0..ROUNDS {
        for (run, best_times) in runs.iter().zip(&mut best_times) {
            for (program, best) in programs.iter().zip(best_times) {
                *best = best.iter().copied().chain(run.milliseconds(program, folder)).reduce(f64::min);
            }
        }
    }
    best_times
}

fn main() {
    // Cargo adds flags of its own.
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let baseline = std::env::var_os("SHOAL_BASELINE").map(|path| std::path::absolute(path).expect("it is a path"));
    let examples = baseline.as_deref().unwrap_or(Path::new(env!("CARGO_MANIFEST_DIR"))).join("scenes");
    let mut programs = vec![PathBuf::from(env!("CARGO_BIN_EXE_shoal"))];
    programs.extend(baseline.map(|checkout| checkout.join("target/release/shoal")));
    let folder = tempfile::tempdir().expect("there is a temporary folder");

    println!("| Case | ms a step (times the case's first row) | The baseline's |");
    println!("|---|--:|--:|");
    for (name, runs) in cases(&examples) {
        if !wanted.is_empty() && !wanted.iter().any(|wanted| wanted == name) {
            continue;
        }
        let times = race(&runs, &programs, folder.path());
        for (run, own_times) in runs.iter().zip(&times) {
            let cell = |(time, first): (&Option<f64>, &Option<f64>)| match time.zip(*first) {
                Some((time, first)) => format!("{time:.3} ({:.2})", time / first),
                None => "refused".to_owned(),
            };
            let cells: Vec<String> = own_times.iter().zip(&times[0]).map(cell).collect();
            println!("| {} | {} |", run.name, cells.join(" | "));
        }
    }
}
