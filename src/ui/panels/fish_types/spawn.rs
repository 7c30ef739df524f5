//! Where the fish of a type start.

use egui::Ui;

use crate::scene::params::DISTANCE;
use crate::scene::{Spawn, World, widen};
use crate::ui::widgets::{Choice, Triple, choice_ui, heading_ui, hint_ui, named, number, row_ui};

const NEW_BALL_RADIUS: f32 = 10.0;
const RADIUS_DRAG_SPEED: f64 = 0.2;

/// A [`Spawn`] without its numbers.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Anywhere,
    Ball,
    /// It has no button: only keeping positions, or a file, makes a list.
    Listed,
}

const PLACES: [Choice<Place>; 2] = [
    Choice { value: Place::Anywhere, label: "Anywhere", help: "Fish start all over the world." },
    Choice { value: Place::Ball, label: "Ball", help: "Fish start together." },
];

/// Gives the name of the undo step if it changed `spawn`.
pub fn spawn_ui(ui: &mut Ui, world: &World, spawn: &mut Spawn) -> Option<&'static str> {
    heading_ui(ui, "Start");
    let has_new_place = place_ui(ui, world, spawn);
    let has_new_numbers = match spawn {
        Spawn::Anywhere => false,
        Spawn::Ball { center, radius } => ball_ui(ui, world, center, radius),
        Spawn::Listed(poses) => {
            hint_ui(ui, &format!("{} fish start from stored positions.", poses.len()));
            false
        }
    };
    (has_new_place || has_new_numbers).then_some("Start")
}

/// True if it changed `spawn`.
fn place_ui(ui: &mut Ui, world: &World, spawn: &mut Spawn) -> bool {
    let mut place = match spawn {
        Spawn::Anywhere => Place::Anywhere,
        Spawn::Ball { .. } => Place::Ball,
        Spawn::Listed(_) => Place::Listed,
    };
    let help = "Where new fish appear, and where all of them start after a restart.";
    let has_changed = row_ui(ui, "Place", help, |ui| choice_ui(ui, &mut place, &PLACES));
    if has_changed {
        let ball = Spawn::Ball { center: world.bounds().center().into(), radius: NEW_BALL_RADIUS };
        *spawn = if place == Place::Ball { ball } else { Spawn::Anywhere };
    }
    has_changed
}

/// True if it changed either.
fn ball_ui(ui: &mut Ui, world: &World, center: &mut [f32; 3], radius: &mut f32) -> bool {
    let radius_before = *radius;
    let mut shown_radius = widen(*radius);
    let help = "The radius of the ball that the fish start in.";
    row_ui(ui, "Radius", help, |ui| {
        let field = number(&mut shown_radius).range(DISTANCE).speed(RADIUS_DRAG_SPEED).suffix(" u");
        named(ui.add(field), "Start radius").on_hover_text(help);
    });
    *radius = shown_radius as f32;

    let help = "The middle of the ball that the fish start in.";
    let has_moved = Triple { label: "Center", unit: "u", help, axes: 0..world.axes() }.ui(ui, center);
    has_moved || *radius != radius_before
}
