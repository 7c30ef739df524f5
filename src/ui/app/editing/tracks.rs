//! What the recording of real fish does to the scene and to the cameras.

use crate::scene::World;
use crate::ui::app::workspace::Workspace;
use crate::ui::commands::Tool;
use crate::ui::tab::Tab;

impl Workspace {
    pub(in crate::ui::app) fn start_from_tracks(&mut self) {
        let Some((tracks, moment)) = self.editor.tracks().zip(self.editor.real_moment()) else { return };
        let first_frame = moment.now.step;
        let world_before = self.editor.shown_scene().world;
        let started = tracks.start_from(self.editor.document.scene(), &moment.now);
        match started.and_then(|(edit, notice)| self.editor.document.apply("Start from here", edit).map(|()| notice)) {
            Ok(notice) => self.notices.add(notice),
            Err(problem) => return self.refuse(&problem),
        }
        self.editor.start_beside_ghosts(first_frame);
        self.lone_arena = None;
        self.reframe(world_before, self.editor.document.scene().world);
    }

    /// Frames the recording when it comes to be alone in the views, and the scene when that is back, for whatever reason.
    pub(in crate::ui::app) fn follow_arena(&mut self) {
        let world = self.editor.shown_scene().world;
        let arena = self.editor.shows_tracks_alone().then_some(world);
        if arena != self.lone_arena {
            let world_before = self.lone_arena.unwrap_or(self.editor.document.scene().world);
            self.lone_arena = arena;
            self.reframe(world_before, world);
        }
        if arena.is_some() {
            self.tool = Tool::Select;
        }
    }

    /// Suits the cameras and the view to another world.
    pub(in crate::ui::app) fn reframe(&mut self, before: World, world: World) {
        if world != before {
            self.settings.forget_cameras();
        }
        if world.dimensions != before.dimensions {
            self.dock.show(Tab::view_of(&world));
        }
    }
}
