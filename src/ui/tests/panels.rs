//! The panels: what their controls change, and what they leave alone.

use std::sync::Arc;
use std::time::Duration;

use egui::os::OperatingSystem;
use egui::{Event, Key, Modifiers, Shape, ViewportId, vec2};
use glam::Vec3;

use super::user::{FLAT, User};
use crate::platform::Store;
use crate::render::Quality;
use crate::scene::{Body, Couzin, Dimensions, FishType, Looks, MAX_TYPES, Model, Pattern, Spawn};
use crate::ui::chrome::Dock;
use crate::ui::settings::{FloatingWindow, Layout, Pane, Settings};
use crate::ui::tab::Tab;

const TWO_ROCKS: &str = r#"(version: 2, world: (dimensions: Two), fish_types: [(name: "Anthias", count: 0)], objects: [
    Rock(name: "West", position: (-30, 0, 0), scale: (6, 6, 6)),
    Rock(name: "East", position: (30, 0, 0), scale: (6, 6, 6)),
])"#;

pub fn click_each(user: &mut User, labels: &[&str]) {
    for label in labels {
        user.click(label);
    }
}

fn close_tab(user: &mut User, tab: Tab) {
    let at = user.rect(&format!("{} tab", tab.title())).center();
    user.right_click_at(at);
    user.click("Close tab");
}

/// Through View > Panels.
fn reopen_tab(user: &mut User, tab: Tab) {
    user.menu("View", "Panels");
    user.click(tab.title());
}

/// A user whose World panel floats over the view.
fn with_a_floating_panel() -> User {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let mut settings = Settings::default();
    settings.layout = Layout {
        main: Some(Pane::Tabs { tabs: vec![Tab::Viewport], active: 0, is_folded: false }),
        windows: vec![floating()],
    };
    settings.save(&Store { folder: folder.path().join("home") }).unwrap();
    let path = folder.path().join("scene.ron");
    std::fs::write(&path, "(version: 2)").unwrap();
    User::launch(folder, Some(path))
}

fn floating() -> FloatingWindow {
    let pane = Pane::Tabs { tabs: vec![Tab::World], active: 0, is_folded: false };
    FloatingWindow { pane, left: 400.0, top: 100.0, width: 300.0, height: 440.0 }
}

fn object_names(user: &User) -> Vec<String> {
    user.scene().objects.into_iter().map(|object| object.name).collect()
}

fn zones_of(fish_type: &FishType) -> Couzin {
    let Model::Couzin(zones) = fish_type.model else { panic!("{} has no zones", fish_type.name) };
    zones
}

#[test]
fn showing_every_panel_and_overlay_changes_nothing() {
    let text = include_str!("../../../tests/fixtures/v1/every-field.ron")
        .replace("speed: 3.5", "speed: 123.456")
        .replace("noise: 1.25", "noise: 0.0012345");
    let mut user = User::opening(&text);
    let before = user.scene();
    click_each(&mut user, &["Collision zones", "Force field", "Trails", "=1+1", "Rock 1", "Shark 1", "Object name"]);
    click_each(&mut user, &["Play", "Plots tab", "Spacing", "Groups", "Alive"]);
    for tab in Tab::ALL {
        user.click(&format!("{} tab", tab.title()));
        assert!(user.tabs().visible.contains(&tab));
    }
    click_each(&mut user, &["Fish types tab", "Tetra, néon", "Swimming", "Noise value", "Speed value", "Type name"]);
    assert_eq!(user.scene(), before);
    assert_eq!(user.editor().document.undo_name(), None);
}

#[test]
fn a_slider_drag_acts_at_once_keeps_the_fish_and_is_one_undo_step() {
    let mut user = User::opening(FLAT);
    user.click("Step");
    let first_fish = |user: &User| user.editor().playback.frame().schools[0].fish[0];
    let fish_before = first_fish(&user);
    let slider = user.rect("Count");
    user.drag(slider.left_center() + vec2(20.0, 0.0), slider.center());
    let count = user.scene().fish_types[0].count;
    assert!(count > 50);
    assert_eq!(user.editor().playback.frame().alive(), count as usize);
    assert_eq!(first_fish(&user), fish_before);

    user.ctrl(Key::Z);
    assert!(!user.is_dirty());
    assert_eq!(user.editor().playback.frame().alive(), 2);
    user.holding(Modifiers::COMMAND | Modifiers::SHIFT, |user| user.press(Key::Z));
    assert_eq!(user.scene().fish_types[0].count, count);
}

#[test]
fn types_are_added_changed_and_removed_in_either_dimension() {
    let mut user = User::opening(FLAT);
    click_each(&mut user, &["Add fish type", "Add Plain fish", "World tab", "3D"]);
    click_each(&mut user, &["Fish types tab", "Add fish type", "Add Plain fish"]);
    assert_eq!(user.scene().world.dimensions, Dimensions::Three);
    assert!(user.tabs().visible.contains(&Tab::Viewport));
    let added = user.scene().fish_types;
    assert!(zones_of(&added[2]).orientation_radius > zones_of(&added[1]).orientation_radius);
    assert_ne!(added[0].color, added[1].color);
    assert_ne!(added[1].color, added[2].color);

    click_each(&mut user, &["Boids", "Use cohesion"]);
    user.set("Speed value", "75");
    let changed = &user.scene().fish_types[2];
    let Model::Boids(boids) = changed.model else { panic!("the model is unchanged") };
    assert_eq!(changed.speed, 75.0);
    assert!(!boids.cohesion_on);
    assert_eq!(boids.cohesion, 50.0);

    user.set("Type name", "Sardine");
    user.click("Remove fish type");
    assert_eq!(user.scene().fish_types, added[..2]);
}

#[test]
fn a_type_s_looks_are_an_edit_that_leaves_the_run_s_setup_alone() {
    let mut user = User::opening(FLAT);
    let plain = user.scene();
    click_each(&mut user, &["Looks", "Body shape", "Tuna", "Markings", "Barred"]);
    assert_eq!(user.scene().fish_types[0].looks, Looks { body: Body::Tuna, pattern: Pattern::Barred });
    assert!(user.scene().has_same_setup(&plain));
    user.ctrl(Key::Z);
    assert_eq!(user.scene().fish_types[0].looks, Looks { body: Body::Tuna, pattern: Pattern::Plain });
}

#[test]
fn a_phone_starts_with_simpler_graphics_and_a_choice_holds_everywhere() {
    let mut user = User::opening(FLAT);
    assert_eq!(user.settings().view.quality_on(OperatingSystem::Android), Quality::Light);
    assert_eq!(user.settings().view.quality_on(OperatingSystem::Windows), Quality::Full);
    user.menu("View", "Simpler graphics");
    let stored = Settings::parse(&ron::to_string(user.settings()).unwrap()).unwrap();
    assert_eq!(stored.view.quality_on(OperatingSystem::Windows), Quality::Light);
}

#[test]
fn an_undo_shows_the_type_that_it_changes_and_otherwise_leaves_the_tab() {
    let mut user = User::opening(r#"(version: 2, fish_types: [(name: "A"), (name: "B"), (name: "C")])"#);
    user.click("Remove fish type");
    assert_eq!(user.text_in("Type name"), "B");
    user.click("C");
    user.ctrl(Key::Z);
    assert_eq!(user.scene().fish_types.len(), 3);
    assert_eq!(user.text_in("Type name"), "A");
    user.set("Speed value", "9");
    user.click("C");
    user.ctrl(Key::Z);
    assert_eq!(user.text_in("Type name"), "A");
    click_each(&mut user, &["Add rock", "C"]);
    user.ctrl(Key::Z);
    assert_eq!(user.text_in("Type name"), "C");
}

#[test]
fn at_the_most_types_neither_adding_nor_adopting_claims_success() {
    let fish_types: Vec<String> = (0..MAX_TYPES).map(|index| format!(r#"(name: "T{index}", count: 0)"#)).collect();
    let mut user = User::opening(&format!("(version: 2, fish_types: [{}])", fish_types.join(", ")));
    click_each(&mut user, &["Evolution tab", "Species"]);
    user.activate("Adopt species 1");
    assert!(user.sees("Not changed"));
    assert!(!user.sees("Added the fish type"));

    user.click("T1");
    user.activate("Add fish type");
    user.activate("Add Sardine");
    assert_eq!(user.text_in("Type name"), "T1");
    assert!(!user.is_dirty());
}

#[test]
fn a_refused_change_of_dimensions_leaves_the_view_alone() {
    // At the limit of the coordinates, the world cannot be given any depth.
    let mut user = User::opening("(version: 2, world: (dimensions: Two, min: (0, 0, 1e9), max: (90, 90, 1e9)))");
    click_each(&mut user, &["World tab", "3D"]);
    assert!(user.sees("Not changed"));
    assert!(user.tabs().visible.contains(&Tab::Canvas));
}

#[test]
fn a_renamed_object_is_saved_and_one_undo_brings_its_name_back() {
    let mut user = User::opening(TWO_ROCKS);
    user.click("West");
    user.type_over("Object name", "Old Harry");
    user.ctrl(Key::S);
    let saved = std::fs::read_to_string(user.path("scene.ron")).unwrap();
    assert!(saved.contains(r#"name: "Old Harry""#), "{saved}");
    user.press(Key::Enter);
    assert!(user.sees("Old Harry"), "in the outliner");
    user.ctrl(Key::Z);
    assert_eq!(object_names(&user), ["West", "East"]);
    assert_eq!(user.text_in("Object name"), "West");
}

#[test]
fn a_taken_name_is_refused_with_a_reason_and_leaves_no_prefix_behind() {
    let mut user = User::opening(TWO_ROCKS);
    user.click("West");
    for taken in ["East", "Anthias"] {
        user.type_over("Object name", taken);
        assert_eq!(user.text_in("Object name"), taken);
        assert!(user.sees(&format!("West: Name must be unique, but {taken:?} is taken.")));
        assert_eq!(object_names(&user), ["West", "East"]);
        user.press(Key::Enter);
        assert_eq!(user.text_in("Object name"), "West");
        assert!(user.sees(&format!("Not changed: West: Name must be unique, but {taken:?}")));
    }
    user.type_over("Type name", "West");
    assert!(user.sees("\"West\" is taken"));
    user.press(Key::Enter);
    assert_eq!(user.scene().fish_types[0].name, "Anthias");
    assert_eq!(user.editor().document.undo_name(), None);
}

#[test]
fn typing_may_pass_through_a_taken_name() {
    let mut user = User::opening(TWO_ROCKS);
    user.click("West");
    user.type_over("Object name", "Eastern");
    user.press(Key::Enter);
    assert_eq!(object_names(&user), ["Eastern", "East"]);
    user.ctrl(Key::Z);
    assert!(!user.is_dirty());
}

#[test]
fn spaces_about_a_typed_name_are_dropped_and_cannot_make_it_unique() {
    let mut user = User::opening(TWO_ROCKS);
    user.click("West");
    user.type_over("Object name", " East ");
    assert!(user.sees("is taken"));
    user.type_over("Object name", " Far west ");
    user.press(Key::Enter);
    assert_eq!(object_names(&user), ["Far west", "East"]);
}

#[test]
fn escape_calls_a_renaming_off() {
    let mut user = User::opening(TWO_ROCKS);
    user.click("West");
    user.type_over("Object name", "Cliff");
    user.press(Key::Escape);
    assert_eq!(object_names(&user), ["West", "East"]);
    assert_eq!(user.editor().document.undo_name(), None);
}

#[test]
fn a_sweeps_key_follows_a_renamed_shark() {
    let mut user = User::opening(r#"(version: 2, fish_types: [()], objects: [Shark(name: "Bruce"), Shark()])"#);
    click_each(&mut user, &["Sweep tab", "First key"]);
    user.activate("Bruce.speed");
    user.click("Bruce");
    user.type_over("Object name", "Anchor");
    user.press(Key::Enter);
    assert_eq!(user.text_in("First key"), "Anchor.speed");
}

#[test]
fn a_draft_name_never_lands_on_another_object() {
    let mut user = User::opening(TWO_ROCKS);
    user.click("West");
    user.type_over("Object name", "East");
    user.click_at(user.at(30.0, 0.0));
    user.send(Event::Text("!".into()));
    assert_eq!(user.selected(), [1]);
    assert_eq!(object_names(&user), ["West", "East"]);
    user.click("West");
    assert_eq!(user.text_in("Object name"), "West");
}

#[test]
fn a_long_name_stays_within_the_outliner_and_is_read_out_whole() {
    let long_name = "W".repeat(150);
    let user = User::opening(&TWO_ROCKS.replace("West", &long_name));
    assert_eq!(user.rect(&long_name).size(), user.rect("East").size());
    assert!(user.rect(&long_name).width() < 400.0);
}

#[test]
fn undoing_a_typed_move_selects_the_rock_that_moves_back() {
    for presses_enter in [true, false] {
        let mut user = User::opening(TWO_ROCKS);
        user.click("West");
        user.type_over("Position x", "-10");
        if presses_enter {
            user.press(Key::Enter);
        }
        user.click_at(user.at(30.0, 0.0));
        assert_eq!(user.selected(), [1]);
        assert_eq!(user.object(0).position.x, -10.0, "with Enter: {presses_enter}");
        assert_eq!(user.object(1).position.x, 30.0);
        user.ctrl(Key::Z);
        assert_eq!(user.object(0).position.x, -30.0);
        assert_eq!(user.selected(), [0]);
    }
}

#[test]
fn a_group_shares_one_changed_parameter_and_keeps_its_shapes() {
    let mut user = User::opening(
        "(version: 2, world: (dimensions: Two), objects: [
            Shark(position: (-20, 0, 0), speed: 2, sight: 10),
            Rock(template: 1),
            Shark(position: (20, 0, 0), speed: 3, sight: 20),
        ])",
    );
    user.ctrl(Key::A);
    assert!(user.sees("ALL SELECTED SHARKS"));
    assert!(!user.sees("Shape"));
    user.set("Speed value", "9");
    user.set("Position x", "5");
    let scene = user.scene();
    let speeds: Vec<f32> = scene.sharks().map(|(_, shark)| shark.speed).collect();
    let sights: Vec<f32> = scene.sharks().map(|(_, shark)| shark.sight).collect();
    let places: Vec<f32> = scene.objects.iter().map(|object| object.transform.position.x).collect();
    assert_eq!(speeds, [9.0, 9.0]);
    assert_eq!(sights, [10.0, 20.0]);
    assert_eq!(places, [-15.0, 5.0, 25.0]);
}

#[test]
fn playback_pauses_steps_rewinds_and_keeps_positions() {
    let mut user = User::opening(FLAT);
    let step = |user: &User| user.editor().playback.frame().step;
    click_each(&mut user, &["Step", "Step", "Step", "Step back"]);
    assert_eq!(step(&user), 2);

    let fish = user.editor().playback.frame().schools[0].fish[1].unwrap();
    user.menu("Edit", "Keep these positions");
    let Spawn::Listed(poses) = &user.scene().fish_types[0].spawn else { panic!("no positions are listed") };
    assert_eq!(Vec3::from(poses[1].position), fish.position);

    user.set("Playback speed value", "10");
    user.click("Play");
    user.wait(30);
    assert!((95..135).contains(&step(&user)), "{}", step(&user));
    click_each(&mut user, &["Pause", "Restart"]);
    assert_eq!(step(&user), 0);
}

#[test]
fn a_paused_editor_does_not_repaint() {
    let mut user = User::opening(FLAT);
    user.wait(120);
    assert_eq!(user.window.output().viewport_output[&ViewportId::ROOT].repaint_delay, Duration::MAX);
}

#[test]
fn a_sweep_offers_a_named_sharks_keys_but_no_shapes_and_no_study_settings() {
    let mut user = User::opening(r#"(version: 2, fish_types: [()], objects: [Rock(), Shark(name: "Bruce")])"#);
    click_each(&mut user, &["Sweep tab", "First key"]);
    assert!(user.sees("Bruce.speed"));
    assert!(user.sees("shark.speed"));
    assert!(!user.sees(".template"));
    assert!(!user.sees("evolution.species"));
}

#[test]
fn the_view_gets_its_height_back_after_a_study() {
    let mut user = User::opening(FLAT);
    user.click("Plots tab");
    let height = user.lens().rect.height();
    click_each(&mut user, &["Sweep tab", "Fish tab", "Evolution tab"]);
    assert!(user.lens().rect.height() < height - 100.0);
    user.click("Plots tab");
    assert_eq!(user.lens().rect.height(), height);
}

#[test]
fn on_a_narrow_screen_the_view_gets_the_room() {
    let mut user = User::opening(FLAT);
    user.window.set_size(vec2(390.0, 800.0));
    user.wait(4);
    assert!(user.lens().rect.width() > 360.0);
    assert!(user.lens().rect.height() > 550.0);
    assert!(!user.sees("Speed value"));
    user.click("Fish types");
    assert!(user.sees("Speed value"));
}

#[test]
fn every_tab_can_be_closed_and_the_layout_brought_back() {
    let mut user = User::opening(FLAT);
    for tab in Tab::ALL {
        close_tab(&mut user, tab);
    }
    user.wait(40);
    let mut user = user.relaunch();
    user.click("Not now");
    assert!(user.tabs().visible.is_empty());
    user.press(Key::F);
    user.ctrl(Key::N);
    assert_eq!(user.tabs().visible, [Tab::Viewport]);
    user.menu("View", "Reset layout");
    assert!(user.sees("Speed value"));
}

#[test]
fn closed_tabs_reopen_where_they_were_at_first() {
    let cases: [&[Tab]; 5] = [
        &[Tab::Canvas, Tab::Viewport],
        &[Tab::Plots, Tab::Fish, Tab::Evolution, Tab::Sweep, Tab::Compare],
        &[Tab::FishTypes, Tab::World],
        &[Tab::Objects],
        &[Tab::Canvas, Tab::Viewport, Tab::Plots, Tab::Fish, Tab::Evolution, Tab::Sweep, Tab::Compare, Tab::Selection],
    ];
    let corners = |user: &User| Tab::ALL.map(|tab| user.rect(&format!("{} tab", tab.title())).min);
    for closed in cases {
        let mut user = User::opening(FLAT);
        user.click("Plots tab");
        let before = corners(&user);
        for &tab in closed {
            close_tab(&mut user, tab);
        }
        for &tab in closed {
            reopen_tab(&mut user, tab);
        }
        user.click("Plots tab");
        assert_eq!(corners(&user), before, "{closed:?}");
    }
}

#[test]
fn a_floating_panel_keeps_its_place_and_size_from_launch_to_launch() {
    let mut user = with_a_floating_panel();
    for _ in 0..2 {
        user.wait(60);
        assert_eq!(user.settings().layout.windows, [floating()]);
        user = user.relaunch();
    }
}

#[test]
fn a_floating_panel_that_was_never_drawn_keeps_its_place() {
    let layout = Layout { main: None, windows: vec![floating()] };
    assert_eq!(Dock::new(&layout).layout(&egui::Context::default()), layout);
}

#[test]
fn a_floating_panel_is_left_out_of_an_exported_view() {
    let draws_panel = |user: &User| {
        let mut shapes = user.window.output().shapes.iter();
        shapes.any(|clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == "Boundary"))
    };
    let mut user = with_a_floating_panel();
    user.wait(10);
    assert!(draws_panel(&user));
    user.menu("File", "Export view");
    assert!(!draws_panel(&user));
}
