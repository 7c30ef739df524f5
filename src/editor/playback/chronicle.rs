//! Keeps the stories of the followed swimmers whole, by replaying what they lack from the checkpoints.

use std::sync::Arc;

use web_time::Instant;

use super::story::{Story, Swimmer};
use super::timeline::{Replay, Timeline};

/// Each replay adds at least this share to its story, so that a long one is not copied for every checkpoint.
const STEPS_PER_ADDED_STEP: u64 = 4;

/// - A story starts at the playhead, and grows from there at both ends, the nearer first.
/// - It takes the run's own steps where they join on, and a replay's everywhere else.
/// - Moments share the stories, so one is copied when it is changed while a moment still has it.
#[derive(Default)]
pub struct Chronicle {
    stories: Vec<Arc<Story>>,
    rebuild: Option<Rebuild>,
}

/// A replay for one story.
struct Rebuild {
    swimmer: Swimmer,
    replay: Replay,
    /// What is to go in front of the story once the replay has reached it; `None` if the replay adds to its end.
    earlier: Option<Story>,
}

impl Chronicle {
    pub fn stories(&self) -> Vec<Arc<Story>> {
        self.stories.clone()
    }

    /// Keeps the stories of those that were followed already.
    pub fn follow(&mut self, swimmers: &[Swimmer], timeline: &Timeline) {
        let story_of = |&swimmer: &Swimmer| {
            let known = self.stories.iter().find(|story| story.swimmer == swimmer);
            known.cloned().unwrap_or_else(|| Arc::new(Story::new(swimmer)))
        };
        self.stories = swimmers.iter().map(story_of).collect();
        self.rebuild.take_if(|rebuild| !swimmers.contains(&rebuild.swimmer));
        self.observe(timeline);
    }

    /// Takes in the step that the run is at.
    pub fn observe(&mut self, timeline: &Timeline) {
        for story in &mut self.stories {
            if story.continues_with(timeline.simulation()) {
                Arc::make_mut(story).append(timeline.simulation());
            }
        }
    }

    /// For after an edit, which changes the present step and drops all that follow.
    pub fn rewrite_from_now(&mut self, timeline: &Timeline) {
        let now = timeline.simulation().steps();
        for story in &mut self.stories {
            Arc::make_mut(story).forget_from(now);
        }
        self.rebuild.take_if(|rebuild| rebuild.replay.last_step() >= now);
        self.observe(timeline);
    }

    pub fn has_work(&self, timeline: &Timeline) -> bool {
        self.stories.iter().any(|story| story.progress(&timeline.span()) < 1.0)
    }

    /// Replays at least `least_steps`, and more until `deadline`, unless all is whole before that.
    /// A long step breaks off at `latest`.
    pub fn work(&mut self, timeline: &Timeline, least_steps: u64, [deadline, latest]: [Instant; 2]) {
        let mut steps = 0;
        while self.has_work(timeline) && (steps < least_steps || Instant::now() < deadline) {
            steps += 1;
            match self.rebuild.take() {
                Some(mut rebuild) => {
                    if !rebuild.replay.step_by(latest) {
                        self.rebuild = Some(rebuild);
                        return;
                    }
                    self.carry_on(rebuild);
                }
                None => self.start_rebuild(timeline),
            }
        }
    }

    /// For the story that was asked for last, among those that lack anything.
    fn start_rebuild(&mut self, timeline: &Timeline) {
        let span = timeline.span();
        let Some(story) = self.stories.iter_mut().rfind(|story| story.progress(&span) < 1.0) else { return };
        let wanted = Story::wanted_steps(&span);
        let swimmer = story.swimmer;
        let Some(own) = story.steps().filter(|own| own.end() >= span.start()) else {
            // The checkpoints that led on from it are gone.
            *story = Arc::new(Story::new(swimmer));
            return self.observe(timeline);
        };
        let now = timeline.simulation().steps();
        let stretch = (own.end() - own.start()) / STEPS_PER_ADDED_STEP + 1;
        let is_start_nearer = now < own.start().midpoint(*own.end());
        let goes_back = own.start() > wanted.start() && (is_start_nearer || own.end() == wanted.end());
        let rebuild = if goes_back {
            let replay = timeline.replay(own.start().saturating_sub(stretch), own.start() - 1);
            Rebuild { swimmer, replay, earlier: Some(Story::new(swimmer)) }
        } else {
            let replay = timeline.replay(*own.end(), timeline.checkpoint_after(own.end() + stretch));
            Rebuild { swimmer, replay, earlier: None }
        };
        self.carry_on(rebuild);
    }

    /// Takes in the step that the rebuild's replay is at.
    fn carry_on(&mut self, mut rebuild: Rebuild) {
        let Some(story) = self.stories.iter_mut().find(|story| story.swimmer == rebuild.swimmer) else { return };
        let simulation = rebuild.replay.simulation();
        if let Some(earlier) = &mut rebuild.earlier {
            earlier.append(simulation);
        } else if story.continues_with(simulation) {
            Arc::make_mut(story).append(simulation);
        }
        if !rebuild.replay.is_over() {
            self.rebuild = Some(rebuild);
        } else if let Some(earlier) = rebuild.earlier {
            Arc::make_mut(story).prepend(earlier);
        }
    }
}
