//! Carries out what panels, menus and keys ask for.

use glam::Vec3;

use super::actions::{Action, EvolutionAction, Tool};
use super::app::App;
use super::commands::Command;
use super::filing::{Intent, Purpose};
use super::layout::{Layout, Tab};
use super::prompts::Prompt;
use super::snapshot::Snapshot;
use super::views;
use crate::editor::{Document, Edit, Origin, Selection, examples, factory};

impl App {
    pub(super) fn perform(&mut self, ctx: &egui::Context, action: Action) {
        // What an action changes is drawn in the next frame.
        ctx.request_repaint();
        let editor = &mut self.editor;
        match action {
            Action::Run(command) if command.is_enabled(editor) => self.run(ctx, command),
            Action::Run(_) => {}
            Action::Edit(..) | Action::Hold(_) | Action::Select(_) if self.memory.drag_is_cancelled => {}
            Action::Edit(name, edit) => self.edit(&name, Ok(edit)),
            Action::Select(selection) => editor.document.selection = selection,
            Action::Hold(objects) => editor.held = objects,
            Action::Seek(step) => {
                editor.playback.paused = true;
                editor.playback.seek(step);
            }
            Action::SetSpeed(speed) => editor.playback.speed = speed,
            Action::ShowTab(tab) => {
                self.dock.show(tab);
                self.dock.unfold(tab);
            }
            Action::OpenExample(file) => self.request(Intent::Replace(examples::open(file).into())),
            Action::OpenPath(path) => self.open_path(&path, None),
            Action::Export(ending, bytes) => self.ask_for_path(Purpose::Export(ending, bytes)),
            Action::ExportPicture(ending, rect) => self.filing.snapshot = Some(Snapshot::new(ending, rect)),
            Action::Evolution(action) => self.evolve(action),
            Action::StartSweep(plan) => editor.sweep.start(plan),
            Action::CancelSweep => editor.sweep.cancel(),
            Action::OpenSweepRun { cell, direction, replicate } => {
                let opened = editor.open_sweep_run(cell, direction, replicate);
                self.notices.add(opened.err().unwrap_or("That run is now the scene. Undo brings yours back.".into()));
            }
            Action::Notify(text) => self.notices.add(text),
        }
    }

    fn edit(&mut self, name: &str, edit: Result<Edit, String>) {
        if let Err(problem) = edit.and_then(|edit| self.editor.document.apply(name, edit)) {
            self.notices.add(format!("Not changed: {problem}"));
        }
    }

    fn evolve(&mut self, action: EvolutionAction) {
        let (scene, editor) = (self.editor.document.scene().clone(), &mut self.editor);
        match action {
            EvolutionAction::Watch(watching) => editor.watch_evolution(watching),
            EvolutionAction::EvolveNow => editor.evolve_now(),
            EvolutionAction::FastForward(generations) => {
                editor.evolution.breed(&scene, generations, crate::study::generation_steps(&scene))
            }
            EvolutionAction::Judge => editor.evolution.judge(&scene),
            EvolutionAction::Cancel => editor.evolution.cancel(),
            EvolutionAction::Reset => {
                editor.evolution.reset();
                editor.restart();
            }
        }
    }

    fn run(&mut self, ctx: &egui::Context, command: Command) {
        let (scene, selected) =
            (self.editor.document.scene().clone(), self.editor.document.selection.objects().to_vec());
        let playback = &mut self.editor.playback;
        match command {
            Command::New => {
                self.request(Intent::Replace(Document::new(factory::new_scene(), Origin::default()).into()))
            }
            Command::Open => self.ask_for_path(Purpose::Open),
            Command::OpenLink => self.filing.prompts.push_back(Prompt::OpenLink(String::new())),
            Command::Recover => self.filing.prompts.push_back(Prompt::Recover(self.keeper.look_back(false).unsaved)),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_for_path(Purpose::Save(None)),
            Command::CopyLink => self.copy_link(ctx),
            Command::ExportView => match self.dock.tabs.view_rect() {
                Some(rect) => self.perform(ctx, Action::ExportPicture(".png", rect)),
                None => self.notices.add("Show the 2D canvas or the 3D viewport first."),
            },
            Command::Record if playback.is_recording => playback.record(None),
            Command::Record => self.ask_for_path(Purpose::Record),
            Command::Quit => self.request(Intent::Quit),
            Command::Undo => self.editor.document.undo(),
            Command::Redo => self.editor.document.redo(),
            Command::Duplicate => {
                let copies = selected
                    .iter()
                    .map(|&index| scene.objects[index])
                    .map(|object| object.moved_to(object.position() + Vec3::new(4.0, -4.0, 0.0)));
                self.edit("Duplicate", Ok(Edit::AddObjects(copies.collect())));
            }
            Command::Delete => self.edit("Delete", Ok(Edit::RemoveObjects(selected))),
            Command::SelectAll => self.editor.document.selection = Selection::of(0..scene.objects.len()),
            Command::Deselect if ctx.input(|input| input.pointer.any_down()) => {
                self.editor.document.cancel();
                self.editor.held.clear();
                self.memory.drag_is_cancelled = true;
            }
            Command::Deselect => (self.editor.document.selection, self.tool) = (Selection::Nothing, Tool::Select),
            Command::ClearObjects => {
                self.edit("Clear all", Ok(Edit::RemoveObjects((0..scene.objects.len()).collect())))
            }
            Command::KeepPositions => {
                let edit = Edit::keep_positions(&scene, playback.frame());
                self.notices.add("The scene now starts from these positions.");
                self.edit("Keep positions", edit);
            }
            Command::PlayPause => playback.paused = !playback.paused,
            Command::Step => playback.nudge(1),
            Command::StepBack => playback.nudge(-1),
            Command::Restart => self.editor.restart(),
            Command::Frame => {
                let focus = views::selection_sphere(&self.editor);
                self.dock.tabs.canvas.frame(focus, &mut self.settings.view);
                self.dock.tabs.viewport.frame(focus, &mut self.settings.view);
            }
            Command::ResetLayout => {
                self.dock.set_layout(&Layout::default());
                self.dock.show(Tab::view_of(&scene.world));
            }
            Command::ResetSettings => self.filing.prompts.push_back(Prompt::ConfirmReset),
            Command::Help => self.filing.prompts.push_back(Prompt::Help),
            Command::Use(tool) => self.tool = tool,
        }
    }
}
