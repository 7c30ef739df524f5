//! The results of a sweep: the choice of what to show, the legend, the plot and what pointing at it does.

use std::ops::RangeInclusive;

use egui::{Button, ComboBox, CursorIcon, RichText, Ui};
use egui_plot::{Plot, PlotBounds, PlotPoint, PlotResponse, PlotUi};

use super::curves::draw_curves;
use super::map::{Coloring, draw_map, ticks};
use super::marks::{branch_color, is_map, position, state_color};
use crate::analysis::GroupState;
use crate::editor::{Quantity, Spread};
use crate::render::ramp;
use crate::study::{Direction, Plan};
use crate::ui::actions::{Action, Cx, SweepSetting};
use crate::ui::tab::Tab;
use crate::ui::widgets::{NumberField, Numbers, color_bar_ui, fixed_plot, hint_ui, named, shorten, swatch_ui};

const QUANTITIES: [Quantity; 4] = [Quantity::Polarization, Quantity::Rotation, Quantity::Survival, Quantity::State];
const QUANTITY_MENU_WIDTH: f32 = 90.0;
const TYPE_MENU_WIDTH: f32 = 70.0;
const MOST_TYPE_CHARS: usize = 12;
const REPLICATE_DRAG_SPEED: f64 = 0.05;
const REPLICATE_WIDTH: f32 = 116.0;
const COLOR_BAR_WIDTH: f32 = 130.0;
/// The points that an exported picture takes in around the diagram.
const PICTURE_MARGIN: f32 = 3.0;
/// Curves lie between 0 and 1, with some room for their dots.
const CURVE_RANGE: RangeInclusive<f64> = -0.05..=1.05;

/// How far from a result's middle, in cells, the pointer still means it: to the edge, and a hair for rounding.
const POINTER_REACH: f64 = 0.51;
/// On curves a cell is so tall that it reaches over the whole plot from anywhere.
const CURVE_CELL_HEIGHT: f64 = 2.4;
/// The two results at one value of a ramp share a cell; this little weight on height picks the nearer.
const HEIGHT_TIE_BREAK: f64 = 1e-3;

#[derive(Default)]
pub struct Diagram {
    /// Into `QUANTITIES`.
    quantity_index: usize,
    /// Into the fish types of the plan's scene.
    type_index: usize,
    shows_spread: bool,
    /// The replicate that a click opens.
    pub replicate: usize,
}

impl Diagram {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(plan) = cx.editor.sweep.plan().filter(|plan| !plan.scene.fish_types.is_empty()) else {
            let hint = "Pick one or two parameters and click Run sweep. \
                The diagram fills in as runs finish; click a result to watch that run.";
            hint_ui(ui, hint);
            return;
        };
        self.type_index = self.type_index.min(plan.scene.fish_types.len() - 1);
        self.replicate = self.replicate.min(plan.replicates - 1);
        let toolbar = ui.horizontal_wrapped(|ui| {
            self.choices_ui(ui, plan);
            self.replicate_ui(ui, cx, plan);
            previous_button_ui(ui, cx);
            csv_button_ui(ui, cx);
            ui.button("PNG…").on_hover_text("Saves a picture of the diagram.")
        });
        if toolbar.inner.clicked() {
            let below_toolbar = ui.available_rect_before_wrap();
            cx.act(Action::ExportPicture("-sweep.png", Tab::Sweep, below_toolbar.expand(PICTURE_MARGIN)));
        }
        ui.horizontal_wrapped(|ui| self.legend_ui(ui, plan));
        let spreads = cx.editor.sweep.spreads(self.type_index, self.quantity());
        let plot = self.empty_plot(plan).show(ui, |plot| self.draw(plot, plan, &spreads));
        self.pointer_ui(cx, plan, &spreads, plot);
    }

    fn quantity(&self) -> Quantity {
        QUANTITIES[self.quantity_index]
    }

    fn shows_state(&self) -> bool {
        self.quantity() == Quantity::State
    }

    fn choices_ui(&mut self, ui: &mut Ui, plan: &Plan) {
        let menu = ComboBox::from_id_salt("quantity").width(QUANTITY_MENU_WIDTH);
        let menu = menu.show_index(ui, &mut self.quantity_index, QUANTITIES.len(), |index| name_of(QUANTITIES[index]));
        named(menu, "Quantity").on_hover_text("What the diagram shows.");

        let fish_types = &plan.scene.fish_types;
        if fish_types.len() > 1 {
            let type_name = |index: usize| shorten(&fish_types[index].name, MOST_TYPE_CHARS);
            ComboBox::from_id_salt("type")
                .width(TYPE_MENU_WIDTH)
                .show_index(ui, &mut self.type_index, fish_types.len(), type_name)
                .on_hover_text("Whose results are shown.");
        }
        if is_map(plan) && !self.shows_state() {
            ui.checkbox(&mut self.shows_spread, "Spread")
                .on_hover_text("Colors by the standard deviation over the replicates.");
        }
    }

    fn replicate_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, plan: &Plan) {
        let replicates = Numbers::whole(0.0..=(plan.replicates - 1) as f64, "");
        let field = NumberField {
            help: "Which of a result's runs a click opens.",
            prefix: "Open replicate ",
            speed: REPLICATE_DRAG_SPEED,
            width: REPLICATE_WIDTH,
            ..NumberField::new("Open replicate", self.replicate as f64, replicates)
        };
        field.ui(ui, cx, |replicate| Action::SetSweep(SweepSetting::ReplicateToOpen(replicate as usize)));
    }

    fn legend_ui(&self, ui: &mut Ui, plan: &Plan) {
        if self.shows_state() {
            for state in GroupState::ALL {
                swatch_ui(ui, state_color(state));
                ui.small(state.to_string());
            }
        } else if is_map(plan) {
            let ticks = if self.shows_spread { ["0", "0.25", "0.5"] } else { ["0", "0.5", "1"] };
            let statistic = if self.shows_spread { "standard deviation" } else { "mean" };
            color_bar_ui(ui, COLOR_BAR_WIDTH, ramp, &ticks);
            ui.small(format!("{}: {statistic} of {} runs", name_of(self.quantity()), plan.replicates));
        } else {
            ui.small(format!("Mean ± standard deviation of {} runs", plan.replicates));
        }
        if plan.is_ramp {
            ui.small(RichText::new("— going up").color(branch_color(Some(Direction::Up))));
            ui.small(RichText::new("— coming down").color(branch_color(Some(Direction::Down))));
        }
    }

    fn empty_plot<'a>(&self, plan: &'a Plan) -> Plot<'a> {
        let y_label = if is_map(plan) {
            &plan.axes[1].key
        } else if self.shows_state() {
            "share of replicates in the state"
        } else {
            name_of(self.quantity())
        };
        let plot = fixed_plot("sweep", &plan.axes[0].key, y_label).show_x(false).show_y(false);
        if !is_map(plan) {
            return plot;
        }
        plot.show_grid(false)
            .x_grid_spacer(|_| ticks(plan, 0))
            .y_grid_spacer(|_| ticks(plan, 1))
            .x_axis_formatter(|tick, _| tick.value.to_string())
            .y_axis_formatter(|tick, _| tick.value.to_string())
    }

    fn draw(&self, plot: &mut PlotUi<'_>, plan: &Plan, spreads: &[Spread]) {
        let x = extent(plan, 0);
        let y = if is_map(plan) { extent(plan, 1) } else { CURVE_RANGE };
        plot.set_plot_bounds(PlotBounds::from_min_max([*x.start(), *y.start()], [*x.end(), *y.end()]));
        if is_map(plan) {
            draw_map(plot, plan, spreads, self.coloring());
        } else {
            draw_curves(plot, plan, spreads, self.shows_state());
        }
    }

    fn coloring(&self) -> Coloring {
        if self.shows_state() {
            Coloring::State
        } else if self.shows_spread {
            Coloring::Deviation
        } else {
            Coloring::Mean
        }
    }

    /// Describes the result under the pointer, and opens its run at a click.
    fn pointer_ui(&self, cx: &mut Cx<'_>, plan: &Plan, spreads: &[Spread], plot: PlotResponse<()>) {
        let response = named(plot.response, "Sweep results");
        let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
        let Some(spread) = result_at(plan, spreads, plot.transform.value_from_position(pointer)) else { return };
        let description = self.describe(plan, spread);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(description).clicked() {
            cx.act(Action::OpenSweepRun { cell: spread.cell, direction: spread.direction, replicate: self.replicate });
        }
    }

    fn describe(&self, plan: &Plan, spread: &Spread) -> String {
        let mut lines = Vec::new();
        for (axis, value) in plan.axes.iter().zip(plan.values_at(spread.cell)) {
            lines.push(format!("{} = {value}", axis.key));
        }
        let result = if self.shows_state() {
            format!("{} in {:.0}%", spread.state, spread.mean * 100.0)
        } else {
            format!("{} {:.2} ± {:.2}", name_of(self.quantity()), spread.mean, spread.deviation)
        };
        lines.push(format!("{result} of {} runs", spread.replicates));
        lines.push(format!("Click to watch the run with seed {}.", plan.seed(self.replicate)));
        lines.join("\n")
    }
}

fn name_of(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::Polarization => "Polarization",
        Quantity::Rotation => "Rotation",
        Quantity::Survival => "Survival",
        Quantity::State => "State",
    }
}

fn previous_button_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let sweep = &cx.editor.sweep;
    if !sweep.has_previous() {
        return;
    }
    let button = ui
        .add_enabled(sweep.progress().is_none(), Button::new("Previous"))
        .on_hover_text("Shows the sweep that this one replaced; another click comes back.")
        .on_disabled_hover_text("Stop this sweep, or let it finish, to see the one that it replaced.");
    if button.clicked() {
        cx.act(Action::ShowPreviousSweep);
    }
}

fn csv_button_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    if ui.button("CSV…").on_hover_text("Saves the results as the command line would.").clicked()
        && let Some(csv) = cx.editor.sweep.csv()
    {
        cx.act(Action::Export("-sweep.csv", csv));
    }
}

/// From the near edge of an axis's first cell to the far edge of its last.
fn extent(plan: &Plan, axis: usize) -> RangeInclusive<f64> {
    let values = &plan.values[axis];
    let half_cell = plan.axes[axis].step / 2.0;
    values[0] - half_cell..=values[values.len() - 1] + half_cell
}

fn result_at<'a>(plan: &Plan, spreads: &'a [Spread], pointer: PlotPoint) -> Option<&'a Spread> {
    let distance = |spread: &Spread| cells_between(plan, pointer, position(plan, spread));
    let nearest = spreads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    (distance(nearest) <= POINTER_REACH).then_some(nearest)
}

/// Along the axis on which they are farthest apart.
fn cells_between(plan: &Plan, from: PlotPoint, to: PlotPoint) -> f64 {
    let columns = (from.x - to.x).abs() / plan.axes[0].step;
    let rise = (from.y - to.y).abs();
    if is_map(plan) {
        columns.max(rise / plan.axes[1].step)
    } else {
        columns.max(rise / CURVE_CELL_HEIGHT) + rise * HEIGHT_TIE_BREAK
    }
}
