//! Gives real fish their ordinals. A tracker may have made far more ids than there are ever fish, so ordinals are reused.

use std::collections::VecDeque;

use crate::tracks::Recording;

#[derive(Clone, Copy)]
struct Seat {
    fish: u32,
    last_frame: u32,
}

/// The ordinal of each of the recording's sightings.
///
/// A fish keeps its ordinal from frame to frame. Another gets that only after a frame in which it was empty, so that
/// nothing is drawn as moving from the one to the other.
pub fn seats(recording: &Recording) -> Vec<u32> {
    let mut seats: Vec<Seat> = Vec::new();
    let mut seat_of_fish: Vec<Option<u32>> = vec![None; recording.fish()];
    // Each use of a seat, oldest first. A seat is free once its last use has come to the front.
    let mut uses: VecDeque<(u32, u32)> = VecDeque::new();
    let mut ordinals = Vec::with_capacity(recording.sightings().len());
    for sighting in recording.sightings() {
        let own = seat_of_fish[sighting.fish as usize].filter(|&seat| seats[seat as usize].fish == sighting.fish);
        let seat = own.or_else(|| take_free(&mut uses, &seats, sighting.frame)).unwrap_or(seats.len() as u32);
        let taken = Seat { fish: sighting.fish, last_frame: sighting.frame };
        match seats.get_mut(seat as usize) {
            Some(old) => *old = taken,
            None => seats.push(taken),
        }
        seat_of_fish[sighting.fish as usize] = Some(seat);
        while uses.pop_front_if(|&mut (used, frame)| seats[used as usize].last_frame != frame).is_some() {}
        uses.push_back((seat, sighting.frame));
        ordinals.push(seat);
    }
    ordinals
}

fn take_free(uses: &mut VecDeque<(u32, u32)>, seats: &[Seat], now: u32) -> Option<u32> {
    while let Some((seat, frame)) = uses.pop_front_if(|&mut (_, frame)| now - frame > 1) {
        if seats[seat as usize].last_frame == frame {
            return Some(seat);
        }
    }
    None
}
