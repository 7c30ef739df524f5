//! One press on a view, and what calls it off.

use egui::{Event, InputState, PointerButton, Pos2, Response, TouchId, TouchPhase, Ui};

use crate::editor::Selection;
use crate::ui::actions::{Action, Cx};

/// Where `view` was pressed in this frame, however far the pointer has gone since.
pub fn pressed_at(ui: &Ui, view: &Response) -> Option<Pos2> {
    let is_pressed = ui.input(|input| input.pointer.primary_pressed()) && view.is_pointer_button_down_on();
    ui.input(|input| input.pointer.press_origin()).filter(|_| is_pressed)
}

/// Where a left drag of `widget` has got to. That includes the frame of its release, which may bring a last move.
pub fn dragged_to(widget: &Response) -> Option<Pos2> {
    let has_moved = widget.dragged_by(PointerButton::Primary) || widget.drag_stopped_by(PointerButton::Primary);
    widget.interact_pointer_pos().filter(|_| has_moved)
}

/// Esc, a second finger, or a touch that the system takes over, calls off what a press began: its edit is taken back,
/// and so is what it selected. From then until the button or the last finger is lifted, the view asks for nothing.
#[derive(Default)]
pub struct Press {
    fingers: Vec<TouchId>,
    /// Whether the touch in progress is no longer that of one finger.
    is_spoiled: bool,
    /// From the press to the release.
    begun: Option<Begun>,
    /// How many actions were queued when this frame of the view began.
    earlier_actions: usize,
}

/// What there is to take back.
struct Begun {
    selection: Selection,
    /// The name of its undo step, once it has asked for an edit.
    edit_name: Option<String>,
}

impl Press {
    /// Starts a frame of the view, whose own response is `view`.
    pub fn begin_frame(&mut self, ui: &Ui, cx: &Cx<'_>, view: &Response) {
        self.earlier_actions = cx.actions.len();
        ui.input(|input| self.count_fingers(input));
        // A browser repeats the press for each further finger.
        let is_new_press = ui.input(|input| input.pointer.primary_pressed()) && !self.is_called_off(cx);
        if is_new_press {
            let selection = cx.editor.document.selection.clone();
            self.begun = view.contains_pointer().then_some(Begun { selection, edit_name: None });
        }
    }

    fn count_fingers(&mut self, input: &InputState) {
        for event in &input.events {
            let &Event::Touch { id, phase, .. } = event else { continue };
            match phase {
                TouchPhase::Start => self.fingers.push(id),
                TouchPhase::Move => {}
                TouchPhase::End | TouchPhase::Cancel => self.fingers.retain(|&finger| finger != id),
            }
            self.is_spoiled |= self.fingers.len() > 1 || phase == TouchPhase::Cancel;
        }
    }

    pub fn is_called_off(&self, cx: &Cx<'_>) -> bool {
        self.is_spoiled || cx.drag_is_cancelled
    }

    /// Ends the view's frame, and withdraws what it has asked for if the press is called off.
    pub fn end_frame(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        if self.is_called_off(cx) {
            cx.actions.truncate(self.earlier_actions);
            if let Some(Begun { selection, edit_name }) = self.begun.take() {
                cx.act(Action::TakeBackDrag { edit_name, selection });
            }
        } else if let Some(begun) = &mut self.begun {
            for action in &cx.actions[self.earlier_actions..] {
                if let Action::Edit(name, _) = action {
                    begun.edit_name = Some(name.clone());
                }
            }
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            self.begun = None;
        }
        if !ui.input(InputState::any_touches) {
            self.fingers.clear();
            self.is_spoiled = false;
        }
    }
}
