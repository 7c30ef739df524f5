use egui::{Button, RichText, TextEdit, Ui};

use crate::editor::{Edit, Editor, factory};
use crate::render::color32;
use crate::scene::params::{BOIDS, COUZIN, FISH};
use crate::scene::{Boids, FishType, Model, Scene, Spawn};
use crate::ui::actions::{Action, Cx, EvolutionAction};
use crate::ui::widgets::{choice_ui, heading_ui, hint_ui, named, number, params_ui, row_ui, shorten, triple_ui};

#[derive(Default)]
pub struct FishTypesPanel {
    shown: usize,
    /// The name as typed, which may not be a valid one yet.
    draft_name: Option<String>,
    /// The selected fish, as of the last frame.
    fish: Option<u32>,
}

impl FishTypesPanel {
    pub fn ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let scene = cx.editor.document.scene();
        self.turn_to_clicked_fish(cx.editor);
        self.shown = self.shown.min(scene.fish_types.len().saturating_sub(1));
        if cx.editor.evolution.is_watching {
            hint_ui(ui, "The views show an evolution. Its species have the body of the first boids type here.");
            if ui.button("Show my own fish").clicked() {
                cx.act(Action::Evolution(EvolutionAction::Watch(false)));
            }
        }
        let index = self.shown;
        ui.horizontal_wrapped(|ui| self.tabs_ui(ui, cx));
        let Some(original) = scene.fish_types.get(index) else {
            return hint_ui(ui, "There are no fish. Click + to add a type.");
        };
        ui.separator();
        let mut kind = original.clone();
        let changes = ui.push_id(index, |ui| {
            [
                ui.horizontal(|ui| self.identity_ui(ui, cx, index, &mut kind)).inner,
                params_ui(ui, &FISH[..1], &mut kind),
                model_ui(ui, scene, &mut kind.model),
                {
                    heading_ui(ui, "Swimming");
                    params_ui(ui, &FISH[1..], &mut kind)
                },
                spawn_ui(ui, scene, &mut kind.spawn),
            ]
        });
        if let Some(changed) = changes.inner.into_iter().flatten().next() {
            cx.edit(changed, Edit::SetType(index, kind));
        }
    }

    fn turn_to_clicked_fish(&mut self, editor: &Editor) {
        let (fish, frame) = (editor.document.selection.fish(), editor.playback.frame());
        if std::mem::replace(&mut self.fish, fish) != fish
            && !editor.evolution.is_watching
            && let Some((kind, _)) = fish.and_then(|id| frame.locate(id))
        {
            self.shown = kind;
        }
    }

    fn tabs_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let scene = cx.editor.document.scene();
        ui.spacing_mut().item_spacing.x = 3.0;
        for (index, kind) in scene.fish_types.iter().enumerate() {
            let tab = Button::selectable(
                index == self.shown,
                (RichText::new("⏺").small().color(color32(kind.color)), shorten(&kind.name, 14)),
            )
            .gap(3.0);
            if named(ui.add(tab), &kind.name).on_hover_text("Shows this type's settings.").clicked() {
                self.shown = index;
            }
        }
        if named(ui.button("+"), "Add fish type")
            .on_hover_text("Adds a fish type with a color and build of its own.")
            .clicked()
        {
            self.shown = scene.fish_types.len();
            cx.edit("Add fish type", Edit::AddType(factory::fish_type(scene)));
        }
    }

    fn identity_ui(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, index: usize, kind: &mut FishType) -> Option<&'static str> {
        let color =
            named(ui.color_edit_button_srgb(&mut kind.color.0), "Color").on_hover_text("The color of this type.");
        let mut name = self.draft_name.take().unwrap_or_else(|| kind.name.clone());
        let is_usable = |name: &str| {
            name == kind.name
                || (!name.trim().is_empty() && name != "shark" && cx.editor.document.scene().unused_name(name) == name)
        };
        let warning = (!is_usable(&name)).then(|| ui.visuals().error_fg_color);
        let field = TextEdit::singleline(&mut name)
            .char_limit(200)
            .text_color_opt(warning)
            .desired_width(ui.available_width() - 40.0);
        let field = named(ui.add(field), "Type name")
            .on_hover_text("The name in plots and exports: unique, and not \"shark\".");
        let renamed = field.changed() && is_usable(&name);
        if renamed {
            kind.name.clone_from(&name);
        }
        self.draft_name = field.has_focus().then_some(name);
        if named(ui.button("🗑"), "Remove fish type").on_hover_text("Removes this type and its fish.").clicked() {
            cx.edit("Remove fish type", Edit::RemoveType(index));
        }
        renamed.then_some("Rename").or(color.changed().then_some("Color"))
    }
}

fn model_ui(ui: &mut Ui, scene: &Scene, model: &mut Model) -> Option<&'static str> {
    heading_ui(ui, "Schooling");
    let mut is_boids = matches!(model, Model::Boids(_));
    let choices = [
        (false, "Couzin", "Zones of repulsion, orientation and attraction (Couzin et al. 2002)."),
        (true, "Boids", "A weighted sum of alignment, cohesion and separation (Reynolds 1987)."),
    ];
    if row_ui(ui, "Model", "The rule that this type schools by.", |ui| choice_ui(ui, &mut is_boids, &choices)) {
        *model = if is_boids { Model::Boids(Boids::default()) } else { Model::Couzin(factory::couzin(scene)) };
        return Some("Model");
    }
    match model {
        Model::Couzin(zones) => params_ui(ui, COUZIN, zones),
        Model::Boids(boids) => params_ui(ui, BOIDS, boids),
    }
}

fn spawn_ui(ui: &mut Ui, scene: &Scene, spawn: &mut Spawn) -> Option<&'static str> {
    heading_ui(ui, "Start");
    let before = spawn.clone();
    let mut shape = match spawn {
        Spawn::Anywhere => Some(false),
        Spawn::Ball { .. } => Some(true),
        Spawn::Listed(_) => None,
    };
    let choices =
        [(Some(false), "Anywhere", "Fish start all over the world."), (Some(true), "Ball", "Fish start together.")];
    if row_ui(ui, "Place", "Where new fish appear, and where all of them start after a restart.", |ui| {
        choice_ui(ui, &mut shape, &choices)
    }) {
        *spawn = if shape == Some(true) {
            Spawn::Ball { center: scene.world.bounds().center().into(), radius: 10.0 }
        } else {
            Spawn::Anywhere
        };
    }
    match spawn {
        Spawn::Anywhere => {}
        Spawn::Listed(poses) => hint_ui(ui, &format!("{} fish start from stored positions.", poses.len())),
        Spawn::Ball { center, radius } => {
            let (mut value, help) = (crate::scene::widen(*radius), "The radius of the ball that the fish start in.");
            row_ui(ui, "Radius", help, |ui| {
                named(ui.add(number(&mut value).range(0.0..=1e9).speed(0.2).suffix(" u")), "Start radius")
                    .on_hover_text(help)
            });
            *radius = value as f32;
            triple_ui(
                ui,
                "Center",
                "u",
                "The middle of the ball that the fish start in.",
                center,
                0..scene.world.axes(),
            );
        }
    }
    (*spawn != before).then_some("Start")
}
