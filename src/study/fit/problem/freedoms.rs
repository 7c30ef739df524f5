//! Which parameters of a scene are free: the usual ones, or those that a user names.

use super::scales::{Reach, Scales, Usual};
use super::space::{Free, Space, rounded};
use crate::scene::Scene;
use crate::scene::keys::{self, Address, Key, Owner};
use crate::scene::params::{Kind, Role};

/// A value of the user's is searched at least this many times up and down.
const ROOM_ABOUT_GIVEN: f64 = 3.0;
/// The recording settles these.
const NEVER_FREE: [&str; 2] = ["count", "time_step"];

impl Scales {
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
        let felt = addresses.filter(|address| address.is_felt(&typical));
        felt.map(|address| self.freedom(scene, address)).filter(|free| free.span[0] < free.span[1]).collect()
    }

    /// From `KEY` or `KEY=LOW:HIGH`. A fish type's name may be left out of its keys if it is the only one.
    pub fn named_freedom(self, scene: &Scene, text: &str) -> Result<Free, String> {
        let (key, span) = text.rsplit_once('=').map_or((text, None), |(key, span)| (key, Some(span)));
        let key = key.trim();
        let of_only_type = address_in_type(scene, 0, key).filter(|_| scene.fish_types.len() == 1);
        let address = of_only_type.map_or_else(|| keys::locate(scene, key), Ok).map_err(|error| error.to_string())?;
        if let Some(obstacle) = obstacle(scene, address) {
            return Err(format!("`{key}` {obstacle}, so it cannot be fitted"));
        }
        let free = self.freedom(scene, address);
        let Some(span) = span else { return Ok(free) };
        let ends =
            span.split_once(':').and_then(|(low, high)| Some([low.trim().parse().ok()?, high.trim().parse().ok()?]));
        let span: [f64; 2] =
            ends.filter(|[low, high]| low < high).ok_or(format!("write `{key}=LOW:HIGH`, the lower first"))?;
        for end in span {
            address.spec.check(end).map_err(|problem| format!("`{key}` {problem}"))?;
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
        let doubt = usual.as_ref().map_or(1.0, |usual| self.doubt(usual.0));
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

/// The parameters of the fish types of `scene` that can be fitted.
pub fn fittable_keys(scene: &Scene) -> Vec<Key> {
    let is_fittable =
        |address: Address| matches!(address.owner, Owner::FishType(_)) && obstacle(scene, address).is_none();
    let mut keys = keys::all(scene);
    keys.retain(|key| Address::of(scene, &key.name).is_some_and(is_fittable));
    keys
}

/// Why a parameter cannot be fitted.
fn obstacle(scene: &Scene, address: Address) -> Option<&'static str> {
    let spec = address.spec;
    if !matches!(spec.kind, Kind::Number | Kind::Whole) || spec.role == Role::Shape {
        Some("is not a quantity")
    } else if NEVER_FREE.contains(&spec.key) || address.owner == Owner::World {
        Some("follows from the recording")
    } else if !address.is_felt(scene) || spec.role == Role::Study {
        Some("does nothing with this world and model")
    } else {
        None
    }
}

fn address_in_type(scene: &Scene, type_index: usize, field: &str) -> Option<Address> {
    Address::of(scene, &format!("{}.{field}", scene.fish_types[type_index].name))
}

fn within_limits(address: Address, value: f64) -> f64 {
    value.clamp(*address.spec.limits.start(), *address.spec.limits.end())
}
