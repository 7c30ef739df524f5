//! The choice of what a diagram shows, and the diagram itself.

use std::str::FromStr;

use crate::analysis::GroupState;
use crate::figure::{Figure, Glyph, Key, Point};
use crate::scene::{Color, PALETTE};
use crate::study::sweep::plan::{Direction, Plan};
use crate::study::sweep::quantity::Quantity;

/// With more values of the second key than colors, curves cannot be told apart.
const MOST_CURVES: usize = PALETTE.len();
/// In the order of the states.
const STATE_COLORS: [Color; 5] = [PALETTE[0], PALETTE[1], PALETTE[2], PALETTE[3], Color([0x8c; 3])];
const TIE_COLOR: Color = PALETTE[4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub quantity: Quantity,
    /// `None` for every type where they fit in one diagram, and else for the first.
    pub type_index: Option<usize>,
    pub form: Form,
}

/// How the results of two keys are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Cells that are colored by their means.
    #[default]
    Map,
    /// Cells that are colored by the widths of their intervals.
    Intervals,
    /// A curve for each value of the second key.
    Curves,
}

pub struct Diagram {
    /// It has one panel.
    pub figure: Figure,
    pub spots: Vec<Spot>,
}

/// A result in a diagram.
#[derive(Clone, Debug)]
pub struct Spot {
    pub at: Point,
    pub cell: usize,
    pub direction: Option<Direction>,
    /// Of a single run; `None` for a mean.
    pub replicate: Option<usize>,
    /// Its values and its result, in lines.
    pub description: String,
}

impl View {
    /// Why a plan cannot be drawn like this, if it cannot.
    pub fn problem(&self, plan: &Plan) -> Option<String> {
        if plan.subjects.is_empty() {
            return Some("the scene has no fish types".into());
        }
        match plan.varied_axes()[..] {
            [_, second] if self.form == Form::Curves && plan.values[second].len() > MOST_CURVES => {
                Some(format!("curves need a second key of at most {MOST_CURVES} values"))
            }
            [_, _] if self.form == Form::Intervals && self.quantity == Quantity::State => {
                Some("a state has no interval".into())
            }
            [_, _] if self.form == Form::Intervals && plan.replicates < 2 => {
                Some("intervals need at least 2 replicates".into())
            }
            [] | [_] | [_, _] => None,
            _ => Some("a figure shows at most two keys that vary".into()),
        }
    }

    /// Whether there is room for every fish type of `plan` in one diagram.
    pub fn fits_all_types(&self, plan: &Plan) -> bool {
        match plan.varied_axes().len() {
            0 => true,
            1 => self.quantity != Quantity::State,
            _ => false,
        }
    }

    pub(super) fn type_indices(&self, plan: &Plan) -> Vec<usize> {
        match self.type_index {
            None if self.fits_all_types(plan) => (0..plan.subjects.len()).collect(),
            chosen => vec![chosen.unwrap_or(0)],
        }
    }
}

impl FromStr for Form {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "map" => Ok(Self::Map),
            "intervals" => Ok(Self::Intervals),
            "curves" => Ok(Self::Curves),
            _ => Err("choose one of map, intervals, curves"),
        }
    }
}

/// The color of the commonest state, or of a tie.
pub(super) fn state_color(commonest: &[GroupState]) -> Option<Color> {
    match *commonest {
        [] => None,
        [state] => Some(STATE_COLORS[state as usize]),
        _ => Some(TIE_COLOR),
    }
}

pub(super) fn state_keys() -> impl Iterator<Item = Key> {
    let states = GroupState::ALL.into_iter().zip(STATE_COLORS).map(|(state, color)| (state.to_string(), color));
    states.chain([("a tie".to_owned(), TIE_COLOR)]).map(|(label, color)| Key::new(label, color, Glyph::Block))
}
