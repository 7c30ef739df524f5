//! Sharks. The transform says where one starts; a run says where it is.

use glam::Vec3;

use crate::geometry::{Placement, Solid};
use crate::scene::numbers::tidy;
use crate::scene::objects::descriptor::{Descriptor, Footprint, Handles, Kind, Turning};
use crate::scene::objects::record::settings;
use crate::scene::objects::site::Site;
use crate::scene::objects::transform::Transform;
use crate::scene::params::{self, ANGLE, DISTANCE, Group, Param, RATE, SIZE, Spec, Table, param};

settings! {
    placed by [position, rotation];
    /// How a shark is built and how it hunts. Its table describes the fields.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Shark {
        pub length: f32,
        pub speed: f32,
        pub turn_rate: f32,
        pub sight: f32,
        pub field_of_view: f32,
        pub eats: bool,
        pub catch_pause: f32,
    }
}

impl Default for Shark {
    fn default() -> Self {
        Self {
            length: 8.0,
            speed: 4.0,
            turn_rate: 45.0,
            sight: 40.0,
            field_of_view: 240.0,
            eats: false,
            catch_pause: 2.0,
        }
    }
}

const HUNTING: Spec = Spec { group: Group::Hunting, ..Spec::NUMBER };

impl Table for Shark {
    const PARAMS: &'static [Param<Self>] = &[
        param!(
            length,
            Spec {
                label: "Length",
                unit: " u",
                help: "The body length, which also sets the size of the bite.",
                limits: SIZE,
                comfortable: 2.0..=20.0,
                ..HUNTING
            }
        ),
        param!(
            speed,
            Spec {
                label: "Speed",
                unit: " u/s",
                help: "The speed in a chase; a shark with no prey in sight cruises at 70% of it.",
                limits: RATE,
                comfortable: 0.0..=20.0,
                ..HUNTING
            }
        ),
        param!(
            turn_rate,
            Spec {
                label: "Turn rate",
                unit: " °/s",
                help: "The fastest that the shark can turn.",
                limits: RATE,
                comfortable: 0.0..=360.0,
                ..HUNTING
            }
        ),
        param!(
            sight,
            Spec {
                label: "Sight",
                unit: " u",
                help: "How far the shark sees fish.",
                limits: DISTANCE,
                comfortable: 0.0..=100.0,
                ..HUNTING
            }
        ),
        param!(
            field_of_view,
            Spec {
                label: "Field of view",
                unit: "°",
                help: "The full angle that the shark sees.",
                limits: ANGLE,
                comfortable: ANGLE,
                ..HUNTING
            }
        ),
        param!(
            eats,
            Spec {
                label: "Eats fish",
                help: "Whether a fish that the shark catches leaves the run.",
                kind: params::Kind::Switch,
                ..HUNTING
            }
        ),
        param!(
            catch_pause,
            Spec {
                label: "Catch pause",
                unit: " s",
                help: "The time after a catch before the shark can eat again.",
                limits: RATE,
                comfortable: 0.0..=10.0,
                ..HUNTING
            }
        ),
    ];
}

impl Shark {
    /// Its body is a capsule: the radius, and half the length of the axis, per unit of body length.
    pub const GIRTH: f32 = 0.13;
    pub const HALF_SPINE: f32 = 0.33;

    #[inline(always)]
    pub fn radius(&self) -> f32 {
        self.length * Self::GIRTH
    }

    #[inline(always)]
    pub fn half_spine(&self) -> f32 {
        self.length * Self::HALF_SPINE
    }
}

impl Kind for Shark {
    const DESCRIPTOR: Descriptor = Descriptor {
        label: "Shark",
        icon: "🐟",
        tool_help: "Click to release a shark.",
        position_label: "Start",
        position_help: "Where the shark starts.",
        scaling: None,
        handles: Handles { lifts: true, turning: Turning::Fixed, stretches: false },
        footprint: Footprint::Point,
    };

    /// In mid-water, facing the middle of the world.
    fn place(site: &Site) -> (Transform, Self) {
        let middle = site.world.bounds().center();
        let bearing_deg = (middle.truncate() - site.at).to_angle().to_degrees().round();
        let transform = Transform {
            position: tidy(site.at.extend(site.world.mid_water())),
            rotation: Vec3::new(0.0, 0.0, bearing_deg),
            ..Transform::default()
        };
        (transform, Self::default())
    }

    fn solid(&self, _placement: Placement, _is_flat: bool) -> Option<Solid> {
        None
    }
}
