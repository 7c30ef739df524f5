//! Carries out what the studies' panels ask for.

use super::workspace::Workspace;
use crate::editor::{Document, Edit, Origin, SampleRun, SceneFile, Selection};
use crate::scene::Scene;
use crate::study::{self, Plan};
use crate::ui::actions::{EvolutionAction, FitAction};
use crate::ui::commands::Tool;

impl Workspace {
    /// Plays a run of a study, or with `None` the document's again.
    pub(super) fn show_sample_run(&mut self, sample_run: Option<SampleRun>) {
        let world_before = self.editor.shown_scene().world;
        let world = sample_run.as_ref().map_or(self.editor.document.scene(), SampleRun::scene).world;
        let was_recording = self.editor.playback.is_recording;
        self.tool = Tool::Select;
        match sample_run {
            Some(sample_run) => self.editor.show_sample_run(sample_run),
            None => self.editor.end_detour(),
        }
        if was_recording && !self.editor.playback.is_recording {
            self.notices.add("Showing another run ends a recording.");
        }
        self.reframe(world_before, world);
    }

    /// Makes the watched run's scene the document's. That of another document opens as a new one.
    pub(super) fn adopt_sample_run(&mut self) {
        let Some(sample_run) = self.editor.sample_run() else { return };
        let document = &self.editor.document;
        let scene = Scene::clone(sample_run.scene());
        if !sample_run.origin.is(document) {
            let mut adopted = Document::new(scene, SceneFile::default());
            adopted.set_saved(None);
            return self.file_flow().open(adopted);
        }
        let own = document.scene();
        let scene = Scene { name: own.name.clone(), notes: own.notes.clone(), evolution: own.evolution, ..scene };
        let notice = if scene.has_same_content(own) {
            "That run is your scene already."
        } else if sample_run.lacks_edits_of(own) {
            "That run is now your scene, without what you changed since the sweep. Undo brings the old one back."
        } else {
            "That run is now your scene. Undo brings the old one back."
        };
        self.edit_announcing("Adopt run", Ok(Edit::Replace(Box::new(scene))), notice);
        self.editor.play_from_start();
        self.editor.document.selection = Selection::Nothing;
    }

    pub(super) fn start_sweep(&mut self, plan: Plan) {
        if self.has_press_dropped_typing {
            self.notices.add("The sweep was not started.");
        } else {
            self.editor.sweep.start(plan, Origin::of(&self.editor.document));
        }
    }

    pub(super) fn fit(&mut self, action: FitAction) {
        match action {
            FitAction::Start(_) if self.has_press_dropped_typing => self.notices.add("The fit was not started."),
            FitAction::Start(wishes) => {
                if let Some(tracks) = self.editor.tracks().cloned() {
                    self.editor.fit.start(&tracks, wishes);
                }
            }
            FitAction::SetStopped(is_stopped) => self.editor.fit.set_stopped(is_stopped),
            FitAction::Discard => self.editor.fit.discard(),
            FitAction::Open(index) => {
                if let Some(document) = self.editor.fit.document_of(index) {
                    self.file_flow().open(document);
                }
            }
        }
    }

    pub(super) fn evolve(&mut self, action: EvolutionAction) {
        let editor = &mut self.editor;
        match action {
            EvolutionAction::Watch(is_watching) => editor.watch_evolution(is_watching),
            EvolutionAction::EvolveNow => editor.evolve_now(),
            EvolutionAction::SetGenerationsToSkip(count) => self.dock.tabs.evolution.set_generations_to_skip(count),
            EvolutionAction::FastForward(generations) => {
                let steps = study::generation_steps(editor.document.scene());
                editor.evolution.breed(&editor.document, generations, steps);
            }
            EvolutionAction::Judge => editor.evolution.judge(&editor.document),
            EvolutionAction::Cancel => editor.evolution.cancel(),
            EvolutionAction::Reset => {
                editor.reset_evolution();
                self.notices.add("The population is set aside. Undo or Earlier brings it back.");
            }
            EvolutionAction::ReturnTo(earlier) => editor.switch_population(Some(earlier)),
        }
    }
}
