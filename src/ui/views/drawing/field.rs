//! The force field of a view: its map, and the card that says what it shows.

use std::rc::Rc;

use egui::{ComboBox, RichText, Ui};
use glam::Vec3;

use crate::frame::{Frame, Rule};
use crate::geometry::{Bounds, direction_at};
use crate::render::{self, FieldOf, HeatMap, Lens, Slice, WEAKEST_PUSH, rule_color};
use crate::scene::params::ANGLE;
use crate::scene::{Boundary, FishType};
use crate::sim::{SchoolField, rule_name};
use crate::ui::actions::Cx;
use crate::ui::widgets::{
    Choice, Memo, Same, axis_choices, choice_ui, color_bar_ui, hint_ui, named, shorten, slider_ui, swatch_ui,
};

const VERTICAL_AXIS: usize = 2;
/// How much of a type's name fits on the menu's button, and in the open menu.
const BUTTON_CHARS: usize = 13;
const MENU_CHARS: usize = 30;
/// What the heading's slider leaves free for its number.
const HEADING_ROOM: f32 = 38.0;
const RULE_ROW_HEIGHT: f32 = 14.0;

const AXES: [Choice<usize>; 3] = axis_choices("The axis that the slice cuts across.");

/// Where a field is sampled, and for whom.
#[derive(Clone, Copy, PartialEq)]
struct Probe {
    type_index: usize,
    area: Bounds,
    slice: Slice,
    field_of: FieldOf,
    heading: Vec3,
}

/// A field as it is shown.
pub struct ShownField {
    probe: Probe,
    /// `None` until the run has sent what it is made from.
    pub map: Option<Rc<HeatMap>>,
}

/// The school's field costs about as much as a step of ten thousand fish, so it is sampled once for each moment.
#[derive(Default)]
pub struct FieldSampler(Memo<(Same<SchoolField>, Probe), HeatMap>);

impl FieldSampler {
    /// The field, if it is asked for and there is a fish type. In open water it is sampled over `in_view`.
    pub fn sample(&mut self, cx: &Cx<'_>, lens: &Lens, in_view: Bounds) -> Option<ShownField> {
        let options = Some(&*cx.options).filter(|options| options.force_field && !cx.editor.shows_tracks_alone())?;
        let moment = cx.editor.playback.moment();
        let world = &moment.frame.scene.world;
        let type_index = options.field_type.min(moment.frame.schools.len().checked_sub(1)?);
        let in_view = Bounds { min: world.flatten(in_view.min), max: world.flatten(in_view.max) };
        let bounds = world.bounds();
        let area = match world.boundary {
            Boundary::Open => in_view,
            Boundary::Ocean => Bounds { min: in_view.min.with_z(bounds.min.z), max: in_view.max.with_z(bounds.max.z) },
            Boundary::Tank | Boundary::Periodic => bounds,
        };
        let is_level = lens.is_plan || world.is_flat();
        let slice = if is_level { Slice { axis: VERTICAL_AXIS, ..options.field_slice } } else { options.field_slice };
        let heading = direction_at(options.field_heading.to_radians());
        let probe = Probe { type_index, area, slice, field_of: options.field_of, heading };
        let map = if probe.field_of.is_of_school() {
            moment.school_field.as_ref().map(|field| {
                let terms_at = |points: &[Vec3]| field.at(type_index, points, heading);
                let sample = || HeatMap::sample_school(terms_at, probe.field_of.rules(), area, slice);
                self.0.get((Same(field.clone()), probe), sample)
            })
        } else {
            let push_at = |point: Vec3| match probe.field_of {
                FieldOf::Way => moment.field.in_the_way(type_index, point, heading),
                FieldOf::Guides => moment.field.guidance(type_index, point),
                FieldOf::Currents => moment.field.drift(type_index, point),
                _ => moment.field.at(type_index, point),
            };
            Some(Rc::new(HeatMap::sample(push_at, area, slice)))
        };
        Some(ShownField { probe, map })
    }
}

pub fn field_card_ui(ui: &mut Ui, cx: &mut Cx<'_>, field: Option<&ShownField>, is_plan: bool) {
    if cx.editor.shows_tracks_alone() {
        return hint_ui(ui, "Real fish have no force field to show; only a simulation has one.");
    }
    let Some(ShownField { probe, map }) = field else {
        return hint_ui(ui, "The field depends on a fish type; add one.");
    };
    let frame = cx.editor.playback.frame();
    let fish_type = &frame.scene.fish_types[probe.type_index];
    ui.horizontal(|ui| type_ui(ui, &frame.scene.fish_types, fish_type, &mut cx.options.field_type));
    ui.horizontal(|ui| source_ui(ui, fish_type, &mut cx.options.field_of));
    let has_turned_to_school = !probe.field_of.is_of_school() && cx.options.field_of.is_of_school();
    if has_turned_to_school && !frame.scene.world.is_flat() {
        cx.options.field_slice.share = share_through_school(frame, probe);
    }

    // A kick depends on where the neighbors are as the fish sees them.
    if probe.field_of == FieldOf::Way || (probe.field_of.is_of_school() && !fish_type.model.swims_steadily()) {
        ui.horizontal(|ui| heading_ui(ui, &mut cx.options.field_heading));
    }

    match map.as_deref() {
        Some(map) if map.is_calm() => hint_ui(ui, &why_calm(frame, probe)),
        Some(map) if probe.field_of.is_of_school() => rules_ui(ui, fish_type, probe.field_of.rules(), map),
        Some(_) => push_scale_ui(ui, probe.field_of, fish_type),
        None => {}
    }
    if !frame.scene.world.is_flat() {
        ui.horizontal(|ui| slice_ui(ui, &mut cx.options.field_slice, is_plan));
    }
}

/// Where a slice cuts the middle of the probe's school.
fn share_through_school(frame: &Frame, probe: &Probe) -> f32 {
    let axis = probe.slice.axis;
    let Some(middle) = frame.schools[probe.type_index].middle() else { return probe.slice.share };
    ((middle[axis] - probe.area.min[axis]) / probe.area.size()[axis]).clamp(0.0, 1.0)
}

fn why_calm(frame: &Frame, probe: &Probe) -> String {
    let place = if frame.scene.world.is_flat() { "here" } else { "on this slice" };
    if probe.field_of == FieldOf::Dangers {
        format!("Nothing to show: no solid, side or shark pushes {place}. Try the field of the school.")
    } else if probe.field_of == FieldOf::Way {
        format!("Nothing to show: with this heading, no solid or side is in the way {place}.")
    } else if probe.field_of == FieldOf::Guides {
        format!("Nothing to show: no guide pulls this type {place}.")
    } else if probe.field_of == FieldOf::Currents {
        format!("Nothing to show: no current carries this type {place}.")
    } else if frame.schools[probe.type_index].alive == 0 {
        "Nothing to show: no fish of this type is alive.".to_owned()
    } else {
        format!("Nothing to show: no fish is near enough to pull {place}, or the rule is off.")
    }
}

fn push_scale_ui(ui: &mut Ui, field_of: FieldOf, fish_type: &FishType) {
    // The scale is logarithmic and ends at 1.
    let weakest = WEAKEST_PUSH.to_string();
    let halfway = WEAKEST_PUSH.sqrt().to_string();
    color_bar_ui(ui, ui.available_width(), render::ramp, &[&weakest, &halfway, "1"]);
    let note = match field_of {
        FieldOf::Way if fish_type.model.swims_steadily() => "The swerve for what lies ahead",
        FieldOf::Way => "The nearest wall's turn on a kick; 1 is 15°",
        FieldOf::Guides => "1 pulls as hard as the school",
        FieldOf::Currents => "1 is as fast as the fish swims",
        _ => "1 at contact; for any heading",
    };
    ui.label(RichText::new(note).small().weak());
}

fn rules_ui(ui: &mut Ui, fish_type: &FishType, rules: &[Rule], map: &HeatMap) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = RULE_ROW_HEIGHT;
        for &rule in rules {
            ui.horizontal(|ui| {
                swatch_ui(ui, rule_color(rule));
                ui.label(rule_name(&fish_type.model, rule));
            });
        }
    });
    let note = format!("Pulls up to {:.2}, on a fish that sees all round", map.strongest());
    ui.label(RichText::new(note).small().weak());
}

fn type_ui(ui: &mut Ui, fish_types: &[FishType], pushed_type: &FishType, chosen_index: &mut usize) {
    ui.label("Push on");
    let menu = ComboBox::from_id_salt("field type").selected_text(shorten(&pushed_type.name, BUTTON_CHARS));
    let menu = menu.show_ui(ui, |ui| {
        for (type_index, fish_type) in fish_types.iter().enumerate() {
            ui.selectable_value(chosen_index, type_index, shorten(&fish_type.name, MENU_CHARS));
        }
    });
    named(menu.response, "Field type").on_hover_text("The field depends on the type of the fish that feels it.");
}

fn source_ui(ui: &mut Ui, fish_type: &FishType, chosen: &mut FieldOf) {
    let label = |field_of: FieldOf| match field_of.rules() {
        [] if field_of == FieldOf::Way && fish_type.model.swims_steadily() => "What is in its way",
        [] if field_of == FieldOf::Way => "The wall's turn",
        [] if field_of == FieldOf::Guides => "Guides",
        [] if field_of == FieldOf::Currents => "Currents",
        [] => "Solids and sharks",
        &[only] => rule_name(&fish_type.model, only),
        _ => "The school",
    };
    ui.label("From");
    let menu = ComboBox::from_id_salt("field of").width(ui.available_width()).selected_text(label(*chosen));
    let menu = menu.show_ui(ui, |ui| {
        for field_of in FieldOf::ALL {
            ui.selectable_value(chosen, field_of, label(field_of));
        }
    });
    named(menu.response, "Field of")
        .on_hover_text("What pushes: the surroundings, the guides, or other fish by one rule or by all.");
}

fn heading_ui(ui: &mut Ui, heading_deg: &mut f32) {
    ui.label("Heading");
    ui.spacing_mut().slider_width = ui.available_width() - HEADING_ROOM;
    let mut degrees = f64::from(*heading_deg);
    let slider = slider_ui(ui, &mut degrees, ANGLE, |slider| slider.max_decimals(0));
    named(slider, "Field heading")
        .on_hover_text("Where the fish that feels this field heads: 0° is +x, and 90° is +y.");
    *heading_deg = degrees as f32;
    ui.label(format!("{degrees:.0}°"));
}

fn slice_ui(ui: &mut Ui, slice: &mut Slice, is_plan: bool) {
    if is_plan {
        ui.label("Height");
    } else {
        ui.label("Slice");
        choice_ui(ui, &mut slice.axis, &AXES);
    }
    ui.spacing_mut().slider_width = ui.available_width();
    let mut share = f64::from(slice.share);
    let slider = slider_ui(ui, &mut share, 0.0..=1.0, |slider| slider);
    named(slider, "Slice position").on_hover_text("Moves the slice through the world.");
    slice.share = share as f32;
}
