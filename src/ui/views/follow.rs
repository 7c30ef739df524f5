use glam::Vec3;

use super::motion;
use crate::scene::Boundary;
use crate::ui::actions::Cx;

/// The most fish of a type whose mean position stands for the school.
const SAMPLE: usize = 500;

/// Carries a camera along with the selected fish, or with a school in open water. The user can still pan.
#[derive(Default)]
pub struct Follower {
    /// The fish that is followed, if not the school, and where that was last frame.
    last: Option<(Option<u32>, Vec3)>,
}

impl Follower {
    /// Where a camera that looks at `center` should look now, if there is something to follow.
    pub fn follow(&mut self, cx: &Cx<'_>, center: Vec3) -> Option<Vec3> {
        let motion = motion(cx.editor);
        let selected = cx.editor.document.selection.fish().filter(|_| cx.options.follow_fish);
        let fish = selected.and_then(|id| Some((Some(id), motion.fish_by_id(id)?.position)));
        let school = || {
            let members = motion.now.schools.iter().enumerate().flat_map(|(kind, school)| {
                (0..school.fish.len().min(SAMPLE) as u32).filter_map(move |ordinal| motion.fish(kind, ordinal))
            });
            let (sum, count) = members.fold((Vec3::ZERO, 0.0), |(sum, count), fish| (sum + fish.position, count + 1.0));
            (count > 0.0).then(|| (None, sum / count))
        };
        let in_open_water = cx.options.follow_school
            && cx.editor.shown_scene().world.boundary == Boundary::Open
            && motion.now.scene.world.boundary == Boundary::Open;
        let now = fish.or_else(|| in_open_water.then(school).flatten());
        let before = std::mem::replace(&mut self.last, now);
        now.map(|(subject, anchor)| {
            before.filter(|before| before.0 == subject).map_or(anchor, |before| center + (anchor - before.1))
        })
    }
}
