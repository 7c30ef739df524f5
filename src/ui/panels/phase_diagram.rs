//! The results of a sweep: a map for two keys, curves for one key or a ramp.

use egui::{Color32, RichText, Stroke, Ui};
use egui_plot::{GridMark, Line, PlotPoint, PlotPoints, PlotUi, Points, Polygon, Text};

use crate::editor::{Quantity, Spread};
use crate::render::{color32, ramp};
use crate::scene::PALETTE;
use crate::sim::GroupState;
use crate::study::{Direction, Plan};
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{color_bar_ui, fixed_plot, hint_ui, named, shorten, swatch_ui};

const QUANTITIES: [(Quantity, &str); 4] = [
    (Quantity::Polarization, "Polarization"),
    (Quantity::Rotation, "Rotation"),
    (Quantity::Survival, "Survival"),
    (Quantity::State, "State"),
];

#[derive(Default)]
pub struct PhaseDiagram {
    /// An index into `QUANTITIES`.
    quantity: usize,
    kind: usize,
    shows_spread: bool,
    /// The replicate that a click opens.
    replicate: usize,
}

fn state_color(state: GroupState) -> Color32 {
    [PALETTE[0], PALETTE[1], PALETTE[2], PALETTE[3]].get(state as usize).map_or(Color32::GRAY, |&color| color32(color))
}

fn branch_color(direction: Option<Direction>) -> Color32 {
    color32(if direction == Some(Direction::Down) { PALETTE[1] } else { PALETTE[0] })
}

impl PhaseDiagram {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(plan) = cx.editor.sweep.plan().filter(|plan| !plan.scene.fish_types.is_empty()) else {
            return hint_ui(
                ui,
                "Pick one or two parameters and click Run sweep. The diagram fills in as runs finish; click a result to watch that run.",
            );
        };
        (self.kind, self.replicate) =
            (self.kind.min(plan.scene.fish_types.len() - 1), self.replicate.min(plan.replicates - 1));
        let exports_picture = ui.horizontal_wrapped(|ui| self.choices_ui(ui, cx, plan)).inner;
        let (picture, (quantity, name)) = (ui.available_rect_before_wrap(), QUANTITIES[self.quantity]);
        if exports_picture {
            cx.act(Action::ExportPicture("-sweep.png", picture.expand(3.0)));
        }
        let (spreads, is_map) = (cx.editor.sweep.spreads(self.kind, quantity), plan.axes.len() == 2);
        ui.horizontal_wrapped(|ui| self.legend_ui(ui, plan, is_map));
        let y_label = if is_map {
            &plan.axes[1].key
        } else if quantity == Quantity::State {
            "share of replicates in the state"
        } else {
            name
        };
        let ends = |axis: usize| {
            [
                plan.values[axis][0] - plan.axes[axis].step / 2.0,
                plan.values[axis][plan.values[axis].len() - 1] + plan.axes[axis].step / 2.0,
            ]
        };
        let (x, y) = (ends(0), if is_map { ends(1) } else { [-0.05, 1.05] });
        let mut plot = fixed_plot("sweep", &plan.axes[0].key, y_label).show_x(false).show_y(false).show_grid(!is_map);
        if is_map {
            plot = plot.x_grid_spacer(|_| ticks(plan, 0)).x_axis_formatter(|tick, _| tick.value.to_string());
            plot = plot.y_grid_spacer(|_| ticks(plan, 1)).y_axis_formatter(|tick, _| tick.value.to_string());
        }
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max([x[0], y[0]], [x[1], y[1]]));
            if is_map { self.draw_map(plot, plan, &spreads) } else { self.draw_curves(plot, plan, &spreads) }
        });
        let response = named(shown.response, "Sweep results");
        let Some(pointer) = response.hover_pos().or(response.interact_pointer_pos()) else { return };
        let (at, cell_size) =
            (shown.transform.value_from_position(pointer), [0, plan.axes.len() - 1].map(|axis| plan.axes[axis].step));
        let distance = |spread: &&Spread| {
            let [x, y] = position(plan, spread);
            ((at.x - x).abs() / cell_size[0]).max((at.y - y).abs() / if is_map { cell_size[1] } else { 2.4 })
                + (at.y - y).abs() * f64::from(u8::from(!is_map)) * 1e-3
        };
        if let Some(spread) =
            spreads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|spread| distance(spread) <= 0.51)
            && response
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .on_hover_text_at_pointer(self.describe(plan, spread))
                .clicked()
        {
            cx.act(Action::OpenSweepRun { cell: spread.cell, direction: spread.direction, replicate: self.replicate });
        }
    }

    /// True if a picture is asked for.
    fn choices_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, plan: &Plan) -> bool {
        let menu = egui::ComboBox::from_id_salt("quantity").width(90.0).show_index(
            ui,
            &mut self.quantity,
            QUANTITIES.len(),
            |index| QUANTITIES[index].1,
        );
        named(menu, "Quantity").on_hover_text("What the diagram shows.");
        let types = &plan.scene.fish_types;
        if types.len() > 1 {
            egui::ComboBox::from_id_salt("type")
                .width(70.0)
                .show_index(ui, &mut self.kind, types.len(), |index| shorten(&types[index].name, 12))
                .on_hover_text("Whose results are shown.");
        }
        if plan.axes.len() == 2 && QUANTITIES[self.quantity].0 != Quantity::State {
            ui.checkbox(&mut self.shows_spread, "Spread")
                .on_hover_text("Colors by the standard deviation over the replicates.");
        }
        let field = egui::DragValue::new(&mut self.replicate)
            .range(0..=plan.replicates - 1)
            .speed(0.05)
            .prefix("Open replicate ");
        ui.add(field).on_hover_text("Which of a result's runs a click opens.");
        if ui.button("CSV…").on_hover_text("Saves the results as the command line would.").clicked() {
            cx.editor.sweep.csv().into_iter().for_each(|csv| cx.act(Action::Export("-sweep.csv", csv)));
        }
        ui.button("PNG…").on_hover_text("Saves a picture of the diagram.").clicked()
    }

    fn legend_ui(&self, ui: &mut Ui, plan: &Plan, is_map: bool) {
        let (quantity, name) = QUANTITIES[self.quantity];
        let entry_ui = |ui: &mut Ui, color: Color32, text: &str| {
            swatch_ui(ui, color);
            ui.small(text);
        };
        if quantity == Quantity::State {
            GroupState::ALL.into_iter().for_each(|state| entry_ui(ui, state_color(state), &state.to_string()));
        } else if is_map {
            color_bar_ui(ui, 130.0, ramp, if self.shows_spread { &["0", "0.25", "0.5"] } else { &["0", "0.5", "1"] });
            ui.small(format!(
                "{name}: {} of {} runs",
                if self.shows_spread { "standard deviation" } else { "mean" },
                plan.replicates
            ));
        } else {
            ui.small(format!("Mean ± standard deviation of {} runs", plan.replicates));
        }
        if plan.is_ramp {
            ui.small(RichText::new("— going up").color(branch_color(Some(Direction::Up))));
            ui.small(RichText::new("— coming down").color(branch_color(Some(Direction::Down))));
        }
    }

    fn draw_map(&self, plot: &mut PlotUi<'_>, plan: &Plan, spreads: &[Spread]) {
        let (quantity, half) = (QUANTITIES[self.quantity].0, [plan.axes[0].step / 2.0, plan.axes[1].step / 2.0]);
        let cell_size =
            plot.response().rect.size() / egui::vec2(plan.values[0].len() as f32, plan.values[1].len() as f32);
        for spread in spreads {
            let [x, y] = position(plan, spread);
            let (color, text) = match quantity {
                Quantity::State => (
                    state_color(spread.state),
                    format!("{:.0}/{}", spread.mean * spread.replicates as f64, spread.replicates),
                ),
                _ if self.shows_spread => (ramp(spread.deviation as f32 * 2.0), format!("±{:.2}", spread.deviation)),
                _ if cell_size.y > 28.0 => {
                    (ramp(spread.mean as f32), format!("{:.2}\n±{:.2}", spread.mean, spread.deviation))
                }
                _ => (ramp(spread.mean as f32), format!("{:.2}", spread.mean)),
            };
            let corners =
                [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|[i, j]| [x + i * half[0], y + j * half[1]]);
            plot.polygon(
                Polygon::new("", corners.to_vec())
                    .fill_color(color)
                    .stroke(Stroke::new(0.5_f32, Color32::from_black_alpha(60)))
                    .allow_hover(false),
            );
            if cell_size.x > 30.0 && cell_size.y > 13.0 {
                let ink = if color.intensity() > 0.5 { Color32::BLACK } else { Color32::WHITE };
                plot.text(
                    Text::new("", PlotPoint::new(x, y), RichText::new(text).size(10.0).color(ink)).allow_hover(false),
                );
            }
        }
    }

    fn draw_curves(&self, plot: &mut PlotUi<'_>, plan: &Plan, spreads: &[Spread]) {
        let shows_state = QUANTITIES[self.quantity].0 == Quantity::State;
        for direction in [None, Some(Direction::Up), Some(Direction::Down)] {
            let (branch, color) =
                (|| spreads.iter().filter(|spread| spread.direction == direction), branch_color(direction));
            plot.line(
                Line::new("", branch().map(|spread| position(plan, spread)).collect::<PlotPoints<'_>>())
                    .color(color)
                    .width(2.0_f32)
                    .allow_hover(false),
            );
            for spread in branch() {
                let [x, y] = position(plan, spread);
                if !shows_state {
                    plot.line(
                        Line::new("", vec![[x, y - spread.deviation], [x, y + spread.deviation]])
                            .color(color.gamma_multiply(0.7))
                            .allow_hover(false),
                    );
                }
                let (fill, radius) = if shows_state { (state_color(spread.state), 6.0) } else { (color, 3.5) };
                // Where both branches meet, the one drawn later must not hide the other.
                let radius: f32 = if direction == Some(Direction::Down) { radius * 0.65 } else { radius };
                plot.points(Points::new("", vec![[x, y]]).color(fill).radius(radius).allow_hover(false));
            }
        }
    }

    fn describe(&self, plan: &Plan, spread: &Spread) -> String {
        let values: String = plan
            .axes
            .iter()
            .zip(plan.values_at(spread.cell))
            .map(|(axis, value)| format!("{} = {value}\n", axis.key))
            .collect();
        let result = match QUANTITIES[self.quantity] {
            (Quantity::State, _) => format!("{} in {:.0}%", spread.state, spread.mean * 100.0),
            (_, name) => format!("{name} {:.2} ± {:.2}", spread.mean, spread.deviation),
        };
        format!(
            "{values}{result} of {} runs\nClick to watch the run with seed {}.",
            spread.replicates,
            plan.seed(self.replicate)
        )
    }
}

/// A tick at each swept value. Where they crowd, the plot keeps every second one, then every fourth.
fn ticks(plan: &Plan, axis: usize) -> Vec<GridMark> {
    let rank = |index: u32| f64::from(1_u32 << index.trailing_zeros().min(16));
    let tick = |(index, &value): (u32, &f64)| GridMark { value, step_size: plan.axes[axis].step * rank(index) };
    (0..).zip(&plan.values[axis]).map(tick).collect()
}

/// Where a result is drawn: at its two values, or at its one value and its mean.
fn position(plan: &Plan, spread: &Spread) -> [f64; 2] {
    let values = plan.values_at(spread.cell);
    [values[0], values.get(1).copied().unwrap_or(spread.mean)]
}
