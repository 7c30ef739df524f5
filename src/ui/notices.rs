//! Short messages that go away by themselves.

const SECONDS: f64 = 7.0;
const MOST: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// Each text, and when it was first shown.
    texts: Vec<(String, Option<f64>)>,
}

impl Notices {
    pub fn add(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.texts.retain(|(other, _)| *other != text);
        self.texts.push((text, None));
        self.texts.drain(..self.texts.len().saturating_sub(MOST));
    }

    pub fn ui(&mut self, ctx: &egui::Context) {
        let now = ctx.input(|input| input.time);
        self.texts.retain_mut(|(_, since)| now - *since.get_or_insert(now) < SECONDS);
        let Some((_, Some(oldest))) = self.texts.first() else { return };
        ctx.request_repaint_after_secs((oldest + SECONDS - now) as f32);
        let area = egui::Area::new("notices".into())
            .anchor(egui::Align2::CENTER_BOTTOM, [0.0, -64.0])
            .order(egui::Order::Tooltip);
        area.interactable(false).show(ctx, |ui| {
            ui.set_max_width(520.0_f32.min(ctx.content_rect().width() - 30.0));
            for (text, _) in &self.texts {
                egui::Frame::popup(ui.style()).inner_margin(9).show(ui, |ui| ui.label(text));
            }
        });
    }
}
