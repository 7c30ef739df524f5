//! Shows the tabs: docked on a wide screen, and one at a time under the view on a narrow one.

use egui::{ScrollArea, Ui};
use egui_dock::{DockArea, DockState, Node, TabViewer};

use super::actions::{Action, Cx};
use super::layout::{Layout, SHARE_ABOVE_PLOTS, Tab};
use super::panels::{self, EvolutionPanel, FishTypesPanel, PlotsPanel, SweepPanel};
use super::views::{Canvas, Viewport};

/// Below this width, in points, the panels fold away.
pub const NARROW: f32 = 820.0;
/// The studies need more height than a plot does, and borrow it from the view above them.
const SHARE_ABOVE_STUDY: f32 = 0.48;

/// What the tabs remember between frames.
#[derive(Default)]
pub struct Tabs {
    pub canvas: Canvas,
    pub viewport: Viewport,
    fish_types: FishTypesPanel,
    plots: PlotsPanel,
    evolution: EvolutionPanel,
    sweep: SweepPanel,
    /// The tabs that the last frame showed.
    pub visible: Vec<Tab>,
}

impl Tabs {
    /// Where the canvas or the viewport is on screen.
    pub fn view_rect(&self) -> Option<egui::Rect> {
        let views = [(Tab::Viewport, self.viewport.lens), (Tab::Canvas, self.canvas.lens)];
        views.into_iter().find(|(tab, _)| self.visible.contains(tab))?.1.map(|lens| lens.rect)
    }

    /// Drops what only made sense for the scene that was open.
    pub fn forget_scene(&mut self) {
        (self.canvas, self.viewport, self.fish_types) = Default::default();
    }
}

pub struct Dock {
    state: DockState<Tab>,
    pub tabs: Tabs,
    /// On a narrow screen: the view, and the panel that is unfolded.
    view: Tab,
    sheet: Option<Tab>,
    /// What the view gets back when a study gives way to the plots.
    share_above_plots: f32,
}

struct Viewer<'a, 'b> {
    tabs: &'a mut Tabs,
    cx: &'a mut Cx<'b>,
    closing: Option<Tab>,
}

impl TabViewer for Viewer<'_, '_> {
    type Tab = Tab;

    fn title(&mut self, tab: &mut Tab) -> egui::WidgetText {
        tab.title().into()
    }

    fn ui(&mut self, ui: &mut Ui, tab: &mut Tab) {
        let Self { tabs, cx, .. } = self;
        tabs.visible.push(*tab);
        if !ui.available_rect_before_wrap().shrink(8.0).is_positive() {
            return;
        }
        match tab {
            Tab::Canvas => tabs.canvas.ui(ui, cx),
            Tab::Viewport => tabs.viewport.ui(ui, cx),
            Tab::FishTypes => scrolled(ui, |ui| tabs.fish_types.ui(ui, cx)),
            Tab::World => scrolled(ui, |ui| panels::world_ui(ui, cx)),
            Tab::Objects => panels::objects_ui(ui, cx),
            Tab::Selection => scrolled(ui, |ui| panels::selection_ui(ui, cx)),
            Tab::Plots => tabs.plots.ui(ui, cx),
            Tab::Evolution => tabs.evolution.ui(ui, cx),
            Tab::Sweep => tabs.sweep.ui(ui, cx),
        }
    }

    fn on_tab_button(&mut self, tab: &mut Tab, response: &egui::Response) {
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("{} tab", tab.title())));
        if response.clicked() {
            self.cx.act(Action::ShowTab(*tab));
        }
    }

    // A close button on every tab would crowd the narrow panels.
    fn context_menu(&mut self, ui: &mut Ui, tab: &mut Tab, _path: egui_dock::NodePath) {
        if ui.button("Close tab").on_hover_text("View > Panels brings it back.").clicked() {
            self.closing = Some(*tab);
        }
    }

    fn scroll_bars(&self, _tab: &Tab) -> [bool; 2] {
        [false; 2]
    }

    fn tab_style_override(&self, tab: &Tab, style: &egui_dock::TabStyle) -> Option<egui_dock::TabStyle> {
        let mut style = style.clone();
        style.tab_body.inner_margin = egui::Margin::same(if tab.is_view() { 0 } else { 8 });
        Some(style)
    }
}

fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, contents);
}

impl Dock {
    pub fn new(layout: &Layout) -> Self {
        Self {
            state: layout.dock(),
            tabs: Tabs::default(),
            view: Tab::Viewport,
            sheet: None,
            share_above_plots: SHARE_ABOVE_PLOTS,
        }
    }

    pub fn layout(&self, ctx: &egui::Context) -> Layout {
        Layout::of(&self.state, ctx)
    }

    pub fn set_layout(&mut self, layout: &Layout) {
        self.state = layout.dock();
    }

    /// Brings `tab` to the front, and reopens it if it was closed.
    pub fn show(&mut self, tab: Tab) {
        self.view = if tab.is_view() { tab } else { self.view };
        let Some(path) = self.state.find_tab(&tab) else {
            let neighbor = Tab::ALL
                .into_iter()
                .filter(|other| other.is_view() == tab.is_view())
                .filter_map(|other| Some((other, self.state.find_tab(&other)?)));
            match neighbor.min_by_key(|(other, _)| (*other as usize).abs_diff(tab as usize)) {
                Some((_, path)) => self.state[path.surface][path.node].append_tab(tab),
                None => self.state.push_to_first_leaf(tab),
            }
            return;
        };
        self.state.set_active_tab(path).ok();
        if let Some(parent) = path.node.parent().filter(|_| path.node.is_right())
            && let Node::Vertical(split) = &mut self.state[path.surface][parent]
        {
            match tab {
                Tab::Evolution | Tab::Sweep if split.fraction > SHARE_ABOVE_STUDY => {
                    self.share_above_plots = std::mem::replace(&mut split.fraction, SHARE_ABOVE_STUDY);
                }
                // Any other share was chosen by the user.
                Tab::Plots if split.fraction == SHARE_ABOVE_STUDY => split.fraction = self.share_above_plots,
                _ => {}
            }
        }
    }

    /// Unfolds `tab` on a narrow screen.
    pub fn unfold(&mut self, tab: Tab) {
        self.sheet = Some(tab).filter(|tab| !tab.is_view()).or(self.sheet);
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.tabs.visible.clear();
        let mut viewer = Viewer { tabs: &mut self.tabs, cx, closing: None };
        if ui.available_width() >= NARROW {
            let style = super::theme::dock_style(ui.style());
            let area = DockArea::new(&mut self.state).style(style).show_close_buttons(false);
            area.show_leaf_collapse_buttons(false).show_leaf_close_all_buttons(false).show_inside(ui, &mut viewer);
            if let Some(path) = viewer.closing.and_then(|tab| self.state.find_tab(&tab)) {
                self.state.remove_tab(path);
            }
            return;
        }
        egui::Panel::bottom("tab picker").show_inside(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for tab in Tab::ALL {
                    if ui.selectable_label(tab == self.view || Some(tab) == self.sheet, tab.title()).clicked() {
                        match tab.is_view() {
                            true => self.view = tab,
                            false => self.sheet = Some(tab).filter(|&tab| self.sheet != Some(tab)),
                        }
                    }
                }
            });
        });
        if let Some(mut tab) = self.sheet {
            egui::Panel::bottom("sheet")
                .exact_size(ui.available_height() * 0.58)
                .show_inside(ui, |ui| ui.push_id(tab, |ui| viewer.ui(ui, &mut tab)));
        }
        viewer.ui(ui, &mut self.view);
    }
}
