//! Plans, and what playing them shows.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::plan::PlanError;
use super::{Direction, Outcome, Plan, Shard, Sweep};
use crate::analysis::GroupState;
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

/// Every outcome, in order.
fn play(plan: Plan) -> Vec<Outcome> {
    let mut sweep = Sweep::new(Arc::new(plan), Shard::WHOLE);
    let mut outcomes = Vec::new();
    while !sweep.is_done() {
        outcomes.extend(sweep.work(Instant::now() + Duration::from_secs(1)));
    }
    outcomes.sort_by_key(|outcome| outcome.sequence);
    outcomes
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
    let survival: Vec<f64> = play(plan).iter().map(|outcome| outcome.summaries[0].survival).collect();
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
        let states: Vec<GroupState> = at_radius_2.map(|outcome| outcome.summaries[0].state).collect();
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
