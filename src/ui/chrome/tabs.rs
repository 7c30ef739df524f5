//! The contents of the tabs.

use egui::{Rect, Ui};

use crate::editor::Interest;
use crate::ui::actions::Cx;
use crate::ui::panels::{
    self, ComparePanel, EvolutionPanel, FishPanel, FishTypesPanel, ObjectsPanel, PlotsPanel, SweepPanel,
};
use crate::ui::tab::Tab;
use crate::ui::views::{Canvas, Viewport};
use crate::ui::widgets::scrolled_ui;

/// A tab with no more room than this margin draws nothing.
const LEAST_MARGIN: f32 = 8.0;

/// What the tabs remember between frames.
#[derive(Default)]
pub struct Tabs {
    pub canvas: Canvas,
    pub viewport: Viewport,
    fish_types: FishTypesPanel,
    pub objects: ObjectsPanel,
    pub plots: PlotsPanel,
    fish: FishPanel,
    pub evolution: EvolutionPanel,
    pub sweep: SweepPanel,
    pub compare: ComparePanel,
    /// The tabs that the last frame showed.
    pub visible: Vec<Tab>,
}

impl Tabs {
    /// The viewport if it is on screen, or else the canvas, and where it is.
    pub fn view_rect(&self) -> Option<(Tab, Rect)> {
        let views = [(Tab::Viewport, self.viewport.lens), (Tab::Canvas, self.canvas.lens)];
        let (tab, lens) = views.into_iter().find(|(tab, _)| self.visible.contains(tab))?;
        Some((tab, lens?.rect))
    }

    pub fn interest_in_comparing(&self) -> Interest {
        if self.visible.contains(&Tab::Compare) { self.compare.interest() } else { Interest::Nothing }
    }

    /// Drops what only made sense for the scene that was open.
    pub fn forget_scene(&mut self) {
        self.canvas = Canvas::default();
        self.viewport = Viewport::default();
        self.fish_types = FishTypesPanel::default();
        self.objects = ObjectsPanel::default();
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, tab: Tab) {
        self.visible.push(tab);
        if !ui.available_rect_before_wrap().shrink(LEAST_MARGIN).is_positive() {
            return;
        }
        match tab {
            Tab::Canvas => self.canvas.ui(ui, cx),
            Tab::Viewport => self.viewport.ui(ui, cx),
            Tab::FishTypes => scrolled_ui(ui, |ui| self.fish_types.ui(ui, cx)),
            Tab::World => scrolled_ui(ui, |ui| panels::world_ui(ui, cx)),
            Tab::Objects => self.objects.ui(ui, cx),
            Tab::Selection => scrolled_ui(ui, |ui| panels::selection_ui(ui, cx)),
            Tab::Plots => self.plots.ui(ui, cx),
            Tab::Fish => self.fish.ui(ui, cx),
            Tab::Evolution => self.evolution.ui(ui, cx),
            Tab::Sweep => self.sweep.ui(ui, cx),
            Tab::Compare => self.compare.ui(ui, cx),
        }
    }
}
