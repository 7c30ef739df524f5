//! Carries a camera along with the selected fish, or with a school in open water.

use glam::Vec3;

use crate::render::Motion;
use crate::scene::Boundary;
use crate::ui::actions::Cx;

/// The most fish of a type whose mean position stands for the school.
const MOST_SAMPLED_FISH: usize = 500;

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

/// A camera jumps to a new subject, and from then on moves as far as that does, so the user can still pan.
#[derive(Default)]
pub struct Follower {
    /// As of the last frame.
    anchor: Option<Anchor>,
}

impl Follower {
    /// Where a camera that looks at `center` should look now, if there is something to follow.
    pub fn follow(&mut self, cx: &Cx<'_>, motion: &Motion<'_>, center: Vec3) -> Option<Vec3> {
        let before = self.anchor;
        self.anchor = fish_anchor(cx, motion).or_else(|| school_anchor(cx, motion));
        let now = self.anchor?;
        Some(match before {
            Some(before) if before.subject == now.subject => center + (now.position - before.position),
            _ => now.position,
        })
    }
}

fn fish_anchor(cx: &Cx<'_>, motion: &Motion<'_>) -> Option<Anchor> {
    if !cx.options.follow_fish {
        return None;
    }
    let id = cx.editor.document.selection.fish()?;
    Some(Anchor { subject: Subject::Fish(id), position: motion.fish_by_id(id)?.position })
}

fn school_anchor(cx: &Cx<'_>, motion: &Motion<'_>) -> Option<Anchor> {
    // The run hears of an edit a moment after the view does.
    let is_open = motion.scene.world.boundary == Boundary::Open && motion.now.scene.world.boundary == Boundary::Open;
    if !cx.options.follow_school || !is_open {
        return None;
    }
    let mut sum = Vec3::ZERO;
    let mut count = 0.0;
    for (type_index, school) in motion.now.schools.iter().enumerate() {
        let ordinals = 0..school.fish.len().min(MOST_SAMPLED_FISH) as u32;
        for fish in ordinals.filter_map(|ordinal| motion.fish(type_index, ordinal)) {
            sum += fish.position;
            count += 1.0;
        }
    }
    (count > 0.0).then(|| Anchor { subject: Subject::School, position: sum / count })
}
