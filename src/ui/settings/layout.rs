//! The arrangement of the tabs, stored in a form of our own so that it outlives egui_dock's versions.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::ui::tab::Tab;

/// The views' share of the height, once the plots are unfolded.
pub const SHARE_ABOVE_PLOTS: f32 = 0.71;
/// The left column's share of the width, and the views' share of what remains.
pub const SHARE_OF_LEFT_COLUMN: f32 = 0.205;
pub const SHARE_BESIDE_RIGHT_COLUMN: f32 = 0.775;
/// The list of objects' share of the right column.
const SHARE_ABOVE_SELECTION: f32 = 0.36;
/// No screen is this many points across.
const BEYOND_ANY_SCREEN: f32 = 1e5;

/// Where every open tab is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// `None` if no tab is docked.
    pub main: Option<Pane>,
    pub windows: Vec<FloatingWindow>,
}

/// A part of a window.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pane {
    /// `active` is the index of the one in front. A pane that is folded shows only their titles.
    Tabs {
        tabs: Vec<Tab>,
        active: usize,
        #[serde(default)]
        is_folded: bool,
    },
    /// Left and right, or if `stacked` top and bottom. `fraction` is the first one's share.
    Split { stacked: bool, fraction: f32, first: Box<Pane>, second: Box<Pane> },
}

/// Tabs that were torn off. Its place and size are in points, and include its frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredWindow", into = "StoredWindow")]
pub struct FloatingWindow {
    pub pane: Pane,
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

type StoredWindow = (Pane, [f32; 4]);

impl From<StoredWindow> for FloatingWindow {
    fn from((pane, [left, top, width, height]): StoredWindow) -> Self {
        Self { pane, left, top, width, height }
    }
}

impl From<FloatingWindow> for StoredWindow {
    fn from(window: FloatingWindow) -> Self {
        (window.pane, [window.left, window.top, window.width, window.height])
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self { main: Some(Pane::at_first()), windows: Vec::new() }
    }
}

impl Layout {
    /// Whether this can be shown, and names no tab twice.
    pub(super) fn is_sane(&self) -> bool {
        let mut panes: Vec<&Pane> = self.main.iter().collect();
        panes.extend(self.windows.iter().map(|window| &window.pane));
        let mut seen = HashSet::new();
        while let Some(pane) = panes.pop() {
            match pane {
                Pane::Tabs { tabs, active, .. } => {
                    if *active >= tabs.len() {
                        return false;
                    }
                    for &tab in tabs {
                        if !seen.insert(tab) {
                            return false;
                        }
                    }
                }
                Pane::Split { fraction, first, second, .. } => {
                    if !(0.0..=1.0).contains(fraction) {
                        return false;
                    }
                    panes.push(first);
                    panes.push(second);
                }
            }
        }
        self.windows.iter().all(FloatingWindow::has_sane_rect)
    }
}

impl Pane {
    /// What a first launch shows.
    fn at_first() -> Self {
        let left = Pane::tabs(&[Tab::FishTypes, Tab::World], 0);
        let views = Pane::tabs(&[Tab::Canvas, Tab::Viewport], 1);
        let with_plots = vec![Tab::Plots, Tab::Fish, Tab::Evolution, Tab::Sweep, Tab::Compare];
        let results = Pane::Tabs { tabs: with_plots, active: 0, is_folded: true };
        let objects = Pane::tabs(&[Tab::Objects], 0);
        let selection = Pane::tabs(&[Tab::Selection], 0);

        let middle = views.above(results, SHARE_ABOVE_PLOTS);
        let right = objects.above(selection, SHARE_ABOVE_SELECTION);
        let rest = middle.left_of(right, SHARE_BESIDE_RIGHT_COLUMN);
        left.left_of(rest, SHARE_OF_LEFT_COLUMN)
    }

    /// `docked` with `tab`: among the tabs that it is with at first, or else in a new pane beside its first neighbors.
    pub fn with_reopened(docked: Option<Self>, tab: Tab) -> Self {
        let Some(mut docked) = docked else { return Self::tabs(&[tab], 0) };
        docked.take_back(tab, &Self::at_first());
        docked
    }

    /// Puts `tab` where `model` has it. False if none of the other tabs of `model` is here to go by.
    fn take_back(&mut self, tab: Tab, model: &Self) -> bool {
        let &Self::Split { stacked, fraction, ref first, ref second } = model else {
            return self.join(tab, &model.all_tabs());
        };
        let is_first = first.all_tabs().contains(&tab);
        let own_side = if is_first { first } else { second };
        let other_side = if is_first { second } else { first };
        if self.take_back(tab, own_side) {
            return true;
        }
        let Some(neighbor) = self.smallest_part_with(&other_side.all_tabs()) else { return false };
        let old = Box::new(neighbor.clone());
        let new = Box::new(Self::tabs(&[tab], 0));
        *neighbor = if is_first {
            Self::Split { stacked, fraction, first: new, second: old }
        } else {
            Self::Split { stacked, fraction, first: old, second: new }
        };
        true
    }

    /// Adds `tab` to a pane that has one of `mates`. False if none has.
    fn join(&mut self, tab: Tab, mates: &[Tab]) -> bool {
        match self {
            Self::Split { first, second, .. } => first.join(tab, mates) || second.join(tab, mates),
            Self::Tabs { tabs, .. } => {
                let has_mate = tabs.iter().any(|other| mates.contains(other));
                if has_mate {
                    tabs.push(tab);
                }
                has_mate
            }
        }
    }

    /// The smallest part that holds all of `wanted` that is here, if any is.
    fn smallest_part_with(&mut self, wanted: &[Tab]) -> Option<&mut Self> {
        let has_some = |pane: &Self| pane.all_tabs().iter().any(|tab| wanted.contains(tab));
        let is_on_one_side = matches!(self, Self::Split { first, second, .. } if has_some(first) != has_some(second));
        if !is_on_one_side {
            return has_some(self).then_some(self);
        }
        let Self::Split { first, second, .. } = self else { return None };
        first.smallest_part_with(wanted).or_else(|| second.smallest_part_with(wanted))
    }

    fn all_tabs(&self) -> Vec<Tab> {
        match self {
            Self::Tabs { tabs, .. } => tabs.clone(),
            Self::Split { first, second, .. } => [first.all_tabs(), second.all_tabs()].concat(),
        }
    }

    fn tabs(tabs: &[Tab], active: usize) -> Self {
        Self::Tabs { tabs: tabs.into(), active, is_folded: false }
    }

    fn above(self, below: Self, fraction: f32) -> Self {
        Self::Split { stacked: true, fraction, first: self.into(), second: below.into() }
    }

    fn left_of(self, right: Self, fraction: f32) -> Self {
        Self::Split { stacked: false, fraction, first: self.into(), second: right.into() }
    }
}

impl FloatingWindow {
    fn has_sane_rect(&self) -> bool {
        let lengths = [self.left, self.top, self.width, self.height];
        lengths.iter().all(|length| length.abs() < BEYOND_ANY_SCREEN) && self.width > 0.0 && self.height > 0.0
    }
}
