//! Who leads whom: the lag at which one fish's heading best matches another's.

use super::neighbors::{foci, reach};
use crate::analysis::tracked::ruler::Ruler;
use crate::tracks::{Recording, Sighting};

/// Lags go this many steps each way, to about this many times a turn's frames.
const STEPS_EACH_WAY: i32 = 20;
const TURNS_OF_LAG: u32 = 12;
const MOST_LEADERS: usize = 8;
/// Each lag of a pair needs this many frames, and its best needs this correlation, to say who leads.
const FEWEST_FRAMES: u32 = 20;
const LEAST_CORRELATION: f64 = 0.1;
/// A lead is clear if the headings differ this many times as much at the opposite lag.
const CLEAR_LEAD: f64 = 1.1;
/// More moments than this hardly change a mean.
const MOST_MOMENTS: usize = 20_000;

/// The mean of the products of two fish's headings, by how much later the second's is taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Following {
    frames_per_step: i32,
    /// From the most negative lag up: how many products there are, and their total.
    tallies: Vec<(u32, f64)>,
}

/// A few fish that swim together.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaders {
    pub names: Vec<String>,
    /// A fish, another, and the seconds after which the other takes its heading. Negative if the other is first.
    pub lags: Vec<(usize, usize, f64)>,
}

impl Following {
    /// Of each fish and its nearest neighbor, with the one that is in front as the first.
    pub fn front_to_back(recording: &Recording, ruler: &Ruler) -> Self {
        let mut following = Self::new(ruler);
        let nearest_behind = foci(recording, ruler).filter_map(|focus| {
            let nearest = focus.neighbors.iter().min_by(|one, other| one.1.length().total_cmp(&other.1.length()));
            let &(neighbor, place) = nearest?;
            (place.y < 0.0).then_some((focus.fish, neighbor.fish))
        });
        following.add_some(recording, &nearest_behind.collect::<Vec<_>>());
        following
    }

    /// Of two fish, while they are near each other. Fish are more alike after they meet than before, which would favor the one
    /// whose moments are taken, so each has its turn.
    fn of_pair(recording: &Recording, ruler: &Ruler, first: u32, second: u32) -> Self {
        let mut following = Self::from_moments_of(recording, ruler, first, second);
        let reverse = Self::from_moments_of(recording, ruler, second, first);
        for (tally, mirrored) in following.tallies.iter_mut().zip(reverse.tallies.iter().rev()) {
            tally.0 += mirrored.0;
            tally.1 += mirrored.1;
        }
        following
    }

    fn from_moments_of(recording: &Recording, ruler: &Ruler, first: u32, second: u32) -> Self {
        let mut following = Self::new(ruler);
        let near = recording.track(first).filter(|sighting| is_near(recording, ruler, sighting, second));
        following.add_some(recording, &near.map(|sighting| (sighting, second)).collect::<Vec<_>>());
        following
    }

    fn new(ruler: &Ruler) -> Self {
        let frames_per_step = ((ruler.turn_frames * TURNS_OF_LAG) as i32 / STEPS_EACH_WAY).max(1);
        Self { frames_per_step, tallies: vec![(0, 0.0); 2 * STEPS_EACH_WAY as usize + 1] }
    }

    /// Each of `moments` is a sighting of the first fish, and which is the second.
    fn add_some(&mut self, recording: &Recording, moments: &[(&Sighting, u32)]) {
        let span = (STEPS_EACH_WAY * self.frames_per_step) as u32;
        for &(first, second) in moments.iter().step_by(moments.len().div_ceil(MOST_MOMENTS).max(1)) {
            let Some(heading) = first.heading() else { continue };
            let frames = first.frame.saturating_sub(span)..first.frame.saturating_add(span + 1);
            for other in recording.track_in(second, frames) {
                let from_earliest = (i64::from(other.frame) - i64::from(first.frame) + i64::from(span)) as i32;
                if let Some(other_heading) = other.heading().filter(|_| from_earliest % self.frames_per_step == 0) {
                    let (count, total) = &mut self.tallies[(from_earliest / self.frames_per_step) as usize];
                    *count += 1;
                    *total += f64::from(heading.dot(other_heading));
                }
            }
        }
    }

    /// Each lag that was seen often enough, in seconds, with its correlation.
    pub fn curve(&self, ruler: &Ruler) -> Vec<[f64; 2]> {
        let seen = (-STEPS_EACH_WAY..).zip(&self.tallies).filter(|(_, (count, _))| *count >= FEWEST_FRAMES);
        seen.map(|(step, &(count, total))| [ruler.seconds(step * self.frames_per_step), total / f64::from(count)])
            .collect()
    }

    /// `None` if the headings hardly match, or match best at an end of the lags, where there is no peak.
    pub fn best_lag(&self, ruler: &Ruler) -> Option<f64> {
        let curve = self.curve(ruler);
        let (index, &[lag, correlation]) =
            curve.iter().enumerate().max_by(|one, other| one.1[1].total_cmp(&other.1[1]))?;
        (correlation >= LEAST_CORRELATION && index > 0 && index + 1 < curve.len()).then_some(lag)
    }

    /// As [`Self::best_lag`], but zero if the opposite lag is nearly as good. Fish that copy each other have a peak on either
    /// side, of which chance makes one the higher.
    fn clear_lag(&self, ruler: &Ruler) -> Option<f64> {
        let lag = self.best_lag(ruler)?;
        let curve = self.curve(ruler);
        let mismatch_at = |lag: f64| curve.iter().find(|point| point[0] == lag).map(|point| 1.0 - point[1]);
        let is_mutual = mismatch_at(-lag)? <= mismatch_at(lag)? * CLEAR_LEAD;
        Some(if is_mutual { 0.0 } else { lag })
    }
}

impl Leaders {
    pub fn of(recording: &Recording, ruler: &Ruler) -> Self {
        let fish = companions(recording, ruler);
        let mut lags = Vec::new();
        for (first, &one) in fish.iter().enumerate() {
            for (second, &other) in fish.iter().enumerate().skip(first + 1) {
                if let Some(lag) = Following::of_pair(recording, ruler, one, other).clear_lag(ruler) {
                    lags.extend([(first, second, lag), (second, first, 0.0 - lag)]);
                }
            }
        }
        Self { names: fish.iter().map(|&fish| recording.facts().fish_names[fish as usize].clone()).collect(), lags }
    }
}

/// All the fish of a small school. Of a large one, the best tracked and those that are most often near it.
fn companions(recording: &Recording, ruler: &Ruler) -> Vec<u32> {
    let mut fish: Vec<u32> = (0..recording.fish() as u32).collect();
    if fish.len() > MOST_LEADERS {
        let best_tracked = fish.iter().copied().max_by_key(|&one| recording.track(one).len()).unwrap_or(0);
        let mut frames_near = vec![0_u32; fish.len()];
        for sighting in recording.track(best_tracked) {
            for other in recording.in_frame(sighting.frame) {
                frames_near[other.fish as usize] += u32::from(are_near(recording, ruler, sighting, other));
            }
        }
        fish.sort_by_key(|&one| std::cmp::Reverse(frames_near[one as usize]));
        fish.truncate(MOST_LEADERS);
        fish.sort_unstable();
    }
    fish
}

fn is_near(recording: &Recording, ruler: &Ruler, sighting: &Sighting, fish: u32) -> bool {
    recording.sighting(fish, sighting.frame).is_some_and(|other| are_near(recording, ruler, sighting, other))
}

fn are_near(recording: &Recording, ruler: &Ruler, one: &Sighting, other: &Sighting) -> bool {
    recording.facts().world.offset(one.position, other.position).length() <= reach(ruler)
}
