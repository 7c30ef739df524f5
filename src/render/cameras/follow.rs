//! Says what a camera should look at: what was asked to be framed, the selected fish, or a school in open water.

use std::collections::HashSet;

use glam::Vec3;

use super::groups::{FishKey, Group, center_of, groups};
use crate::geometry::Sphere;
use crate::render::motion::Motion;

/// How fast, in simulated time, the camera makes up for fish that join or leave the group that it follows.
const CATCHING_UP_PER_SECOND: f64 = 1.0;

/// What a camera is to follow now.
#[derive(Clone, Copy)]
pub struct Pursuit {
    /// The id of a fish. While that lives, it goes before the school.
    pub fish: Option<u32>,
    /// Whether to follow a school in open water.
    pub school: bool,
    /// The time that is shown.
    pub seconds: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Fish(u32),
    School,
}

/// What is followed, and where it is.
#[derive(Clone, Copy)]
struct Anchor {
    subject: Subject,
    position: Vec3,
}

#[derive(Clone, Copy)]
enum Framing {
    Selection(Sphere),
    Everything,
}

/// - A camera jumps to a new subject, and from then on moves as far as that does, so the user can still pan.
/// - The middle of several schools is empty water, so it follows one: the largest, or the nearest to what was framed.
///   When that splits, it stays with the larger part.
#[derive(Clone, Default)]
pub struct Follower {
    /// Asked for, and waiting for the view to be drawn.
    framing: Option<Framing>,
    /// The rest is as of the last frame.
    anchor: Option<Anchor>,
    members: HashSet<FishKey>,
    /// From the anchor to the middle of `members`.
    lag: Vec3,
    seconds: f64,
}

impl Follower {
    /// Asks to show `focus`, or with none the whole world; in open water, the fish.
    pub fn frame(&mut self, focus: Option<Sphere>) {
        self.framing = Some(focus.map_or(Framing::Everything, Framing::Selection));
    }

    /// What the camera has to show now, if [`Self::frame`] was called and the world's box will not do.
    pub fn take_focus(&mut self, pursuit: Pursuit, motion: &Motion<'_>) -> Option<Sphere> {
        let framing = self.framing.take()?;
        *self = Self::default();
        let groups = if is_open(motion) { groups(motion) } else { Vec::new() };
        let Framing::Selection(focus) = framing else {
            return self.own_group(&groups).map(Group::sphere);
        };
        let distance = |group: &Group| group.distance_to(focus.center);
        if let Some(nearest) = groups.iter().min_by(|one, other| distance(one).total_cmp(&distance(other))) {
            self.members = nearest.keys().collect();
        }
        // With an anchor in place, the camera does not jump away from the focus.
        self.update_anchor(pursuit, motion);
        Some(focus)
    }

    /// Where a camera that looks at `center` should look now, if there is something to follow.
    pub fn follow(&mut self, pursuit: Pursuit, motion: &Motion<'_>, center: Vec3) -> Option<Vec3> {
        let before = self.anchor;
        self.update_anchor(pursuit, motion);
        let now = self.anchor?;
        Some(match before {
            Some(before) if before.subject == now.subject => center + (now.position - before.position),
            _ => now.position,
        })
    }

    fn update_anchor(&mut self, pursuit: Pursuit, motion: &Motion<'_>) {
        self.anchor = fish_anchor(pursuit, motion).or_else(|| self.school_anchor(pursuit, motion));
    }

    fn school_anchor(&mut self, pursuit: Pursuit, motion: &Motion<'_>) -> Option<Anchor> {
        if !pursuit.school || !is_open(motion) {
            return None;
        }
        let groups = groups(motion);
        let group = self.own_group(&groups)?;
        let center = group.center();
        let seconds = pursuit.seconds;
        let lag_kept = (-CATCHING_UP_PER_SECOND * (seconds - self.seconds).abs()).exp() as f32;
        self.lag = match center_of(&groups, &self.members) {
            Some(old_members_center) => (self.lag + (center - old_members_center)) * lag_kept,
            None => Vec3::ZERO,
        };
        // Scattering fish would leave the camera behind, and a paused run would keep it there.
        self.lag = self.lag.clamp_length_max(group.sphere().radius);
        self.members = group.keys().collect();
        self.seconds = seconds;
        Some(Anchor { subject: Subject::School, position: center - self.lag })
    }

    /// The group that has the most of those followed so far, or else the largest.
    fn own_group<'g>(&self, groups: &'g [Group]) -> Option<&'g Group> {
        let followed_in = |group: &Group| group.keys().filter(|key| self.members.contains(key)).count();
        groups.iter().max_by_key(|group| (followed_in(group), group.size()))
    }
}

fn is_open(motion: &Motion<'_>) -> bool {
    // Such fish are led to where the user has put things, and the view must stay with those.
    let is_staged = motion.scene.is_shot() || motion.scene.objects.iter().any(|object| object.path().is_some());
    // The run hears of an edit a moment after the view does.
    motion.scene.world.is_endless() && motion.now.scene.world.is_endless() && !is_staged
}

fn fish_anchor(pursuit: Pursuit, motion: &Motion<'_>) -> Option<Anchor> {
    let id = pursuit.fish?;
    Some(Anchor { subject: Subject::Fish(id), position: motion.fish_by_id(id)?.position })
}
