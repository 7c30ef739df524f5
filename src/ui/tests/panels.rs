use super::*;
use crate::scene::{Dimensions, Model, Spawn};
use crate::ui::layout::Tab;

#[test]
fn showing_every_panel_and_overlay_changes_nothing() {
    let text = include_str!("../../../tests/fixtures/v1/every-field.ron")
        .replace("speed: 3.5", "speed: 123.456")
        .replace("noise: 1.25", "noise: 0.0012345");
    let mut user = User::opening(&text);
    let before = user.scene();
    ["Collision zones", "Force field", "Trails", "=1+1", "Rock 1", "Shark 1", "Play", "Spacing", "Groups", "Alive"]
        .into_iter()
        .for_each(|label| user.click(label));
    for tab in Tab::ALL {
        user.click(&format!("{} tab", tab.title()));
        assert!(user.app().dock.tabs.visible.contains(&tab));
    }
    user.click("Fish types tab");
    user.click("Tetra, néon");
    ["Noise value", "Speed value", "Type name"].into_iter().for_each(|label| user.click(label));
    assert_eq!((user.scene(), user.app().editor.document.undo_name()), (before, None));
}

#[test]
fn a_slider_drag_acts_at_once_keeps_the_fish_and_is_one_undo_step() {
    let mut user = User::opening(FLAT);
    user.click("Step");
    let first_fish = |user: &User| user.app().editor.playback.frame().schools[0].fish[0];
    let (fish, slider) = (first_fish(&user), user.rect("Count"));
    user.drag(slider.left_center() + vec2(20.0, 0.0), slider.center());
    let count = user.scene().fish_types[0].count as usize;
    assert!(count > 50 && user.app().editor.playback.frame().alive() == count && first_fish(&user) == fish);
    user.ctrl(Key::Z);
    assert!(!user.is_dirty() && user.app().editor.playback.frame().alive() == 2);
    user.holding(Modifiers::COMMAND | Modifiers::SHIFT, |user| user.press(Key::Z));
    assert_eq!(user.scene().fish_types[0].count as usize, count);
}

#[test]
fn types_are_added_changed_and_removed_in_either_dimension() {
    let mut user = User::opening(FLAT);
    user.click("Add fish type");
    user.click("World tab");
    user.click("3D");
    user.click("Fish types tab");
    user.click("Add fish type");
    let scene = user.scene();
    let orientation = |index: usize| {
        if let Model::Couzin(zones) = scene.fish_types[index].model { zones.orientation_radius } else { 0.0 }
    };
    assert!(scene.world.dimensions == Dimensions::Three && orientation(2) > orientation(1));
    assert!(
        scene.fish_types[1].color != scene.fish_types[2].color
            && scene.fish_types[0].color != scene.fish_types[1].color
    );
    user.click("Boids");
    user.click("Use cohesion");
    user.set("Speed value", "75");
    assert!(
        matches!(&user.scene().fish_types[2], kind if kind.speed == 75.0 && matches!(kind.model, Model::Boids(boids) if !boids.cohesion_on && boids.cohesion == 50.0))
    );
    user.set("Type name", "Sardine");
    user.click("Remove fish type");
    assert_eq!(user.scene().fish_types, scene.fish_types[..2]);
}

#[test]
fn playback_pauses_steps_rewinds_and_keeps_positions() {
    let mut user = User::opening(FLAT);
    let step = |user: &User| user.app().editor.playback.frame().step;
    ["Step", "Step", "Step", "Step back"].into_iter().for_each(|label| user.click(label));
    assert_eq!(step(&user), 2);
    let fish = user.app().editor.playback.frame().schools[0].fish[1].unwrap();
    user.menu("Edit", "Keep these positions");
    assert!(
        matches!(&user.scene().fish_types[0].spawn, Spawn::Listed(poses) if Vec3::from(poses[1].position) == fish.position)
    );
    user.set("Playback speed value", "10");
    user.click("Play");
    user.wait(30);
    assert!((95..135).contains(&step(&user)), "{}", step(&user));
    user.click("Pause");
    user.click("Restart");
    assert_eq!(step(&user), 0);
}

#[test]
fn a_paused_editor_does_not_repaint() {
    let mut user = User::opening(FLAT);
    user.wait(120);
    assert_eq!(user.window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, Duration::MAX);
}

#[test]
fn evolution_is_watched_skipped_judged_and_adopted() {
    let mut user = User::opening(&FLAT.replace(
        "fish_types",
        "evolution: (species: 4, fish_per_species: 3, generation_time: 2, trials: 1), fish_types",
    ));
    ["Evolution tab", "Add 5 eating sharks", "Watch live"].into_iter().for_each(|label| user.click(label));
    assert_eq!(user.app().editor.playback.frame().schools.len(), 4);
    user.wait(70);
    assert!(user.sees("Generation 2"));
    user.click("Evolve now");
    let history = user.app().editor.evolution.population(&user.scene()).history.clone();
    assert!(history[0].seconds == 2.0 && history[1].seconds < 1.0);
    user.click("Watch live");
    user.set("Generations to skip", "3");
    user.click("Fast-forward");
    user.wait(5);
    ["Fitness", "Genes", "Judge the winner"].into_iter().for_each(|label| user.click(label));
    assert!(user.sees("Generation 6") && user.sees("95% interval"));
    user.click("Adopt the winner");
    assert_eq!(user.scene().fish_types[1].name, "Evolved");
    user.ctrl(Key::Z);
    user.click("Reset");
    assert!(user.scene().fish_types.len() == 1 && user.sees("Generation 1"));
}

#[test]
fn a_sweep_fills_in_exports_and_opens_a_clicked_run() {
    let mut user = User::opening(FLAT);
    user.click("Sweep tab");
    user.set("Sweep steps", "4");
    user.click("Run sweep");
    user.click("CSV…");
    user.type_path(&user.path("sweep.csv"));
    assert_eq!(std::fs::read_to_string(user.path("sweep.csv")).unwrap().lines().count(), 1 + 9 * 6 * 3);
    user.click_at(user.rect("Sweep results").right_top() + vec2(-5.0, 5.0));
    assert!(
        matches!(user.scene().fish_types[0].model, Model::Couzin(zones) if (zones.orientation_radius, zones.attraction_radius) == (5.0, 26.0))
    );
}

#[test]
fn the_view_gets_its_height_back_after_a_study() {
    let mut user = User::opening(FLAT);
    let height = user.lens().rect.height();
    ["Sweep tab", "Evolution tab"].into_iter().for_each(|tab| user.click(tab));
    assert!(user.lens().rect.height() < height - 100.0);
    user.click("Plots tab");
    assert_eq!(user.lens().rect.height(), height);
}

#[test]
fn on_a_narrow_screen_the_view_gets_the_room() {
    let mut user = User::opening(FLAT);
    user.window.set_size(vec2(390.0, 800.0));
    user.wait(4);
    assert!(user.lens().rect.width() > 360.0 && user.lens().rect.height() > 550.0 && !user.sees("Turn rate"));
    user.click("Fish types");
    assert!(user.sees("Turn rate"));
}

#[test]
fn every_tab_can_be_closed_and_the_layout_brought_back() {
    let mut user = User::opening(FLAT);
    for tab in Tab::ALL {
        let at = user.rect(&format!("{} tab", tab.title())).center();
        [true, false].into_iter().for_each(|pressed| user.button(at, PointerButton::Secondary, pressed));
        user.wait(3);
        user.click("Close tab");
    }
    user.wait(40);
    let mut user = user.relaunch();
    assert!(user.app().dock.tabs.visible.is_empty());
    user.press(Key::F);
    user.ctrl(Key::N);
    assert_eq!(user.app().dock.tabs.visible, [Tab::Viewport]);
    user.menu("View", "Reset layout");
    assert!(user.sees("Turn rate"));
}
