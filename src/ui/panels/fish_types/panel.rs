//! The tabs, and which type they show.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Button, RichText, Ui};

use super::set_aside::SetAside;
use super::settings::settings_ui;
use crate::editor::{Edit, Editor, Preset};
use crate::render::color32;
use crate::scene::{FishType, FishTypeId, Scene};
use crate::ui::actions::{Action, Cx, EvolutionAction};
use crate::ui::widgets::{hint_ui, named, shorten};

/// Between the tabs, and between a tab's dot and its name.
const TAB_SPACING: f32 = 3.0;
const MOST_TAB_CHARS: usize = 14;

#[derive(Default)]
pub struct FishTypesPanel {
    /// The type to show. The document may lack it, if it was removed.
    wanted: Option<FishTypeId>,
    /// Where the tab that was shown last stands. The type that is there stands in for one that the document lacks.
    last_place: usize,
    /// The selected fish, as of the last frame.
    selected_fish: Option<u32>,
    /// The document's scene when the panel was last shown.
    seen: Option<Arc<Scene>>,
    set_aside: HashMap<FishTypeId, SetAside>,
}

impl FishTypesPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let scene = cx.editor.document.posed();
        self.turn_to_changed_type(cx.editor.document.scene());
        self.turn_to_clicked_fish(cx.editor);
        let shown_type = self.settle_on_a_type(scene);
        if cx.editor.evolution.is_watching {
            hint_ui(ui, "The views show an evolution. Its species have the body of the first boids type here.");
            if ui.button("Show my own fish").clicked() {
                cx.act(Action::Evolution(EvolutionAction::Watch(false)));
            }
        } else if cx.editor.shows_tracks_alone() {
            hint_ui(ui, "These are your scene's fish, not the real ones in the views. A change brings yours back.");
        } else if cx.editor.sample_run().is_some() {
            hint_ui(ui, "These are your own fish, not those of the run in the views. A change brings yours back.");
        }
        ui.horizontal_wrapped(|ui| self.tabs_ui(ui, cx, scene));
        let Some(fish_type) = shown_type else {
            hint_ui(ui, "There are no fish. Click + to add a type.");
            return;
        };
        ui.separator();
        let set_aside = self.set_aside.entry(fish_type.id).or_default();
        set_aside.note(fish_type);
        settings_ui(ui, cx, fish_type, set_aside);
    }

    /// Shows a type that was added, brought back or changed from elsewhere, as by an undo.
    fn turn_to_changed_type(&mut self, scene: &Arc<Scene>) {
        let Some(seen) = self.seen.replace(scene.clone()) else { return };
        if Arc::ptr_eq(&seen, scene) {
            return;
        }
        let changed = scene.fish_types.iter().filter(|&fish_type| seen.fish_type(fish_type.id) != Some(fish_type));
        let changed: Vec<FishTypeId> = changed.map(|fish_type| fish_type.id).collect();
        let shows_one = self.wanted.is_some_and(|id| changed.contains(&id));
        if !shows_one && let Some(&first) = changed.first() {
            self.wanted = Some(first);
        }
    }

    fn turn_to_clicked_fish(&mut self, editor: &Editor) {
        let selected_fish = editor.document.selection.fish();
        if selected_fish == self.selected_fish {
            return;
        }
        self.selected_fish = selected_fish;
        let frame = editor.playback.frame();
        if let Some((type_index, _)) = selected_fish.and_then(|id| frame.locate(id)) {
            self.wanted = Some(frame.schools[type_index].type_id);
        }
    }

    /// The type to show in this frame, if there are any.
    fn settle_on_a_type<'a>(&mut self, scene: &'a Scene) -> Option<&'a FishType> {
        let fish_types = &scene.fish_types;
        let wanted_place = fish_types.iter().position(|fish_type| Some(fish_type.id) == self.wanted);
        self.last_place = wanted_place.unwrap_or(self.last_place.min(fish_types.len().saturating_sub(1)));
        let shown_type = fish_types.get(self.last_place);
        self.wanted = shown_type.map(|fish_type| fish_type.id);
        shown_type
    }

    fn tabs_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, scene: &Scene) {
        ui.spacing_mut().item_spacing.x = TAB_SPACING;
        for fish_type in &scene.fish_types {
            let dot = RichText::new("⏺").small().color(color32(fish_type.color));
            let title = shorten(&fish_type.name, MOST_TAB_CHARS);
            let tab = Button::selectable(self.wanted == Some(fish_type.id), (dot, title)).gap(TAB_SPACING);
            if named(ui.add(tab), &fish_type.name).on_hover_text("Shows this type's settings.").clicked() {
                self.wanted = Some(fish_type.id);
            }
        }
        let add = ui.menu_button("+", |ui| presets_ui(ui, cx, scene));
        named(add.response, "Add fish type").on_hover_text("Adds a fish type with a color of its own.");
    }
}

fn presets_ui(ui: &mut Ui, cx: &mut Cx<'_>, scene: &Scene) {
    for preset in Preset::ALL {
        let item = named(ui.button(preset.name()), &format!("Add {}", preset.name()));
        if item.on_hover_text(preset.help()).clicked() {
            cx.edit("Add fish type", Edit::AddType(preset.fish_type(scene)));
        }
    }
}
