//! The results of two keys, as a map of colored cells.

use super::view::{Diagram, Form, View, state_color};
use super::words::{TOO_FEW_FISH, key_label, note, short_sample_tag, spot, value_labels};
use crate::figure::{Axis, Figure, Glyph, Key, Mark, Panel, number, viridis};
use crate::scene::Color;
use crate::scene::Unit;
use crate::study::sweep::quantity::Quantity;
use crate::study::sweep::results::{Results, Spread};

const NO_VALUE_COLOR: Color = Color([0xd0; 3]);
const HALF_CELL: f64 = 0.5;

pub fn map(results: &Results, view: &View, [across, up]: [usize; 2]) -> Diagram {
    let plan = &results.plan;
    let type_index = view.type_indices(plan)[0];
    let spreads = results.spreads(type_index, view.quantity);
    let scale = color_scale(view, &spreads, plan.scene.world.unit);

    let mut marks = Vec::new();
    let mut spots = Vec::new();
    for spread in &spreads {
        let indices = plan.indices_at(spread.cell);
        let [x, y] = [indices[across] as f64, indices[up] as f64];
        let color = match &scale {
            Some(scale) => colored_value(view, spread).map(|value| viridis(value / scale.range[1])),
            None => state_color(&spread.commonest),
        };
        marks.push(Mark::Block {
            corners: [[x - HALF_CELL, y - HALF_CELL], [x + HALF_CELL, y + HALF_CELL]],
            color: color.unwrap_or(NO_VALUE_COLOR),
            lines: cell_lines(view, spread, short_sample_tag(plan, spread)),
        });
        spots.push(spot(plan, type_index, view.quantity, spread, [x, y]));
    }

    let [x, y] = [across, up].map(|axis| Axis::of_names(key_label(plan, axis), value_labels(plan, axis)));
    let has_gaps = spreads.iter().any(|spread| colored_value(view, spread).is_none());
    let gap_label = if view.form == Form::Intervals { "fewer than two runs" } else { TOO_FEW_FISH };
    let statistic: fn(&str) -> String = if view.form == Form::Intervals {
        |runs| format!("95% interval of the mean of {runs}.")
    } else {
        |runs| format!("Mean of {runs}, ± 95% interval where it fits.")
    };
    let sample = note(results, view.quantity, &spreads.iter().collect::<Vec<_>>(), statistic);
    let figure = Figure {
        columns: vec![vec![Panel::new(x, y, marks)]],
        legend: Vec::from_iter(has_gaps.then(|| Key::new(gap_label, NO_VALUE_COLOR, Glyph::Block))),
        note: format!("{}. {sample}", plan.subjects[type_index].name),
        color_scale: scale,
        ..Figure::default()
    };
    Diagram { figure, spots }
}

fn colored_value(view: &View, spread: &Spread) -> Option<f64> {
    let estimate = spread.estimate()?;
    if view.form == Form::Intervals { estimate.margin } else { Some(estimate.mean) }
}

/// From 0 on. States have colors of their own.
fn color_scale(view: &View, spreads: &[Spread], unit: Unit) -> Option<Axis> {
    let largest = spreads.iter().filter_map(|spread| colored_value(view, spread)).fold(0.0, f64::max);
    let largest = if view.quantity.is_share() { largest.min(1.0) } else { largest };
    let top = if largest > 0.0 { largest } else { 1.0 };
    let label = view.quantity.label(unit);
    match view.quantity {
        Quantity::State => None,
        _ if view.form == Form::Intervals => Some(Axis::exact(format!("{label}, 95% interval (±)"), [0.0, top])),
        quantity if quantity.is_share() => Some(Axis::exact(label, [0.0, 1.0])),
        _ => Some(Axis::exact(label, [0.0, top])),
    }
}

fn cell_lines(view: &View, spread: &Spread, tag: Option<String>) -> Vec<String> {
    let Some(estimate) = spread.estimate() else { return Vec::new() };
    let reading = |value| number(value, estimate.mean.max(1.0));
    let margin = estimate.margin.map(|margin| format!("±{}", reading(margin)));
    if view.quantity == Quantity::State {
        vec![format!("{}/{}", spread.values.iter().sum::<f64>(), estimate.count)]
    } else if view.form == Form::Intervals {
        Vec::from_iter(margin)
    } else {
        [reading(estimate.mean)].into_iter().chain(tag).chain(margin).collect()
    }
}
