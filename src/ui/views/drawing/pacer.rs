//! Times a view's frames, and chooses what to leave out of the next.

use std::collections::HashSet;

use egui::{Context, ViewportCommand};

use super::allowance::{Allowance, Amount};
use crate::editor::Editor;
use crate::render::Portion;
use crate::scene::ObjectId;

/// An exported picture shows everything, unless a frame of that may take longer than this.
const LONGEST_EXPORT_SECONDS: f32 = 10.0;

/// The last frame that the view was in.
#[derive(Clone, Copy)]
struct LastFrame {
    number: u64,
    whole: Amount,
    /// What the editor took of it. In a browser, that has the run's steps.
    editor_seconds: f32,
    asked_for_picture: bool,
    was_for_picture: bool,
}

#[derive(Default)]
pub struct Pacer {
    allowance: Allowance,
    last: Option<LastFrame>,
}

impl Pacer {
    /// What to draw in this frame; `None` for everything.
    pub fn portion(&mut self, ctx: &Context, editor: &Editor) -> Option<Portion> {
        let number = ctx.cumulative_frame_nr();
        let previous = self.last.filter(|last| last.number + 1 == number);
        // Unless the last frame asked for this one, the time between them was spent waiting.
        if let Some(previous) = previous
            && !previous.was_for_picture
            && ctx.requested_repaint_last_pass()
        {
            let seconds = ctx.input(|input| input.unstable_dt) - previous.editor_seconds;
            self.allowance.note_frame(previous.whole, seconds.max(0.0));
        }

        let whole = Amount { fish: editor.playback.frame().alive(), objects: editor.shown_scene().objects.len() };
        // A browser takes its picture of the frame that asks for it, and the desktop of the next.
        let asked_for_picture = is_picture_asked_for(ctx);
        let was_for_picture = asked_for_picture || previous.is_some_and(|previous| previous.asked_for_picture);
        let editor_seconds = editor.tick_duration.as_secs_f32();
        self.last = Some(LastFrame { number, whole, editor_seconds, asked_for_picture, was_for_picture });
        if self.allowance.wants_frames(whole) {
            ctx.request_repaint();
        }

        let can_export_whole = self.allowance.seconds_for(whole).is_some_and(|time| time <= LONGEST_EXPORT_SECONDS);
        let allowed = self.allowance.of(whole);
        if allowed == whole || (was_for_picture && can_export_whole) {
            return None;
        }
        let fish_share = allowed.fish as f64 / whole.fish.max(1) as f64;
        Some(Portion { fish_share, objects: foremost_objects(editor, allowed.objects) })
    }
}

fn is_picture_asked_for(ctx: &Context) -> bool {
    ctx.viewport(|viewport| viewport.commands.iter().any(|command| matches!(command, ViewportCommand::Screenshot(_))))
}

/// The selected objects come first, then sharks, and then the newest, so that what the user works on stays in view.
fn foremost_objects(editor: &Editor, count: usize) -> HashSet<ObjectId> {
    let selected: HashSet<&ObjectId> = editor.document.selection.objects().iter().collect();
    let mut objects: Vec<_> = editor.shown_scene().objects.iter().rev().collect();
    objects.sort_by_cached_key(|object| (!selected.contains(&object.id), object.shark().is_none()));
    objects.iter().take(count).map(|object| object.id).collect()
}
