//! The colors and the spacing.

use egui::style::{HandleShape, ScrollStyle, WidgetVisuals};
use egui::{Color32, CornerRadius, FontId, Margin, Stroke, Style, TextStyle, Theme, Visuals, vec2};

struct Palette {
    panel: Color32,
    /// Behind text fields and plots.
    well: Color32,
    control: Color32,
    hovered: Color32,
    text: Color32,
    /// Behind what is selected.
    accent: Color32,
    /// Of text that is refused. Pure red is hard to read on a dark panel.
    error: Color32,
}

const DARK: Palette = Palette {
    panel: rgb(0x141b24),
    well: rgb(0x0c1118),
    control: rgb(0x25313f),
    hovered: rgb(0x334458),
    text: rgb(0xd3dce6),
    accent: rgb(0x1b6c94),
    error: rgb(0xff8078),
};

const LIGHT: Palette = Palette {
    panel: rgb(0xf3f6f9),
    well: rgb(0xffffff),
    control: rgb(0xdce4ec),
    hovered: rgb(0xc6d4e2),
    text: rgb(0x1f2a36),
    accent: rgb(0xa5d6f2),
    error: rgb(0xc02020),
};

/// How far a striped row's color is from the panel's towards a control's.
const STRIPE_STRENGTH: f32 = 0.3;
const CONTROL_CORNERS: CornerRadius = CornerRadius::same(4);
const WINDOW_OUTLINE_WIDTH: f32 = 1.0;
const WINDOW_MARGIN: i8 = 6;
/// What a floating window's frame adds to the width of its contents, and to their height.
pub const WINDOW_FRAME_SIZE: f32 = 2.0 * (WINDOW_MARGIN as f32 + WINDOW_OUTLINE_WIDTH);
const GUTTER_WIDTH: f32 = 2.0;
/// A gutter cannot be dragged so far that a pane has less than this.
const MIN_PANE_SIZE: f32 = 70.0;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn install_theme(ctx: &egui::Context) {
    ctx.set_visuals_of(Theme::Dark, tinted(Visuals::dark(), &DARK));
    ctx.set_visuals_of(Theme::Light, tinted(Visuals::light(), &LIGHT));
    ctx.all_styles_mut(set_sizes);
}

fn set_sizes(style: &mut Style) {
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(6.0, 2.0);
    style.spacing.window_margin = Margin::same(WINDOW_MARGIN);
    style.spacing.slider_rail_height = 5.0;
    style.spacing.scroll = ScrollStyle { bar_width: 5.0, ..ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
    style.text_styles.insert(TextStyle::Heading, FontId::proportional(16.0));
}

fn tinted(mut visuals: Visuals, palette: &Palette) -> Visuals {
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.extreme_bg_color = palette.well;
    visuals.faint_bg_color = palette.panel.lerp_to_gamma(palette.control, STRIPE_STRENGTH);
    visuals.selection.bg_fill = palette.accent;
    visuals.error_fg_color = palette.error;
    visuals.selection.stroke.color = visuals.strong_text_color();
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.55 };
    visuals.window_stroke = Stroke::new(WINDOW_OUTLINE_WIDTH, palette.hovered);

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = palette.control;
    tint_widget(&mut widgets.noninteractive, palette.panel, palette.text);
    tint_widget(&mut widgets.inactive, palette.control, palette.text);
    tint_widget(&mut widgets.hovered, palette.hovered, palette.text);
    tint_widget(&mut widgets.open, palette.hovered, palette.text);
    visuals
}

fn tint_widget(widget: &mut WidgetVisuals, fill: Color32, text: Color32) {
    widget.bg_fill = fill;
    widget.weak_bg_fill = fill;
    widget.fg_stroke.color = text;
    widget.corner_radius = CONTROL_CORNERS;
}

pub fn dock_style(style: &Style) -> egui_dock::Style {
    let visuals = &style.visuals;
    let gutter = if visuals.dark_mode { visuals.extreme_bg_color } else { visuals.widgets.inactive.bg_fill };
    let mut dock = egui_dock::Style::from_egui(style);
    dock.tab_bar.bg_fill = gutter;
    dock.tab_bar.hline_color = gutter;
    dock.tab_bar.corner_radius = CornerRadius::ZERO;
    dock.separator.color_idle = gutter;
    dock.separator.width = GUTTER_WIDTH;
    dock.separator.extra = MIN_PANE_SIZE;

    let tab = &mut dock.tab;
    tab.tab_body.stroke = Stroke::NONE;
    for front in [&mut tab.active, &mut tab.focused, &mut tab.hovered] {
        front.outline_color = Color32::TRANSPARENT;
        front.text_color = visuals.strong_text_color();
    }
    tab.inactive.bg_fill = gutter;
    tab.inactive.outline_color = Color32::TRANSPARENT;
    tab.inactive.text_color = visuals.weak_text_color();
    dock
}
