//! The usual parameters of each model, and their spans in proportion to a recording.

use crate::analysis::{Measure, Ruler, Samples, quantile};
use crate::scene::Model;
use crate::tracks::Recording;

/// How far a fish may see, in typical spacings. In a large school it is less, or every fish would look at hundreds.
const SIGHT_IN_SMALL_SCHOOL: f64 = 25.0;
const SIGHT_IN_LARGE_SCHOOL: f64 = 8.0;
const MOST_IN_SMALL_SCHOOL: usize = 150;
/// Even a constant speed is measured no better than this.
const LEAST_SPEED_SPREAD: f64 = 0.01;
const LEAST_TURN_SPREAD: f64 = 0.003;
/// The quantiles of turning that count as sharp and as sharpest. They are the same if fish often turn as hard as they can.
const SHARP_TURNS: [f64; 2] = [0.85, 0.97];
const LEAST_TURN_DEG: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// It shapes how a lone fish swims.
    Own,
    Social,
    /// A social radius. With all of these at zero, fish ignore each other.
    Sight,
}

/// A field of a fish type or its model, with the least that is tried, the start, and the most.
pub struct Usual(pub &'static str, pub [f64; 3], pub Reach);

/// The sizes of a recording, which its parameters are searched in proportion to.
#[derive(Clone, Copy)]
pub struct Scales {
    speed: f64,
    speed_spread: f64,
    /// Of the sharpest turns, in degrees per second, and how far the merely sharp ones fall short, as a share.
    turn_rate: f64,
    turn_spread: f64,
    spacing: f64,
    sight: f64,
    /// The arena's shortest side.
    side: f64,
    /// The time in which a fish swims its length, and that of a frame.
    beat: f64,
    frame: f64,
}

impl Scales {
    pub fn new(recording: &Recording, ruler: &Ruler, side: f32, fish: usize) -> Self {
        let spacing = f64::from(ruler.spacing);
        let frame = ruler.seconds(1);
        let samples = Samples::of(recording, ruler);
        let [sharp, sharpest] = SHARP_TURNS.map(|share| quantile(&samples[Measure::Turning], share).unwrap_or(0.0));
        let sharpest = sharpest.max(LEAST_TURN_DEG);
        Self {
            speed: ruler.speed.into(),
            speed_spread: f64::from(ruler.speed_spread).clamp(LEAST_SPEED_SPREAD, 1.0),
            turn_rate: sharpest / ruler.turn_seconds(),
            turn_spread: (1.0 - sharp / sharpest).max(LEAST_TURN_SPREAD),
            spacing,
            sight: spacing * if fish <= MOST_IN_SMALL_SCHOOL { SIGHT_IN_SMALL_SCHOOL } else { SIGHT_IN_LARGE_SCHOOL },
            side: side.into(),
            beat: f64::from(ruler.body_length / ruler.speed).max(frame),
            frame,
        }
    }

    pub fn usual(self, model: &Model) -> Vec<Usual> {
        use Reach::{Own, Sight, Social};
        let Self { speed, speed_spread, turn_rate, spacing, sight, side, beat, frame, .. } = self;
        let times = |unit: f64, factors: [f64; 3]| factors.map(|factor| factor * unit);
        let up_to_sight = |least: f64, start: f64| [least * spacing, start * spacing, sight];
        let mut usual = match model {
            Model::Couzin(_) => vec![
                Usual("repulsion_radius", times(spacing, [0.05, 0.5, 3.0]), Sight),
                Usual("orientation_radius", up_to_sight(0.2, 1.5), Sight),
                Usual("attraction_radius", up_to_sight(0.5, 5.0), Sight),
            ],
            Model::Boids(_) => vec![
                Usual("view_radius", up_to_sight(0.5, 3.0), Sight),
                Usual("separation_radius", times(spacing, [0.1, 0.8, 4.0]), Sight),
                Usual("alignment", [0.0, 20.0, 100.0], Social),
                Usual("cohesion", [0.0, 20.0, 100.0], Social),
                Usual("separation", [0.0, 40.0, 100.0], Social),
            ],
            Model::BurstCoast(_) => vec![
                Usual("kick_speed", times(speed, [0.6, 1.3, 4.0]), Own),
                Usual("kick_interval", [frame, (0.7 * beat).max(2.0 * frame), 8.0 * beat], Own),
                Usual("glide_time", times(beat, [0.3, 3.0, 30.0]), Own),
                Usual("kick_noise", [0.0, 0.5, 2.0], Own),
                Usual("straight_kicks", [0.0, 0.3, 0.95], Own),
                Usual("attraction", [0.0, 0.08, 1.0], Social),
                Usual("alignment", [0.0, 0.05, 1.0], Social),
                Usual("spacing", times(spacing, [0.1, 0.6, 3.0]), Social),
                Usual("attraction_range", up_to_sight(0.3, 3.0), Social),
                Usual("alignment_range", up_to_sight(0.3, 3.0), Social),
                Usual("view_radius", up_to_sight(0.7, 6.0), Sight),
                Usual("wall_turn", [-0.6, 0.05, 0.6], Own),
                Usual("wall_range", times(side, [0.005, 0.06, 0.4]), Own),
            ],
        };
        if model.swims_steadily() {
            usual.extend([
                Usual("speed", times(speed, [0.5, 1.0, 2.5]), Own),
                Usual("turn_rate", times(turn_rate, [0.1, 1.0, 12.0]), Own),
                Usual("noise", [0.0, 10.0, 90.0], Own),
                Usual("surge", [0.0, (speed_spread - LEAST_SPEED_SPREAD) / 2.0, 1.0], Own),
                Usual("surge_time", times(beat, [0.3, 3.0, 30.0]), Own),
                Usual("leveling", [0.0, 0.2, 1.0], Own),
            ]);
        }
        usual.push(Usual("wall_distance", times(side, [0.0, 0.02, 0.25]), Own));
        usual
    }

    /// How unsure the start of a usual field is: 1 for a mere guess. Steady fish show a few outright. Were those searched
    /// widely, their misfit would drown that of all others.
    pub fn doubt(self, field: &str) -> f64 {
        match field {
            "speed" => self.speed_spread,
            "turn_rate" => self.turn_spread,
            "surge" => self.speed_spread.sqrt(),
            _ => 1.0,
        }
    }
}
