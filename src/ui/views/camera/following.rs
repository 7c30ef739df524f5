//! What the user wants either view to follow.

use crate::render::Pursuit;
use crate::ui::actions::Cx;

pub fn pursuit(cx: &Cx<'_>) -> Pursuit {
    Pursuit {
        fish: cx.editor.document.selection.fish().filter(|_| cx.options.follow_fish),
        school: cx.options.follow_school,
        seconds: cx.editor.playback.seconds(),
    }
}
