//! Lists the neighbors of fish for which not all within a radius count.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use glam::Vec3;

use crate::sim::neighbors::{ColumnsRef, Gaze, LANES, Search, Shortlist};
use crate::sim::steering::situation::Situation;
use crate::sim::surroundings::Screens;

/// A fish that has not found its nearest few looks again this many times as far.
const WIDENING: f32 = 1.7;

/// A fish that reads a list.
pub struct Seeker<'a> {
    pub position: Vec3,
    pub gaze: Gaze,
    pub screens: &'a Screens<'a>,
}

/// Gets a seeker's index and its list.
pub type Reader<'a> = dyn FnMut(usize, &Shortlist) + 'a;

/// One grid to search, and the headings of its fish if they matter.
struct Source<'a> {
    search: Search<'a>,
    headings: Option<ColumnsRef<'a>>,
}

impl Situation<'_> {
    /// Gives `read` the fish of any type that count for each of `seekers`.
    pub fn list_any(&self, seekers: &[Seeker<'_>], read: &mut Reader<'_>) {
        let all: Vec<usize> = (0..seekers.len()).collect();
        let source = Source { search: self.near.search(self.world, widest(seekers)), headings: None };
        self.list(&mut [source], seekers, &all, read);
    }

    /// The same for their mates, in no set order of the seekers.
    /// Where only the nearest count, a fish looks no farther than it has to.
    pub fn list_mates(&self, seekers: &[Seeker<'_>], read: &mut Reader<'_>) {
        let widest = widest(seekers);
        let mut radius = if self.body.nearest > 0 { self.school.grid_fit().reach.min(widest) } else { widest };
        let mut looking: Vec<usize> = (0..seekers.len()).collect();
        while !looking.is_empty() {
            let schools = self.mates.iter().map(|&type_index| &self.schools[type_index]);
            let mut sources: Vec<Source<'_>> = schools
                .map(|school| Source { search: school.search(self.world, radius), headings: Some(school.headings()) })
                .collect();
            looking = self.list(&mut sources, seekers, &looking, read);
            radius = if radius > 0.0 { widest.min(radius * WIDENING) } else { widest };
        }
    }

    /// Lists for the seekers with the indices `looking`. Gives those that have to look farther than `sources` reach.
    fn list(
        &self,
        sources: &mut [Source<'_>],
        seekers: &[Seeker<'_>],
        looking: &[usize],
        read: &mut Reader<'_>,
    ) -> Vec<usize> {
        dispatch!(self.level, simd => if self.world.is_flat() {
            self.list_in::<_, 2>(simd, sources, seekers, looking, read)
        } else {
            self.list_in::<_, 3>(simd, sources, seekers, looking, read)
        })
    }

    #[inline(always)]
    fn list_in<S: Simd, const D: usize>(
        &self,
        simd: S,
        sources: &mut [Source<'_>],
        seekers: &[Seeker<'_>],
        looking: &[usize],
        read: &mut Reader<'_>,
    ) -> Vec<usize> {
        let reach = sources.iter().map(|source| source.search.radius).fold(0.0, f32::max);
        let mut list = Shortlist::default();
        let mut unfinished = Vec::new();
        for batch in looking.chunks(LANES) {
            for source in &mut *sources {
                source.search.aim::<S, D>(simd, batch.iter().map(|&index| seekers[index].position));
            }
            for (lane, &index) in batch.iter().enumerate() {
                let Seeker { gaze, screens, .. } = seekers[index];
                let within_reach = Gaze { radius: gaze.radius.min(reach), ..gaze };
                list.clear();
                for source in &*sources {
                    list.gather::<S, D>(simd, source.search.candidates(lane), source.headings, within_reach);
                }
                if !screens.is_empty() {
                    list.retain(|offset| !screens.hide(offset));
                }
                if reach < gaze.radius && list.len() < self.body.nearest {
                    unfinished.push(index);
                    continue;
                }
                list.keep_nearest::<S, D>(simd, self.body.nearest);
                read(index, &list);
            }
        }
        unfinished
    }
}

fn widest(seekers: &[Seeker<'_>]) -> f32 {
    seekers.iter().map(|seeker| seeker.gaze.radius).fold(0.0, f32::max)
}
