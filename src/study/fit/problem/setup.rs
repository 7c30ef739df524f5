//! A recording and a user's wishes, checked and made ready for a search.

use std::sync::Arc;

use super::parts::Parts;
use super::scales::Scales;
use super::space::{Free, Space};
use super::start::Start;
use super::wishes::{Models, Wishes};
use crate::analysis::Ruler;
use crate::scene::{Model, Scene};
use crate::study::compare::{Observed, Protocol};
use crate::study::fingerprint::fingerprint_of;

const FEWEST_FRAMES: usize = 100;
/// Each run is filmed for about this many positions, within these numbers of frames.
const POSITIONS_PER_RUN: usize = 20_000;
const FEWEST_RUN_FRAMES: usize = 60;
const MOST_RUN_FRAMES: usize = 4000;

pub struct Problem {
    /// One for each model that competes.
    pub(in crate::study::fit) spaces: Vec<Space>,
    pub(in crate::study::fit) parts: Parts,
    pub(in crate::study::fit) protocol: Arc<Protocol>,
    pub(in crate::study::fit) ruler: Ruler,
    pub(in crate::study::fit) scales: Scales,
    pub(in crate::study::fit) seed: u64,
    pub(in crate::study::fit) effort: f64,
    /// The misfit that a run of the true model would have through chance alone.
    pub(in crate::study::fit) chance_misfit: f64,
    /// Of all that the result of a trial depends on, besides its scene.
    pub(in crate::study::fit) fingerprint: String,
    pub(in crate::study::fit) method: String,
    /// Where the user's scene was not followed, as sentences.
    pub notes: Vec<String>,
}

impl Problem {
    /// Fails with the cause if nothing can be fitted.
    pub fn new(observed: &Observed, wishes: &Wishes) -> Result<Self, String> {
        let frames = observed.raw.occupied_frames().count();
        if frames < FEWEST_FRAMES {
            return Err(format!("the recording has fish in {frames} frames, and a fit needs {FEWEST_FRAMES}"));
        }
        let start = Start::new(observed, wishes.scene.as_deref())?;
        let recording = &start.observed.clean;
        let ruler = Ruler::of(recording);
        if ruler.speed == 0.0 {
            return Err("no fish of the recording is seen moving in three frames in a row".into());
        }
        let fish = start.scene.fish_count();
        let scales = Scales::new(recording, &ruler, observed.raw.facts().world.shortest_side(), fish);
        let run_frames = (POSITIONS_PER_RUN / fish.max(1)).clamp(FEWEST_RUN_FRAMES, MOST_RUN_FRAMES);
        let protocol = Protocol::like(&start.observed, &ruler, &start.scene, run_frames as u32)?;
        let spaces = spaces(&start, wishes, &ruler, scales)?;
        let parts = Parts::new(recording, &ruler);
        // A run that is shorter than the fitted part adds more chance of its own than a second part would.
        let parts_per_run = (frames as f64 / 2.0 / run_frames as f64).max(1.0);
        Ok(Self {
            chance_misfit: parts.chance_misfit * ((1.0 + parts_per_run) / 2.0).sqrt(),
            fingerprint: fingerprint_of_recording(observed),
            method: method(observed, wishes),
            spaces,
            parts,
            protocol: Arc::new(protocol),
            ruler,
            scales,
            seed: wishes.seed,
            effort: wishes.effort,
            notes: start.notes,
        })
    }
}

fn method(Observed { raw, cleaning, .. }: &Observed, wishes: &Wishes) -> String {
    let facts = raw.facts();
    let mut words = format!("Fitted to {} at {} frames a second", facts.name, facts.frames_per_second as f32);
    if cleaning.fill_seconds > 0.0 {
        words += &format!(", with gaps of up to {} s filled", cleaning.fill_seconds);
    }
    if cleaning.smooth_seconds > 0.0 {
        words += &format!(", smoothed over {} s", cleaning.smooth_seconds);
    }
    format!("{words}; effort {}, seed {}.", wishes.effort, wishes.seed)
}

/// A model that lacks one of the free keys does not compete.
fn spaces(start: &Start, wishes: &Wishes, ruler: &Ruler, scales: Scales) -> Result<Vec<Space>, String> {
    if start.scene.fish_types.len() > 1 && wishes.free.is_empty() {
        return Err("the scene has several fish types; name the keys that are free, or leave it one type".into());
    }
    let own_model = wishes.scene.is_some().then_some(start.scene.fish_types[0].model);
    let models = match wishes.models.or(own_model.map(Models::Only)) {
        Some(Models::Only(model)) => vec![model],
        Some(Models::Best) | None => Model::choices(&start.scene.world).into(),
    };
    let space_of = |model: Model| {
        let is_own = own_model.is_some_and(|own| own.label() == model.label());
        let mut scene = if is_own { start.scene.clone() } else { start.with_model(model, ruler, scales) };
        start.make_room(&mut scene);
        scene.validate().map_err(|invalid| format!("no scene can be made of this recording: {invalid}"))?;
        Ok(Space { free: freedoms(&scene, &wishes.free, scales)?, scene })
    };
    let results: Vec<Result<Space, String>> = models.into_iter().map(space_of).collect();
    if results.iter().all(Result::is_err) {
        return results.into_iter().collect();
    }
    Ok(results.into_iter().flatten().collect())
}

fn freedoms(scene: &Scene, keys: &[String], scales: Scales) -> Result<Vec<Free>, String> {
    if keys.is_empty() {
        return Ok(scales.usual_freedoms(scene));
    }
    let mut freedoms: Vec<Free> = Vec::new();
    for key in keys {
        let free = scales.named_freedom(scene, key)?;
        if freedoms.iter().any(|earlier| earlier.address.covers(free.address, scene)) {
            return Err(format!("`{}` is named twice", free.address.key(scene)));
        }
        freedoms.push(free);
    }
    Ok(freedoms)
}

fn fingerprint_of_recording(Observed { raw, cleaning, .. }: &Observed) -> String {
    let facts = raw.facts();
    let body_length = facts.body_length.unwrap_or(0.0).into();
    let settings = [facts.frames_per_second, body_length, cleaning.fill_seconds, cleaning.smooth_seconds];
    let numbers = raw.sightings().iter().flat_map(|sighting| {
        let [x, y, z] = sighting.position.to_array().map(f32::to_bits);
        [sighting.frame, sighting.fish, x, y, z]
    });
    fingerprint_of(settings.into_iter().flat_map(f64::to_le_bytes).chain(numbers.flat_map(u32::to_le_bytes)))
}
