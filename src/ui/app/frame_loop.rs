//! One frame: take the input, move the editor on, draw, carry out what was asked, and store.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{CentralPanel, Panel, Theme, Ui, ViewportCommand};

use super::host::Host;
use super::workspace::Workspace;
use crate::editor::Watch;
use crate::platform;
use crate::render::{self, ColorBy};
use crate::ui::actions::{Action, Cx, spotlight};
use crate::ui::chrome::Troubles;
use crate::ui::settings::TEXT_SCALES;
use crate::ui::tab::Tab;
use crate::ui::{chrome, commands, widgets};

/// The editor in its window.
pub struct App {
    pub workspace: Workspace,
    /// The text field that had the keyboard when the last frame ended.
    typing_in: Option<egui::Id>,
    /// What the window's title was last set to.
    title: String,
    /// What egui's zoom was last known to be.
    text_scale: f32,
    must_end: Arc<AtomicBool>,
    /// For what happens between frames.
    ctx: egui::Context,
}

impl App {
    /// `argument` is a scene file, a link, or tracks.
    pub fn new(ctx: &egui::Context, host: Host, argument: Option<PathBuf>) -> Self {
        chrome::install_theme(ctx);
        widgets::install_typing(ctx);
        let must_end = host.must_end.clone();
        let workspace = Workspace::new(host, argument);
        Self {
            workspace,
            typing_in: None,
            title: String::new(),
            text_scale: ctx.zoom_factor(),
            must_end,
            ctx: ctx.clone(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        ctx.set_theme(if self.workspace.settings.view.light_theme { Theme::Light } else { Theme::Dark });
        self.sync_text_scale(&ctx);
        self.workspace.settle_typing(&ctx);
        self.workspace.poll_outside(&ctx);

        let is_typing = self.typing_in.is_some();
        let is_prompting = !self.workspace.files.prompts.is_empty();
        if !is_prompting {
            let can_fly = self.workspace.dock.tabs.visible.contains(&Tab::Viewport);
            for command in commands::take_shortcuts(&ctx, is_typing, can_fly) {
                self.workspace.run_shortcut(&ctx, command);
            }
        }
        self.workspace.poll_clipboard(&ctx, is_typing || is_prompting);
        let course_place = self.workspace.follow_course();
        self.tick_editor(&ctx);
        self.workspace.follow_arena();

        spotlight::look_for(&ctx, course_place.map(|place| place.step().points_at));
        let mut actions = self.panels_ui(ui, is_typing || is_prompting);
        let view = self.workspace.dock.tabs.view_rect().map_or(ctx.content_rect(), |(_, rect)| rect);
        if let Some(place) = course_place.filter(|_| self.workspace.files.screenshot.is_none()) {
            actions.extend(chrome::course_card_ui(&ctx, place, view));
        }
        self.workspace.editor.lure = None;
        if ctx.input(|input| input.pointer.any_pressed()) {
            self.workspace.editor.document.picked_keyframes = None;
        }
        for action in actions {
            self.workspace.perform(&ctx, action);
        }
        self.workspace.file_flow().show_prompt(&ctx);
        // Notices, and all else that floats, would end up in the picture.
        match &self.workspace.files.screenshot {
            Some(screenshot) => self.workspace.dock.uncover(&ctx, screenshot.tab),
            None => {
                self.workspace.files.shots.ui(&ctx, view);
                self.workspace.notices.ui(&ctx, view);
            }
        }
        self.end_frame(&ctx);
    }

    /// The View menu changes the setting, and Ctrl with plus or minus changes egui's zoom. Each follows the other.
    fn sync_text_scale(&mut self, ctx: &egui::Context) {
        let setting = &mut self.workspace.settings.view.text_scale;
        if *setting == self.text_scale {
            *setting = ctx.zoom_factor().clamp(*TEXT_SCALES.start(), *TEXT_SCALES.end());
        }
        self.text_scale = *setting;
        ctx.set_zoom_factor(*setting);
    }

    /// Tells the run what is being looked at, and moves it on.
    fn tick_editor(&mut self, ctx: &egui::Context) {
        let Workspace { editor, settings, dock, files, notices, .. } = &mut self.workspace;
        editor.playback.set_watch(Watch {
            fish: editor.document.selection.fish(),
            followed: editor.followed(),
            school_field: settings.view.force_field && settings.view.field_of.is_of_school(),
            neighbor_counts: settings.view.color_by == ColorBy::Neighbors,
            plots: dock.has_plots_at_hand() || editor.playback.position() == 0,
            hash: false,
        });
        editor.compare.interest = dock.tabs.interest_in_comparing();
        let seconds = ctx.input(|input| input.unstable_dt);
        editor.tick(f64::from(seconds));
        if let Some(notice) = editor.fit.take_notice() {
            notices.add(notice);
        }
        while let Some(failure) = editor.take_failure() {
            files.fail(failure.title, failure.message);
        }
    }

    /// Draws the bars and the tabs, and gives what they ask for.
    fn panels_ui(&mut self, ui: &mut Ui, keys_are_taken: bool) -> Vec<Action> {
        let Workspace {
            editor,
            settings,
            dock,
            files,
            autosave,
            alerts,
            tool,
            draft,
            drag_is_cancelled,
            is_presenting,
            ..
        } = &mut self.workspace;
        let mut cx = Cx {
            editor,
            options: &mut settings.view,
            tool: *tool,
            keys_are_taken,
            drag_is_cancelled: *drag_is_cancelled,
            is_bare: *is_presenting || files.screenshot.is_some(),
            draft,
            actions: Vec::new(),
        };
        if *is_presenting {
            CentralPanel::no_frame().show_inside(ui, |ui| dock.view_ui(ui, &mut cx));
            if files.screenshot.is_none() {
                chrome::presenter_ui(ui.ctx(), &mut cx);
            }
            return cx.actions;
        }
        Panel::top("menu").show_inside(ui, |ui| chrome::menu_bar_ui(ui, &mut cx, &settings.recent_files));
        let troubles = Troubles { storage_fails: autosave.is_failing(), scene_warnings: &alerts.scene_warnings };
        Panel::bottom("status").show_inside(ui, |ui| chrome::status_bar_ui(ui, &mut cx, troubles));
        if let Some(tracks) = cx.editor.tracks() {
            Panel::bottom("tracks").show_inside(ui, |ui| chrome::tracks_strip_ui(ui, &mut cx, tracks));
        }
        CentralPanel::no_frame().show_inside(ui, |ui| dock.ui(ui, &mut cx));
        cx.actions
    }

    fn end_frame(&mut self, ctx: &egui::Context) {
        self.end_finished_gesture(ctx);
        self.workspace.handle_closing(ctx);
        if self.workspace.files.is_closing {
            return;
        }
        self.workspace.settings.layout = self.workspace.dock.layout(ctx);
        self.store_changes(ctx);
        self.update_title(ctx);
        let playback = &self.workspace.editor.playback;
        if !playback.paused && !playback.has_crashed() {
            ctx.request_repaint();
        }
    }

    /// A gesture, and so an undo step, lasts while the pointer is down or one text field keeps the keyboard.
    fn end_finished_gesture(&mut self, ctx: &egui::Context) {
        let typing_in = if ctx.text_edit_focused() { ctx.memory(egui::Memory::focused) } else { None };
        let keeps_typing = typing_in.is_some() && typing_in == self.typing_in;
        self.typing_in = typing_in;
        if ctx.input(|input| input.pointer.any_down()) {
            return;
        }
        self.workspace.drag_is_cancelled = false;
        self.workspace.has_press_dropped_typing = false;
        self.workspace.editor.held.clear();
        if !keeps_typing {
            let Workspace { editor, alerts, notices, .. } = &mut self.workspace;
            editor.document.commit();
            alerts.check_scene(editor.document.scene(), notices);
        }
    }

    /// What goes on while the window is minimised or covered, when nothing is drawn.
    pub fn carry_on_unseen(&mut self, ctx: &egui::Context) {
        self.workspace.poll_outside(ctx);
        self.workspace.handle_closing(ctx);
        if !self.workspace.files.is_closing {
            self.store_changes(ctx);
        }
    }

    /// See [`Workspace::prepare_to_leave`].
    #[cfg(target_arch = "wasm32")]
    pub fn prepare_to_leave(&mut self) -> bool {
        self.workspace.prepare_to_leave(&self.ctx)
    }

    fn store_changes(&mut self, ctx: &egui::Context) {
        self.workspace.remember_entry();
        let Workspace { editor, settings, autosave, populations, notices, .. } = &mut self.workspace;
        let was_failing = populations.is_failing();
        if let Some(wait) = populations.tick(&editor.evolution.shelf) {
            ctx.request_repaint_after(wait);
        }
        if populations.is_failing() && !was_failing {
            notices
                .add("Shoal cannot store the evolution, so it will end with this window. Adopt what you want to keep.");
        }
        if autosave.has_changed(&editor.document) {
            // A link in the address bar no longer describes the scene.
            platform::show_link(None);
        }
        if let Some(failure) = autosave.tick(ctx, &editor.document, settings) {
            notices.add(failure);
        }
    }

    fn update_title(&mut self, ctx: &egui::Context) {
        let Workspace { editor, autosave, alerts, files, notices, .. } = &self.workspace;
        let troubles = Troubles { storage_fails: autosave.is_failing(), scene_warnings: &alerts.scene_warnings };
        let dirty_mark = if editor.document.is_dirty() { "*" } else { "" };
        let title = format!("{dirty_mark}{} - Shoal", editor.document.title());
        let shots = files.shots.status();
        let messages =
            notices.texts().chain(shots.as_deref()).chain(files.prompts.front().map(|prompt| prompt.heading()));
        platform::describe_page(&title, || chrome::summary(editor, troubles, messages));
        if platform::HAS_FILES && title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &egui::Context, _frame: &mut eframe::Frame) {
        if self.must_end.load(Ordering::Relaxed) {
            self.workspace.end_unasked(ctx);
        }
        // That is when eframe leaves out `ui`.
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.carry_on_unseen(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// On a Mac, a logout and the Dock's Quit come straight here.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.workspace.end_unasked(&self.ctx);
        self.workspace.files.shots.abandon();
        render::release();
    }

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
