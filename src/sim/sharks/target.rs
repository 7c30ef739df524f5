//! Which fish a shark goes for.

use std::sync::OnceLock;

use glam::Vec3;

use super::body::SharkState;
use crate::scene::Target;
use crate::sim::neighbors::Cone;
use crate::sim::schools::School;
use crate::sim::surroundings::{Obstacles, Screens};

/// The nearest fish is looked for within these shares of a shark's sight in turn, since it is mostly close.
const SIGHT_SHARES: [f32; 3] = [0.125, 0.35, 1.0];

/// A fish, as a shark finds it.
#[derive(Clone, Copy)]
pub struct Prey {
    pub id: u32,
    /// To its nearest image.
    pub offset: Vec3,
    pub speed: f32,
}

/// What the sharks search in one step.
pub struct Waters<'a> {
    pub obstacles: &'a Obstacles,
    schools: &'a [School],
    /// For each school, [`School::places_by_ordinal`]. They are made once a shark keeps to a fish.
    places: OnceLock<Vec<Vec<Option<u32>>>>,
}

impl<'a> Waters<'a> {
    pub fn new(obstacles: &'a Obstacles, schools: &'a [School]) -> Self {
        Self { obstacles, schools, places: OnceLock::new() }
    }

    /// The fish with this id, if it lives and no solid hides it from `shark`.
    pub fn find(&self, shark: &SharkState, id: u32) -> Option<Prey> {
        let places = self.places.get_or_init(|| self.schools.iter().map(School::places_by_ordinal).collect());
        let fish = self.schools.iter().zip(places).find_map(|(school, places)| {
            let place = places[school.ids.ordinal(id)? as usize]?;
            Some(&school.fish[place as usize])
        })?;
        let offset = self.obstacles.world.offset(shark.position, fish.position);
        (!self.obstacles.hides(shark.position, offset)).then_some(Prey { id, offset, speed: fish.speed })
    }

    /// The one that its tactic picks of the fish that it sees.
    pub fn choose(&self, shark: &SharkState) -> Option<Prey> {
        let view = View {
            shark,
            cone: Cone::new(shark.traits.field_of_view),
            screens: Screens::about(self.obstacles, shark.position, shark.traits.sight),
        };
        match shark.traits.target {
            Target::Nearest => SIGHT_SHARES.iter().find_map(|share| self.nearest(&view, share * shark.traits.sight)),
            Target::Isolated => most_isolated(&self.all_seen(&view)),
            Target::Center => most_central(&self.all_seen(&view)),
        }
    }

    fn nearest(&self, view: &View<'_>, distance: f32) -> Option<Prey> {
        let mut nearest = None;
        self.look(view, distance, |prey| {
            nearest = Some(prey);
            prey.offset.length_squared()
        });
        nearest
    }

    fn all_seen(&self, view: &View<'_>) -> Vec<Prey> {
        let sight = view.shark.traits.sight;
        let mut seen = Vec::new();
        self.look(view, sight, |prey| {
            seen.push(prey);
            sight * sight
        });
        seen
    }

    /// Gives `see` the fish in view within `distance`. It answers with the squared distance that still matters.
    fn look(&self, View { shark, cone, screens }: &View<'_>, distance: f32, mut see: impl FnMut(Prey) -> f32) {
        let mut sight_squared = distance * distance;
        for school in self.schools {
            school.for_each_candidate(shark.position, sight_squared.sqrt(), |fish| {
                let offset = self.obstacles.world.offset(shark.position, fish.position);
                if offset.length_squared() < sight_squared && cone.sees(shark.heading, offset) && !screens.hide(offset)
                {
                    sight_squared = see(Prey { id: school.ids.id(fish.ordinal()), offset, speed: fish.speed });
                }
            });
        }
    }
}

/// What limits one shark's sight.
struct View<'a> {
    shark: &'a SharkState,
    cone: Cone,
    screens: Screens<'a>,
}

/// The one whose nearest neighbor among `seen` is farthest.
fn most_isolated(seen: &[Prey]) -> Option<Prey> {
    let mut loneliest = None;
    let mut widest_gap_squared = -1.0;
    for (place, &prey) in seen.iter().enumerate() {
        let mut gap_squared = f32::INFINITY;
        // Those listed beside it were found in the same cells, so one of them soon rules it out.
        for distance_in_list in 1..seen.len() {
            let before = place.checked_sub(distance_in_list).map(|other| &seen[other]);
            for other in before.into_iter().chain(seen.get(place + distance_in_list)) {
                gap_squared = gap_squared.min(prey.offset.distance_squared(other.offset));
            }
            if gap_squared <= widest_gap_squared {
                break;
            }
        }
        if gap_squared > widest_gap_squared {
            loneliest = Some(prey);
            widest_gap_squared = gap_squared;
        }
    }
    loneliest
}

/// The one that is nearest to the centroid of `seen`.
fn most_central(seen: &[Prey]) -> Option<Prey> {
    let centroid = seen.iter().map(|prey| prey.offset).sum::<Vec3>() / seen.len().max(1) as f32;
    let off_center = |prey: &Prey| prey.offset.distance_squared(centroid);
    seen.iter().copied().min_by(|one, other| off_center(one).total_cmp(&off_center(other)))
}
