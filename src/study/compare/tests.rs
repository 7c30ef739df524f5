//! Comparisons of runs and of recordings that are made by hand.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::stencil::Stencil;
use super::{Comparing, Comparison, Observed, Plot, Protocol, Tracker};
use crate::analysis::{Measure, Ruler, Summary};
use crate::figure::{DEFAULT_DPI, Page, PageSize};
use crate::format;
use crate::scene::Scene;
use crate::sim::Simulation;
use crate::tracks::tests::recording_of;
use crate::tracks::{Cleaning, Recording};

const TANK: &str = "dimensions: Two, min: (0, 0, 0), max: (60, 40, 10), solid_bodies: false";
const PAGE: Page = Page { size: PageSize::Millimeters([180.0, 90.0]), dpi: DEFAULT_DPI };

pub fn scene_with(world: &str, fish_type: &str, rest: &str) -> Arc<Scene> {
    let text = format!("(version: 2, world: ({world}), fish_types: [({fish_type})], {rest})");
    Arc::new(format::read("test", text.as_bytes()).unwrap().0)
}

fn film(scene: &Arc<Scene>, protocol: Protocol) -> Recording {
    let mut tracker = Tracker::new(scene.clone(), Arc::new(protocol));
    while !tracker.is_done() {
        tracker.step_by(web_time::Instant::now());
    }
    tracker.take_recording()
}

pub fn filmed(scene: &Arc<Scene>, frames: u32) -> Observed {
    Observed::new(film(scene, Protocol::plain(scene, frames).unwrap()), Cleaning::default())
}

fn compared(scene: &Arc<Scene>, observed: Option<&Observed>) -> Comparison {
    Comparing::new(scene.clone(), observed).unwrap().work(Instant::now() + Duration::from_secs(600)).unwrap()
}

fn film_like(observed: &Observed, scene: &Arc<Scene>, frames: u32) -> Recording {
    film(scene, Protocol::like(observed, &Ruler::of(&observed.clean), scene, frames).unwrap())
}

#[test]
fn a_plain_film_has_the_runs_own_positions() {
    let scene = scene_with(TANK, "count: 3", "time_step: 0.125");
    let mut simulation = Simulation::new(scene.clone());
    for _ in 0..100 + 7 {
        simulation.step();
    }
    let expected: Vec<_> = simulation.frame().schools[0].living().map(|(_, fish)| fish.position).collect();
    let observed = filmed(&scene, 10);
    assert_eq!(observed.raw.in_frame(7).iter().map(|sighting| sighting.position).collect::<Vec<_>>(), expected);
}

#[test]
fn a_run_is_filmed_at_the_recordings_rate_also_across_periodic_edges() {
    let scene = scene_with(&format!("{TANK}, boundary: Periodic"), "count: 1, speed: 7, noise: 0", "");
    for rate in [3.0, 25.0] {
        let observed =
            Observed::new(recording_of(rate, (0..9).map(|frame| (frame, 0, frame as f32, 1.0))), Cleaning::default());
        let run = film_like(&observed, &scene, 300);
        let speeds: Vec<f32> =
            run.sightings().iter().filter_map(|sighting| Some(sighting.velocity?.length())).collect();
        assert!(speeds.len() > 200);
        assert!(speeds.iter().all(|speed| (speed - 7.0).abs() < 0.01), "{speeds:?}");
    }
}

#[test]
fn a_run_gets_the_recordings_gaps_and_is_filled_as_it_is() {
    let rows = (0..800).flat_map(|frame| (0..4).map(move |fish| (frame, fish, frame as f32, fish as f32)));
    let raw = recording_of(10.0, rows.filter(|&(frame, fish, ..)| fish != 2 || frame % 4 != 1));
    let scene = scene_with(TANK, "count: 4", "");
    let missing =
        |cleaning: Cleaning| Summary::of(&film_like(&Observed::new(raw.clone(), cleaning), &scene, 160)).missing;
    assert_eq!(missing(Cleaning::default()), 1.0 / 16.0);
    assert_eq!(missing(Cleaning { fill_seconds: 0.1, smooth_seconds: 0.0 }), 0.0);
}

#[test]
fn ids_that_come_and_go_share_the_fish_that_there_are() {
    // Two are seen in every frame, and the second has a new id every five frames.
    let raw = recording_of(10.0, (0..80).flat_map(|frame| [(frame, 0, 0.0, 0.0), (frame, 1 + frame / 5, 1.0, 1.0)]));
    let stencil = Stencil::new(&raw, 3, 200);
    for frame in 0..200 {
        assert_eq!((0..3).filter(|&fish| stencil.shows(frame, fish)).count(), 2);
        assert!(stencil.shows(frame, 0));
    }
}

#[test]
fn a_scene_is_near_its_own_recording_and_far_from_a_faster_one() {
    let school = |speed: u32, seed: u32| {
        scene_with(TANK, &format!("count: 60, speed: {speed}, surge: 0.5"), &format!("seed: {seed}"))
    };
    let observed = filmed(&school(3, 1), 2000);
    let same = compared(&school(3, 2), Some(&observed));
    assert!(same.distances.unwrap().of(Measure::Speed).unwrap() < 0.15, "{:?}", same.distances);
    assert_eq!(same.warnings, [""; 0]);
    let faster = compared(&school(9, 2), Some(&observed));
    assert!(faster.distances.unwrap().of(Measure::Speed).unwrap() > 0.7, "{:?}", faster.distances);
}

#[test]
fn an_unfair_comparison_says_why() {
    let observed = Observed::new(
        recording_of(30.0, (0..9).map(|frame| (frame, 0, 500.0 + frame as f32, 1.0))),
        Cleaning::default(),
    );
    let warnings = compared(&scene_with(TANK, "count: 400", ""), Some(&observed)).warnings.join(" ");
    for cause in ["does not lie in the scene's world", "400 fish and the recording 1", "longer than a frame"] {
        assert!(warnings.contains(cause), "{warnings}");
    }
}

#[test]
fn what_cannot_be_run_is_refused_at_once() {
    let problem = |fish_type: &str| Comparing::new(scene_with(TANK, fish_type, ""), None).err().unwrap();
    assert_eq!(problem("count: 0"), "the scene has no fish");
    assert!(problem("count: 20001").contains("at most 20000"));
}

#[test]
fn every_plot_of_any_recording_is_a_whole_svg_and_a_table_of_numbers() {
    let school = filmed(&scene_with(TANK, "count: 12", ""), 300);
    let one_point = recording_of(1.0, [(0, 0, 0.0, 0.0)]);
    let still_pair = recording_of(1.0, (0..50).flat_map(|frame| [(frame, 0, 1.0, 1.0), (frame, 1, 1.0, 1.0)]));
    for (recording, has_marks) in [(&*school.clean, true), (&one_point, false), (&still_pair, false)] {
        let comparison = Comparison::of_recording(recording);
        roxmltree::Document::parse(&comparison.sheet_svg(PAGE)).unwrap();
        for plot in Plot::all() {
            assert_eq!(plot.key().parse(), Ok(plot));
            let figure = comparison.figure(plot);
            assert!(!has_marks || !figure.is_empty(), "{plot:?}");
            roxmltree::Document::parse(&PAGE.svg(&figure)).unwrap();
            let table = String::from_utf8(comparison.csv(&[plot])).unwrap();
            let mut values = table.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().parse::<f64>().unwrap());
            assert!(values.all(f64::is_finite), "{table}");
        }
    }
}

#[test]
fn who_leads_does_not_depend_on_the_order_of_the_ids() {
    let run = filmed(&scene_with(TANK, "count: 4, model: Boids()", ""), 2000);
    let lags_with = |id_of: fn(u32) -> u32| {
        let rows = run.clean.sightings().iter().map(|at| (at.frame, id_of(at.fish), at.position.x, at.position.y));
        let lags = Comparison::of_recording(&recording_of(10.0, rows)).sides.remove(0).portrait.leaders.lags;
        lags.into_iter().map(|(one, other, lag)| ([one, other].map(|fish| id_of(fish as u32)), lag)).collect()
    };
    let in_order: BTreeMap<[u32; 2], f64> = lags_with(|fish| fish);
    assert!(!in_order.is_empty());
    assert_eq!(lags_with(|fish| 3 - fish), in_order);
}

#[test]
fn one_column_has_room_for_the_words_of_all_distributions() {
    let scene = scene_with(&format!(r#"{TANK}, unit: "cm""#), "count: 400", "");
    let comparison = compared(&scene, Some(&filmed(&scene, 20)));
    let page = Page { size: PageSize::Millimeters([89.0, 70.0]), ..PAGE };
    let svg = page.svg(&comparison.figure(Plot::Distributions));
    assert!(svg.contains("Wall distance: 0.") && !svg.contains('…'), "{svg}");
}

#[test]
fn a_distributions_table_is_a_density() {
    let comparison = compared(&scene_with(TANK, "count: 400", ""), None);
    let table = String::from_utf8(comparison.csv(&[Plot::Distribution(Measure::Polarization)])).unwrap();
    let densities: Vec<f64> =
        table.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().parse().unwrap()).collect();
    assert!(table.starts_with("plot,source,x,y,value\npolarization,simulation,"), "{table}");
    assert!((densities.iter().sum::<f64>() / densities.len() as f64 - 1.0).abs() < 1e-4, "{table}");
}
