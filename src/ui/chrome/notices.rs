//! Short messages that go away by themselves.

use egui::{Align2, Area, Frame, Order, Rect, vec2};

const SECONDS_SHOWN: f64 = 7.0;
const MOST_SHOWN: usize = 3;
/// Above the window's bottom edge: clear of the status bar and the presenter's controls.
const LEAST_RISE: f32 = 64.0;
const VIEW_MARGIN: f32 = 8.0;
const MAX_WIDTH: f32 = 520.0;
/// What stays free of a narrow window's width.
const WIDTH_AROUND: f32 = 30.0;
const PADDING: i8 = 9;

#[derive(Default)]
pub struct Notices {
    /// Oldest first.
    notices: Vec<Notice>,
}

struct Notice {
    text: String,
    /// When it was first drawn, by egui's clock.
    shown_at: Option<f64>,
}

impl Notice {
    fn seconds_left(&self, now: f64) -> f64 {
        self.shown_at.unwrap_or(now) + SECONDS_SHOWN - now
    }
}

impl Notices {
    /// A text that is on screen already starts afresh.
    pub fn add(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.withdraw(&text);
        self.notices.push(Notice { text, shown_at: None });
        if self.notices.len() > MOST_SHOWN {
            self.notices.remove(0);
        }
    }

    /// Takes `text` off the screen, if it is there.
    pub fn withdraw(&mut self, text: &str) {
        self.notices.retain(|notice| notice.text != text);
    }

    /// For a failure that an earlier "Saved" would contradict.
    pub fn clear(&mut self) {
        self.notices.clear();
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(|notice| notice.text.as_str())
    }

    /// Shows them at the foot of `view`, where they hide water and not the axes of the plots below.
    pub fn ui(&mut self, ctx: &egui::Context, view: Rect) {
        let now = ctx.input(|input| input.time);
        for notice in &mut self.notices {
            notice.shown_at.get_or_insert(now);
        }
        self.notices.retain(|notice| notice.seconds_left(now) > 0.0);
        let Some(oldest) = self.notices.first() else { return };
        ctx.request_repaint_after_secs(oldest.seconds_left(now) as f32);

        let rise = (ctx.content_rect().bottom() - view.bottom() + VIEW_MARGIN).max(LEAST_RISE);
        let area = Area::new("notices".into()).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -rise)).order(Order::Tooltip);
        area.interactable(false).show(ctx, |ui| {
            ui.set_max_width(MAX_WIDTH.min(ctx.content_rect().width() - WIDTH_AROUND));
            for notice in &self.notices {
                Frame::popup(ui.style()).inner_margin(PADDING).show(ui, |ui| ui.label(&notice.text));
            }
        });
    }
}
