//! The views and panels that the window can show.

use serde::{Deserialize, Serialize};

use crate::scene::World;

/// One view or panel. Stored layouts hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tab {
    Canvas,
    Viewport,
    FishTypes,
    World,
    Objects,
    Selection,
    Plots,
    Fish,
    Evolution,
    Sweep,
    Compare,
}

impl Tab {
    /// In the menu's order.
    pub const ALL: [Self; 11] = [
        Self::Canvas,
        Self::Viewport,
        Self::FishTypes,
        Self::World,
        Self::Objects,
        Self::Selection,
        Self::Plots,
        Self::Fish,
        Self::Evolution,
        Self::Sweep,
        Self::Compare,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Canvas => "2D canvas",
            Self::Viewport => "3D viewport",
            Self::FishTypes => "Fish types",
            Self::World => "World",
            Self::Objects => "Objects",
            Self::Selection => "Selection",
            Self::Plots => "Plots",
            Self::Fish => "Fish",
            Self::Evolution => "Evolution",
            Self::Sweep => "Sweep",
            Self::Compare => "Compare",
        }
    }

    /// The view that suits a world.
    pub fn view_of(world: &World) -> Self {
        if world.is_flat() { Self::Canvas } else { Self::Viewport }
    }

    /// Whether it draws the scene.
    pub fn is_view(self) -> bool {
        matches!(self, Self::Canvas | Self::Viewport)
    }

    /// Whether it draws plots, which need width.
    pub fn has_plots(self) -> bool {
        matches!(self, Self::Plots | Self::Fish | Self::Evolution | Self::Sweep | Self::Compare)
    }
}
