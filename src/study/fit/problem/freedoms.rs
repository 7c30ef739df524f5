//! Which parameters of each model are free, and between which values.

use super::space::{Free, Space, rounded};
use crate::analysis::{Measure, Ruler, Samples, quantile};
use crate::scene::keys::{self, Address, Owner};
use crate::scene::params::{Kind, Role};
use crate::scene::{Model, Scene};
use crate::tracks::Recording;

/// A value of the user's is searched at least this many times up and down.
const ROOM_ABOUT_GIVEN: f64 = 3.0;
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
/// The recording settles these.
const NEVER_FREE: [&str; 2] = ["count", "time_step"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// It shapes how a lone fish swims.
    Own,
    Social,
    /// A social radius. With all of these at zero, fish ignore each other.
    Sight,
}

/// A field of a fish type or its model, with the least that is tried, the start, and the most.
struct Usual(&'static str, [f64; 3], Reach);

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

    fn usual(self, model: &Model) -> Vec<Usual> {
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

    /// Gives the first fish type of `scene` values in proportion.
    pub fn set_start(self, scene: &mut Scene) {
        for Usual(field, [_, start, _], _) in self.usual(&scene.fish_types[0].model) {
            if let Some(address) = address_in_type(scene, 0, field) {
                address.store(scene, within_limits(address, rounded(start)));
            }
        }
    }

    /// The usual parameters of the first fish type, as far as they act in `scene`.
    pub fn usual_freedoms(self, scene: &Scene) -> Vec<Free> {
        // At zero, a surge would make its time look idle.
        let mut typical = scene.clone();
        typical.fish_types[0].surge = 1.0;
        let usual = self.usual(&scene.fish_types[0].model);
        let addresses = usual.iter().filter_map(|usual| address_in_type(scene, 0, usual.0));
        let felt = addresses.filter(|address| keys::find(&typical, &address.key(scene)).is_ok_and(|key| key.is_felt));
        felt.map(|address| self.freedom(scene, address)).filter(|free| free.span[0] < free.span[1]).collect()
    }

    /// From `KEY` or `KEY=LOW:HIGH`. A fish type's name may be left out of its keys if it is the only one.
    pub fn named_freedom(self, scene: &Scene, text: &str) -> Result<Free, String> {
        let (key, span) = text.rsplit_once('=').map_or((text, None), |(key, span)| (key, Some(span)));
        let key = key.trim();
        let of_only_type = address_in_type(scene, 0, key).filter(|_| scene.fish_types.len() == 1);
        let address = of_only_type.map_or_else(|| keys::locate(scene, key), Ok).map_err(|error| error.to_string())?;
        let spec = address.spec;
        let is_number = matches!(spec.kind, Kind::Number | Kind::Whole) && spec.role != Role::Shape;
        if !is_number {
            return Err(format!("`{key}` is not a quantity, so it cannot be fitted"));
        }
        if NEVER_FREE.contains(&spec.key) || address.owner == Owner::World {
            return Err(format!("`{key}` follows from the recording, so it cannot be fitted"));
        }
        if !keys::find(scene, &address.key(scene)).is_ok_and(|key| key.is_felt) || spec.role == Role::Study {
            return Err(format!("`{key}` does nothing with this world and model, so it cannot be fitted"));
        }
        let free = self.freedom(scene, address);
        let Some(span) = span else { return Ok(free) };
        let ends =
            span.split_once(':').and_then(|(low, high)| Some([low.trim().parse().ok()?, high.trim().parse().ok()?]));
        let span: [f64; 2] =
            ends.filter(|[low, high]| low < high).ok_or(format!("write `{key}=LOW:HIGH`, the lower first"))?;
        for end in span {
            spec.check(end).map_err(|problem| format!("`{key}` {problem}"))?;
        }
        Ok(Free { span, ..free })
    }

    /// Its usual span, or else a slider's, with room about the value that it has.
    fn freedom(self, scene: &Scene, address: Address) -> Free {
        let usual = match address.owner {
            Owner::FishType(index) => self.usual(&scene.fish_types[index].model),
            _ => Vec::new(),
        };
        let usual = usual.into_iter().find(|usual| usual.0 == address.spec.key);
        let value = address.value(scene);
        let [low, high] = match usual {
            Some(Usual(_, [low, _, high], _)) if value == 0.0 || (low..=high).contains(&value) => [low, high],
            Some(Usual(_, [low, _, high], _)) => {
                [low.min(value / ROOM_ABOUT_GIVEN), high.max(value * ROOM_ABOUT_GIVEN)]
            }
            None if value > 0.0 => [value / ROOM_ABOUT_GIVEN, value * ROOM_ABOUT_GIVEN],
            None => [address.spec.comfortable.start().min(value * ROOM_ABOUT_GIVEN), *address.spec.comfortable.end()],
        };
        let guess = usual.as_ref().map_or(value, |&Usual(_, [_, start, _], _)| start);
        // Steady fish show these outright. Were they searched widely, their misfit would drown that of all others.
        let doubt = match address.spec.key {
            "speed" if usual.is_some() => self.speed_spread,
            "turn_rate" if usual.is_some() => self.turn_spread,
            "surge" => self.speed_spread.sqrt(),
            _ => 1.0,
        };
        let is_social = usual.is_some_and(|usual| usual.2 != Reach::Own);
        Free { address, span: [low, high].map(|end| within_limits(address, end)), guess, doubt, is_social }
    }

    /// `space` from `point` on, with fish that ignore each other.
    pub fn loners(self, space: &Space, point: &[f64]) -> Space {
        let mut scene = space.scene_at(point);
        scene.world.solid_bodies = false;
        for type_index in 0..scene.fish_types.len() {
            for Usual(field, _, reach) in self.usual(&scene.fish_types[type_index].model) {
                if let Some(address) = address_in_type(&scene, type_index, field).filter(|_| reach == Reach::Sight) {
                    address.store(&mut scene, 0.0);
                }
            }
        }
        Space { scene, free: space.free.iter().copied().filter(|free| !free.is_social).collect() }
    }
}

fn address_in_type(scene: &Scene, type_index: usize, field: &str) -> Option<Address> {
    Address::of(scene, &format!("{}.{field}", scene.fish_types[type_index].name))
}

fn within_limits(address: Address, value: f64) -> f64 {
    value.clamp(*address.spec.limits.start(), *address.spec.limits.end())
}
