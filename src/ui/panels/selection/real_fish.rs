//! The page for a fish of the recording.

use egui::Ui;

use crate::editor::Tape;
use crate::figure::number;
use crate::ui::actions::Cx;
use crate::ui::widgets::{hint_ui, shorten};

const MOST_ID_CHARS: usize = 24;

pub fn real_fish_ui(ui: &mut Ui, cx: &mut Cx<'_>, tape: &Tape, step: u64, id: u32) {
    let Some((fish, name)) = tape.fish_of(id).zip(tape.name_of(id)) else { return };
    let facts = tape.recording.facts();
    let in_file = |frame: u64| facts.first_frame + frame as i64;
    ui.strong(format!("Real fish, id {}", shorten(name, MOST_ID_CHARS)));
    let state = match tape.recording.sighting(fish, step as u32).map(|sighting| tape.velocity(sighting)) {
        Some(Some(velocity)) => {
            let speed = number(velocity.length().into(), tape.fish_type().burst_speed.into());
            format!("Speed {speed} {}/s", facts.world.unit)
        }
        Some(None) => "No speed known".to_owned(),
        None => "Not seen".to_owned(),
    };
    ui.label(format!("{state} in frame {}", in_file(step)));
    let track = tape.recording.track(fish);
    if let Some((first, last)) = track.clone().next().zip(track.clone().next_back()) {
        let [first, last] = [first, last].map(|sighting| in_file(sighting.frame.into()));
        ui.label(format!("Seen in {} frames, from {first} to {last}", track.len()));
    }
    ui.checkbox(&mut cx.options.follow_fish, "Follow with the camera")
        .on_hover_text("Keeps this fish in the middle of the view.");
    hint_ui(ui, "A recording says where a fish went, but not why. Only a simulated fish has rules and pulls to show.");
}
