//! Evolution in the editor: the populations, and the job that works on the current one.

use std::borrow::Cow;
use std::sync::Arc;

use super::breeding::{Job, News};
use crate::editor::document::Document;
use crate::platform::{Executor, Worker};
use crate::scene::Scene;
use crate::study::{self, Evolution, Home, Judgement, Lineage, LineageId, Population, Shelf, Trial};

/// What the lab is doing.
enum Activity {
    Idle,
    Working {
        worker: Box<Worker<Job>>,
        progress: f32,
        /// The scene that the job was started in, whatever has been opened since.
        home: Home,
    },
    /// The last job panicked, with this message until it is taken. The next one waits to be asked for.
    Crashed(Option<String>),
}

pub struct EvolutionLab {
    pub shelf: Shelf,
    /// Whether the views show the present generation's arena.
    pub is_watching: bool,
    activity: Activity,
    executor: Executor,
}

impl EvolutionLab {
    pub(in crate::editor) fn new(executor: Executor) -> Self {
        Self { shelf: Shelf::default(), is_watching: false, activity: Activity::Idle, executor }
    }

    /// `None` before the first generation has ended.
    pub fn lineage(&self) -> Option<&Lineage> {
        self.shelf.current.as_deref()
    }

    /// The species as they are, or as they would start in `base`.
    pub fn population(&self, base: &Scene) -> Cow<'_, Population> {
        match self.lineage() {
            Some(lineage) => Cow::Borrowed(&lineage.population),
            None => Cow::Owned(Population::new(base)),
        }
    }

    /// The first trial of the present generation, if that is being watched.
    pub(in crate::editor) fn watched_arena(&self, base: &Scene) -> Option<Scene> {
        if !self.is_watching {
            return None;
        }
        let population = self.population(base);
        Some(study::arena(base, &population.species, population.generations(), 0))
    }

    pub fn is_busy(&self) -> bool {
        self.progress().is_some()
    }

    /// Whether a watched generation that is over may be ended without a click.
    pub(in crate::editor) fn can_breed_unasked(&self) -> bool {
        matches!(self.activity, Activity::Idle)
    }

    /// How far the job is, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f32> {
        if let Activity::Working { progress, .. } = self.activity { Some(progress) } else { None }
    }

    fn start(&mut self, job: Job, document: &Document) {
        let home = Home { title: document.title(), habitat: study::habitat(document.scene()) };
        self.activity = Activity::Working { worker: Box::new(self.executor.spawn(job)), progress: 0.0, home };
    }

    /// Plays `generations` generations of `steps` steps in the background.
    pub fn breed(&mut self, document: &Document, generations: u32, steps: u64) {
        let base = document.scene();
        let evolution = Evolution::new(base.clone(), self.population(base).into_owned());
        self.start(Job::Breed { evolution, steps, wanted: generations.max(1), done: 0 }, document);
    }

    pub fn judge(&mut self, document: &Document) {
        if let Some(winner) = self.lineage().and_then(|lineage| lineage.population.winner()) {
            self.start(Job::Judge(Trial::new(document.scene().clone(), winner.clone())), document);
        }
    }

    /// Stops the job. The generations that it finished stay.
    pub fn cancel(&mut self) {
        self.activity = Activity::Idle;
    }

    /// Sets the population aside, and carries on with an earlier one or with random species.
    pub(in crate::editor) fn switch_to(&mut self, earlier: Option<LineageId>) {
        self.cancel();
        self.shelf.switch_to(earlier);
    }

    /// Takes in the job's news; true if a generation has ended.
    pub(in crate::editor) fn poll(&mut self) -> bool {
        let Activity::Working { worker, progress, home } = &mut self.activity else { return false };
        let shelf = &mut self.shelf;
        let mut has_bred = false;
        for news in worker.poll() {
            match news {
                News::Bred { population, progress: so_far } => {
                    if shelf.current.as_ref().is_some_and(|current| current.home.is_another_scene_than(home)) {
                        shelf.keep_copy();
                    }
                    shelf.current = Some(Arc::new(descendant(shelf.current.as_deref(), population, home)));
                    *progress = so_far;
                    has_bred = true;
                }
                News::Judging { progress: so_far } => *progress = so_far,
                News::Judged(verdict) => {
                    if let Some(lineage) = &mut shelf.current {
                        Arc::make_mut(lineage).judgement = Some(Judgement { verdict, home: home.clone() });
                    }
                    *progress = 1.0;
                }
            }
        }
        if let Some(cause) = worker.take_crash() {
            self.activity = Activity::Crashed(Some(cause));
        } else if *progress >= 1.0 {
            self.activity = Activity::Idle;
        }
        has_bred
    }

    /// Why the last job crashed, once.
    pub(in crate::editor) fn take_crash(&mut self) -> Option<String> {
        if let Activity::Crashed(cause) = &mut self.activity { cause.take() } else { None }
    }
}

/// `parent` one generation on. A verdict holds for as long as the winner stays the same.
fn descendant(parent: Option<&Lineage>, mut population: Population, home: &Home) -> Lineage {
    let Some(parent) = parent else {
        return Lineage { id: LineageId::fresh(), population, home: home.clone(), judgement: None };
    };
    // The job knows nothing of other scenes, so its records never have this mark.
    let marks = parent.population.history.iter().map(|record| record.follows_change);
    for (record, follows_change) in
        population.history.iter_mut().zip(marks.chain([parent.home.habitat != home.habitat]))
    {
        record.follows_change = follows_change;
    }
    let genes_of_winner = |population: &Population| population.winner().map(|winner| winner.genes);
    let has_same_winner = genes_of_winner(&population) == genes_of_winner(&parent.population);
    Lineage {
        id: parent.id,
        population,
        home: home.clone(),
        judgement: parent.judgement.clone().filter(|_| has_same_winner),
    }
}
