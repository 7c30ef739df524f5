use std::path::PathBuf;
use std::sync::Arc;

use egui::{Ui, ViewportCommand};

use super::actions::{Action, Cx, Tool};
use super::dock::Dock;
use super::filing::{Filing, Intent};
use super::keeper::Keeper;
use super::layout::Tab;
use super::notices::Notices;
use super::prompts::Prompt;
use super::settings::Settings;
use super::{commands, menu_bar, status_bar, theme};
use crate::editor::{Editor, Watch, examples};
use crate::platform::{self, Executor, Store};
use crate::render::{self, ColorBy};

/// What the app runs on. Tests supply their own.
pub struct Host {
    pub store: Store,
    pub executor: Executor,
    /// Without the system's file dialogs, paths are typed.
    pub has_dialogs: bool,
}

impl Host {
    pub fn real(ctx: &egui::Context) -> Self {
        let ctx = ctx.clone();
        let executor = Executor { wake: Arc::new(move || ctx.request_repaint()), slice: platform::TASK_SLICE };
        Self { store: Store::of_user(), executor, has_dialogs: true }
    }
}

pub struct App {
    pub(super) editor: Editor,
    pub(super) settings: Settings,
    pub(super) dock: Dock,
    pub(super) filing: Filing,
    pub(super) keeper: Keeper,
    pub(super) notices: Notices,
    pub(super) tool: Tool,
    pub(super) memory: FrameMemory,
}

/// What one frame needs to know of the one before.
#[derive(Default)]
pub(super) struct FrameMemory {
    /// The text field that had the keyboard.
    typing_in: Option<egui::Id>,
    pub drag_is_cancelled: bool,
    title: String,
}

impl App {
    /// `argument` is a scene file or a link.
    pub fn new(ctx: &egui::Context, host: Host, argument: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let (settings, damage) = Settings::load(&host.store);
        let (keeper, link) = (Keeper::new(host.store.clone()), platform::take_new_link());
        let findings = keeper.look_back(argument.is_none() && link.is_none());
        let document = findings.document.unwrap_or_else(|| examples::open(examples::FIRST));
        let mut app = Self {
            editor: Editor::new(document, &host.executor),
            dock: Dock::new(&settings.layout),
            filing: Filing::new(host),
            notices: Notices::default(),
            tool: Tool::default(),
            memory: FrameMemory::default(),
            settings,
            keeper,
        };
        damage.into_iter().chain(findings.complaints).for_each(|notice| app.notices.add(notice));
        match (link, argument) {
            (Some(link), _) => app.open_address_bar_link(&link),
            (_, Some(path)) if path.to_string_lossy().contains("://") => app.open_link(&path.to_string_lossy()),
            (_, Some(path)) => app.open_path(&path, None),
            _ => {}
        }
        if findings.unsaved.iter().any(|leftover| !leftover.was_closed) {
            app.filing.prompts.push_back(Prompt::Recover(findings.unsaved));
        } else if !findings.unsaved.is_empty() {
            app.notices.add("Earlier unsaved work is kept under File > Recover unsaved scenes.");
        }
        app
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        ctx.set_theme(if self.settings.view.light_theme { egui::Theme::Light } else { egui::Theme::Dark });
        self.poll_files(&ctx);
        let (is_typing, is_prompting) = (self.memory.typing_in.is_some(), !self.filing.prompts.is_empty());
        if !is_prompting {
            commands::take_shortcuts(&ctx, is_typing)
                .into_iter()
                .for_each(|command| self.perform(&ctx, Action::Run(command)));
        }
        self.editor.playback.set_watch(Watch {
            fish: self.editor.document.selection.fish(),
            neighbor_counts: self.settings.view.color_by == ColorBy::Neighbors,
            plots: self.dock.tabs.visible.contains(&Tab::Plots) || self.editor.playback.position() == 0,
            hash: false,
        });
        self.editor.tick(ctx.input(|input| input.unstable_dt).into());

        let Settings { view, recent_files, .. } = &mut self.settings;
        let (keys_are_taken, drag_is_cancelled) = (is_typing || is_prompting, self.memory.drag_is_cancelled);
        let mut cx = Cx {
            editor: &self.editor,
            options: view,
            tool: self.tool,
            keys_are_taken,
            drag_is_cancelled,
            actions: Vec::new(),
        };
        egui::Panel::top("menu").show_inside(ui, |ui| menu_bar::menu_bar_ui(ui, &mut cx, recent_files));
        egui::Panel::bottom("status")
            .show_inside(ui, |ui| status_bar::status_bar_ui(ui, &mut cx, self.keeper.is_failing()));
        egui::CentralPanel::no_frame().show_inside(ui, |ui| self.dock.ui(ui, &mut cx));
        cx.actions.into_iter().for_each(|action| self.perform(&ctx, action));
        self.prompt_ui(&ctx);
        if self.filing.snapshot.is_none() {
            self.notices.ui(&ctx);
        }
        self.end_frame(&ctx);
    }

    fn end_frame(&mut self, ctx: &egui::Context) {
        let typing_in = ctx.memory(egui::Memory::focused).filter(|_| ctx.text_edit_focused());
        let keeps_typing =
            std::mem::replace(&mut self.memory.typing_in, typing_in).is_some_and(|field| Some(field) == typing_in);
        if !ctx.input(|input| input.pointer.any_down()) {
            self.memory.drag_is_cancelled = false;
            self.editor.held.clear();
            if !keeps_typing {
                self.editor.document.commit();
            }
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.filing.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.request(Intent::Quit);
        }
        if self.filing.is_closing {
            return ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        let (document, playback) = (&self.editor.document, &self.editor.playback);
        if self.keeper.has_changed(document) {
            platform::forget_link();
        }
        self.settings.layout = self.dock.layout(ctx);
        if let Some(failure) = self.keeper.tick(ctx, document, &self.settings) {
            self.notices.add(failure);
        }
        let title = format!("{}{} - Shoal", if document.is_dirty() { "*" } else { "" }, document.title());
        platform::describe_page(&title, || status_bar::summary(&self.editor, self.keeper.is_failing()));
        if title != self.memory.title && platform::HAS_FILES {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.memory.title = title;
        }
        if !playback.paused {
            ctx.request_repaint();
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
