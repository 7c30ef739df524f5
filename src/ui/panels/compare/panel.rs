//! The tab's two pages.

use egui::Ui;

use super::fit::fit_ui;
use super::plots::PlotsPage;
use super::report::ReportView;
use super::wishes::WishesForm;
use crate::editor::{DocumentId, Interest};
use crate::ui::actions::Cx;
use crate::ui::panels::two_parts::two_parts_ui;
use crate::ui::widgets::{Choice, choice_ui};

const CONTROLS_WIDTH: f32 = 232.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Plots,
    Fit,
}

const PAGES: [Choice<Page>; 2] = [
    Choice { value: Page::Plots, label: "See plots", help: "Real fish and a run of your scene, measured alike." },
    Choice { value: Page::Fit, label: "Fit a model", help: "Searches for a scene that swims as the real fish do." },
];

#[derive(Default)]
pub struct ComparePanel {
    page: Page,
    plots: PlotsPage,
    pub wishes: WishesForm,
    report: ReportView,
    /// The one that was open when the tab was last drawn.
    document: Option<DocumentId>,
}

impl ComparePanel {
    /// What it needs while it is on screen.
    pub fn interest(&self) -> Interest {
        match self.page {
            Page::Plots if self.plots.leaves_out_scene => Interest::Recording,
            Page::Plots => Interest::Everything,
            Page::Fit => Interest::Nothing,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let document = &cx.editor.document;
        let is_new_document = self.document.replace(document.id()) != Some(document.id());
        let is_fitted_to_tracks = cx.editor.fit.source_of(document).is_some_and(|source| source.is(cx.editor.tracks()));
        if is_new_document && is_fitted_to_tracks {
            self.page = Page::Plots;
            self.plots.leaves_out_scene = false;
        }
        // The lab hears of a new interest only in the next frame, and until then its plots may be of anything.
        let is_heard = cx.editor.compare.interest == self.interest();
        if !is_heard {
            ui.ctx().request_repaint();
        }
        let Self { page, plots, wishes, report, .. } = self;
        let shown_page = *page;
        let mut pages_ui = |ui: &mut Ui| {
            ui.scope(|ui| choice_ui(ui, page, &PAGES));
        };
        match shown_page {
            Page::Plots => plots.ui(ui, cx, is_heard, &mut pages_ui),
            Page::Fit => {
                let controls_ui = |ui: &mut Ui, cx: &mut Cx<'_>| {
                    ui.horizontal(pages_ui);
                    fit_ui(ui, cx, wishes);
                };
                two_parts_ui(ui, cx, CONTROLS_WIDTH, controls_ui, |ui, cx| report.ui(ui, cx));
            }
        }
    }
}
