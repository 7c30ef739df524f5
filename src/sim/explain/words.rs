//! The words for the rules, where a model has none of its own.

use crate::frame::Rule;
use crate::scene::Model;
use crate::sim::models::compile;
use crate::sim::steering::{Headcount, Schooling};

/// What `model` calls `rule`.
pub fn rule_name(model: &Model, rule: Rule) -> &'static str {
    if let Some((_, own_name)) = compile(model).rule_names().iter().find(|(named, _)| *named == rule) {
        return own_name;
    }
    match rule {
        Rule::Cruise => "Cruising",
        Rule::Repulsion => "Repulsion",
        Rule::Alignment => "Alignment",
        Rule::Attraction => "Attraction",
        Rule::Shark => "Shark",
        Rule::Obstacle => "Obstacle",
    }
}

/// What a fish that `rule` decides for is doing, in plain words.
pub fn sentence(model: &dyn Schooling, rule: Rule, count: Headcount) -> String {
    if let Some(own_words) = model.sentence(rule, count) {
        return own_words;
    }
    match rule {
        Rule::Cruise => "Holding its course: nothing pulls it".into(),
        Rule::Repulsion if count.too_close == 1 => "Avoiding 1 fish that is too close".into(),
        Rule::Repulsion => format!("Avoiding {} fish that are too close", count.too_close),
        Rule::Alignment => format!("Lining up with {} fish", count.aligning),
        Rule::Attraction => format!("Swimming towards {} fish", count.attracting),
        Rule::Shark => "Fleeing from a shark".into(),
        Rule::Obstacle => "Steering clear of an obstacle".into(),
    }
}
