//! Ticks, sizes and text, read back from the SVG.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::axis::Labels;
use super::marks::thinned;
use super::*;
use crate::scene::{Color, PALETTE};

fn page(size: &str) -> Page {
    Page { size: size.parse().unwrap(), dpi: DEFAULT_DPI }
}

fn figure_with(name: &str, keys: usize) -> Figure {
    let marks = vec![Mark::line(vec![[0.0, -1.0], [10.0, 2.0]], PALETTE[3])];
    let panel = Panel::fitting(Axis::exact(name, [0.0, 10.0]), Axis::new("Speed (u/s)"), marks);
    Figure {
        title: name.into(),
        columns: vec![vec![panel.clone(), panel.clone()], vec![Panel { is_true_to_scale: true, ..panel }]],
        legend: vec![Key::new(name, PALETTE[3], Glyph::DashedLine); keys],
        note: name.into(),
        color_scale: Some(Axis::exact("Order", [0.0, 1.0])),
        ..Figure::default()
    }
}

fn texts_in(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document.descendants().filter(|node| node.has_tag_name("text") || node.has_tag_name("title"));
    elements.filter_map(|node| node.text().map(String::from)).collect()
}

fn labels_of(range: [f64; 2], ems: f64) -> Vec<String> {
    let axis = Axis::new("").including(range);
    axis.scale(axis.span(), ems * EM, Labels::Stacked).ticks.into_iter().map(|(_, label)| label).collect()
}

#[test]
fn ticks_are_round_and_have_only_the_decimals_that_they_need() {
    assert_eq!(labels_of([0.0, 1.0], 20.0), ["0.0", "0.2", "0.4", "0.6", "0.8", "1.0"]);
    assert_eq!(labels_of([-40.0, 40.0], 13.0), ["−40", "−20", "0", "20", "40"]);
    assert_eq!(labels_of([3.0, 3.000_000_1], 5.0), ["2.5", "3.0", "3.5"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_axis_has_two_ticks_or_more_that_differ_and_do_not_touch(
        low in -1.0..1.0_f64, size in -6..9_i32, span in 0.0..1.0_f64, span_size in -9..9_i32, ems in 2.5..60.0_f64,
    ) {
        let low = low * 10_f64.powi(size);
        let high = low + span * 10_f64.powi(span_size);
        let axis = Axis::new("").including([low, high]);
        let scale = axis.scale(axis.span(), ems * EM, Labels::Stacked);
        prop_assert!(scale.range[0] <= low && high <= scale.range[1]);
        prop_assert!(scale.ticks.len() >= 2);
        for pair in scale.ticks.windows(2) {
            prop_assert_ne!(&pair[0].1, &pair[1].1);
            prop_assert!((pair[1].0 - pair[0].0) / (scale.range[1] - scale.range[0]) * ems >= 1.0);
        }
    }

    #[test]
    fn any_name_at_any_size_gives_sound_svg(name in ".{0,300}", keys in 0..300_usize, width in 40..400, height in 40..400) {
        let svg = page(&format!("{width}x{height}mm")).svg(&figure_with(&name, keys));
        prop_assert!(roxmltree::Document::parse(&svg).is_ok());
    }

    #[test]
    fn a_figure_with_no_room_is_drawn_without_its_panels(width in 0..900_u32, height in 0..900_u32) {
        let mut svg = String::new();
        let backend = plotters::prelude::SVGBackend::with_string(&mut svg, (width, height));
        for panel in draw(&figure_with("Time", 3), &Style::PAPER, backend).unwrap() {
            prop_assert!(panel.min[0] < panel.max[0] && panel.max[0] <= f64::from(width));
            prop_assert!(panel.min[1] < panel.max[1] && panel.max[1] <= f64::from(height));
        }
    }
}

#[test]
fn names_stay_text() {
    let name = "<script>&\"Б魚'";
    let texts = texts_in(&page(DEFAULT_SIZE).svg(&figure_with(&format!("{name}\u{7}"), 1)));
    // The title, the key, the note and the two x axes.
    assert_eq!(texts.iter().filter(|text| text.trim_end() == name).count(), 5);
}

#[test]
fn a_legend_that_would_crowd_out_the_plot_says_how_many_it_leaves_out() {
    let texts = texts_in(&page("89x70mm").svg(&Figure { note: String::new(), ..figure_with("Sardine", 200) }));
    let shown = texts.iter().skip(1).take_while(|text| *text == "Sardine").count();
    assert_eq!(texts[1 + shown], format!("and {} more", 200 - shown));
}

#[test]
fn sizes_are_read_in_any_unit() {
    for typed in ["127x101.6mm", "12.7 x 10.16 CM", "5×4in", "5in x 4in"] {
        assert_eq!(page(typed).pixels(), Ok([1500, 1200]), "{typed}");
    }
    assert_eq!(page("1920x1080px").pixels(), Ok([1920, 1080]));
    for refused in ["", "89x65", "1x1mm", "NaNxinfmm", "-89x65mm", "8,9x6cm", "99999x300px"] {
        assert!(refused.parse::<PageSize>().is_err(), "{refused}");
    }
}

#[test]
fn type_on_a_journals_page_is_8_points() {
    for (size, width_in_points) in [("3.5x3in", 252.0), ("7x4in", 504.0)] {
        let [width, _] = page(size).extent();
        assert!((width_in_points / f64::from(width) * EM - 8.0).abs() < 0.01);
    }
}

#[test]
fn thinning_keeps_every_peak() {
    let mut points: Vec<[f64; 2]> =
        (0..100_000).map(|index| [f64::from(index) / 100.0, f64::from(index % 2)]).collect();
    points[31_415][1] = 50.0;
    points[31_416][1] = -50.0;
    let kept = thinned(&points);
    assert!(kept.len() < 1000);
    assert!(kept.windows(2).any(|pair| pair == &points[31_415..=31_416]));
}

#[test]
fn only_a_color_that_would_be_lost_is_changed() {
    assert_eq!(Style::PAPER.ink(Color([255; 3])), Color([153; 3]));
    assert_eq!(Style::PAPER.ink(PALETTE[6]), PALETTE[6]);
}
