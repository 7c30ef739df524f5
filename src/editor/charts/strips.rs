//! Which rule decided each step of a fish, as a strip of colors.

use super::window::Window;
use crate::editor::playback::{Entry, Story, Swimmer};
use crate::figure::{Axis, Height, Mark, Panel};
use crate::frame::Rule;

/// Where a strip has more steps than this, a block stands for several, and has the color of their commonest rule.
const MOST_BLOCKS: usize = 1000;
const HALF_STRIP_HEIGHT: f64 = 0.42;

/// A row for each simulated fish among `stories`, the first on top.
pub fn rule_strips(stories: &[&Story], window: Window) -> Panel {
    let has_rules = |story: &&&Story| matches!(story.swimmer, Swimmer::Fish(_)) && !story.swimmer.is_real();
    let fish: Vec<&&Story> = stories.iter().filter(has_rules).rev().collect();
    let mut marks = Vec::new();
    let mut names = Vec::new();
    for (row, story) in (0_u32..).map(f64::from).zip(&fish) {
        for (rule, [start, end]) in reigns(window.of(story.entries(), |entry| entry.time)) {
            let corners = [[start, row - HALF_STRIP_HEIGHT], [end, row + HALF_STRIP_HEIGHT]];
            marks.push(Mark::Block { corners, color: rule.color(), lines: Vec::new() });
        }
        names.push(match story.swimmer {
            Swimmer::Fish(id) if stories.len() > 1 => format!("Fish {id}"),
            _ => "Rule".to_owned(),
        });
    }
    Panel { height: Height::Lines(fish.len()), ..Panel::new(window.axis(), Axis::of_names("", names), marks) }
}

/// Each stretch of time that one rule decided.
fn reigns(entries: &[Entry]) -> Vec<(Rule, [f64; 2])> {
    let step_of = |pair: &[Entry]| Some((pair[0].motion.and(pair[1].motion)?.rule?, [pair[0].time, pair[1].time]));
    let steps: Vec<(Rule, [f64; 2])> = entries.windows(2).filter_map(step_of).collect();
    let mut reigns: Vec<(Rule, [f64; 2])> = Vec::new();
    for block in steps.chunks(steps.len().div_ceil(MOST_BLOCKS).max(1)) {
        let steps_under = |rule: &Rule| block.iter().filter(|(own, _)| own == rule).count();
        let commonest = Rule::ALL.into_iter().max_by_key(steps_under).unwrap_or_default();
        let (_, [start, _]) = block[0];
        let (_, [_, end]) = block[block.len() - 1];
        match reigns.last_mut() {
            Some((rule, times)) if *rule == commonest => times[1] = end,
            _ => reigns.push((commonest, [start, end])),
        }
    }
    reigns
}
