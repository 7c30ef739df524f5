//! Fits of runs whose parameters are known.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::search::{Ranging, Strategy};
use super::{Checkpoint, Fit, Models, Problem, Report, Wishes};
use crate::format;
use crate::scene::{Scene, Spawn};
use crate::study::compare::Observed;
use crate::study::compare::tests::{filmed, scene_with};
use crate::tracks::Cleaning;
use crate::tracks::tests::recording_of;

const TANK: &str = "dimensions: Two, min: (0, 0, 0), max: (60, 40, 10), solid_bodies: false";
const FROZEN_CHECKPOINT: &[u8] = include_bytes!("../../../tests/fixtures/v1/fit-checkpoint.json");

fn tetras(kick_speed: u32, rest: &str) -> Arc<Scene> {
    scene_with(TANK, &format!("count: 20, length: 3, model: BurstCoast(kick_speed: {kick_speed})"), rest)
}

fn wishes(scene: Arc<Scene>, free: &[&str], effort: f64) -> Wishes {
    Wishes { scene: Some(scene), free: free.iter().map(|&key| key.into()).collect(), effort, ..Wishes::default() }
}

fn finished(mut fit: Fit) -> Report {
    fit.work(Instant::now() + Duration::from_secs(600)).unwrap()
}

fn fitted(observed: &Observed, wishes: &Wishes) -> Report {
    finished(Fit::new(Problem::new(observed, wishes).unwrap()))
}

/// Twenty fish in rows, by whole numbers alone, so that no change to the engine changes it.
fn marchers() -> Observed {
    let rows = (0..120)
        .flat_map(|frame| (0..20).map(move |fish| (frame, fish, (frame * (1 + fish % 3)) as f32, (fish * 9) as f32)));
    Observed::new(recording_of(10.0, rows), Cleaning::default())
}

#[test]
fn the_strategy_finds_the_bottom_of_a_slanted_valley() {
    let misfit = |point: &Vec<f64>| 100.0 * (point[0] - point[1] - 0.5).powi(2) + (point[0] - 0.9).powi(2) + point[2];
    let mut strategy = Strategy::new(&[(0.2, 1.0), (0.8, 1.0), (0.5, 1.0)], 1);
    for _ in 0..60 {
        let misfits: Vec<f64> = strategy.ask().iter().map(misfit).collect();
        strategy.tell(&misfits);
    }
    let center = strategy.center();
    assert!(center.iter().zip([0.9, 0.4, 0.0]).all(|(got, expected)| (got - expected).abs() < 0.01), "{center:?}");
}

#[test]
fn a_range_is_as_wide_as_other_parameters_can_make_up_for() {
    // The first is fixed to 0.1 either way. Of the next two only the difference is fixed, and the last does nothing.
    let misfit = |point: &Vec<f64>| ((point[0] - 0.5) / 0.1).powi(2) + ((point[1] - point[2]) / 0.1).powi(2);
    let mut ranging = Ranging::new(vec![0.5; 4], 1.0);
    assert_eq!(ranging.range(0), [0.0, 1.0], "nothing is fixed before it has been tried");
    // As in a fit, the points of the search show which way the valley runs.
    let mut strategy = Strategy::new(&[(0.3, 1.0); 4], 1);
    for _ in 0..12 {
        let points = strategy.ask();
        strategy.tell(&points.iter().map(misfit).collect::<Vec<_>>());
        for point in &points {
            ranging.add(point, misfit(point));
        }
    }
    for _ in 0..18 {
        let points = ranging.ask();
        ranging.tell(&points, &points.iter().map(misfit).collect::<Vec<_>>());
    }
    let [low, high] = ranging.range(0);
    assert!((low - 0.4).abs() < 0.02 && (high - 0.6).abs() < 0.02, "{low} to {high}");
    assert!(ranging.range(1)[0] < 0.1 && ranging.range(1)[1] > 0.9, "{:?}", ranging.range(1));
    assert_eq!(ranging.range(3), [0.0, 1.0]);
}

#[test]
fn a_known_speed_is_recovered_and_a_radius_of_no_effect_is_not_fixed() {
    let observed = filmed(&tetras(14, "seed: 5"), 2000);
    let report = fitted(&observed, &wishes(tetras(25, ""), &["kick_speed", "view_radius=80:400"], 0.35));
    let [speed, view] = &report.parameters[..] else { panic!("{report}") };
    assert!((speed.value - 14.0).abs() < 1.0, "{report}");
    assert!((speed.range[0]..=speed.range[1]).contains(&14.0), "{report}");
    assert!(speed.range[1] / speed.range[0] < 1.5, "{report}");
    // Any of these radii takes in the whole tank.
    assert_eq!(view.range_in_words(), "not fixed by the data");
    assert!(report.held_out.score().unwrap() < report.loners.score().unwrap() / 2.0, "{report}");
}

#[test]
fn a_fit_is_the_same_on_any_threads_and_through_stops() {
    let observed = filmed(&tetras(14, ""), 300);
    let problem = || Problem::new(&observed, &wishes(tetras(20, ""), &["kick_speed"], 0.01)).unwrap();
    let on_threads = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let unbroken = on_threads(3).install(|| finished(Fit::new(problem())));

    let mut stopped = Fit::new(problem());
    while stopped.progress()[0] < 40 {
        assert_eq!(stopped.work(Instant::now() + Duration::from_millis(1)), None);
    }
    let checkpoint = Checkpoint::read(&problem(), &stopped.checkpoint().write()).unwrap();
    let resumed = on_threads(1).install(|| finished(Fit::resume(problem(), checkpoint)));
    assert_eq!(resumed.json(), unbroken.json());
}

#[test]
fn without_a_scene_each_model_competes_in_the_recordings_own_arena() {
    let observed = marchers();
    let report = fitted(&observed, &Wishes { effort: 0.01, ..Wishes::default() });
    let mut models: Vec<&str> = report.rivals.iter().map(|rival| rival.0).chain([report.model]).collect();
    models.sort_unstable();
    assert_eq!(models, ["Boids", "Burst & coast", "Couzin"]);

    let (scene, _) = format::read("fitted", format::write(&report.documented_scene(), "").as_bytes()).unwrap();
    assert_eq!((scene.time_step, scene.fish_count()), (0.1, 20));
    let arena = observed.raw.facts().world.bounds();
    assert!(scene.world.bounds().holds(arena) && arena.grown(scene.fish_types[0].length).holds(scene.world.bounds()));
    assert!(matches!(&scene.fish_types[0].spawn, Spawn::Listed(poses) if poses[3].position == [1.0, 27.0, 0.0]));
    assert!(scene.notes.contains("held-out"), "{}", scene.notes);
    assert!(scene.notes.contains("at 10 frames a second; effort 0.01, seed 1."), "{}", scene.notes);
    assert_eq!(scene.warnings(), []);
}

#[test]
fn a_users_scene_keeps_its_objects_but_its_fish_never_die() {
    let observed = filmed(&tetras(14, ""), 200);
    let problem =
        Problem::new(&observed, &wishes(tetras(14, "objects: [Shark(position: (9, 9, 0), eats: true)]"), &[], 1.0))
            .unwrap();
    let sharks: Vec<bool> = problem.spaces[0].scene.sharks().map(|(_, shark)| shark.eats).collect();
    assert_eq!(sharks, [false]);
    assert!(problem.notes[0].contains("no longer eat"), "{:?}", problem.notes);
}

#[test]
fn a_scene_whose_world_lies_elsewhere_gives_only_its_fish() {
    let problem = Problem::new(&marchers(), &wishes(tetras(14, "objects: [Rock()]"), &[], 1.0)).unwrap();
    let scene = &problem.spaces[0].scene;
    assert_eq!((scene.world, scene.objects.len()), (marchers().raw.facts().world, 0));
    assert!(problem.notes[0].contains("does not lie in"), "{:?}", problem.notes);
}

#[test]
fn what_cannot_be_fitted_is_refused_with_its_cause() {
    let refusals = [
        ("kick_sped", "did you mean `Fish.kick_speed`"),
        ("speed", "does nothing with this world and model"),
        ("count", "follows from the recording"),
        ("world.solid_bodies", "not a quantity"),
        ("kick_speed=9:2", "the lower first"),
        ("kick_speed=-1:2", "`kick_speed` must"),
    ];
    for (key, cause) in refusals {
        let problem = Problem::new(&marchers(), &wishes(tetras(14, ""), &[key], 1.0)).err().unwrap();
        assert!(problem.contains(cause), "{key}: {problem}");
    }
    let of_rows = |frames: u32| {
        Observed::new(recording_of(1.0, (0..frames).map(|frame| (frame, 0, 1.0, 1.0))), Cleaning::default())
    };
    assert!(Problem::new(&of_rows(99), &Wishes::default()).err().unwrap().contains("99 frames"));
    assert!(Problem::new(&of_rows(100), &Wishes::default()).err().unwrap().contains("moving"));
}

#[test]
fn a_free_key_leaves_only_the_models_that_have_it() {
    let problem = Problem::new(&marchers(), &Wishes { free: vec!["cohesion".into()], ..Wishes::default() }).unwrap();
    assert_eq!(problem.spaces.iter().map(|space| space.model_title()).collect::<Vec<_>>(), ["Boids"]);
    assert!(matches!("Burst & Coast".parse(), Ok(Models::Only(model)) if !model.swims_steadily()));
}

#[test]
fn a_stored_checkpoint_opens_for_its_own_recording_only() {
    let problem = |observed: &Observed| Problem::new(observed, &Wishes::default()).unwrap();
    assert_eq!(Checkpoint::read(&problem(&marchers()), FROZEN_CHECKPOINT).unwrap().runs.len(), 3);
    let smoothed = Observed::new((*marchers().raw).clone(), Cleaning { smooth_seconds: 0.2, fill_seconds: 0.0 });
    assert!(Checkpoint::read(&problem(&smoothed), FROZEN_CHECKPOINT).unwrap_err().contains("another recording"));
    assert!(Checkpoint::read(&problem(&marchers()), br#"{"version": 2}"#).unwrap_err().contains("newer"));
    assert!(Checkpoint::read(&problem(&marchers()), &FROZEN_CHECKPOINT[..99]).unwrap_err().contains("damaged"));
}
