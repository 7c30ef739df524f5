//! Carries out what panels, menus and keys ask for.

use super::editing::Among;
use super::workspace::Workspace;
use crate::editor::{Document, Edit, SceneFile, Selection, examples, new_things};
use crate::frame::Frame;
use crate::ui::actions::Action;
use crate::ui::commands::{Command, Tool};
use crate::ui::files::{Intent, Offered, Prompt, Purpose, Screenshot};
use crate::ui::settings::Layout;
use crate::ui::tab::Tab;
use crate::ui::views;

const PRESENTING: &str = "Esc brings the panels back.";

impl Workspace {
    pub(super) fn perform(&mut self, ctx: &egui::Context, action: Action) {
        // What an action changes is drawn in the next frame.
        ctx.request_repaint();
        match action {
            Action::Run(command) => self.run(ctx, command),
            Action::Edit(..) | Action::AnnouncedEdit { .. } | Action::Hold(_) | Action::Select(_)
                if self.drag_is_cancelled => {}
            Action::Edit(name, edit) => self.edit(&name, edit),
            Action::AnnouncedEdit { name, edit, notice } => self.edit_announcing(&name, Ok(edit), &notice),
            Action::Select(selection) => self.select(selection),
            Action::PasteAt(at) => self.clipboard.ask(ctx, Some(at)),
            Action::TogglePin(swimmer) => self.editor.toggle_pin(swimmer),
            Action::Hold(objects) => self.editor.held = objects,
            Action::TakeBackDrag { edit_name, selection } => self.take_back_drag(edit_name.as_deref(), selection),
            Action::Seek(step) => {
                self.editor.playback.paused = true;
                self.editor.playback.seek(step);
            }
            Action::SeekTime(seconds) => {
                self.editor.playback.paused = true;
                self.editor.playback.seek_time(seconds);
            }
            Action::PickKeyframes(keyframes) => self.editor.document.picked_keyframes = Some(keyframes),
            Action::Lure(lure) => self.editor.lure = Some(lure),
            Action::SetSpeed(speed) => self.editor.playback.speed = speed,
            Action::SetRockRadius(radius) => self.settings.view.rock_radius = radius,
            Action::ShowTab(tab) => {
                self.dock.show(tab);
                self.dock.unfold(tab);
            }
            Action::OpenExample(file) => self.file_flow().open(examples::open(file)),
            Action::OpenPath(path) => self.file_flow().open_path(&path, None),
            Action::Export(suggestion, bytes) => self.file_flow().ask_for_path(Purpose::Export { suggestion, bytes }),
            Action::ExportFigure(name, figure) => self.files.prompts.push_back(Prompt::Figure { name, figure }),
            Action::Evolution(action) => self.evolve(action),
            Action::SetSweep(setting) => self.dock.tabs.sweep.set(setting),
            Action::StartSweep(plan) => self.start_sweep(plan),
            Action::ContinueSweep => self.editor.sweep.resume(),
            Action::CancelSweep => self.editor.sweep.cancel(),
            Action::ShowPreviousSweep => self.editor.sweep.show_previous(),
            Action::Fit(action) => self.fit(action),
            Action::ShowSampleRun(sample_run) => self.show_sample_run(sample_run),
            Action::AdoptSampleRun => self.adopt_sample_run(),
            Action::ShowTracks(view) => self.editor.show_tracks(view),
            Action::StartGhostsAt(frame) => self.editor.real.first_ghost_frame = frame,
            Action::LoopTracks(loops) => self.editor.real.stops_at_end = !loops,
            Action::ImportExampleTracks => self.file_flow().ask_about_tracks(vec![Offered::example()]),
            Action::StartCourse(course) => self.start_course(course),
            Action::GoToStep(place) => self.go_to_step(place),
            Action::Notify(text) => self.notices.add(text),
        }
    }

    fn run(&mut self, ctx: &egui::Context, command: Command) {
        if !command.is_enabled(&self.editor) {
            return;
        }
        match command {
            Command::New => self.file_flow().open(Document::new(new_things::scene(), SceneFile::default())),
            Command::Open => self.file_flow().ask_for_path(Purpose::Open),
            Command::Examples => self.files.prompts.push_back(Prompt::Examples),
            Command::OpenLink => self.files.prompts.push_back(Prompt::OpenLink(String::new())),
            Command::Recover => self.file_flow().list_unsaved_scenes(),
            Command::ImportTracks => self.file_flow().ask_for_path(Purpose::Tracks),
            Command::TracksSettings => self.file_flow().revise_tracks(),
            Command::CloseTracks => self.file_flow().close_tracks(),
            Command::StartFromTracks => self.start_from_tracks(),
            Command::Save => self.file_flow().save(None),
            Command::SaveAs => self.file_flow().ask_for_path(Purpose::SaveAs(None)),
            Command::CopyLink => self.file_flow().copy_link(ctx),
            Command::ExportView => self.export_view(),
            Command::Record if self.editor.playback.is_recording => self.editor.playback.record(None),
            Command::Record => self.file_flow().ask_for_path(Purpose::Record),
            Command::Render => self.file_flow().ask_about_render(),
            Command::Export => self.file_flow().ask_about_export(),
            Command::Quit => self.file_flow().request(Intent::Quit),
            Command::Undo => {
                // They may tell of what is being taken back.
                self.notices.clear();
                self.editor.undo();
            }
            Command::Redo => self.editor.redo(),
            Command::Cut => self.cut(ctx),
            Command::Copy => self.copy(ctx),
            Command::Paste => self.clipboard.ask(ctx, None),
            Command::Duplicate => self.duplicate(),
            Command::Delete => self.delete(),
            Command::Rename => self.start_renaming(),
            Command::Hide => self.toggle_hidden(),
            Command::ShowAll => self.change("Show all", Among::All, |object| object.hidden = false),
            Command::Lock => self.toggle_locked(),
            Command::UnlockAll => self.change("Unlock all", Among::All, |object| object.locked = false),
            Command::SelectAll => self.select_all(),
            Command::Deselect if ctx.input(|input| input.pointer.any_down()) => self.cancel_drag(),
            Command::Deselect if self.is_presenting => self.toggle_presenting(ctx),
            Command::Deselect if self.dock.tabs.viewport.awaits_box => self.dock.tabs.viewport.awaits_box = false,
            Command::Deselect => self.deselect(),
            Command::ClearObjects => self.remove("Clear all", Among::All),
            Command::KeepPositions => self.keep_positions(),
            Command::PlayPause => self.editor.playback.paused = !self.editor.playback.paused,
            Command::Step => self.editor.playback.nudge(1),
            Command::StepBack => self.editor.playback.nudge(-1),
            Command::Restart => self.editor.restart(),
            Command::Gizmo(mode) => {
                self.use_tool(Tool::Select);
                self.settings.view.gizmo_mode = mode;
            }
            Command::SwitchAxes => self.settings.view.local_axes = !self.settings.view.local_axes,
            Command::BoxSelect => {
                let awaits_box = !self.dock.tabs.viewport.awaits_box && self.dock.tabs.visible.contains(&Tab::Viewport);
                self.use_tool(Tool::Select);
                self.dock.tabs.viewport.awaits_box = awaits_box;
            }
            Command::LookFrom(viewpoint) => {
                self.dock.show(Tab::Viewport);
                self.dock.tabs.viewport.look_from(viewpoint);
            }
            Command::LookThrough => self.look_through(),
            Command::SetFromView => self.set_from_view(),
            Command::KeySelection => self.key_selection(),
            Command::Frame => self.frame_selection(),
            Command::Present => self.toggle_presenting(ctx),
            Command::ResetLayout => self.reset_layout(),
            Command::ResetSettings => self.files.prompts.push_back(Prompt::ConfirmReset),
            Command::Help => self.files.prompts.push_back(Prompt::Help),
            Command::Use(tool) => self.use_tool(tool),
        }
    }

    fn start_renaming(&mut self) {
        self.dock.show(Tab::Objects);
        self.dock.unfold(Tab::Objects);
        let selected = self.editor.document.selected_objects();
        self.dock.tabs.objects.start_renaming(selected[0].id);
    }

    fn keep_positions(&mut self) {
        let frame = self.editor.playback.frame();
        let edit = Edit::keep_positions(self.editor.document.scene(), frame);
        let notice = kept_notice(frame);
        // A shot is simulated again, and has its fish in these positions at its start.
        if edit.is_ok() && self.editor.document.scene().is_shot() {
            self.editor.playback.seek(0);
        }
        self.edit_announcing("Keep positions", edit, &notice);
    }

    fn select(&mut self, selection: Selection) {
        if selection.fish().is_some() {
            self.dock.offer(Tab::Fish);
        }
        self.editor.document.selection = selection;
    }

    /// A tool that changes the scene needs that scene in the views.
    fn use_tool(&mut self, tool: Tool) {
        if tool != Tool::Select && self.editor.shows_guest() {
            self.show_sample_run(None);
        }
        self.tool = tool;
        self.dock.tabs.viewport.awaits_box = false;
    }

    fn toggle_presenting(&mut self, ctx: &egui::Context) {
        self.is_presenting = !self.is_presenting;
        if self.is_presenting {
            self.tool = Tool::Select;
            self.notices.add(PRESENTING);
        } else {
            self.notices.withdraw(PRESENTING);
            if ctx.input(|input| input.viewport().fullscreen == Some(true)) {
                ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(false));
            }
        }
    }

    fn cancel_drag(&mut self) {
        self.editor.cancel_drag();
        self.drag_is_cancelled = true;
    }

    fn take_back_drag(&mut self, edit_name: Option<&str>, selection: Selection) {
        // Until a drag edits, the gesture in progress may still be what was typed before it.
        if edit_name.is_some() && edit_name == self.editor.document.undo_name() {
            self.editor.cancel_drag();
        }
        self.editor.document.selection = selection;
    }

    fn deselect(&mut self) {
        self.editor.document.selection = Selection::Nothing;
        self.editor.document.picked_keyframes = None;
        self.tool = Tool::Select;
    }

    fn export_view(&mut self) {
        match self.dock.tabs.view_rect() {
            Some((tab, rect)) => self.files.screenshot = Some(Screenshot::new(tab, rect)),
            None => self.notices.add("Show the 2D canvas or the 3D viewport first."),
        }
    }

    fn frame_selection(&mut self) {
        let focus = views::selection_sphere(&self.editor);
        self.dock.tabs.canvas.frame(focus, &mut self.settings.view);
        self.dock.tabs.viewport.frame(focus, &mut self.settings.view);
    }

    fn reset_layout(&mut self) {
        self.dock.set_layout(&Layout::default());
        self.dock.show(Tab::view_of(&self.editor.document.scene().world));
    }
}

/// What keeping the positions of `frame` does to the scene.
fn kept_notice(frame: &Frame) -> String {
    let mut notice = String::from("The fish now start from these positions.");
    let thinned_types = || frame.types().filter(|(fish_type, school)| school.alive < fish_type.count as usize);
    if frame.waiting() > 0 {
        notice += " The counts leave out those that were eaten or have not set off.";
    } else if thinned_types().next().is_some() {
        notice += " The counts leave out those that were eaten.";
    }
    // A fish's traits follow from its place among those of its type.
    if thinned_types().any(|(_, school)| !school.builds.are_alike()) {
        notice += " The rest draw their traits anew.";
    }
    notice
}
