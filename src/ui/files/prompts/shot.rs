//! The prompts of File > Render and File > Export.

use egui::{Button, ComboBox, Label, RichText, TextEdit, Ui, vec2};

use super::controls::{Choice, buttons_ui};
use super::prompt::Answer;
use crate::platform::HAS_FILES;
use crate::scene::Scene;
use crate::shoot::{BakeFormat, FilmFormat, View, cameras};
use crate::ui::files::shots::{ShotForm, ShotFormat, ShotOrder};
use crate::ui::widgets::{self, choice_ui, named, row_ui, shorten};

type FormatChoice = widgets::Choice<ShotFormat>;

const MP4: FormatChoice =
    FormatChoice { value: ShotFormat::Film(FilmFormat::Mp4), label: "MP4", help: "A video that plays anywhere." };
const GIF: FormatChoice =
    FormatChoice { value: ShotFormat::Film(FilmFormat::Gif), label: "GIF", help: "A short loop for a page or a chat." };
const STILL: FormatChoice = FormatChoice { value: ShotFormat::STILL, label: "Still", help: "One PNG." };
const FRAMES: FormatChoice = FormatChoice {
    value: ShotFormat::Film(FilmFormat::Frames),
    label: "Frames",
    help: "A folder with a PNG for each frame, for a video editor.",
};
const GLTF: FormatChoice = FormatChoice {
    value: ShotFormat::Bake(BakeFormat::Gltf),
    label: "glTF",
    help: "A node for each fish, whose body bends. For Blender, game engines and the web.",
};
const STIFF_GLTF: FormatChoice = FormatChoice {
    value: ShotFormat::Bake(BakeFormat::StiffGltf),
    label: "Stiff glTF",
    help: "Bodies wag but do not bend, which Blender plays much faster.",
};
const BAKE_FORMATS: &[FormatChoice] = &[
    GLTF,
    STIFF_GLTF,
    #[cfg(not(target_arch = "wasm32"))]
    FormatChoice { value: ShotFormat::Bake(BakeFormat::Usd), label: "USD", help: "For schools of any size." },
];

const SIZES: [(&str, &str); 4] =
    [("360p", "640x360"), ("720p", "1280x720"), ("1080p", "1920x1080"), ("4K", "3840x2160")];
const SIZE_FIELD_WIDTH: f32 = 84.0;
const NUMBER_FIELD_WIDTH: f32 = 56.0;
const VIEW_MENU_WIDTH: f32 = 180.0;
const MOST_NAME_CHARS: usize = 30;
/// Room for what is said of the shot, so that no button moves as that changes.
const VERDICT_HEIGHT: f32 = 52.0;
const SPACE_BETWEEN_PARTS: f32 = 6.0;

pub fn shot_ui(ui: &mut Ui, form: &mut ShotForm) -> Option<Answer> {
    form.poll();
    ui.add_space(SPACE_BETWEEN_PARTS);
    row_ui(ui, "Format", "The kind of file.", |ui| format_ui(ui, form));
    row_ui(ui, "Camera", "Where the shot is seen from.", |ui| view_ui(ui, &form.scene, &mut form.view));
    if matches!(form.habits.format(), ShotFormat::Film(_)) {
        row_ui(ui, "Size", "The width and the height, in pixels.", |ui| {
            ui.horizontal_wrapped(|ui| size_ui(ui, &mut form.habits.size))
        });
    }
    times_ui(ui, form);

    let order = form.order();
    ui.add_space(SPACE_BETWEEN_PARTS);
    let room = vec2(ui.available_width(), VERDICT_HEIGHT);
    ui.allocate_ui(room, |ui| {
        ui.set_min_size(room);
        let verdict = match &order {
            Ok(order) => RichText::new(summary(order, form.left_out)).weak(),
            Err(problem) => RichText::new(widgets::sentence(problem)).color(ui.visuals().error_fg_color),
        };
        ui.add(Label::new(verdict).wrap());
    });
    let start = Button::new(form.habits.format().words().button);
    let row = ui.horizontal(|ui| {
        let is_started = ui.add_enabled(order.is_ok(), start).clicked();
        let is_cancelled = ui.button("Cancel").clicked();
        is_started.then_some(Answer::Yes).or(is_cancelled.then_some(Answer::Cancel))
    });
    row.inner
}

pub fn end_shots_ui(ui: &mut Ui, names: &[String]) -> Option<Answer> {
    ui.label(format!("If you quit now, nothing is written to {}.", names.join(" and ")));
    buttons_ui(ui, &[Choice::new("Quit anyway", Answer::Yes), Choice::CANCEL])
}

fn format_ui(ui: &mut Ui, form: &mut ShotForm) {
    let mut format = form.habits.format();
    let choices: &[FormatChoice] = match format {
        ShotFormat::Film(_) if HAS_FILES => &[MP4, GIF, STILL, FRAMES],
        ShotFormat::Film(_) => &[GIF, STILL],
        ShotFormat::Bake(_) => BAKE_FORMATS,
    };
    if choice_ui(ui, &mut format, choices) {
        form.habits.set_format(format);
    }
}

fn view_ui(ui: &mut Ui, scene: &Scene, chosen: &mut View) {
    let name_of = |view: View| match view {
        View::Camera(id) => shorten(scene.object(id).map_or("", |camera| &camera.name), MOST_NAME_CHARS),
        View::First => "The opening view".to_owned(),
        View::Above => "From above".to_owned(),
    };
    let menu = ComboBox::from_id_salt("Camera").width(VIEW_MENU_WIDTH).selected_text(name_of(*chosen));
    let menu = menu.show_ui(ui, |ui| {
        for view in cameras(scene).map(|camera| View::Camera(camera.id)).chain([View::First, View::Above]) {
            ui.selectable_value(chosen, view, name_of(view));
        }
    });
    named(menu.response, "Camera").on_hover_text("View > Set from view adds a camera where the viewport stands.");
}

fn size_ui(ui: &mut Ui, chosen: &mut String) {
    named(ui.add(TextEdit::singleline(chosen).desired_width(SIZE_FIELD_WIDTH)), "Size");
    for (label, size) in SIZES {
        if ui.add(Button::new(label).selected(chosen == size)).on_hover_text(size).clicked() {
            *chosen = size.to_owned();
        }
    }
}

fn times_ui(ui: &mut Ui, form: &mut ShotForm) {
    if form.habits.format() == ShotFormat::STILL {
        let top = ui.cursor().top();
        number_ui(ui, "Time", "At first, that of the playhead.", TextEdit::singleline(&mut form.at), "s");
        // As high as the three rows below, so that the formats stay under the pointer.
        return ui.add_space(2.0 * (ui.cursor().top() - top));
    }
    number_ui(ui, "From", "The time in the scene of the first frame.", TextEdit::singleline(&mut form.from), "s");
    let usual = form.usual_seconds().map(|seconds| seconds.to_string()).unwrap_or_default();
    let length = TextEdit::singleline(&mut form.seconds).hint_text(usual);
    number_ui(ui, "Length", "Left empty, it lasts to the end of the scene's duration.", length, "s");
    number_ui(ui, "Frame rate", "Frames a second.", TextEdit::singleline(&mut form.habits.fps), "fps");
}

fn number_ui(ui: &mut Ui, label: &str, help: &str, field: TextEdit<'_>, unit: &str) {
    row_ui(ui, label, help, |ui| {
        named(ui.add(field.desired_width(NUMBER_FIELD_WIDTH)), label).on_hover_text(help);
        ui.label(unit);
    });
}

fn summary(order: &ShotOrder, left_out: Option<&str>) -> String {
    let frames = match order.span.frame_count() {
        1 => "One frame".to_owned(),
        count => format!("{count} frames"),
    };
    let source = left_out.map_or("the scene as it is now".to_owned(), |other| format!("your scene, not of {other}"));
    let advice = match order.view {
        View::First => "To film another view, cancel and use View > Set from view.",
        View::Camera(_) | View::Above => "You can go on working meanwhile.",
    };
    format!("{frames} of {source}, played from its start. {advice}")
}
