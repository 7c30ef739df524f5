//! Tells a finger that scrolls a panel from one that adjusts the control that it happened to land on.

use egui::{Context, Id, InputState, Pos2, Response, ScrollArea, Ui};

/// A finger shows where it is going once it has moved this many points.
const DECIDING_DISTANCE: f32 = 8.0;

/// What the pointer is doing since it was last pressed.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    /// A finger came down here, and has hardly moved.
    Undecided(Pos2),
    /// A finger set off up or down.
    Swipe,
    /// A tap, a finger that set off sideways, a mouse, or nothing.
    Other,
}

impl Stroke {
    fn now(ctx: &Context) -> Self {
        let id = Id::new("stroke");
        let before = ctx.data(|data| data.get_temp(id)).unwrap_or(Self::Other);
        let now = ctx.input(|input| before.after(input));
        ctx.data_mut(|data| data.insert_temp(id, now));
        now
    }

    fn after(self, input: &InputState) -> Self {
        let pointer = &input.pointer;
        if pointer.any_pressed() {
            let finger = pointer.press_origin().filter(|_| input.any_touches());
            return finger.map_or(Self::Other, Self::Undecided);
        }
        if !pointer.any_down() && !pointer.any_released() {
            return Self::Other;
        }
        let Self::Undecided(origin) = self else { return self };
        let moved = pointer.interact_pos().unwrap_or(origin) - origin;
        if moved.length() < DECIDING_DISTANCE {
            if pointer.any_released() { Self::Other } else { self }
        } else if moved.y.abs() > moved.x.abs() {
            Self::Swipe
        } else {
            Self::Other
        }
    }
}

/// False while a finger scrolls, or may be about to. A control must ask in every frame.
pub fn pointer_may_adjust(ctx: &Context) -> bool {
    Stroke::now(ctx) == Stroke::Other
}

/// Gives the drag of `control` to the [`scrolled_ui`] around it, if it has turned out to be a swipe.
pub fn yield_to_swipe(control: &Response) {
    if control.dragged() && Stroke::now(&control.ctx) == Stroke::Swipe {
        control.ctx.data_mut(|data| data.insert_temp(Id::NULL, YieldedDrag));
    }
}

/// Left by a control for the scroll area that it is in.
#[derive(Clone, Default)]
struct YieldedDrag;

/// Fills `ui` with `contents`, which scroll up and down wherever a swipe starts.
pub fn scrolled_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    // Any that is there already is from a control outside.
    take_yielded_drag(ui);
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, contents);
    if take_yielded_drag(ui) {
        // The id under which egui drags a scroll area's contents, and lets them glide on afterwards.
        ui.ctx().set_dragged_id(scrolled.id.with("area"));
    }
}

fn take_yielded_drag(ui: &Ui) -> bool {
    ui.data_mut(|data| data.remove_temp::<YieldedDrag>(Id::NULL)).is_some()
}
