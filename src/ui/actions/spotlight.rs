//! Finds the control that a lesson points at. Controls report their names as they are drawn.

use egui::{Align, Context, Id, Rect, Response};

#[derive(Clone, Default)]
struct Spotlight {
    wanted: Option<&'static str>,
    /// Where the wanted control is in this frame, once it has been drawn.
    found: Option<Rect>,
    /// Whether it has been scrolled to, which happens only once so that the user can scroll away.
    is_revealed: bool,
}

fn with_spotlight<R>(ctx: &Context, act: impl FnOnce(&mut Spotlight) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

/// Says which control to look for. Call it in every frame, before any is drawn.
pub fn look_for(ctx: &Context, name: Option<&'static str>) {
    with_spotlight(ctx, |spotlight| {
        *spotlight =
            Spotlight { wanted: name, found: None, is_revealed: spotlight.is_revealed && spotlight.wanted == name };
    });
}

pub fn report(control: &Response, name: &str) {
    let needs_revealing = with_spotlight(&control.ctx, |spotlight| {
        if spotlight.wanted != Some(name) {
            return false;
        }
        // That is the part which no panel hides.
        spotlight.found = Some(control.interact_rect).filter(Rect::is_positive);
        !std::mem::replace(&mut spotlight.is_revealed, true)
    });
    if needs_revealing && !control.interact_rect.contains_rect(control.rect) {
        control.scroll_to_me(Some(Align::Center));
    }
}

pub fn found(ctx: &Context) -> Option<Rect> {
    with_spotlight(ctx, |spotlight| spotlight.found)
}
