use egui::{Color32, CornerRadius, FontId, Stroke, TextStyle, Theme, Visuals, vec2};

pub fn install(ctx: &egui::Context) {
    ctx.set_visuals_of(
        Theme::Dark,
        tinted(Visuals::dark(), [0x141b24, 0x0c1118, 0x25313f, 0x334458, 0xd3dce6, 0x1b6c94]),
    );
    ctx.set_visuals_of(
        Theme::Light,
        tinted(Visuals::light(), [0xf3f6f9, 0xffffff, 0xdce4ec, 0xc6d4e2, 0x1f2a36, 0xa5d6f2]),
    );
    ctx.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(6.0, 2.0);
        style.spacing.slider_rail_height = 5.0;
        style.spacing.scroll = egui::style::ScrollStyle { bar_width: 5.0, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
        style.text_styles.insert(TextStyle::Heading, FontId::proportional(16.0));
    });
}

fn tinted(mut visuals: Visuals, colors: [u32; 6]) -> Visuals {
    let [panel, well, control, hovered, text, accent] = colors.map(|hex| {
        let [_, r, g, b] = hex.to_be_bytes();
        Color32::from_rgb(r, g, b)
    });
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (panel, panel, well);
    visuals.faint_bg_color = panel.lerp_to_gamma(control, 0.3);
    visuals.selection.bg_fill = accent;
    visuals.selection.stroke.color = visuals.strong_text_color();
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.55 };
    visuals.window_stroke = Stroke::new(1.0_f32, hovered);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = control;
    for (state, fill) in [
        (&mut widgets.noninteractive, panel),
        (&mut widgets.inactive, control),
        (&mut widgets.hovered, hovered),
        (&mut widgets.open, hovered),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color, state.corner_radius) =
            (fill, fill, text, CornerRadius::same(4));
    }
    visuals
}

pub fn dock_style(style: &egui::Style) -> egui_dock::Style {
    let (mut dock, visuals) = (egui_dock::Style::from_egui(style), &style.visuals);
    let gutter = if visuals.dark_mode { visuals.extreme_bg_color } else { visuals.widgets.inactive.bg_fill };
    (dock.tab_bar.bg_fill, dock.tab_bar.hline_color, dock.separator.color_idle) = (gutter, gutter, gutter);
    dock.tab_bar.corner_radius = CornerRadius::ZERO;
    (dock.separator.width, dock.separator.extra) = (2.0, 70.0);
    dock.tab.tab_body.stroke = Stroke::NONE;
    let tab = &mut dock.tab;
    for front in [&mut tab.active, &mut tab.focused, &mut tab.hovered] {
        (front.outline_color, front.text_color) = (Color32::TRANSPARENT, visuals.strong_text_color());
    }
    (tab.inactive.bg_fill, tab.inactive.outline_color, tab.inactive.text_color) =
        (gutter, Color32::TRANSPARENT, visuals.weak_text_color());
    dock
}
