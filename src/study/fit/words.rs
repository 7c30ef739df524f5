//! A fit's report in words, as a table and as JSON.

use std::fmt;

use serde_json::{Map, Value, json};

use super::report::{Parameter, Report};
use crate::analysis::{Distances, Measure};
use crate::export::table::{self, InMemory, Text};
use crate::scene::Scene;

/// Scores that are nearer than this are the same but for chance.
const SAME_SCORE: f64 = 0.015;
/// A measure is poorly matched if it is this far beyond the recording's own parts.
const POOR_EXCESS: f64 = 0.08;
/// Beyond this, the recording is too short or too changeable to judge a model by.
const MOST_OWN_SCORE: f64 = 0.2;
const COLUMNS: [&str; 6] = ["key", "value", "low", "high", "unit", "fixed"];
const TRACKER_CAVEAT: &str =
    "Any fit inherits its tracker's errors: on one video, three trackers gave spacings a sixth apart.";

impl Parameter {
    /// Such as "12 to 15 cm", "at most 3 s" or "not fixed by the data".
    pub fn range_in_words(&self) -> String {
        let Self { range: [low, high], unit, .. } = self;
        match self.is_bounded {
            [true, true] => format!("{low} to {high}{unit}"),
            [true, false] => format!("at least {low}{unit}"),
            [false, true] => format!("at most {high}{unit}"),
            [false, false] => "not fixed by the data".into(),
        }
    }

    fn fixed_ends(&self) -> &'static str {
        match self.is_bounded {
            [true, true] => "both",
            [true, false] => "low",
            [false, true] => "high",
            [false, false] => "neither",
        }
    }
}

impl Report {
    /// The model, then the yardsticks, then the models that lost.
    pub fn scores(&self) -> Vec<(String, Distances)> {
        let mut scores = vec![
            (self.model.to_owned(), self.held_out),
            ("Real: fitted part".to_owned(), self.between_parts),
            ("Real: first half, from second".to_owned(), self.between_halves),
            ("Fish that ignore each other".to_owned(), self.loners),
        ];
        scores.extend(self.rivals.iter().map(|&(model, distances)| (format!("{model}, searched briefly"), distances)));
        scores
    }

    pub fn headline(&self) -> String {
        let [score, halves, loners] = [self.held_out, self.between_halves, self.loners].map(|of| cell(of.score()));
        format!(
            "{} is {score} from the held-out part (0 is the same, 1 nothing in common). The recording's own halves are \
             {halves} apart, and fish that ignore each other score {loners}.",
            self.model
        )
    }

    /// What a reader should know before believing it, as sentences.
    pub fn cautions(&self) -> Vec<String> {
        let mut cautions = self.notes.clone();
        let [score, own, loners] = [self.held_out, self.between_parts, self.loners].map(|of| of.score().unwrap_or(0.0));
        if own > MOST_OWN_SCORE {
            cautions.push(
                "The recording's own parts differ much, so it is too short or too changeable to fix a model.".into(),
            );
        }
        if score > loners - SAME_SCORE {
            cautions.push("Fish that ignore each other do as well, so this fit is no evidence of social rules.".into());
        }
        for (rival, distances) in &self.rivals {
            let of_rival = distances.score().unwrap_or(1.0);
            if of_rival < score - SAME_SCORE {
                cautions
                    .push(format!("{rival} scores better, but lost on the fitted part, where rotation counts too."));
            } else if of_rival < score + SAME_SCORE {
                cautions.push(format!("{rival} scores about as well, so the data do not single out this model."));
            }
        }
        let excess = |measure: Measure| Some(self.held_out.of(measure)? - self.between_parts.of(measure)?);
        let poor =
            Measure::ALL.into_iter().filter(|&measure| excess(measure).is_some_and(|excess| excess > POOR_EXCESS));
        let poor: Vec<String> = poor.map(|measure| measure.label().to_lowercase()).collect();
        if !poor.is_empty() {
            cautions.push(format!("The model fails to match: {}.", poor.join(", ")));
        }
        cautions.push(TRACKER_CAVEAT.into());
        cautions
    }

    /// Its scene, whose notes tell how far to trust it.
    pub fn documented_scene(&self) -> Scene {
        let mut lines = vec![self.method.clone(), self.headline()];
        lines.extend(self.cautions());
        lines.push("The ranges that fit as well:".into());
        lines.extend(self.parameters.iter().map(|one| format!("{}: {}", one.label, one.range_in_words())));
        let documented = Scene { notes: lines.join("\n"), ..self.scene.clone() };
        // Thousands of free keys would outgrow the notes.
        if documented.validate().is_ok() { documented } else { Scene { notes: self.headline(), ..documented } }
    }

    pub fn parameters_csv(&self) -> Vec<u8> {
        self.parameters_table()
    }

    pub fn parameters_table<T: InMemory>(&self) -> T {
        table::in_memory(COLUMNS, |table| {
            for one in &self.parameters {
                let [low, high] = one.range;
                table.row(&[&Text(&one.key), &one.value, &low, &high, &one.unit.trim(), &one.fixed_ends()])?;
            }
            Ok(())
        })
    }

    pub fn json(&self) -> Value {
        let parameter = |one: &Parameter| {
            let [low, high] = one.range;
            (one.key.clone(), json!({ "value": one.value, "low": low, "high": high, "fixed": one.fixed_ends() }))
        };
        let rivals = self.rivals.iter().map(|(model, distances)| ((*model).to_owned(), json!(distances.score())));
        json!({
            "model": self.model,
            "distance": self.held_out.score(),
            "distances": self.held_out.json(),
            "halves": self.between_halves.score(),
            "parts": self.between_parts.score(),
            "loners": self.loners.score(),
            "other_models": rivals.collect::<Map<_, _>>(),
            "parameters": self.parameters.iter().map(parameter).collect::<Map<_, _>>(),
            "runs": self.runs,
            "cautions": self.cautions(),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.headline())?;
        let scores = self.scores();
        let width = scores.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        write!(f, "{:width$}  score", "")?;
        for measure in Measure::ALL {
            write!(f, "  {}", measure.key())?;
        }
        for (name, distances) in scores {
            write!(f, "\n{name:width$}  {:>5}", cell(distances.score()))?;
            for measure in Measure::ALL {
                write!(f, "  {:>1$}", cell(distances.of(measure)), measure.key().len())?;
            }
        }
        writeln!(f, "\n")?;
        let width = self.parameters.iter().map(|one| one.key.chars().count()).max().unwrap_or(0);
        for one in &self.parameters {
            writeln!(f, "{:width$}  {:>8}  {}", one.key, one.value, one.range_in_words())?;
        }
        write!(f, "\n{}", self.cautions().join("\n"))
    }
}

fn cell(distance: Option<f64>) -> String {
    distance.map_or("-".into(), |distance| format!("{distance:.2}"))
}
