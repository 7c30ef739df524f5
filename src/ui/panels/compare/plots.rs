//! One plot of the recording and the run, with their distance and what makes that less than fair.

use std::rc::Rc;
use std::sync::Arc;

use egui::{ComboBox, ProgressBar, Ui};

use super::report::{breakdown, score};
use crate::editor::{Compared, Editor};
use crate::figure::Figure;
use crate::study::compare::{Comparison, Plot};
use crate::ui::actions::Cx;
use crate::ui::actions::command_buttons::plain_button_ui;
use crate::ui::commands::Command;
use crate::ui::widgets::{Memo, Same, csv_button_ui, figure_button_ui, hint_ui, named, plot_ui, warning_ui};

const MENU_WIDTH: f32 = 170.0;
const MENU_HEIGHT: f32 = 400.0;
const PROGRESS_WIDTH: f32 = 130.0;
const OUTDATED_OPACITY: f32 = 0.25;

#[derive(Default)]
pub struct PlotsPage {
    plot: Plot,
    pub leaves_out_scene: bool,
    figure: Memo<(Same<Comparison>, Plot), Figure>,
}

impl PlotsPage {
    /// `is_heard` says whether the lab knows what is wanted. `pages_ui` starts the row of controls.
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, is_heard: bool, pages_ui: &mut dyn FnMut(&mut Ui)) {
        let lab = &cx.editor.compare;
        let progress = if is_heard { lab.progress() } else { Some(0.0) };
        let comparison = lab.shown().and_then(|compared| compared.comparison.as_ref());
        ui.horizontal_wrapped(|ui| {
            pages_ui(ui);
            ui.separator();
            self.choices_ui(ui, cx);
            match (progress, comparison) {
                (Some(share), _) => {
                    ui.add(ProgressBar::new(share).desired_width(PROGRESS_WIDTH).text("Updating…"));
                }
                (None, Some(comparison)) => {
                    ui.menu_button("Export", |ui| self.exports_ui(ui, cx, comparison));
                    distance_ui(ui, comparison);
                }
                (None, None) => {}
            }
        });
        let Some(compared) = lab.shown() else { return hint_ui(ui, "Measuring the fish. The plot follows.") };
        if progress.is_some() {
            ui.multiply_opacity(OUTDATED_OPACITY);
        }
        remarks_ui(ui, cx, compared);
        if let Some(comparison) = comparison {
            plot_ui(ui, &self.figure_of(comparison, cx.editor), "Comparison");
        }
    }

    fn figure_of(&mut self, comparison: &Arc<Comparison>, editor: &Editor) -> Rc<Figure> {
        self.figure.get((Same(comparison.clone()), self.plot), || {
            let mut figure = comparison.figure(self.plot);
            // An exported figure has no warning above it.
            if editor.tracks().is_some_and(|tracks| !tracks.is_rate_known) {
                figure.note = format!("{} fps is assumed. {}", comparison.ruler.frames_per_second, figure.note);
            }
            figure
        })
    }

    fn choices_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let menu = ComboBox::from_id_salt("plot").width(MENU_WIDTH).height(MENU_HEIGHT);
        let menu = menu.selected_text(self.plot.label()).show_ui(ui, |ui| {
            for plot in Plot::all() {
                ui.selectable_value(&mut self.plot, plot, plot.label());
            }
        });
        named(menu.response, "Plot shown");
        if cx.editor.tracks().is_none() {
            return plain_button_ui(ui, cx, Command::ImportTracks);
        }
        let mut has_scene = !self.leaves_out_scene;
        ui.checkbox(&mut has_scene, "With my scene").on_hover_text("Plots a run of your scene beside the recording.");
        self.leaves_out_scene = !has_scene;
    }

    fn exports_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, comparison: &Arc<Comparison>) {
        let editor = cx.editor;
        let path = |ending: &str| match editor.tracks() {
            Some(tracks) => editor.document.suggest_path_for(&tracks.clean.facts().name, ending),
            None => editor.document.suggest_path(ending),
        };
        let plot = self.plot;
        figure_button_ui(ui, cx, &self.figure_of(comparison, editor), || path(&format!("-{}", plot.key())));
        csv_button_ui(ui, cx, "This plot as CSV…", "Saves the numbers that it shows.", || {
            Some((path(&format!("-{}.csv", plot.key())), comparison.csv(&[plot])))
        });
        csv_button_ui(ui, cx, "All plots as CSV…", "Saves the numbers of every plot in one table.", || {
            Some((path("-plots.csv"), comparison.csv(&Plot::MAIN)))
        });
    }
}

fn distance_ui(ui: &mut Ui, comparison: &Comparison) {
    let Some(distances) = &comparison.distances else { return };
    let text = format!("Distance {}", score(distances.score()));
    ui.strong(text).on_hover_ui(|ui| {
        ui.label(breakdown(distances));
    });
    ui.weak("(0 is the same)");
}

fn remarks_ui(ui: &mut Ui, cx: &Cx<'_>, compared: &Compared) {
    if let Some(cause) = &compared.refusal {
        warning_ui(ui, &format!("The scene is not plotted: {cause}."));
    }
    let Some(comparison) = &compared.comparison else { return };
    let editor = cx.editor;
    let mut warnings = comparison.warnings.clone();
    let other_source = editor.fit.source_of(&editor.document).filter(|source| !source.is(editor.tracks()));
    if let Some(source) = other_source.filter(|_| comparison.distances.is_some()) {
        warnings
            .insert(0, format!("Your scene was fitted to an earlier import, {}, and not to this one.", source.name));
    }
    match editor.tracks() {
        None => hint_ui(ui, "This is a run of your scene. Import tracks to see real fish beside it."),
        Some(tracks) if !tracks.is_rate_known => {
            warnings.push("The frame rate is only assumed, so speeds and times may be wrong.".into());
        }
        Some(_) => {}
    }
    if !warnings.is_empty() {
        warning_ui(ui, &warnings.join(" "));
    }
}
