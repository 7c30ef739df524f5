//! The arrangement of the tabs, stored in a form of our own so that it outlives egui_dock's versions.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::ui::tab::Tab;

/// The views' share of the height, at first.
pub const SHARE_ABOVE_PLOTS: f32 = 0.71;
/// The left column's share of the width, and the views' share of what remains.
const SHARE_OF_LEFT_COLUMN: f32 = 0.205;
const SHARE_BESIDE_RIGHT_COLUMN: f32 = 0.775;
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
    /// `active` is the index of the one in front.
    Tabs { tabs: Vec<Tab>, active: usize },
    /// Left and right, or if `stacked` top and bottom. `fraction` is the first one's share.
    Split { stacked: bool, fraction: f32, first: Box<Pane>, second: Box<Pane> },
}

/// Tabs that were torn off. Its place and size are in points.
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
        let left = Pane::tabs(&[Tab::FishTypes, Tab::World], 0);
        let views = Pane::tabs(&[Tab::Canvas, Tab::Viewport], 1);
        let results = Pane::tabs(&[Tab::Plots, Tab::Evolution, Tab::Sweep], 0);
        let objects = Pane::tabs(&[Tab::Objects], 0);
        let selection = Pane::tabs(&[Tab::Selection], 0);

        let middle = views.above(results, SHARE_ABOVE_PLOTS);
        let right = objects.above(selection, SHARE_ABOVE_SELECTION);
        let rest = middle.left_of(right, SHARE_BESIDE_RIGHT_COLUMN);
        Self { main: Some(left.left_of(rest, SHARE_OF_LEFT_COLUMN)), windows: Vec::new() }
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
                Pane::Tabs { tabs, active } => {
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
    fn tabs(tabs: &[Tab], active: usize) -> Self {
        Self::Tabs { tabs: tabs.into(), active }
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
