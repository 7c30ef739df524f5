//! What a diagram says of its keys, its sample and each result.

use super::view::Spot;
use crate::figure::{Point, number};
use crate::scene::keys;
use crate::scene::params::Kind;
use crate::study::sweep::plan::{Direction, Plan};
use crate::study::sweep::quantity::Quantity;
use crate::study::sweep::results::{Results, Spread};

pub const TOO_FEW_FISH: &str = "fewer than two fish";
/// The values of a switch say "on" themselves.
const SWITCH_SUFFIX: &str = "_on";

/// Such as "Sardine: orientation radius (u)".
pub fn key_label(plan: &Plan, axis: usize) -> String {
    let key = &plan.axes[axis].key;
    let unit = plan.scene.world.unit.spell(keys::find(&plan.scene, key).map_or("", |key| key.spec.unit.trim()));
    let words = match key.replace(".variation.", ".variation_of_").rsplit_once('.') {
        Some((owner, field)) => format!("{owner}: {}", field.trim_end_matches(SWITCH_SUFFIX).replace('_', " ")),
        None => key.replace('_', " "),
    };
    if unit.is_empty() { words } else { format!("{words} ({unit})") }
}

/// What the values of a switch or a choice are called; none for a number.
pub fn value_names(plan: &Plan, axis: usize) -> &'static [&'static str] {
    match keys::find(&plan.scene, &plan.axes[axis].key).map(|key| key.spec.kind) {
        Ok(Kind::Switch) => &["off", "on"],
        Ok(Kind::Choice(names)) => names,
        _ => &[],
    }
}

pub fn value_labels(plan: &Plan, axis: usize) -> Vec<String> {
    let names = value_names(plan, axis);
    let label = |&value: &f64| names.get(value as usize).map_or_else(|| value.to_string(), |&name| name.to_owned());
    plan.values[axis].iter().map(label).collect()
}

fn runs(count: usize) -> String {
    if count == 1 { "1 run".into() } else { format!("{count} runs") }
}

/// What the marks stand for, with the sample that they really have. `statistic` gets its size, in words.
pub fn note(results: &Results, quantity: Quantity, spreads: &[&Spread], statistic: fn(&str) -> String) -> String {
    let sizes = spreads.iter().map(|spread| spread.values.len()).filter(|&size| size > 0);
    let most = sizes.clone().max().unwrap_or(0);
    let fewest = sizes.min().unwrap_or(0);
    let sample = if fewest == most { runs(most) } else { format!("{fewest} to {}", runs(most)) };
    let mut sentences = Vec::new();
    match most {
        0 => {}
        _ if quantity == Quantity::State => sentences.push(format!("The commonest state of {sample}.")),
        1 => sentences.push("1 run each.".into()),
        _ => sentences.push(statistic(&sample)),
    }
    let left_out: usize = spreads.iter().map(|spread| spread.finished - spread.values.len()).sum();
    if left_out > 0 {
        sentences.push(format!("Left out: {} with {TOO_FEW_FISH}.", runs(left_out)));
    }
    let whole = results.plan.runs() * results.plan.stages();
    if results.finished() < whole {
        sentences.push(format!("Incomplete: {} of {whole} results.", results.finished()));
    }
    sentences.join(" ")
}

/// Such as "n=2", for a mean of fewer runs than the plan has.
pub fn short_sample_tag(plan: &Plan, spread: &Spread) -> Option<String> {
    (spread.values.len() < plan.replicates).then(|| format!("n={}", spread.values.len()))
}

pub fn direction_label(direction: Direction) -> &'static str {
    if direction == Direction::Up { "going up" } else { "coming down" }
}

pub fn spot(plan: &Plan, type_index: usize, quantity: Quantity, spread: &Spread, at: Point) -> Spot {
    let values = plan.axes.iter().zip(plan.values_at(spread.cell));
    let mut lines: Vec<String> = values.map(|(axis, value)| format!("{} = {value}", axis.key)).collect();
    lines.extend(spread.direction.map(|direction| direction_label(direction).to_owned()));
    let name = &plan.subjects[type_index].name;
    match spread.estimate() {
        Some(estimate) if quantity == Quantity::State => {
            let states: Vec<String> = spread.commonest.iter().map(ToString::to_string).collect();
            let each = spread.values.iter().sum::<f64>();
            lines.push(format!("{name}: {} in {each} of {}", states.join(" or "), runs(estimate.count)));
        }
        Some(estimate) => {
            let reading = |value| number(value, estimate.mean.max(1.0));
            let quantity = quantity.name().to_lowercase();
            lines.push(format!("{name}: {quantity} {} in {}", reading(estimate.mean), runs(estimate.count)));
            lines.extend(estimate.margin.map(|margin| format!("95% interval: ±{}", reading(margin))));
        }
        None => {}
    }
    if spread.values.len() < spread.finished {
        lines.push(format!("{} had {TOO_FEW_FISH}", runs(spread.finished - spread.values.len())));
    }
    Spot { at, cell: spread.cell, direction: spread.direction, replicate: None, description: lines.join("\n") }
}

/// Of the run at `index` among the values of `spread`.
pub fn run_spot(name: &str, quantity: Quantity, spread: &Spread, index: usize, at: Point) -> Spot {
    let value = spread.values[index];
    let description = format!("{name}: {} {}", quantity.name().to_lowercase(), number(value, value.max(1.0)));
    Spot { at, cell: spread.cell, direction: spread.direction, replicate: Some(spread.replicates[index]), description }
}
