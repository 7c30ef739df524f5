//! The arrangement of the tabs, stored in a form of our own so that it outlives egui_dock's versions.

use egui_dock::{DockState, Node, NodeIndex, Split, Surface, Tree};
use serde::{Deserialize, Serialize};

/// The views' share of the height, at first.
pub const SHARE_ABOVE_PLOTS: f32 = 0.71;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tab {
    Canvas,
    Viewport,
    FishTypes,
    World,
    Objects,
    Selection,
    Plots,
    Evolution,
    Sweep,
}

impl Tab {
    pub const ALL: [Self; 9] = [
        Self::Canvas,
        Self::Viewport,
        Self::FishTypes,
        Self::World,
        Self::Objects,
        Self::Selection,
        Self::Plots,
        Self::Evolution,
        Self::Sweep,
    ];

    pub fn title(self) -> &'static str {
        ["2D canvas", "3D viewport", "Fish types", "World", "Objects", "Selection", "Plots", "Evolution", "Sweep"]
            [self as usize]
    }

    /// The view that suits a world.
    pub fn view_of(world: &crate::scene::World) -> Self {
        if world.is_flat() { Self::Canvas } else { Self::Viewport }
    }

    pub fn is_view(self) -> bool {
        matches!(self, Self::Canvas | Self::Viewport)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pane {
    Tabs {
        tabs: Vec<Tab>,
        active: usize,
    },
    /// Left and right, or if `stacked` top and bottom. `fraction` is the first one's share.
    Split {
        stacked: bool,
        fraction: f32,
        first: Box<Pane>,
        second: Box<Pane>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    main: Option<Pane>,
    /// Floating windows, each with its left, top, width and height.
    windows: Vec<(Pane, [f32; 4])>,
}

impl Default for Layout {
    fn default() -> Self {
        let tabs = |tabs: &[Tab], active: usize| Pane::Tabs { tabs: tabs.into(), active };
        let split = |stacked: bool, fraction: f32, first: Pane, second: Pane| Pane::Split {
            stacked,
            fraction,
            first: first.into(),
            second: second.into(),
        };
        let right = split(true, 0.36, tabs(&[Tab::Objects], 0), tabs(&[Tab::Selection], 0));
        let middle = split(
            true,
            SHARE_ABOVE_PLOTS,
            tabs(&[Tab::Canvas, Tab::Viewport], 1),
            tabs(&[Tab::Plots, Tab::Evolution, Tab::Sweep], 0),
        );
        let main = split(false, 0.205, tabs(&[Tab::FishTypes, Tab::World], 0), split(false, 0.775, middle, right));
        Self { main: Some(main), windows: Vec::new() }
    }
}

impl Pane {
    fn of(tree: &Tree<Tab>, index: NodeIndex) -> Option<Self> {
        let (stacked, split) = match tree.iter().nth(index.0)? {
            Node::Leaf(leaf) if !leaf.tabs.is_empty() => {
                return Some(Self::Tabs { tabs: leaf.tabs.clone(), active: leaf.active.0.min(leaf.tabs.len() - 1) });
            }
            Node::Vertical(split) => (true, split),
            Node::Horizontal(split) => (false, split),
            _ => return None,
        };
        match (Self::of(tree, index.left()), Self::of(tree, index.right())) {
            (Some(first), Some(second)) => Some(Self::Split {
                stacked,
                fraction: split.fraction.clamp(0.0, 1.0),
                first: first.into(),
                second: second.into(),
            }),
            (first, second) => first.or(second),
        }
    }

    /// Turns the leaf at `index` into this pane.
    fn grow(&self, tree: &mut Tree<Tab>, index: NodeIndex) {
        match self {
            Self::Tabs { tabs, active } => {
                tree[index] = Node::leaf_with(tabs.clone());
                tree.set_active_tab(index, *active).ok();
            }
            Self::Split { stacked, fraction, first, second } => {
                let [a, b] = tree.split_tabs(
                    index,
                    if *stacked { Split::Below } else { Split::Right },
                    *fraction,
                    vec![Tab::Canvas],
                );
                first.grow(tree, a);
                second.grow(tree, b);
            }
        }
    }

    /// Whether this can be shown, and names no tab that is in `seen` already.
    fn is_sane(&self, seen: &mut std::collections::HashSet<Tab>) -> bool {
        match self {
            Self::Tabs { tabs, active } => *active < tabs.len() && tabs.iter().all(|&tab| seen.insert(tab)),
            Self::Split { fraction, first, second, .. } => {
                (0.0..=1.0).contains(fraction) && first.is_sane(seen) && second.is_sane(seen)
            }
        }
    }
}

impl Layout {
    pub fn of(dock: &DockState<Tab>, ctx: &egui::Context) -> Self {
        let window = |(index, surface): (egui_dock::SurfaceIndex, &Surface<Tab>)| {
            let Surface::Window(tree, _) = surface else { return None };
            let rect = ctx.memory(|memory| memory.area_rect(egui::Id::new(format!("window {index:?}"))));
            let rect = rect
                .filter(|rect| rect.is_finite())
                .map_or([80.0, 80.0, 420.0, 320.0], |rect| [rect.left(), rect.top(), rect.width(), rect.height()]);
            Some((Pane::of(tree, NodeIndex::root())?, rect))
        };
        Self {
            main: Pane::of(dock.main_surface(), NodeIndex::root()),
            windows: dock.iter_surfaces_indexed().filter_map(window).collect(),
        }
    }

    pub fn is_sane(&self) -> bool {
        let mut seen = std::collections::HashSet::new();
        self.main.iter().chain(self.windows.iter().map(|(pane, _)| pane)).all(|pane| pane.is_sane(&mut seen))
            && self
                .windows
                .iter()
                .all(|(_, rect)| rect.iter().all(|value| value.abs() < 1e5) && rect[2] > 0.0 && rect[3] > 0.0)
    }

    pub fn dock(&self) -> DockState<Tab> {
        let mut dock = DockState::new(vec![Tab::Viewport]);
        match &self.main {
            Some(pane) => pane.grow(dock.main_surface_mut(), NodeIndex::root()),
            None => {
                dock.find_tab(&Tab::Viewport).and_then(|path| dock.remove_tab(path));
            }
        }
        for (pane, [left, top, width, height]) in &self.windows {
            let surface = dock.add_window(vec![Tab::Canvas]);
            pane.grow(&mut dock[surface], NodeIndex::root());
            if let Some(window) = dock.get_window_state_mut(surface) {
                window.set_position(egui::pos2(*left, *top)).set_size(egui::vec2(*width, *height));
            }
        }
        dock
    }
}
