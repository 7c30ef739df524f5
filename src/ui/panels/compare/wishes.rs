//! What to fit, and for how long.

use std::sync::Arc;

use egui::Ui;

use crate::scene::keys::Key;
use crate::scene::{Model, Scene, World};
use crate::study::fit::{Models, Wishes, fittable_keys};
use crate::ui::widgets::{Choice, Memo, Same, choice_ui, fold_ui, hint_ui, menu_ui, named, row_ui};

const USUAL_EFFORT: f64 = 1.0;
const EFFORTS: [Choice<f64>; 2] = [
    Choice { value: 0.25, label: "Quick", help: "A quarter of the usual search, for a first look." },
    Choice { value: USUAL_EFFORT, label: "Usual", help: "The search that shoal fit makes." },
];
const BEST: Choice<Option<Models>> = Choice {
    value: Some(Models::Best),
    label: "Best of all models",
    help: "Tries each model in the recording's arena, and goes on with the best.",
};
const THIS_SCENE: Choice<Option<Models>> =
    Choice { value: None, label: "This scene", help: "Starts from your scene, with its arena, objects and model." };

pub struct WishesForm {
    /// `None` is the open scene with its own.
    models: Option<Models>,
    pub effort: f64,
    /// Some may be of another scene, and then do not count.
    ticked_keys: Vec<String>,
    offered_keys: Memo<Same<Scene>, Vec<Key>>,
}

impl Default for WishesForm {
    fn default() -> Self {
        Self { models: BEST.value, effort: USUAL_EFFORT, ticked_keys: Vec::new(), offered_keys: Memo::default() }
    }
}

impl WishesForm {
    pub fn choices_ui(&mut self, ui: &mut Ui) {
        let only = |model: Model| Choice { value: Some(Models::Only(model)), label: model.title(), help: model.help() };
        let models = Model::choices(&World::default()).map(only);
        let choices: Vec<_> = [BEST].into_iter().chain(models).chain([THIS_SCENE]).collect();
        row_ui(ui, "Model", "What is fitted to the recording.", |ui| {
            menu_ui(ui, "Model to fit", &mut self.models, &choices);
        });
        row_ui(ui, "Effort", "How long the search is.", |ui| choice_ui(ui, &mut self.effort, &EFFORTS));
    }

    /// Shows nothing unless the fit is of `scene`.
    pub fn free_keys_ui(&mut self, ui: &mut Ui, scene: &Arc<Scene>) {
        if self.models.is_some() {
            return;
        }
        let offered = self.offered_keys.get(Same(scene.clone()), || fittable_keys(scene));
        fold_ui(ui, "Free parameters", |ui| {
            hint_ui(ui, "With none ticked, the model's usual ones are free.");
            for key in offered.iter() {
                let mut is_free = self.ticked_keys.contains(&key.name);
                let label = if scene.fish_types.len() > 1 { &key.name } else { key.spec.label };
                let tick = named(ui.checkbox(&mut is_free, label), &format!("Fit {}", key.name));
                if tick.on_hover_text(key.spec.help).changed() {
                    self.ticked_keys.retain(|name| *name != key.name);
                    self.ticked_keys.extend(is_free.then(|| key.name.clone()));
                }
            }
        });
    }

    pub fn wishes(&self, scene: &Arc<Scene>) -> Wishes {
        let mut wishes = Wishes { models: self.models, effort: self.effort, ..Wishes::default() };
        if self.models.is_none() {
            let names = fittable_keys(scene).into_iter().map(|key| key.name);
            wishes.free = names.filter(|name| self.ticked_keys.contains(name)).collect();
            wishes.scene = Some(scene.clone());
        }
        wishes
    }
}
