//! The Fish panel: the whole story of the selected fish or shark, beside those that are pinned.

use egui::{Button, RichText, Ui};

use crate::editor::{MAX_STORY_STEPS, MOST_PINS, Swimmer, SwimmerCharts, swimmer_color};
use crate::figure::Figure;
use crate::render::color32;
use crate::ui::actions::{Action, Cx};
use crate::ui::widgets::{
    Choice, TimeView, axis_choices, choice_ui, csv_button_ui, figure_button_ui, hint_ui, moment_ui, named, plot_ui,
    shorten,
};

const FIRST_STEPS_SHOWN: u64 = 300;
const GROUP_SPACING: f32 = 8.0;
const MOST_PIN_CHARS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    OverTime,
    FromAbove,
}

const PAGES: [Choice<Page>; 2] = [
    Choice {
        value: Page::OverTime,
        label: "Over time",
        help: "Position, velocity, speed, turning and the deciding rule. Point to read values; click to go there.",
    },
    Choice {
        value: Page::FromAbove,
        label: "From above",
        help: "The path, the velocity and the acceleration in the plane of x and y.",
    },
];

const COMPONENTS: [Choice<usize>; 3] = axis_choices("The axis along which position and velocity are compared.");

pub struct FishPanel {
    page: Page,
    component: usize,
    time: TimeView,
}

impl Default for FishPanel {
    fn default() -> Self {
        Self { page: Page::OverTime, component: 0, time: TimeView::spanning(FIRST_STEPS_SHOWN) }
    }
}

impl FishPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let playback = &cx.editor.playback;
        let followed = cx.editor.followed();
        if followed.is_empty() {
            return hint_ui(
                ui,
                "Click a fish or a shark in the view to see its whole story, from before the click too.",
            );
        }
        let charts = SwimmerCharts::of(cx.editor);
        let window = self.time.window(playback, charts.last_time());
        let axes = playback.frame().scene.world.axes();
        self.component = self.component.min(axes - 1);
        let page = self.page;
        let figure = match page {
            Page::OverTime => charts.over_time(window, self.component),
            Page::FromAbove => charts.seen_from_above(window),
        };

        ui.horizontal_wrapped(|ui| {
            choice_ui(ui, &mut self.page, &PAGES);
            ui.add_space(GROUP_SPACING);
            self.time.length_ui(ui, playback);
            ui.add_space(GROUP_SPACING);
            exports_ui(ui, cx, &charts, &figure);
            ui.add_space(GROUP_SPACING);
            pins_ui(ui, cx);
            // After Pin, which must stay under the pointer when this appears.
            if followed.len() > 1 && page == Page::OverTime {
                choice_ui(ui, &mut self.component, &COMPONENTS[..axes]);
            }
            limits_ui(ui, cx, &charts);
        });
        let Some(plot) = plot_ui(ui, &figure, "Fish plots") else { return };
        if page == Page::OverTime {
            self.time.pointer_ui(ui, cx, &plot, |time| charts.readings(time), |time| charts.step_at(time));
        } else if let Some((plane, point)) = plot.pointer().and_then(|pointer| plot.point_near(pointer))
            && let Some(time) = charts.time_near(window, plane, point)
        {
            moment_ui(ui, cx, &plot, charts.readings(time), charts.step_at(time));
        }
    }
}

fn exports_ui(ui: &mut Ui, cx: &mut Cx<'_>, charts: &SwimmerCharts<'_>, figure: &Figure) {
    let editor = cx.editor;
    // A part of a story would pass for the whole.
    ui.add_enabled_ui(charts.progress().is_none(), |ui| {
        figure_button_ui(ui, cx, figure, || editor.suggest_path("-fish"));
        let help = "Saves every step of the run for these swimmers.";
        csv_button_ui(ui, cx, "CSV…", help, || Some((editor.suggest_path("-fish.csv"), charts.csv()?)));
    });
}

fn pins_ui(ui: &mut Ui, cx: &mut Cx<'_>) {
    let pinned = cx.editor.pinned();
    let unpinned = cx.editor.selected_swimmer().filter(|selected| !pinned.contains(selected));
    let pin = ui
        .add_enabled(unpinned.is_some() && pinned.len() < MOST_PINS, Button::new("Pin"))
        .on_hover_text("Keeps this one in the plots, to compare it with the next that you click.")
        .on_disabled_hover_text(format!("Click another fish or shark to compare; up to {MOST_PINS} can be pinned."));
    if let Some(swimmer) = unpinned.filter(|_| pin.clicked()) {
        cx.act(Action::TogglePin(swimmer));
    }
    for (place, &swimmer) in pinned.iter().enumerate() {
        let name = cx.editor.story(swimmer).map(SwimmerCharts::name_of).unwrap_or_default();
        let short_name = match swimmer {
            Swimmer::Fish(id) if !swimmer.is_real() => id.to_string(),
            _ => shorten(&name, MOST_PIN_CHARS),
        };
        let dot = RichText::new("⏺").small().color(color32(swimmer_color(place)));
        let label = format!("Unpin {name}");
        if named(ui.add(Button::new((dot, format!("{short_name} ×")))), &label).on_hover_text(&label).clicked() {
            cx.act(Action::TogglePin(swimmer));
        }
    }
}

fn limits_ui(ui: &mut Ui, cx: &Cx<'_>, charts: &SwimmerCharts<'_>) {
    let span = &cx.editor.playback.moment().span;
    if let Some(progress) = charts.progress() {
        ui.weak(format!("Replaying its past: {:.0}%", (progress * 100.0).floor()));
    } else if span.end() - span.start() >= MAX_STORY_STEPS {
        let which = if cx.editor.shows_tracks_alone() { "nearest" } else { "last" };
        ui.weak(format!("Only the {which} {MAX_STORY_STEPS} steps"));
    }
}
