//! Shows the tabs: docked on a wide screen, and one at a time with the view on a small one.

use egui::layers::PaintList;
use egui::{LayerId, Margin, Order, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use egui_dock::{DockArea, DockState, Node, TabPath, TabStyle, TabViewer};

use super::layout::{HeldColumns, dock_state_of, fold_buttons_ui, layout_of, reopen, window_id};
use super::tabs::Tabs;
use super::theme::dock_style;
use crate::ui::actions::{Action, Cx, spotlight};
use crate::ui::settings::{FloatingWindow, Layout, SHARE_ABOVE_PLOTS};
use crate::ui::tab::Tab;

/// Below this width, in points, the bars leave things out.
pub const NARROW: f32 = 820.0;
/// With less room than this, as with large text on a small screen, the panels would cut off their contents, and fold away.
const LEAST_DOCKED_SIZE: Vec2 = vec2(980.0, 500.0);
/// The studies need more height than a plot does, and borrow it from the view above them.
const SHARE_ABOVE_STUDY: f32 = 0.48;
/// The Compare tab has two rows of plots.
const SHARE_ABOVE_COMPARISON: f32 = 0.3;
/// The Fish tab borrows a little less, and only if it would have fewer points of height than this.
const SHARE_ABOVE_FISH: f32 = 0.56;
const HEIGHT_FOR_FISH: f32 = 270.0;
/// An unfolded panel's share of a narrow screen's height.
const SHARE_OF_SHEET: f32 = 0.58;
/// Of a panel that unfolds beside the view.
const SIDE_SHEET_WIDTH: f32 = 270.0;
/// Around a panel. A view reaches the edges.
const PANEL_MARGIN: i8 = 8;

/// The tabs, and where they are.
pub struct Dock {
    /// Their places on a wide screen.
    state: DockState<Tab>,
    /// The floating windows as they were stored.
    loaded_windows: Vec<FloatingWindow>,
    pub tabs: Tabs,
    /// The view that a narrow screen shows, or that fills the window.
    view: Tab,
    /// The panel that is unfolded under or beside it.
    sheet: Option<Tab>,
    /// Whether the last frame showed the plots' title in front of a folded pane.
    has_folded_plots: bool,
    /// What the view gets back when a study gives way to the plots.
    share_above_plots: f32,
}

impl Dock {
    pub fn new(layout: &Layout) -> Self {
        Self {
            state: dock_state_of(layout),
            loaded_windows: layout.windows.clone(),
            tabs: Tabs::default(),
            view: Tab::Viewport,
            sheet: None,
            has_folded_plots: false,
            share_above_plots: SHARE_ABOVE_PLOTS,
        }
    }

    pub fn layout(&self, ctx: &egui::Context) -> Layout {
        layout_of(&self.state, &self.loaded_windows, ctx)
    }

    pub fn set_layout(&mut self, layout: &Layout) {
        self.state = dock_state_of(layout);
        self.loaded_windows = layout.windows.clone();
    }

    /// Brings `tab` to the front, and reopens or unfolds it if need be.
    pub fn show(&mut self, tab: Tab) {
        if tab.is_view() {
            self.view = tab;
            self.tabs.visible.retain(|other| !other.is_view() || *other == tab);
        }
        if self.state.find_tab(&tab).is_none() {
            reopen(&mut self.state, tab);
        }
        if let Some(path) = self.state.find_tab(&tab) {
            self.state.set_active_tab(path).ok();
            self.state[path.surface][path.node].set_collapsed(false);
            self.fit_height(tab, path);
        }
    }

    /// Like [`Self::show`], for what the user has not asked for: it never covers a view, or shrinks one by unfolding.
    pub fn offer(&mut self, tab: Tab) {
        if let Some(path) = self.state.find_tab(&tab)
            && self.state[path.surface][path.node].is_collapsed()
        {
            self.state.set_active_tab(path).ok();
            return;
        }
        let pane_of = |tab: &Tab| self.state.find_tab(tab).map(|path| (path.surface, path.node));
        let mut views = self.tabs.visible.iter().filter(|tab| tab.is_view());
        if !views.any(|view| pane_of(view) == pane_of(&tab)) {
            self.show(tab);
        }
    }

    /// Takes the tooltips, and the floating windows that `tab` is not in, out of the frame that has just been drawn.
    pub fn uncover(&self, ctx: &egui::Context, tab: Tab) {
        let own_surface = self.state.find_tab(&tab).map(|path| path.surface);
        let surfaces = self.state.iter_surfaces_indexed().map(|(index, _)| index);
        let others = surfaces.filter(|&index| Some(index) != own_surface);
        let mut layers: Vec<LayerId> = others.map(|index| LayerId::new(Order::Middle, window_id(index))).collect();
        ctx.memory(|memory| layers.extend(memory.layer_ids().filter(|layer| layer.order == Order::Tooltip)));
        for layer in layers {
            ctx.graphics_mut(|graphics| *graphics.entry(layer) = PaintList::default());
        }
    }

    /// Lets a study borrow height from the pane above it, and the plots give that back.
    fn fit_height(&mut self, tab: Tab, path: TabPath) {
        let Some(parent) = path.node.parent() else { return };
        let Node::Vertical(split) = &mut self.state[path.surface][parent] else { return };
        let is_lower_pane = path.node.is_right();
        if !is_lower_pane {
            return;
        }
        // Any other share was chosen by the user.
        let is_borrowed = [SHARE_ABOVE_STUDY, SHARE_ABOVE_COMPARISON, SHARE_ABOVE_FISH].contains(&split.fraction);
        let own_share = if is_borrowed { self.share_above_plots } else { split.fraction };
        let has_room_for_fish = split.rect.height() * (1.0 - own_share) >= HEIGHT_FOR_FISH;
        split.fraction = match tab {
            Tab::Evolution | Tab::Sweep => own_share.min(SHARE_ABOVE_STUDY),
            Tab::Compare => own_share.min(SHARE_ABOVE_COMPARISON),
            Tab::Fish if !has_room_for_fish => own_share.min(SHARE_ABOVE_FISH),
            Tab::Fish | Tab::Plots => own_share,
            _ => return,
        };
        self.share_above_plots = own_share;
    }

    /// Whether the plots are on screen or one click away, so that their lines should miss no step.
    pub fn has_plots_at_hand(&self) -> bool {
        self.has_folded_plots || self.tabs.visible.contains(&Tab::Plots)
    }

    /// Unfolds `tab` on a narrow screen.
    pub fn unfold(&mut self, tab: Tab) {
        if !tab.is_view() {
            self.sheet = Some(tab);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.tabs.visible.clear();
        self.has_folded_plots = false;
        if ui.available_width() >= LEAST_DOCKED_SIZE.x && ui.available_height() >= LEAST_DOCKED_SIZE.y {
            self.wide_ui(ui, cx);
        } else {
            self.narrow_ui(ui, cx);
        }
    }

    /// Shows nothing but the view that was last on screen.
    pub fn view_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.view = self.tabs.view_rect().map_or(self.view, |(tab, _)| tab);
        self.tabs.visible.clear();
        self.has_folded_plots = false;
        self.tabs.ui(ui, cx, self.view);
    }

    fn wide_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut viewer = Viewer { tabs: &mut self.tabs, cx, closing: None };
        let columns = HeldColumns::hold(self.state.main_surface_mut(), ui.available_width());
        DockArea::new(&mut self.state)
            .style(dock_style(ui.style()))
            .show_close_buttons(false)
            .show_leaf_collapse_buttons(false)
            .show_leaf_close_all_buttons(false)
            .show_inside(ui, &mut viewer);
        columns.release(self.state.main_surface_mut());
        if let Some(tab) = fold_buttons_ui(ui, self.state.main_surface_mut()) {
            viewer.cx.act(Action::ShowTab(tab));
        }
        self.has_folded_plots = self
            .state
            .iter_leaves()
            .any(|(_, leaf)| leaf.collapsed && leaf.tabs.get(leaf.active.0) == Some(&Tab::Plots));
        if let Some(tab) = viewer.closing
            && let Some(path) = self.state.find_tab(&tab)
        {
            self.state.remove_tab(path);
        }
    }

    fn narrow_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        egui::Panel::bottom("tab picker").show_inside(ui, |ui| ui.horizontal_wrapped(|ui| self.picker_ui(ui)));
        if let Some(tab) = self.sheet {
            let sheet = sheet_for(tab, ui.available_size());
            sheet.show_inside(ui, |ui| ui.push_id(tab, |ui| self.tabs.ui(ui, cx, tab)));
        }
        self.tabs.ui(ui, cx, self.view);
    }

    fn picker_ui(&mut self, ui: &mut Ui) {
        for tab in Tab::ALL {
            let is_shown = tab == self.view || Some(tab) == self.sheet;
            let button = ui.selectable_label(is_shown, tab.title());
            spotlight::report(&button, &name_of(tab));
            if !button.clicked() {
                continue;
            }
            if tab.is_view() {
                self.view = tab;
            } else if is_shown {
                self.sheet = None;
            } else {
                self.sheet = Some(tab);
            }
        }
    }
}

/// Where `tab` unfolds in `room`. On a low screen, controls under the view would leave only a strip of it.
fn sheet_for(tab: Tab, room: Vec2) -> egui::Panel {
    let is_low = room.x > room.y && room.x >= 2.0 * SIDE_SHEET_WIDTH;
    if is_low && !tab.has_plots() {
        egui::Panel::left("side sheet").resizable(false).exact_size(SIDE_SHEET_WIDTH)
    } else {
        egui::Panel::bottom("sheet").exact_size(room.y * SHARE_OF_SHEET)
    }
}

fn name_of(tab: Tab) -> String {
    format!("{} tab", tab.title())
}

/// Shows the tabs for egui_dock.
struct Viewer<'a, 'b> {
    tabs: &'a mut Tabs,
    cx: &'a mut Cx<'b>,
    /// The tab that the user has just asked to close.
    closing: Option<Tab>,
}

impl TabViewer for Viewer<'_, '_> {
    type Tab = Tab;

    fn title(&mut self, tab: &mut Tab) -> egui::WidgetText {
        tab.title().into()
    }

    fn ui(&mut self, ui: &mut Ui, tab: &mut Tab) {
        self.tabs.ui(ui, self.cx, *tab);
    }

    fn on_tab_button(&mut self, tab: &mut Tab, response: &egui::Response) {
        let name = name_of(*tab);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        spotlight::report(response, &name);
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

    fn tab_style_override(&self, tab: &Tab, style: &TabStyle) -> Option<TabStyle> {
        let mut style = style.clone();
        style.tab_body.inner_margin = if tab.is_view() { Margin::ZERO } else { Margin::same(PANEL_MARGIN) };
        Some(style)
    }
}
