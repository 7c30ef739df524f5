//! Changing the scene under a run without restarting it.

use std::sync::Arc;

use glam::Vec3;

use super::obstacles::{Obstacles, Rescue};
use super::school::School;
use super::sharks::SharkState;
use super::simulation::prepare;
use super::{Simulation, spawn};
use crate::geometry::{Solid, chance, scramble, unit_or};
use crate::scene::{Object, Scene};

impl Simulation {
    /// Carries on with `scene`. Fish keep their place and identity as far as it allows.
    pub fn apply(&mut self, scene: Arc<Scene>) {
        let before = std::mem::replace(&mut self.scene, scene);
        let old_obstacles = self.obstacles.clone();
        (self.behaviors, self.obstacles) = prepare(&self.scene);
        self.match_schools(&before);
        if before.world.dimensions != self.scene.world.dimensions {
            self.change_dimensions();
        } else if before.objects.len() == self.scene.objects.len() {
            self.plough(&old_obstacles);
        }
        self.match_counts();
        self.match_sharks();
        self.make_room();
        self.sort_in_place();
    }

    /// A type keeps its fish if it keeps its name, or is renamed in place.
    fn match_schools(&mut self, before: &Scene) {
        let types = &self.scene.fish_types;
        let mut old: Vec<Option<School>> = self.schools.drain(..).map(Some).collect();
        let mut by_name = |name: &str| old[before.fish_types.iter().position(|kind| kind.name == name)?].take();
        let named: Vec<Option<School>> = types.iter().map(|kind| by_name(&kind.name)).collect();
        for (index, school) in named.into_iter().enumerate() {
            let renamed = || old.get_mut(index).filter(|_| types.len() == before.fish_types.len())?.take();
            self.schools.push(school.or_else(renamed).unwrap_or_else(|| {
                self.counters.school += 1;
                School { key: self.counters.school, ..School::default() }
            }));
        }
    }

    fn match_counts(&mut self) {
        for (school, kind) in self.schools.iter_mut().zip(&self.scene.fish_types) {
            let seed = scramble(self.scene.seed).wrapping_add(school.key);
            school.fish.retain(|fish| fish.ordinal() < kind.count);
            school.fish.extend(
                (school.ids.count()..kind.count).map(|ordinal| spawn::fish(kind, ordinal, seed, &self.obstacles)),
            );
            school.ids.resize(kind.count, &mut self.counters.id);
        }
    }

    /// A shark whose start is unchanged swims on. One whose start was moved or turned is put there.
    fn match_sharks(&mut self) {
        let world = &self.scene.world;
        let mut old: Vec<Option<SharkState>> = self.sharks.drain(..).map(Some).collect();
        let mut take = |wanted: &dyn Fn(&SharkState) -> bool| {
            old.iter_mut().find(|slot| slot.as_ref().is_some_and(wanted))?.take()
        };
        let unmoved: Vec<_> =
            self.scene.sharks().map(|(_, new)| take(&|shark| shark.traits.position == new.position)).collect();
        for ((object, &traits), unmoved) in self.scene.sharks().zip(unmoved) {
            let placement = Object::Shark(traits).placement(world);
            let facing = unit_or(world.flatten(placement.rotation * Vec3::X), Vec3::X);
            let known = unmoved.or_else(|| take(&|shark| shark.object == object));
            self.sharks.push(match known {
                Some(shark) => SharkState {
                    position: if shark.traits.position == traits.position {
                        shark.position
                    } else {
                        placement.position
                    },
                    heading: if shark.traits.rotation == traits.rotation { shark.heading } else { facing },
                    object,
                    traits,
                    ..shark
                },
                None => {
                    let id = self.counters.id;
                    self.counters.id = id.wrapping_add(1);
                    SharkState {
                        id,
                        object,
                        traits,
                        position: placement.position,
                        heading: facing,
                        speed: traits.speed,
                        pause: 0.0,
                    }
                }
            });
        }
    }

    /// Calls `visit` with a repeatable key, the position and the heading of every fish and shark.
    fn for_each_swimmer(
        schools: &mut [School],
        sharks: &mut [SharkState],
        mut visit: impl FnMut(u64, &mut Vec3, &mut Vec3),
    ) {
        for school in schools {
            for fish in &mut school.fish {
                visit(school.key << 32 | u64::from(fish.ordinal()), &mut fish.position, &mut fish.heading);
            }
        }
        for shark in sharks {
            visit(shark.id.into(), &mut shark.position, &mut shark.heading);
        }
    }

    /// Flattens the swimmers, or spreads them about mid-water so that they can leave their plane.
    fn change_dimensions(&mut self) {
        let world = self.scene.world;
        Self::for_each_swimmer(&mut self.schools, &mut self.sharks, |key, position, heading| {
            position.z = world.bounds().center().z + (chance(key) - 0.5) * world.bounds().size().z.min(40.0) * 0.25;
            *heading = unit_or(world.flatten(*heading), Vec3::X);
        });
    }

    /// A solid that moved pushes ahead of it whoever was in its way, so that nobody ends up on its other side.
    fn plough(&mut self, before: &Obstacles) {
        let now = &self.obstacles;
        let same_kind = |a: &Solid, b: &Solid| std::mem::discriminant(&a.shape) == std::mem::discriminant(&b.shape);
        let moved: Vec<_> = before.solids.iter().zip(&now.solids).filter(|(a, b)| a != b && same_kind(a, b)).collect();
        if moved.is_empty() || before.solids.len() != now.solids.len() {
            return;
        }
        Self::for_each_swimmer(&mut self.schools, &mut self.sharks, |_, position, _| {
            for &(old, new) in &moved {
                let sweep = old.bound.center.distance(new.bound.center) + old.bound.radius;
                if new.is_within(*position, sweep)
                    && let Some(pushed) = new.carry(old, *position).map(|pushed| now.world.flatten(pushed))
                {
                    // Squeezed against something that stands still, it has no room: `make_room` takes over.
                    let blocks = |(a, b): (&Solid, &Solid)| {
                        a == b
                            && b.is_within(*position, position.distance(pushed))
                            && b.hit(*position, pushed).is_some()
                    };
                    if now.is_free(pushed) && !before.solids.iter().zip(&now.solids).any(blocks) {
                        *position = pushed;
                    }
                }
            }
        });
    }

    fn make_room(&mut self) {
        let mut rescue = Rescue::new(&self.obstacles);
        Self::for_each_swimmer(&mut self.schools, &mut self.sharks, |key, position, _| {
            *position = rescue.place(*position, key)
        });
        if rescue.found_water_late() {
            Self::for_each_swimmer(&mut self.schools, &mut self.sharks, |key, position, _| {
                *position = rescue.place(*position, key)
            });
        }
    }
}
