//! How much a view may draw, given how long its frames take.

/// So many fish and objects are drawn however slow the frames are. A load counts in multiples of these.
const FISH_ALWAYS_DRAWN: usize = 10_000;
const OBJECTS_ALWAYS_DRAWN: usize = 200;
/// What the first frames may draw: little enough for a machine without a GPU.
const FIRST_LOAD: f32 = 5.0;

/// Frames longer than `SLOW_SECONDS` draw less, and those under `FAST_SECONDS` draw more. Both aim at `AIMED_SECONDS`.
const SLOW_SECONDS: f32 = 0.3;
const AIMED_SECONDS: f32 = 0.2;
const FAST_SECONDS: f32 = 0.16;
const MOST_GROWTH: f32 = 2.0;
/// The median of this many frames is judged, so that no single hitch counts.
const FRAMES_JUDGED: usize = 3;
/// If drawing the least leaves more than this share of a frame's time, drawing is not what takes it.
const USELESS_CUT_SHARE: f32 = 0.75;
/// How much slower than that a frame must get before less is drawn again.
const TOLERANCE: f32 = 1.5;

/// How much there is to draw, or may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub fish: usize,
    pub objects: usize,
}

impl Amount {
    fn load(self) -> f32 {
        let fish_load = self.fish as f32 / FISH_ALWAYS_DRAWN as f32;
        fish_load.max(self.objects as f32 / OBJECTS_ALWAYS_DRAWN as f32)
    }
}

/// How long frames took with a load.
#[derive(Clone, Copy)]
struct Timing {
    load: f32,
    seconds: f32,
}

/// - It is never below a load of 1, and grows only as far as frames have shown to be fast.
/// - A cut that does not make frames faster is taken back, and that slowness is put up with until it ends.
pub struct Allowance {
    load: f32,
    /// The times of the frames that are not judged yet.
    recent_seconds: Vec<f32>,
    last_judged: Option<Timing>,
    /// While frames are slow, how it was before the first cut.
    before_cuts: Option<Timing>,
    /// Frames up to this long are not drawing's fault.
    tolerated_seconds: f32,
    /// The whole scene's load, if the last judgement left the allowance as it was; otherwise 1.
    settled_for: f32,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            load: FIRST_LOAD,
            recent_seconds: Vec::new(),
            last_judged: None,
            before_cuts: None,
            tolerated_seconds: SLOW_SECONDS,
            settled_for: 1.0,
        }
    }
}

impl Allowance {
    /// How much of `whole` to draw.
    pub fn of(&self, whole: Amount) -> Amount {
        let allowed = |always_drawn: usize| (always_drawn as f32 * self.load).round() as usize;
        Amount {
            fish: whole.fish.min(allowed(FISH_ALWAYS_DRAWN)),
            objects: whole.objects.min(allowed(OBJECTS_ALWAYS_DRAWN)),
        }
    }

    /// Whether further frames may change how much of `whole` is drawn.
    pub fn wants_frames(&self, whole: Amount) -> bool {
        whole.load() > self.settled_for
    }

    /// The most that a frame with all of `whole` should take, once that can be told.
    pub fn seconds_for(&self, whole: Amount) -> Option<f32> {
        self.last_judged.map(|timing| timing.seconds * whole.load() / timing.load)
    }

    /// Takes in that a frame with the allowed part of `whole` took `seconds`.
    pub fn note_frame(&mut self, whole: Amount, seconds: f32) {
        if whole.load() <= 1.0 {
            return;
        }
        self.recent_seconds.push(seconds);
        let Some(seconds) = self.take_median() else { return };
        let timing = Timing { load: self.load.min(whole.load()), seconds };
        let load_before = self.load;
        if seconds > self.tolerated_seconds {
            self.cut(timing);
        } else {
            self.before_cuts = None;
        }
        if seconds <= SLOW_SECONDS {
            self.tolerated_seconds = SLOW_SECONDS;
        }
        if seconds < FAST_SECONDS {
            self.grow(timing, whole);
        }
        self.last_judged = Some(timing);
        self.settled_for = if self.load == load_before { whole.load() } else { 1.0 };
    }

    fn take_median(&mut self) -> Option<f32> {
        let slow_frames = self.recent_seconds.iter().filter(|&&seconds| seconds > self.tolerated_seconds).count();
        let is_decided = self.recent_seconds.len() == FRAMES_JUDGED || slow_frames > FRAMES_JUDGED / 2;
        if !is_decided {
            return None;
        }
        let mut longest_first = std::mem::take(&mut self.recent_seconds);
        longest_first.sort_by(|one, other| other.total_cmp(one));
        Some(longest_first[FRAMES_JUDGED / 2])
    }

    fn cut(&mut self, now: Timing) {
        let before = *self.before_cuts.get_or_insert(now);
        if now.load > 1.0 {
            self.load = (now.load * AIMED_SECONDS / now.seconds).max(1.0);
        } else if now.seconds > before.seconds * USELESS_CUT_SHARE {
            self.load = before.load;
            self.tolerated_seconds = before.seconds * TOLERANCE;
            self.before_cuts = None;
        }
    }

    fn grow(&mut self, now: Timing, whole: Amount) {
        if self.load < whole.load() {
            self.load *= (AIMED_SECONDS / now.seconds).min(MOST_GROWTH);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REEF: Amount = Amount { fish: 900, objects: 40 };
    const SWARM: Amount = Amount { fish: 2_000_000, objects: 12 };
    const QUARRY: Amount = Amount { fish: 100, objects: 10_000 };
    const CROWD: Amount = Amount { fish: 50_000, objects: 0 };

    /// Draws 100 frames, which take what `cost` says. Gives their times.
    fn draw(allowance: &mut Allowance, whole: Amount, cost: impl Fn(Amount) -> f32) -> Vec<f32> {
        let mut times = Vec::new();
        for _ in 0..100 {
            let seconds = cost(allowance.of(whole));
            allowance.note_frame(whole, seconds);
            times.push(seconds);
        }
        times
    }

    /// It would take 4 s for the swarm, and 20 s for the quarry.
    fn software(drawn: Amount) -> f32 {
        0.05 + drawn.fish as f32 * 2e-6 + drawn.objects as f32 * 2e-3
    }

    #[test]
    fn an_ordinary_scene_is_whole_however_slow_its_frames() {
        let mut allowance = Allowance::default();
        draw(&mut allowance, REEF, |_| 5.0);
        assert_eq!(allowance.of(REEF), REEF);
        assert!(!allowance.wants_frames(REEF));
    }

    #[test]
    fn fast_frames_of_a_small_scene_earn_a_huge_one_nothing() {
        let mut allowance = Allowance::default();
        draw(&mut allowance, CROWD, |_| 0.01);
        assert_eq!(allowance.of(SWARM), Amount { fish: 50_000, objects: 12 });
    }

    #[test]
    fn no_frame_of_a_swarm_is_slow_and_the_amount_settles() {
        let mut allowance = Allowance::default();
        let times = draw(&mut allowance, SWARM, software);
        assert!(times.iter().all(|&seconds| seconds < 0.3), "{times:?}");
        assert!(!allowance.wants_frames(SWARM));
        assert_eq!(allowance.of(SWARM).objects, 12);
    }

    #[test]
    fn two_slow_frames_cut_a_quarry_down() {
        let mut allowance = Allowance::default();
        let times = draw(&mut allowance, QUARRY, software);
        assert!(times[2..].iter().all(|&seconds| seconds < 0.5), "{times:?}");
        assert_eq!(allowance.of(QUARRY), Amount { fish: 100, objects: 200 });
    }

    #[test]
    fn everything_comes_back_when_frames_are_fast_again() {
        let mut allowance = Allowance::default();
        draw(&mut allowance, QUARRY, software);
        draw(&mut allowance, QUARRY, |_| 0.02);
        assert_eq!(allowance.of(QUARRY), QUARRY);
    }

    #[test]
    fn single_hitches_change_nothing() {
        let mut allowance = Allowance::default();
        for seconds in [0.02, 60.0, 0.02, 0.02, 3.0, 0.02] {
            allowance.note_frame(CROWD, seconds);
            assert_eq!(allowance.of(CROWD), CROWD);
        }
    }

    #[test]
    fn a_cut_that_does_not_help_is_taken_back_for_good() {
        let mut allowance = Allowance::default();
        draw(&mut allowance, CROWD, |_| 1.0);
        for _ in 0..10 {
            allowance.note_frame(CROWD, 1.0);
            assert_eq!(allowance.of(CROWD), CROWD);
        }
    }
}
