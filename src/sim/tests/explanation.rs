//! What the inspector is told about a fish is what the step does with it.

use glam::Vec3;

use super::support::{Move, assert_near, example, run, step_and_watch};
use crate::frame::Rule;
use crate::geometry::unit;
use crate::scene::{Boids, Model};
use crate::sim::{Explanation, Zone};

/// The type that is made boids. The others follow Couzin's zones.
const BOIDS_TYPE_INDEX: usize = 1;
const TOLERANCE: f32 = 1e-3;

/// Every fish's explanation, and its move in the step that follows, in the same order.
struct ExplainedStep {
    explanations: Vec<Explanation>,
    moves: Vec<Move>,
}

impl ExplainedStep {
    fn on_the_reef() -> Self {
        let mut scene = example("reef");
        scene.world.solid_bodies = false;
        scene.fish_types[BOIDS_TYPE_INDEX].model = Model::Boids(Boids::default());
        let mut simulation = run(&scene, 60);
        let ids = 0..scene.fish_count() as u32;
        let explanations = ids.map(|id| simulation.explain(id).unwrap()).collect();
        Self { explanations, moves: step_and_watch(&mut simulation) }
    }

    /// The direction of the summed headings that the neighbors in `zone` had.
    fn heading_of(&self, explanation: &Explanation, zone: Zone) -> Vec3 {
        let mut sum = Vec3::ZERO;
        for neighbor in explanation.neighbors.iter().filter(|neighbor| neighbor.zone == zone) {
            let is_it =
                |fish: &&Move| fish.type_index == explanation.type_index && fish.before.ordinal() == neighbor.ordinal;
            sum += self.moves.iter().find(is_it).unwrap().before.heading;
        }
        unit(sum)
    }
}

/// The direction of the summed unit offsets to the neighbors in `zone`.
fn way_to(explanation: &Explanation, zone: Zone) -> Vec3 {
    let neighbors = explanation.neighbors.iter().filter(|neighbor| neighbor.zone == zone);
    unit(neighbors.map(|neighbor| unit(neighbor.offset)).sum())
}

#[test]
fn an_explanation_is_the_decision_that_the_step_makes() {
    let step = ExplainedStep::on_the_reef();
    let mut deflected = 0;
    for (explanation, fish) in step.explanations.iter().zip(&step.moves) {
        assert_eq!(fish.after.rule(), explanation.decision.rule);
        assert_eq!(fish.after.speed, explanation.decision.speed);
        if fish.after.heading != explanation.decision.heading {
            deflected += 1;
        }
    }
    assert!(deflected < 6, "only a fish that touches a solid ends up heading elsewhere, not {deflected}");
    for rule in [Rule::Repulsion, Rule::Alignment, Rule::Attraction, Rule::Obstacle] {
        let is_followed = step.explanations.iter().any(|explanation| explanation.decision.rule == rule);
        assert!(is_followed, "no fish follows {rule:?}");
    }
}

#[test]
fn the_neighbors_that_are_listed_add_up_to_the_terms() {
    let step = ExplainedStep::on_the_reef();
    for explanation in step.explanations.iter().filter(|explanation| explanation.type_index != BOIDS_TYPE_INDEX) {
        let terms = &explanation.decision.terms;
        if explanation.count(Zone::TooClose) > 0 {
            assert_near(terms[Rule::Repulsion], -way_to(explanation, Zone::TooClose), TOLERANCE);
        } else {
            assert_near(terms[Rule::Alignment], step.heading_of(explanation, Zone::Aligning), TOLERANCE);
            assert_near(terms[Rule::Attraction], way_to(explanation, Zone::Attracting), TOLERANCE);
        }
    }
}
