//! The Selection panel for a fish: what it sees and what it does about it.

use egui::{RichText, Ui};

use crate::render::overlay::{rule_arrows, zone_color};
use crate::render::{color32, rule_color};
use crate::scene::Model;
use crate::sim::{Explanation, Rule, Zone};
use crate::ui::actions::Cx;
use crate::ui::views::rule_name;
use crate::ui::widgets::{heading_ui, hint_ui, shorten, swatch_ui};

pub fn fish_ui(ui: &mut Ui, cx: &mut Cx<'_>, id: u32) {
    let (playback, frame) = (&cx.editor.playback, cx.editor.playback.frame());
    let Some((index, ordinal)) = frame.locate(id) else {
        return hint_ui(ui, &format!("Fish {id} is not in the run at this moment."));
    };
    let kind = &frame.scene.fish_types[index];
    ui.horizontal(|ui| {
        swatch_ui(ui, color32(kind.color));
        ui.strong(format!("{}, id {id}", shorten(&kind.name, 18)));
    });
    let Some(fish) = frame.schools[index].fish[ordinal as usize] else {
        return hint_ui(ui, "This fish was eaten. Drag the timeline back to see how.");
    };
    ui.label(format!("Speed {:.1} u/s", fish.speed));
    ui.checkbox(&mut cx.options.follow_fish, "Follow with the camera")
        .on_hover_text("Keeps this fish in the middle of the view.");
    let Some(explanation) = playback.explanation(id) else { return };

    egui::Frame::new()
        .fill(rule_color(explanation.decision.rule).gamma_multiply(0.18))
        .corner_radius(5)
        .inner_margin(7)
        .show(ui, |ui| {
            // A fixed height keeps the rows below from jumping as the sentence changes.
            ui.set_min_size(egui::vec2(ui.available_width(), 32.0));
            ui.label(RichText::new(sentence(explanation, &kind.model)).strong());
        });
    ui.spacing_mut().item_spacing.y = 0.0;
    let row_ui = |ui: &mut Ui, color: egui::Color32, label: &str, value: String| {
        ui.horizontal(|ui| {
            swatch_ui(ui, color);
            ui.label(label);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.label(value));
        });
    };
    heading_ui(ui, "Neighbors (+ is their center)");
    let zones: &[(Zone, &str)] = match kind.model {
        Model::Couzin(_) => &[
            (Zone::TooClose, "Too close"),
            (Zone::Aligning, "To line up with"),
            (Zone::Attracting, "To swim towards"),
            (Zone::Unseen, "In the blind cone"),
        ],
        Model::Boids(_) => {
            &[(Zone::TooClose, "Too close"), (Zone::Aligning, "Others in view"), (Zone::Unseen, "In the blind cone")]
        }
    };
    zones.iter().for_each(|&(zone, label)| row_ui(ui, zone_color(zone), label, explanation.count(zone).to_string()));
    heading_ui(ui, "Pull of each rule (arrows)");
    for (rule, _) in explanation.decision.terms.by_rule() {
        let pull = rule_arrows(explanation)
            .find(|(pulling, _)| *pulling == rule)
            .map_or("none".into(), |(_, term)| format!("{:.2}", term.length()));
        row_ui(ui, rule_color(rule), rule_name(rule, Some(&kind.model)), pull);
    }
    let angle = |to: glam::Vec3| fish.heading.angle_between(to).to_degrees();
    ui.add_space(5.0);
    hint_ui(
        ui,
        &format!(
            "Wants to turn {:.0}°, turns {:.0}°",
            angle(explanation.decision.wish),
            angle(explanation.decision.heading)
        ),
    );
}

/// What decides this step, in plain words.
pub fn sentence(explanation: &Explanation, model: &Model) -> String {
    let (close, aligning, attracting) =
        (explanation.count(Zone::TooClose), explanation.count(Zone::Aligning), explanation.count(Zone::Attracting));
    match (explanation.decision.rule, model) {
        (Rule::Obstacle, _) => "Steering clear of an obstacle".into(),
        (Rule::Shark, _) => "Fleeing from a shark".into(),
        (Rule::Repulsion, _) => {
            format!("Avoiding {close} fish that {} too close", if close == 1 { "is" } else { "are" })
        }
        (Rule::Alignment | Rule::Attraction, Model::Couzin(_)) if aligning > 0 && attracting > 0 => {
            format!("Lining up with {aligning} fish and swimming towards {attracting} more")
        }
        (Rule::Alignment, Model::Couzin(_)) => format!("Lining up with {aligning} fish"),
        (Rule::Attraction, Model::Couzin(_)) => format!("Swimming towards {attracting} fish"),
        (Rule::Alignment, Model::Boids(_)) => format!("Mostly lining up with {} fish", explanation.mates().count()),
        (Rule::Attraction, Model::Boids(_)) => {
            format!("Mostly swimming towards the center of {} fish", explanation.mates().count())
        }
        (Rule::Cruise, _) => "Holding its course: nothing pulls it".into(),
    }
}
