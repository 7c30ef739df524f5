//! What the status line says.

use crate::editor::{Editor, Playback};
use crate::scene::SubjectId;
use crate::scene::Warning;
use crate::ui::widgets::shorten;

const SEPARATOR: &str = "  ·  ";
/// With more schools than this, their states would not fit.
const MOST_SCHOOLS_NAMED: usize = 3;
const MAX_NAME_CHARS: usize = 14;
/// A run below this share of the set speed is said to be slowed.
const SLOWED_SHARE: f64 = 0.9;
/// Below this many steps a second, a whole number says too little.
const SLOW_PACE: f64 = 3.0;

/// What is amiss, beyond what the editor itself knows.
#[derive(Clone, Copy)]
pub struct Troubles<'a> {
    pub storage_fails: bool,
    pub scene_warnings: &'a [Warning],
}

/// The fish, the clock and the pace.
pub fn status(editor: &Editor) -> String {
    let playback = &editor.playback;
    let frame = playback.frame();
    let alive = frame.alive();
    let waiting: usize = frame.schools.iter().map(|school| school.waiting).sum();
    let started = frame.scene.fish_count().saturating_sub(waiting);
    let mut fish = if alive == started { format!("{alive} fish") } else { format!("{alive} of {started} fish") };
    if waiting > 0 {
        fish += &format!(", {waiting} to come");
    }

    let mut parts = vec![fish, format!("{:.1} s", frame.time)];
    parts.extend(school_states(playback));
    if let Some(tracks) = editor.tracks().filter(|_| editor.shows_tracks_alone()) {
        parts.push(format!("frame {}", tracks.clean.facts().first_frame + frame.step as i64));
    } else if let Some(pace) = playback.steps_per_second() {
        let decimals = usize::from(pace < SLOW_PACE);
        parts.push(format!("{pace:.decimals$} steps/s"));
    }
    if playback.paused
        && let Some(hash) = playback.moment().hash
    {
        parts.push(format!("step {}, hash {hash:016x}", frame.step));
    }
    parts.join(SEPARATOR)
}

/// Such as "Sardine: milling", for each school of more than one fish.
fn school_states(playback: &Playback) -> Vec<String> {
    let frame = playback.frame();
    if frame.schools.len() > MOST_SCHOOLS_NAMED {
        return Vec::new();
    }
    let Some(sample) = playback.traces.schools_until(frame.step).last() else { return Vec::new() };
    let mut states = Vec::new();
    for (fish_type, school) in frame.types() {
        if school.alive > 1
            && let Some(measures) = sample.of_school(SubjectId::Type(school.type_id))
        {
            states.push(format!("{}: {}", shorten(&fish_type.name, MAX_NAME_CHARS), measures.state));
        }
    }
    states
}

/// What the user should not overlook, the most urgent first.
pub fn warnings(editor: &Editor, storage_fails: bool) -> Vec<String> {
    let playback = &editor.playback;
    let mut warnings = Vec::new();
    if playback.has_crashed() {
        warnings.push("The run has stopped: Restart runs it again".to_owned());
    }
    if storage_fails {
        warnings.push("No recovery copy: save to a file".to_owned());
    }
    if playback.is_recording {
        warnings.push("⏺ Recording".to_owned());
    }
    if let Some(progress) = playback.replay_progress() {
        warnings.push(format!("Simulating again from the start: {:.0}%", (progress * 100.0).floor()));
    }
    if let Some(seconds) = playback.slow_seek_seconds() {
        warnings.push(format!("Simulating up to {seconds:.1} s…"));
    }
    if editor.shows_tracks_alone() {
        warnings.push("Watching tracks, not your scene".to_owned());
    } else if editor.sample_run().is_some() {
        warnings.push("Watching a study's run, not your scene".to_owned());
    } else if editor.shows_past() {
        warnings.push("Replaying from before your last edits".to_owned());
    } else if editor.is_lured_shot() {
        warnings.push("With a lure or scare, which is not saved".to_owned());
    }
    warnings.extend(slowdown(editor));
    warnings
}

fn slowdown(editor: &Editor) -> Option<String> {
    let playback = &editor.playback;
    let share = playback.steps_per_second()? * f64::from(playback.frame().scene.time_step) / playback.speed;
    let is_slowed = share < SLOWED_SHARE && !editor.evolution.is_watching;
    is_slowed.then(|| format!("Slowed to {:.0}% of the set speed", share * 100.0))
}

/// The scene, the run and the `messages` over them in one line, for those who cannot see the page's canvas.
pub fn summary<'a>(editor: &Editor, troubles: Troubles<'_>, messages: impl Iterator<Item = &'a str>) -> String {
    let objects = editor.document.scene().objects.len();
    let mut parts = vec![format!("{objects} objects"), status(editor)];
    parts.extend(warnings(editor, troubles.storage_fails));
    parts.extend(troubles.scene_warnings.iter().map(Warning::to_string));
    parts.extend(messages.map(str::to_owned));
    parts.join(SEPARATOR)
}
