//! A recording's gaps, as a pattern to lay over a run.

use crate::tracks::{Recording, Sighting};

/// A pattern that is shorter than its recording takes this many stretches from all over it.
const STRETCHES: usize = 8;

/// Which simulated fish are seen in each frame.
#[derive(Clone, Debug)]
pub struct Stencil {
    fish: usize,
    /// Frame by frame, and within a frame by fish.
    is_seen: Vec<bool>,
}

/// Gives each id of a recording a simulated fish, and keeps it to that one while it can. A tracker may have more ids than fish.
struct Cast {
    /// By id, the fish that it had last.
    fish_of: Vec<usize>,
    /// By fish, the id that had it last.
    id_of: Vec<u32>,
}

impl Stencil {
    /// `fish` is at least the most that `raw` has in one frame, which is at least 1.
    pub fn new(raw: &Recording, fish: usize, frames: u32) -> Self {
        let occupied: Vec<&[Sighting]> = raw.occupied_frames().collect();
        let mut cast =
            Cast { fish_of: (0..raw.fish()).map(|id| id % fish).collect(), id_of: (0..fish as u32).collect() };
        let mut is_seen = vec![false; fish * frames as usize];
        let stretch_frames = (frames as usize).div_ceil(STRETCHES).max(1);
        for (stretch, rows) in is_seen.chunks_mut(stretch_frames * fish).enumerate() {
            let mut place = stretch * occupied.len() / STRETCHES;
            let mut frame = occupied[place][0].frame;
            for row in rows.chunks_mut(fish) {
                // Frames in which nobody was seen become one, so that a long pause does not take up the run.
                if occupied[place][0].frame > frame {
                    frame = occupied[place][0].frame;
                    continue;
                }
                cast.mark(occupied[place], row);
                frame = occupied[place][0].frame + 1;
                place = (place + 1) % occupied.len();
            }
        }
        Self { fish, is_seen }
    }

    pub fn shows(&self, frame: u32, fish: u32) -> bool {
        (fish as usize) < self.fish && self.is_seen[frame as usize * self.fish + fish as usize]
    }
}

impl Cast {
    fn mark(&mut self, frame: &[Sighting], is_seen: &mut [bool]) {
        let ids = frame.iter().map(|sighting| sighting.fish);
        let (known, new): (Vec<u32>, Vec<u32>) = ids.partition(|&id| self.id_of[self.fish_of[id as usize]] == id);
        for id in known {
            is_seen[self.fish_of[id as usize]] = true;
        }
        let free = is_seen.iter_mut().enumerate().filter(|(_, is_seen)| !**is_seen);
        for (id, (fish, is_seen)) in new.into_iter().zip(free) {
            self.fish_of[id as usize] = fish;
            self.id_of[fish] = id;
            *is_seen = true;
        }
    }
}
