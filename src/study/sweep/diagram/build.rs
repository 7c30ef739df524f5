//! Picks the diagram that suits a plan.

use super::curves::{curves, replicates};
use super::map::map;
use super::view::{Diagram, Form, View, state_keys};
use crate::study::sweep::quantity::Quantity;
use crate::study::sweep::results::Results;

impl Results {
    /// `view` must have no [`View::problem`] with the plan.
    pub fn diagram(&self, view: &View) -> Diagram {
        let mut diagram = match self.plan.varied_axes()[..] {
            [] => replicates(self, view),
            [across, up] if view.form != Form::Curves => map(self, view, [across, up]),
            [across, ref others @ ..] => curves(self, view, across, others.first().copied()),
        };
        let figure = &mut diagram.figure;
        figure.title = format!("{}: {}", self.plan.scene.name, view.quantity.label(self.plan.scene.world.unit));
        if view.quantity == Quantity::State {
            figure.legend.splice(..0, state_keys());
        }
        diagram
    }
}
