//! The groups that fish swim in, found roughly from a sample of them.

use std::collections::HashSet;

use glam::Vec3;

use crate::geometry::Sphere;
use crate::render::motion::Motion;
use crate::scene::FishTypeId;

/// About as many fish stand for all of them.
const SAMPLE_SIZE: usize = 256;
/// However short their senses, fish that are within this many body lengths are in one group.
const LEAST_LINK_LENGTHS: f32 = 5.0;

/// A fish by its type and ordinal.
pub type FishKey = (FishTypeId, u32);

#[derive(Clone, Copy)]
struct Member {
    key: FishKey,
    position: Vec3,
    /// How near another has to be to join it.
    link: f32,
}

/// Sampled fish of any types, each within reach of another. It is never empty.
pub struct Group {
    members: Vec<Member>,
}

impl Group {
    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn keys(&self) -> impl Iterator<Item = FishKey> {
        self.members.iter().map(|member| member.key)
    }

    pub fn center(&self) -> Vec3 {
        self.members.iter().map(|member| member.position).sum::<Vec3>() / self.size() as f32
    }

    /// Holds its fish. About a lone one it is as large as that fish's reach.
    pub fn sphere(&self) -> Sphere {
        let center = self.center();
        let radii = self.members.iter().map(|member| member.position.distance(center).max(member.link));
        Sphere { center, radius: radii.fold(0.0, f32::max) }
    }

    pub fn distance_to(&self, point: Vec3) -> f32 {
        self.members.iter().map(|member| member.position.distance(point)).fold(f32::INFINITY, f32::min)
    }
}

pub fn groups(motion: &Motion<'_>) -> Vec<Group> {
    let mut rest = sample(motion);
    let mut groups = Vec::new();
    while let Some(first) = rest.pop() {
        let mut members = vec![first];
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            let is_linked =
                |other: &mut Member| other.position.distance(member.position) <= member.link.max(other.link);
            members.extend(rest.extract_if(.., is_linked));
            visited += 1;
        }
        groups.push(Group { members });
    }
    groups
}

/// The mean position of the fish of `groups` that are among `keys`, if any is.
pub fn center_of(groups: &[Group], keys: &HashSet<FishKey>) -> Option<Vec3> {
    let everyone = groups.iter().flat_map(|group| &group.members);
    let members: Vec<Member> = everyone.filter(|member| keys.contains(&member.key)).copied().collect();
    (!members.is_empty()).then(|| Group { members }.center())
}

/// The same fish from frame to frame, for as long as they live.
fn sample(motion: &Motion<'_>) -> Vec<Member> {
    let frame = motion.now;
    let ordinals: usize = frame.schools.iter().map(|school| school.fish.len()).sum();
    let stride = ordinals.div_ceil(SAMPLE_SIZE).max(1);
    // A sample is sparser than the fish that it stands for.
    let spacing = (stride as f32).powf(1.0 / frame.scene.world.axes() as f32);
    let mut members = Vec::new();
    for (type_index, (fish_type, school)) in frame.types().enumerate() {
        let link = school.reach.max(fish_type.length * LEAST_LINK_LENGTHS) * spacing;
        for (chunk_index, chunk) in school.fish.chunks(stride).enumerate() {
            let Some(first_alive) = chunk.iter().position(Option::is_some) else { continue };
            let ordinal = (chunk_index * stride + first_alive) as u32;
            if let Some(fish) = motion.fish(type_index, ordinal) {
                members.push(Member { key: (school.type_id, ordinal), position: fish.position, link });
            }
        }
    }
    members
}
