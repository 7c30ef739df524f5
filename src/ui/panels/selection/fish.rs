//! The page for a fish: what it sees and what it does about it.

use egui::{Align, Color32, Frame, Layout, RichText, Ui, vec2};

use crate::editor::Playback;
use crate::frame::FishView;
use crate::render::overlays::{rule_arrows, zone_color};
use crate::render::{color32, rule_color};
use crate::scene::Model;
use crate::sim::{Explanation, Zone, rule_name};
use crate::ui::actions::{Cx, spotlight};
use crate::ui::widgets::{heading_ui, hint_ui, shorten, swatch_ui};

const MOST_TYPE_CHARS: usize = 18;
const MOST_SHARK_CHARS: usize = 40;
const SENTENCE_TINT: f32 = 0.18;
const SENTENCE_CORNER_RADIUS: u8 = 5;
const SENTENCE_PADDING: i8 = 7;
/// Room for three lines keeps the rows below from jumping as the sentence changes.
const SENTENCE_HEIGHT: f32 = 45.0;
const SPACE_ABOVE_TURN: f32 = 5.0;

pub fn fish_ui(ui: &mut Ui, cx: &mut Cx<'_>, id: u32) {
    let playback = &cx.editor.playback;
    let frame = playback.frame();
    let Some((type_index, ordinal)) = frame.locate(id) else {
        hint_ui(ui, &format!("Fish {id} is not in the run at this moment."));
        return;
    };
    let fish_type = &frame.scene.fish_types[type_index];
    ui.horizontal(|ui| {
        swatch_ui(ui, color32(fish_type.color));
        ui.strong(format!("{}, id {id}", shorten(&fish_type.name, MOST_TYPE_CHARS)));
    });
    let Some(fish) = frame.schools[type_index].fish[ordinal as usize] else {
        eaten_ui(ui, playback, id);
        return;
    };
    ui.label(format!("Speed {:.1} u/s", fish.speed));
    ui.checkbox(&mut cx.options.follow_fish, "Follow with the camera")
        .on_hover_text("Keeps this fish in the middle of the view.");
    if let Some(explanation) = playback.explanation(id) {
        sentence_ui(ui, explanation);
        ui.spacing_mut().item_spacing.y = 0.0;
        neighbors_ui(ui, explanation);
        pulls_ui(ui, explanation, &fish_type.model);
        turn_ui(ui, explanation, &fish);
    }
}

fn eaten_ui(ui: &mut Ui, playback: &Playback, id: u32) {
    let by_whom_and_when = match playback.traces.catch_of(id) {
        Some(catch) => format!(" by {} at {:.1} s", shorten(&catch.shark_name, MOST_SHARK_CHARS), catch.time),
        None => String::new(),
    };
    hint_ui(ui, &format!("This fish was eaten{by_whom_and_when}. Drag the timeline back to see how."));
}

fn sentence_ui(ui: &mut Ui, explanation: &Explanation) {
    let fill = rule_color(explanation.decision.rule).gamma_multiply(SENTENCE_TINT);
    let card =
        Frame::new().fill(fill).corner_radius(SENTENCE_CORNER_RADIUS).inner_margin(SENTENCE_PADDING).show(ui, |ui| {
            ui.set_min_size(vec2(ui.available_width(), SENTENCE_HEIGHT));
            ui.label(RichText::new(&explanation.sentence).strong());
        });
    spotlight::report(&card.response, "What it is doing");
}

fn neighbors_ui(ui: &mut Ui, explanation: &Explanation) {
    heading_ui(ui, "Neighbors (+ is their center)");
    for ring in &explanation.rings {
        zone_ui(ui, explanation, ring.zone, ring.label);
    }
    zone_ui(ui, explanation, Zone::Unseen, Zone::UNSEEN_LABEL);
}

fn zone_ui(ui: &mut Ui, explanation: &Explanation, zone: Zone, label: &str) {
    reading_ui(ui, zone_color(zone), label, &explanation.count(zone).to_string());
}

fn pulls_ui(ui: &mut Ui, explanation: &Explanation, model: &Model) {
    heading_ui(ui, "Pull of each rule (arrows)");
    for (rule, _) in explanation.decision.terms.by_rule() {
        let pull = match rule_arrows(explanation).find(|(pulling, _)| *pulling == rule) {
            Some((_, arrow)) => format!("{:.2}", arrow.length()),
            None => "none".to_owned(),
        };
        reading_ui(ui, rule_color(rule), rule_name(model, rule), &pull);
    }
}

fn reading_ui(ui: &mut Ui, color: Color32, label: &str, value: &str) {
    ui.horizontal(|ui| {
        swatch_ui(ui, color);
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(value));
    });
}

fn turn_ui(ui: &mut Ui, explanation: &Explanation, fish: &FishView) {
    let wished_deg = explanation.decision.wished_turn_deg(fish.heading);
    let turned_deg = fish.heading.angle_between(explanation.decision.heading).to_degrees();
    ui.add_space(SPACE_ABOVE_TURN);
    hint_ui(ui, &format!("Wants to turn {wished_deg:.0}°, turns {turned_deg:.0}°"));
}
