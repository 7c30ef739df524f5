//! The results of a sweep: what they are of, the choice of what to show, the diagram and what pointing at it does.

use std::sync::Arc;

use egui::{Button, ComboBox, CursorIcon, Pos2, RichText, Ui};

use crate::editor::{Findings, SampleRun};
use crate::scene::Scene;
use crate::study::{Diagram, Form, Plan, Quantity, Spot, View, results_csv, summary_csv};
use crate::ui::actions::{Action, Cx, SweepSetting};
use crate::ui::widgets::{
    Choice, Memo, NumberField, Numbers, Plot, Same, csv_button_ui, figure_button_ui, hint_ui, menu_ui, named, plot_ui,
    shorten,
};

const TYPE_MENU_WIDTH: f32 = 70.0;
const MOST_TYPE_CHARS: usize = 12;
const MOST_TITLE_CHARS: usize = 40;
const REPLICATE_DRAG_SPEED: f64 = 0.05;
const REPLICATE_WIDTH: f32 = 84.0;
/// A dot this many points to the side of the pointer is as far as one a point above it.
const WEIGHT_OF_HEIGHT: f32 = 0.05;
const HALF_CELL: f64 = 0.5;

const FORMS: [Choice<Form>; 3] = [
    Choice { value: Form::Map, label: "Map", help: "Colors each cell by its mean." },
    Choice { value: Form::Intervals, label: "Intervals", help: "Colors each cell by the width of its 95% interval." },
    Choice { value: Form::Curves, label: "Curves", help: "Draws a curve for each value of the second key." },
];

#[derive(Default)]
pub struct ResultsView {
    view: View,
    /// The one that a click on a mean plays.
    pub replicate: usize,
    /// By the plan, the number of its results and the view.
    diagram: Memo<(Same<Plan>, usize, View), Diagram>,
    /// Whether the document's scene gives the plan's results.
    is_current: Memo<(Same<Plan>, Same<Scene>), bool>,
}

impl ResultsView {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(findings) = cx.editor.sweep.shown() else {
            let hint = "Choose what to vary and click Run sweep. \
                The diagram fills in as runs finish; click a result to watch that run.";
            return hint_ui(ui, hint);
        };
        let plan = &findings.results.plan;
        self.view.type_index.take_if(|&mut index| index >= plan.subjects.len());
        self.replicate = self.replicate.min(plan.replicates - 1);
        let view = self.view;
        let problem = view.problem(plan);
        let key = (Same(plan.clone()), findings.results.finished(), view);
        let diagram = problem.is_none().then(|| self.diagram.get(key, || findings.results.diagram(&view)));

        ui.horizontal_wrapped(|ui| {
            self.choices_ui(ui, plan);
            self.replicate_ui(ui, cx, plan);
            ui.menu_button("Export", |ui| exports_ui(ui, cx, findings, diagram.as_deref(), view));
            previous_button_ui(ui, cx);
        });
        self.standing_ui(ui, cx, findings);
        if let Some(problem) = problem {
            hint_ui(ui, &format!("This cannot be drawn: {problem}."));
        }
        if let Some(diagram) = diagram
            && let Some(plot) = plot_ui(ui, &diagram.figure, "Sweep results")
        {
            let is_map = plan.varied_axes().len() > 1 && view.form != Form::Curves;
            if let Some(spot) = plot.pointer().and_then(|pointer| spot_under(pointer, &plot, &diagram, is_map)) {
                self.spot_ui(ui, cx, findings, &plot, spot);
            }
        }
    }

    fn choices_ui(&mut self, ui: &mut Ui, plan: &Plan) {
        let quantities = Quantity::ALL.map(|value| Choice { value, label: value.name(), help: value.help() });
        menu_ui(ui, "Quantity", &mut self.view.quantity, &quantities).on_hover_text("What the diagram shows.");
        if plan.subjects.len() > 1 {
            self.types_ui(ui, plan);
        }
        if plan.varied_axes().len() > 1 {
            menu_ui(ui, "Form", &mut self.view.form, &FORMS).on_hover_text("How the two keys are drawn.");
        }
    }

    fn types_ui(&mut self, ui: &mut Ui, plan: &Plan) {
        let fits_all = self.view.fits_all_types(plan);
        let name = |choice: Option<usize>| match choice {
            None if fits_all => "All types".to_owned(),
            _ => shorten(&plan.subjects[choice.unwrap_or(0)].name, MOST_TYPE_CHARS),
        };
        let menu = ComboBox::from_id_salt("type").width(TYPE_MENU_WIDTH).selected_text(name(self.view.type_index));
        let menu = menu.show_ui(ui, |ui| {
            for choice in fits_all.then_some(None).into_iter().chain((0..plan.subjects.len()).map(Some)) {
                ui.selectable_value(&mut self.view.type_index, choice, name(choice));
            }
        });
        named(menu.response, "Type shown").on_hover_text("Whose results are shown.");
    }

    fn replicate_ui(&self, ui: &mut Ui, cx: &mut Cx<'_>, plan: &Plan) {
        let replicates = Numbers::whole(0.0..=(plan.replicates - 1) as f64, "");
        let field = NumberField {
            help: "Which of its runs a click on a mean plays.",
            prefix: "Replicate ",
            speed: REPLICATE_DRAG_SPEED,
            width: REPLICATE_WIDTH,
            ..NumberField::new("Replicate to watch", self.replicate as f64, replicates)
        };
        field.ui(ui, cx, |replicate| Action::SetSweep(SweepSetting::ReplicateToWatch(replicate as usize)));
    }

    /// Says what keeps the results from being those of the open scene, or from being whole.
    fn standing_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, findings: &Findings) {
        let Findings { results, origin } = findings;
        let document = &cx.editor.document;
        let scene = document.scene();
        let swept = &results.plan.scene;
        let key = (Same(results.plan.clone()), Same(Arc::clone(scene)));
        let is_current = *self.is_current.get(key, || scene.seed == swept.seed && scene.has_same_setup(swept));
        let warn = |ui: &mut Ui, text: String| ui.label(RichText::new(text).color(ui.visuals().warn_fg_color));
        if !is_current && origin.is(document) {
            warn(ui, "The scene has changed since this sweep.".into());
        } else if !is_current {
            warn(ui, format!("These results are of another scene: {}.", shorten(&origin.title, MOST_TITLE_CHARS)));
        }
        if cx.editor.sweep.progress().is_none() && results.finished() < results.planned() {
            ui.horizontal(|ui| {
                warn(ui, format!("Stopped at {} of {} results.", results.finished(), results.planned()));
                if ui.button("Continue").on_hover_text("Plays the rest of this sweep.").clicked() {
                    cx.act(Action::ContinueSweep);
                }
            });
        }
    }

    /// Describes the result under the pointer, and plays its run at a click.
    fn spot_ui(&self, ui: &Ui, cx: &mut Cx<'_>, findings: &Findings, plot: &Plot, spot: &Spot) {
        let plan = &findings.results.plan;
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        let replicate = spot.replicate.unwrap_or(self.replicate);
        let seed = plan.seed(replicate);
        plot.show_readings(&format!("{}\nClick to watch the run with seed {seed}.", spot.description));
        if plot.response.clicked() {
            let run = SampleRun::of_sweep(plan, findings.origin.clone(), spot.cell, spot.direction, replicate);
            cx.act(Action::ShowSampleRun(run));
        }
    }
}

/// On a map, the cell under the pointer. Among single runs, the nearest dot. Among curves, the result nearest to the side,
/// and of those the nearest in height.
fn spot_under<'a>(pointer: Pos2, plot: &Plot, diagram: &'a Diagram, is_map: bool) -> Option<&'a Spot> {
    let (panel, _) = plot.panels().find(|(_, rect)| rect.contains(pointer))?;
    if is_map {
        let (_, [x, y]) = plot.point_near(pointer)?;
        return diagram.spots.iter().find(|spot| (spot.at[0] - x).abs().max((spot.at[1] - y).abs()) <= HALF_CELL);
    }
    let has_runs = diagram.spots.iter().any(|spot| spot.replicate.is_some());
    let distance = |spot: &Spot| {
        let offset = (plot.position_of(panel, spot.at) - pointer).abs();
        if has_runs { offset.length() } else { offset.x + offset.y * WEIGHT_OF_HEIGHT }
    };
    diagram.spots.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

fn exports_ui(ui: &mut Ui, cx: &mut Cx<'_>, findings: &Findings, diagram: Option<&Diagram>, view: View) {
    let Findings { results, origin } = findings;
    let document = &cx.editor.document;
    let path = |ending: &str| origin.suggest_path(document, ending);
    if let Some(diagram) = diagram {
        figure_button_ui(ui, cx, &diagram.figure, || path(&format!("-sweep-{}", view.quantity.name().to_lowercase())));
    }
    let has_rows = results.finished() > 0 && !results.plan.subjects.is_empty();
    csv_button_ui(ui, cx, "Runs as CSV…", "Saves a row for each run, as the command line would.", || {
        has_rows.then(|| (path("-sweep.csv"), results_csv(&results.plan, results.starting_at(0))))
    });
    csv_button_ui(ui, cx, "Means as CSV…", "Saves the mean of each quantity, with its 95% interval.", || {
        has_rows.then(|| (path("-sweep-means.csv"), summary_csv(results)))
    });
}

fn previous_button_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let sweep = &cx.editor.sweep;
    if !sweep.has_previous() {
        return;
    }
    let button = ui
        .add_enabled(sweep.progress().is_none(), Button::new("Previous"))
        .on_hover_text("Shows the sweep before this one; after the last, it comes round again.")
        .on_disabled_hover_text("Stop this sweep, or let it finish, to see the one that it replaced.");
    if button.clicked() {
        cx.act(Action::ShowPreviousSweep);
    }
}
