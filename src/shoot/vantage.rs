//! Where a shot is seen from.

use glam::{Vec2, Vec3};

use crate::render::{Follower, Lens, Motion, OrbitCamera, PlanCamera, Pursuit, Stage, picture_rect};
use crate::scene::{Object, ObjectId, Scene, Shot, keys};

/// Narrow, so that a camera in perspective sees nearly what the canvas does.
const ABOVE_FIELD_OF_VIEW_DEG: f32 = 10.0;
const MOST_CAMERAS_LISTED: usize = 12;

/// What can be looked through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Camera(ObjectId),
    /// The viewport's, as the editor opens the scene.
    First,
    /// The canvas's.
    Above,
}

impl View {
    /// The scene's first camera, or else the view that the editor opens it in.
    pub fn usual(scene: &Scene) -> Self {
        let opening = if scene.world.is_flat() { Self::Above } else { Self::First };
        cameras(scene).next().map_or(opening, |camera| Self::Camera(camera.id))
    }

    pub fn named(scene: &Scene, name: &str) -> Result<Self, String> {
        if let Some(camera) = cameras(scene).find(|camera| camera.name == name) {
            return Ok(Self::Camera(camera.id));
        }
        let names: Vec<&str> = cameras(scene).map(|camera| camera.name.as_str()).collect();
        if names.is_empty() {
            return Err(format!("there is no camera `{name}`; the scene has none"));
        }
        let meant = keys::nearest(name, names.iter().copied());
        let hint = meant.map(|meant| format!(" (did you mean `{meant}`?)")).unwrap_or_default();
        let listed = names[..names.len().min(MOST_CAMERAS_LISTED)].join(", ");
        let rest = if names.len() > MOST_CAMERAS_LISTED { " and more" } else { "" };
        Err(format!("there is no camera `{name}`{hint}; the scene has {listed}{rest}"))
    }
}

pub fn cameras(scene: &Scene) -> impl Iterator<Item = &Object> {
    scene.objects.iter().filter(|object| object.camera().is_some())
}

/// A view as it moves through one take. [`Self::follow`] must see every step of that, from its start.
#[derive(Clone)]
pub struct Vantage {
    view: View,
    /// The picture's width over its height.
    aspect: f32,
    follower: Follower,
    /// The editor's two cameras, of which `view` may use one.
    orbit: OrbitCamera,
    plan: PlanCamera,
    /// The height that the plan is of.
    level: f32,
}

impl Vantage {
    /// A camera's own `aspect` is [`Shot::ASPECT`].
    pub fn new(scene: &Scene, view: View, aspect: f32) -> Self {
        let water = Stage::new(&scene.world).water;
        let mut follower = Follower::default();
        follower.frame(None);
        let orbit = OrbitCamera::framing(water, scene.world.is_flat(), aspect);
        Self { view, aspect, follower, orbit, plan: PlanCamera::framing(water, aspect), level: water.center().z }
    }

    /// Keeps up with a school in open water. Call it after each `Take::approach`.
    pub fn follow(&mut self, motion: &Motion<'_>) {
        if matches!(self.view, View::Camera(_)) {
            return;
        }
        let seconds = motion.before.time + (motion.now.time - motion.before.time) * f64::from(motion.blend);
        let pursuit = Pursuit { fish: None, school: true, seconds };
        if let Some(focus) = self.follower.take_focus(pursuit, motion) {
            self.orbit.focus(focus, self.aspect, &Stage::new(&motion.scene.world));
            self.plan = PlanCamera::focused_on(focus, self.aspect);
        }
        if let Some(center) = self.follower.follow(pursuit, motion, self.orbit.target.into()) {
            self.orbit.target = center.into();
            self.plan.center = center.truncate().into();
            self.level = center.z;
        }
    }

    /// The camera for another program, which is always in perspective.
    pub fn shot(&self, motion: &Motion<'_>) -> Shot {
        match self.view {
            View::Camera(id) => {
                let own = motion.scene.object(id).and_then(|camera| motion.shot(camera));
                own.unwrap_or_else(|| self.orbit.shot())
            }
            View::First => self.orbit.shot(),
            View::Above => {
                let target = Vec2::from(self.plan.center).extend(self.level);
                let distance = self.plan.height / 2.0 / (ABOVE_FIELD_OF_VIEW_DEG.to_radians() / 2.0).tan();
                Shot { eye: target + Vec3::Z * distance, target, field_of_view_deg: ABOVE_FIELD_OF_VIEW_DEG }
            }
        }
    }

    pub fn lens(&self, motion: &Motion<'_>) -> Lens {
        let rect = picture_rect(self.aspect);
        let stage = Stage::new(&motion.scene.world);
        match self.view {
            View::Camera(_) | View::First => OrbitCamera::lens_of_shot(self.shot(motion), rect, rect, &stage),
            View::Above => self.plan.lens(rect, &stage, self.level),
        }
    }
}
