//! Plans, and what playing them shows.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::plan::PlanError;
use super::*;
use crate::analysis::GroupState;
use crate::figure::Mark;
use crate::format;
use crate::scene::params::Parameters;
use crate::scene::{Scene, keys};

/// One fish that cannot move, straight ahead of Bruce and far from the other shark.
const HUNT: &str = r#"(
    version: 2,
    world: (dimensions: Two),
    fish_types: [(name: "A", count: 1, speed: 0, burst_speed: 0, spawn: Listed([(position: (20, 0, 0))]))],
    objects: [
        Shark(position: (-50, 30, 0), speed: 0),
        Shark(name: "Bruce", eats: true),
        Rock(position: (-50, -30, 0)),
    ],
)"#;

fn load(text: &str) -> Arc<Scene> {
    let (scene, _) = format::read("test", text.as_bytes()).unwrap();
    Arc::new(scene)
}

/// Ten seconds of the hunt in each cell, twice.
fn hunt_plan(axes: &[&str]) -> Result<Plan, PlanError> {
    let axes = axes.iter().map(|axis| axis.parse().unwrap()).collect();
    Plan::new(load(HUNT), axes, false, 100, 2)
}

fn complete(results: &mut Results) {
    let mut sweep = Sweep::completing(results);
    while !sweep.is_done() {
        results.add(sweep.work(Instant::now() + Duration::from_secs(1)));
    }
}

fn results_of(plan: Plan) -> Results {
    let mut results = Results::new(Arc::new(plan), Shard::WHOLE);
    complete(&mut results);
    results
}

/// Every outcome, in order.
fn play(plan: Plan) -> Vec<Outcome> {
    results_of(plan).starting_at(0).cloned().collect()
}

fn file_of(results: &Results) -> Vec<u8> {
    results_csv(&results.plan, results.starting_at(0))
}

#[track_caller]
fn assert_refused(axes: &[&str], words: &str) {
    let message = hunt_plan(axes).unwrap_err().to_string();
    assert!(message.contains(words), "{words:?} is not in: {message}");
}

#[test]
fn ranges_are_tidy() {
    assert_eq!(hunt_plan(&["A.speed=0.1:0.4:0.1"]).unwrap().values, [[0.1, 0.2, 0.3, 0.4]]);
}

#[test]
fn the_last_axis_counts_fastest() {
    let plan = hunt_plan(&["A.speed=1:2:1", "A.noise=10:30:10"]).unwrap();
    assert_eq!(plan.values_at(1), [1.0, 20.0]);
    assert_eq!(plan.values_at(5), [2.0, 30.0]);
}

#[test]
fn senseless_ranges_are_refused() {
    assert_refused(&["A.sped=1:2:1"], "A.orientation_radius");
    assert_refused(&["A.speed=2:1:1"], "empty");
    assert_refused(&["A.speed=1:2:0"], "empty");
    assert_refused(&["A.speed=1:NaN:1"], "empty");
    assert_refused(&["A.speed=0:1:1e-300"], "more than");
    assert_refused(&["A.speed=-1:1:1"], "from 0 to");
    assert_refused(&["A.count=1:2:0.5"], "whole");
    assert_refused(&["A.speed=1:9000:1", "shark.speed=1:9000:1"], "limit");
}

#[test]
fn no_parameter_is_varied_twice() {
    assert_refused(&["A.speed=1:2:1", "A.speed=1:2:1"], "twice");
    assert_refused(&["Bruce.speed=1:2:1", "shark.speed=1:2:1"], "`Bruce.speed` is varied twice");
    assert_refused(&["shark.speed=1:2:1", "Bruce.speed=1:2:1"], "`Bruce.speed` is varied twice");
    assert!(hunt_plan(&["shark.sight=1:2:1", "Bruce.speed=1:2:1", "Shark 1.speed=1:2:1"]).is_ok());
}

#[test]
fn evolutions_settings_cannot_be_swept() {
    for (spec, value) in Scene::default().evolution.values() {
        assert!(!Plan::can_vary(spec), "{}", spec.key);
        assert_refused(&[&format!("evolution.{}={value}:{value}:1", spec.key)], "do not affect a run");
    }
}

#[test]
fn shapes_cannot_be_swept() {
    assert_refused(&["Rock 1.template=0:5:1"], "cannot be swept");
}

#[test]
fn a_sharks_name_varies_only_that_shark() {
    let plan = hunt_plan(&["Bruce.speed=0:10:10"]).unwrap();
    let fast_cell = plan.scene_at(1, 0);
    assert_eq!(keys::find(&fast_cell, "Bruce.speed").unwrap().value, 10.0);
    assert_eq!(keys::find(&fast_cell, "Shark 1.speed").unwrap().value, 0.0);

    // At 10 u/s Bruce reaches the fish within 2 s, and measuring starts at 5 s.
    let survival: Vec<f64> = play(plan).iter().map(|outcome| outcome.summaries[0].alive).collect();
    assert_eq!(survival, [1.0, 1.0, 0.0, 0.0]);
}

/// Couzin's collective memory. Of 48 seeds, 45 mill at the lower radius on the way up, and all are polarized there on
/// the way down; so a majority of five does not depend on which five they are.
#[test]
fn a_school_mills_on_the_way_up_and_is_polarized_on_the_way_down() {
    const SEEDS: usize = 5;
    const STEPS: u64 = 600;
    let scene = load(
        "(
            version: 2,
            world: (boundary: Open, solid_bodies: false),
            fish_types: [(count: 100, spawn: Ball(radius: 5), model: Couzin(attraction_radius: 14))],
        )",
    );
    let axis = "Fish.orientation_radius=2:6:4".parse().unwrap();
    let outcomes = play(Plan::new(scene, vec![axis], true, STEPS, SEEDS).unwrap());

    let assert_most_are = |state: GroupState, direction: Direction| {
        let at_radius_2 = outcomes.iter().filter(|outcome| outcome.cell == 0 && outcome.direction == Some(direction));
        let states: Vec<GroupState> = at_radius_2.map(|outcome| outcome.summaries[0].state.unwrap()).collect();
        assert_eq!(states.len(), SEEDS);
        let agreeing = states.iter().filter(|&&found| found == state).count();
        assert!(agreeing > SEEDS / 2, "going {direction:?}: {states:?}");
    };
    assert_most_are(GroupState::Milling, Direction::Up);
    assert_most_are(GroupState::Polarized, Direction::Down);
}

#[test]
fn a_word_of_a_command_is_quoted_as_its_systems_shell_needs() {
    use super::plan::quote_for;

    assert_eq!(quote_for(false, "/a b/it's.ron"), r"'/a b/it'\''s.ron'");
    assert_eq!(quote_for(true, r"C:\a b\it's.ron"), r#""C:\a b\it's.ron""#);
    assert_eq!(quote_for(true, "A.speed=1:2:0.5"), "A.speed=1:2:0.5");
}

#[test]
fn lists_are_read_as_people_type_them() {
    for (typed, values) in [("8,1,2,4", &[1.0, 2.0, 4.0, 8.0][..]), (" 0.5, 2 ,", &[0.5, 2.0]), ("3", &[3.0])] {
        assert_eq!(hunt_plan(&[&format!("A.speed={typed}")]).unwrap().values, [values]);
    }
    assert_eq!(hunt_plan(&["Bruce.eats=true,FALSE"]).unwrap().values, [[0.0, 1.0]]);
    let refusals = [
        ("0,5,1,5", "5 is listed twice"),
        ("500,1,000", "`000` looks like part of a number"),
        ("0,5:2:0,5", "a decimal takes a point"),
        ("1;2", "`1;2` is not a number"),
        ("1,,2", "missing"),
    ];
    for (typed, words) in refusals {
        let message = format!("A.speed={typed}").parse::<Axis>().unwrap_err();
        assert!(message.contains(words), "{message}");
    }
    assert_refused(&["A.speed=1,NaN"], "from 0 to");
}

#[test]
fn the_worlds_size_changes_about_its_middle_and_from_its_floor() {
    let corners_with = |key: &str, length: f64| {
        let mut scene = Scene::default();
        keys::set(&mut scene, key, length).unwrap();
        [scene.world.min, scene.world.max]
    };
    assert_eq!(corners_with("world.size_y", 10.0), [[-60.0, -5.0, 0.0], [60.0, 5.0, 50.0]]);
    assert_eq!(corners_with("world.size_z", 10.0), [[-60.0, -40.0, 0.0], [60.0, 40.0, 10.0]]);
    assert_eq!(corners_with("world.size", 60.0), [[-30.0, -20.0, 0.0], [30.0, 20.0, 25.0]]);
    assert_refused(&["world.size_z=10,20"], "there is no key");
    assert_refused(&["world.size_x=10,20", "world.size=10,20"], "twice");
    assert_refused(&["world.size_x=0.0001,20"], "at least");
}

/// Two fish that point one way and cannot move. Bruce eats both in time at 10 u/s, and neither at 0.
fn pair_results() -> Results {
    let pair =
        HUNT.replace("count: 1", "count: 2, noise: 0, turn_rate: 0").replace("0))]", "0)), (position: (26, 0, 0))]");
    let pair = pair.replace("eats: true", "eats: true, catch_pause: 0");
    results_of(Plan::new(load(&pair), vec!["Bruce.speed=0,10".parse().unwrap()], false, 200, 2).unwrap())
}

#[test]
fn a_group_that_died_out_has_no_order_and_is_left_out() {
    let results = pair_results();
    let values_of = |quantity| results.spreads(0, quantity).into_iter().map(|spread| spread.values).collect::<Vec<_>>();
    assert_eq!(values_of(Quantity::Polarization), [vec![1.0, 1.0], vec![]]);
    assert_eq!(values_of(Quantity::Spacing), [vec![6.0, 6.0], vec![]]);
    assert_eq!(values_of(Quantity::Survivors), [[2.0, 2.0], [0.0, 0.0]]);

    let figure = results.diagram(&View::default()).figure;
    assert_eq!(figure.note, "Mean and 95% interval of 2 runs. Left out: 2 runs with fewer than two fish.");
    assert!(figure.columns[0][0].marks.iter().flat_map(Mark::points).all(|point| point == [0.0, 1.0]));
    assert!(String::from_utf8(file_of(&results)).unwrap().contains("\n10,,0,1,A,0,,,,0,,0,200,"));
    let summary = String::from_utf8(summary_csv(&results)).unwrap();
    assert!(summary.contains("\n0,,A,polarization,2,2,1,1,1\n10,,A,polarization,2,0,,,\n"), "{summary}");
}

#[test]
fn steps_with_one_fish_do_not_count_towards_order() {
    let mut totals = summary::Totals::default();
    let mut measures = crate::analysis::measures(&crate::sim::Simulation::new(load(HUNT)).frame())[0];
    totals.add(&measures);
    measures.alive = 2;
    measures.polarization = 0.25;
    totals.add(&measures);
    assert_eq!(totals.summary().polarization, Some(0.25));
    assert_eq!(totals.summary().alive, 1.5);
}

#[test]
fn a_stopped_sweep_states_the_sample_that_it_has() {
    let whole = results_of(hunt_plan(&["A.noise=1,2"]).unwrap());
    let mut stopped = Results::new(whole.plan.clone(), Shard::WHOLE);
    stopped.add(whole.starting_at(0).take(3).cloned());
    let figure = stopped.diagram(&View { quantity: Quantity::Survivors, ..View::default() }).figure;
    assert!(figure.columns[0][0].marks.contains(&Mark::Tag { at: [2.0, 0.0], text: "n=1".into() }));
    assert_eq!(figure.note, "Mean and 95% interval of 1 to 2 runs. Incomplete: 3 of 4 results.");
}

#[test]
fn a_file_that_is_cut_anywhere_is_completed_to_the_same_file() {
    let scene = load(r#"(version: 2, fish_types: [(name: "=A, \"b\"", count: 3), (name: "Б", count: 1)])"#);
    for (is_ramp, shard) in [(false, "1/1"), (false, "2/3"), (true, "1/1"), (true, "2/2")] {
        let plan = Plan::new(scene.clone(), vec!["Б.speed=0.1,2".parse().unwrap()], is_ramp, 2, 3).unwrap();
        let empty = Results::new(Arc::new(plan), shard.parse().unwrap());
        let mut whole = empty.clone();
        complete(&mut whole);
        let file = file_of(&whole);
        for length in (0..=file.len()).rev().step_by(7) {
            let mut resumed = empty.clone();
            read_results(&mut resumed, &file[..length]).unwrap();
            let whole_lines = file[..length].iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(resumed.finished(), whole_lines.saturating_sub(1) / 2);
            complete(&mut resumed);
            assert_eq!(file_of(&resumed), file, "cut at {length}");
        }
    }
}

#[test]
fn every_view_of_every_shape_of_sweep_is_drawn_or_refused() {
    let page = crate::figure::Page { size: "89x70mm".parse().unwrap(), dpi: 300 };
    let scene = load(r#"(version: 2, fish_types: [(name: "A", count: 3), (name: "B", count: 0)])"#);
    let shapes: [(&[&str], bool); 6] = [
        (&[], false),
        (&["A.count=1"], true),
        (&["A.count=0,1,2,8"], false),
        (&["A.count=1:3:1"], true),
        (&["A.noise=1", "A.count=1,4", "world.solid_bodies=0:1:1"], false),
        (&["A.noise=1,2", "A.count=1,4", "A.speed=1,2"], false),
    ];
    for (axes, is_ramp) in shapes {
        let plan = Plan::new(scene.clone(), axes.iter().map(|axis| axis.parse().unwrap()).collect(), is_ramp, 2, 2);
        let results = results_of(plan.unwrap());
        for quantity in Quantity::ALL {
            for form in [Form::Map, Form::Intervals, Form::Curves] {
                let view = View { quantity, type_index: None, form };
                if view.problem(&results.plan).is_some() {
                    assert!(
                        results.plan.varied_axes().len() == 3 || (quantity, form) == (Quantity::State, Form::Intervals)
                    );
                    continue;
                }
                let diagram = results.diagram(&view);
                assert!(diagram.spots.len() >= results.plan.cells());
                assert!(!page.svg(&diagram.figure).contains("NaN"), "{axes:?} {view:?}");
            }
        }
    }
}

#[test]
fn a_dot_of_one_run_knows_its_replicate_when_others_are_missing() {
    let scene = load(r#"(version: 2, fish_types: [(name: "A", count: 3)])"#);
    let whole = results_of(Plan::new(scene, Vec::new(), false, 2, 3).unwrap());
    let mut part = Results::new(whole.plan.clone(), Shard::WHOLE);
    part.add(whole.starting_at(1).cloned());
    let spots = part.diagram(&View { quantity: Quantity::Polarization, ..View::default() }).spots;
    let dots: Vec<_> = spots.iter().filter_map(|spot| Some((spot.replicate?, spot.at[1]))).collect();
    let polarization = |replicate| whole.get(replicate).unwrap().summaries[0].polarization.unwrap();
    assert_eq!(dots, [(1, polarization(1)), (2, polarization(2))]);
}
