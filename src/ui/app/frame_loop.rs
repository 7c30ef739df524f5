//! One frame: take the input, move the editor on, draw, carry out what was asked, and store.

use std::path::PathBuf;

use egui::{CentralPanel, Panel, Theme, Ui, ViewportCommand};

use super::host::Host;
use super::workspace::Workspace;
use crate::editor::Watch;
use crate::platform;
use crate::render::{self, ColorBy};
use crate::ui::actions::{Action, Cx};
use crate::ui::files::Intent;
use crate::ui::tab::Tab;
use crate::ui::{chrome, commands, widgets};

/// The editor in its window.
pub struct App {
    pub workspace: Workspace,
    /// The text field that had the keyboard when the last frame ended.
    typing_in: Option<egui::Id>,
    /// What the window's title was last set to.
    title: String,
}

impl App {
    /// `argument` is a scene file or a link.
    pub fn new(ctx: &egui::Context, host: Host, argument: Option<PathBuf>) -> Self {
        chrome::install_theme(ctx);
        widgets::install_typing(ctx);
        Self { workspace: Workspace::new(host, argument), typing_in: None, title: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        ctx.set_theme(if self.workspace.settings.view.light_theme { Theme::Light } else { Theme::Dark });
        self.workspace.settle_typing(&ctx);
        self.workspace.file_flow().poll(&ctx);

        let is_typing = self.typing_in.is_some();
        let is_prompting = !self.workspace.files.prompts.is_empty();
        if !is_prompting {
            let can_fly = self.workspace.dock.tabs.visible.contains(&Tab::Viewport);
            for command in commands::take_shortcuts(&ctx, is_typing, can_fly) {
                self.workspace.run_shortcut(&ctx, command);
            }
        }
        self.tick_editor(&ctx);

        let actions = self.panels_ui(ui, is_typing || is_prompting);
        for action in actions {
            self.workspace.perform(&ctx, action);
        }
        self.workspace.file_flow().show_prompt(&ctx);
        // Notices, and all else that floats, would end up in the picture.
        match &self.workspace.files.screenshot {
            Some(screenshot) => self.workspace.dock.uncover(&ctx, screenshot.tab),
            None => self.workspace.notices.ui(&ctx),
        }
        self.end_frame(&ctx);
    }

    /// Tells the run what is being looked at, and moves it on.
    fn tick_editor(&mut self, ctx: &egui::Context) {
        let Workspace { editor, settings, dock, files, .. } = &mut self.workspace;
        editor.playback.set_watch(Watch {
            fish: editor.document.selection.fish(),
            neighbor_counts: settings.view.color_by == ColorBy::Neighbors,
            plots: dock.tabs.visible.contains(&Tab::Plots) || editor.playback.position() == 0,
            hash: false,
        });
        let seconds = ctx.input(|input| input.unstable_dt);
        editor.tick(f64::from(seconds));
        while let Some(failure) = editor.take_failure() {
            files.fail(failure.title, failure.message);
        }
    }

    /// Draws the bars and the tabs, and gives what they ask for.
    fn panels_ui(&mut self, ui: &mut Ui, keys_are_taken: bool) -> Vec<Action> {
        let Workspace { editor, settings, dock, autosave, tool, draft, drag_is_cancelled, .. } = &mut self.workspace;
        let mut cx = Cx {
            editor,
            options: &mut settings.view,
            tool: *tool,
            keys_are_taken,
            drag_is_cancelled: *drag_is_cancelled,
            draft,
            actions: Vec::new(),
        };
        Panel::top("menu").show_inside(ui, |ui| chrome::menu_bar_ui(ui, &mut cx, &settings.recent_files));
        Panel::bottom("status").show_inside(ui, |ui| chrome::status_bar_ui(ui, &mut cx, autosave.is_failing()));
        CentralPanel::no_frame().show_inside(ui, |ui| dock.ui(ui, &mut cx));
        cx.actions
    }

    fn end_frame(&mut self, ctx: &egui::Context) {
        self.end_finished_gesture(ctx);
        let is_close_requested = ctx.input(|input| input.viewport().close_requested());
        if is_close_requested && !self.workspace.files.is_closing {
            self.workspace.commit_typing(ctx);
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.workspace.file_flow().request(Intent::Quit);
        }
        if self.workspace.files.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::Close);
            return;
        }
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
        self.workspace.editor.held.clear();
        if !keeps_typing {
            self.workspace.editor.document.commit();
        }
    }

    fn store_changes(&mut self, ctx: &egui::Context) {
        let Workspace { editor, settings, dock, autosave, notices, .. } = &mut self.workspace;
        if autosave.has_changed(&editor.document) {
            platform::forget_link();
        }
        settings.layout = dock.layout(ctx);
        if let Some(failure) = autosave.tick(ctx, &editor.document, settings) {
            notices.add(failure);
        }
    }

    fn update_title(&mut self, ctx: &egui::Context) {
        let Workspace { editor, autosave, .. } = &self.workspace;
        let dirty_mark = if editor.document.is_dirty() { "*" } else { "" };
        let title = format!("{dirty_mark}{} - Shoal", editor.document.title());
        platform::describe_page(&title, || chrome::summary(editor, autosave.is_failing()));
        if platform::HAS_FILES && title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        render::release();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
