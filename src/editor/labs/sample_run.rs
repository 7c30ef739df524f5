//! A run of a study that the views show in place of the document's.

use std::sync::Arc;

use super::origin::Origin;
use crate::editor::playback::TimedEdit;
use crate::scene::Scene;
use crate::study::{Direction, Plan};

#[derive(Clone)]
pub struct SampleRun {
    pub title: &'static str,
    /// What tells it from the study's other runs, in lines.
    pub details: Vec<String>,
    pub origin: Origin,
    /// The scene that the sweep started from, if it is a sweep's.
    swept: Option<Arc<Scene>>,
    /// The scene of each stage, of which there is at least one. The last is the one to look at.
    stages: Vec<Arc<Scene>>,
    steps_per_stage: u64,
}

impl SampleRun {
    pub fn of_scene(title: &'static str, scene: Scene, origin: Origin) -> Self {
        Self { title, details: Vec::new(), origin, swept: None, stages: vec![Arc::new(scene)], steps_per_stage: 0 }
    }

    /// In a ramp, the stages that lead to the cell come first.
    pub fn of_sweep(
        plan: &Plan,
        origin: Origin,
        cell: usize,
        direction: Option<Direction>,
        replicate: usize,
    ) -> Option<Self> {
        let (run, last_stage) = plan.place_of(cell, direction, replicate)?;
        let scene_of = |stage: usize| Arc::new(plan.scene_at(plan.stage(run, stage).0, replicate));
        let values = plan.axes.iter().zip(plan.values_at(cell));
        let mut details: Vec<String> = values.map(|(axis, value)| format!("{} = {value}", axis.key)).collect();
        details.push(format!("Seed {}", plan.seed(replicate)));
        let stages = (0..=last_stage).map(scene_of).collect();
        let swept = Some(plan.scene.clone());
        Some(Self { title: "Watching a run of the sweep", details, origin, swept, stages, steps_per_stage: plan.steps })
    }

    pub fn scene(&self) -> &Arc<Scene> {
        &self.stages[self.stages.len() - 1]
    }

    /// Whether `scene` has changes that were made after the sweep began.
    pub fn lacks_edits_of(&self, scene: &Scene) -> bool {
        self.swept.as_ref().is_some_and(|swept| !swept.has_same_setup(scene))
    }

    pub(in crate::editor) fn first_scene(&self) -> Arc<Scene> {
        self.stages[0].clone()
    }

    pub(in crate::editor) fn edits(&self) -> Vec<TimedEdit> {
        let later_stages = (0..).zip(&self.stages).skip(1);
        later_stages.map(|(stage, scene)| TimedEdit::new(stage * self.steps_per_stage, scene.clone())).collect()
    }

    /// Where its last stage begins.
    pub(in crate::editor) fn first_step_of_interest(&self) -> u64 {
        (self.stages.len() as u64 - 1) * self.steps_per_stage
    }
}
