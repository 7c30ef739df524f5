//! The course of a fit, as rounds of runs.

use std::sync::Arc;

use super::ranges::Ranging;
use super::schedule::{FINALISTS, STAGES, Schedule, Stage};
use super::strategy::Strategy;
use crate::analysis::{Distances, mean};
use crate::geometry::scramble;
use crate::scene::Scene;
use crate::study::fit::problem::{Problem, Space};
use crate::study::fit::report::{Parameter, Report};
use crate::study::fit::trial::Outcome;

/// It is a function of the problem and the outcomes alone, so replaying those resumes it.
pub struct Search {
    problem: Arc<Problem>,
    pub schedule: Schedule,
    /// A place in [`STAGES`]; past the end once it is done.
    stage: usize,
    rounds_in_stage: usize,
    luck: u64,
    /// After the choice, the winner and then its loners.
    contenders: Vec<Contender>,
    /// The models that lost, each with its held-out distances at the time.
    rivals: Vec<(&'static str, Distances)>,
    ranging: Option<Ranging>,
    /// Of the present round: each run's contender and point.
    asked: Vec<(usize, Vec<f64>)>,
    runs: usize,
}

struct Contender {
    space: Space,
    strategy: Strategy,
    /// Each point that it has searched, with its misfit.
    tried: Vec<(Vec<f64>, f64)>,
    /// Of its best guess, when that was last judged.
    misfit: f64,
    held_out: Distances,
}

impl Contender {
    fn new(space: Space, start: &[(f64, f64)], luck: u64) -> Self {
        let strategy = Strategy::new(start, luck);
        Self { space, strategy, tried: Vec::new(), misfit: f64::INFINITY, held_out: Distances::default() }
    }
}

impl Search {
    pub fn new(problem: Arc<Problem>) -> Self {
        let schedule = Schedule::of(&problem);
        let mut luck = scramble(problem.seed);
        let mut contenders = Vec::new();
        // A model that has no rivals races against itself, from the scene's own values.
        for index in 0..schedule.contenders {
            let space = &problem.spaces[index % problem.spaces.len()];
            let start = if index < problem.spaces.len() { space.guessed_start() } else { space.own_start() };
            luck = scramble(luck ^ index as u64);
            contenders.push(Contender::new(space.clone(), &start, luck));
        }
        Self {
            problem,
            schedule,
            stage: 0,
            rounds_in_stage: 0,
            luck: !luck,
            contenders,
            rivals: Vec::new(),
            ranging: None,
            asked: Vec::new(),
            runs: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.stage == STAGES.len()
    }

    /// What it is doing, for a progress bar.
    pub fn activity(&self) -> &'static str {
        match STAGES.get(self.stage) {
            Some(Stage::Racing | Stage::Choosing) if self.problem.spaces.len() > 1 => "Trying each model",
            Some(Stage::Racing | Stage::Choosing | Stage::Refining) => "Searching",
            Some(Stage::Loners | Stage::Scoring) => "Fitting loners, as a yardstick",
            Some(Stage::Ranging) | None => "Finding each parameter's range",
        }
    }

    /// The runs of the rounds that are over.
    pub fn runs(&self) -> usize {
        self.runs
    }

    /// The scenes of the next round. It must not be done.
    pub fn ask(&mut self) -> Vec<Scene> {
        let stage = STAGES[self.stage];
        let judging_runs = self.schedule.judging_runs();
        self.asked.clear();
        for (index, contender) in self.contenders.iter_mut().enumerate() {
            let points = match (stage, index) {
                (Stage::Racing, _) | (Stage::Refining, 0) | (Stage::Loners, 1) => contender.strategy.ask(),
                (Stage::Choosing | Stage::Scoring, _) => vec![contender.strategy.center(); judging_runs],
                (Stage::Ranging, 0) => self.ranging.as_ref().map(Ranging::ask).unwrap_or_default(),
                _ => Vec::new(),
            };
            self.asked.extend(points.into_iter().map(|point| (index, point)));
        }
        let mut scenes = Vec::new();
        for (contender, point) in &self.asked {
            self.luck = scramble(self.luck);
            scenes.push(Scene { seed: self.luck, ..self.contenders[*contender].space.scene_at(point) });
        }
        scenes
    }

    /// Takes the outcomes of the scenes that were last asked for.
    pub fn tell(&mut self, outcomes: &[Outcome]) {
        let stage = STAGES[self.stage];
        for (index, contender) in self.contenders.iter_mut().enumerate() {
            let own = self.asked.iter().zip(outcomes).filter(|((of, _), _)| *of == index);
            let points: Vec<Vec<f64>> = own.clone().map(|((_, point), _)| point.clone()).collect();
            let misfits: Vec<f64> = own.clone().map(|(_, outcome)| outcome.misfit.into()).collect();
            let Some(mean_misfit) = mean(misfits.iter().copied()) else { continue };
            if let Some(ranging) = &mut self.ranging {
                ranging.tell(&points, &misfits);
            } else if matches!(stage, Stage::Choosing | Stage::Scoring) {
                contender.misfit = mean_misfit;
                contender.held_out = Distances::mean_of(own.map(|(_, outcome)| outcome.held_out));
            } else {
                contender.strategy.tell(&misfits);
                contender.tried.extend(points.into_iter().zip(misfits));
            }
        }
        self.runs += outcomes.len();
        self.rounds_in_stage += 1;
        if self.rounds_in_stage == self.schedule.rounds(stage) {
            self.end(stage);
        }
    }

    fn end(&mut self, stage: Stage) {
        match stage {
            Stage::Choosing => self.choose(),
            Stage::Refining => {
                let winner = &self.contenders[0];
                let loners = self.problem.scales.loners(&winner.space, &winner.strategy.center());
                let doubts = loners.free.iter().map(|free| free.doubt);
                let start: Vec<(f64, f64)> =
                    loners.own_start().into_iter().map(|(place, _)| place).zip(doubts).collect();
                self.contenders.push(Contender::new(loners, &start, !self.luck));
            }
            Stage::Scoring => {
                let winner = &self.contenders[0];
                // Errors add in squares. What a model cannot match counts as chance, so a poor fit claims little.
                let slack = winner.misfit.max(self.problem.chance_misfit);
                let mut ranging = Ranging::new(winner.strategy.center(), libm::hypot(winner.misfit, slack));
                for (point, misfit) in &winner.tried {
                    ranging.add(point, *misfit);
                }
                self.ranging = Some(ranging);
            }
            Stage::Racing | Stage::Loners | Stage::Ranging => {}
        }
        self.stage += 1;
        self.rounds_in_stage = 0;
    }

    fn choose(&mut self) {
        self.contenders.sort_by(|one, other| one.misfit.total_cmp(&other.misfit));
        let is_final = STAGES[self.stage + 1] == Stage::Refining;
        let losers = self.contenders.split_off(if is_final { 1 } else { FINALISTS });
        let winner = &mut self.contenders[0];
        for loser in losers {
            if loser.space.model_title() == winner.space.model_title() {
                winner.tried.extend(loser.tried);
            } else {
                self.rivals.push((loser.space.model_title(), loser.held_out));
            }
        }
    }

    /// `None` until it is done.
    pub fn report(&self) -> Option<Report> {
        let ([winner, loners], Some(ranging)) = (&self.contenders[..], &self.ranging) else { return None };
        let best = winner.strategy.center();
        let scene = winner.space.scene_at(&best);
        let parameter = |(axis, free)| Parameter::new(&scene, free, ranging.range(axis));
        let report = Report {
            model: winner.space.model_title(),
            held_out: winner.held_out,
            between_parts: self.problem.parts.between_parts,
            between_halves: self.problem.parts.between_halves,
            loners: loners.held_out,
            rivals: self.rivals.clone(),
            parameters: winner.space.free.iter().enumerate().map(parameter).collect(),
            runs: self.runs,
            method: self.problem.method.clone(),
            notes: self.problem.notes.clone(),
            scene,
        };
        self.is_done().then_some(report)
    }
}
