//! The gallery, the tour, the lessons, the view that fills the window and the size of text.

use std::sync::Arc;

use egui::{Key, vec2};

use crate::analysis::{Estimate, GroupState, Measures, measures};
use crate::editor::examples;
use crate::sim::Simulation;
use crate::ui::actions::{Course, LESSONS, Place, TOUR, spotlight};
use crate::ui::tests::panels::click_each;
use crate::ui::tests::user::{FLAT, User};

impl User {
    /// Each step must be on screen with its ring.
    fn take(&mut self, course: &Course) {
        for (index, step) in course.steps.iter().enumerate() {
            self.wait(15);
            assert!(self.sees(step.text), "{}", step.title);
            assert!(spotlight::found(&self.window.ctx).is_some(), "{} points at nothing", step.title);
            self.click(if index + 1 < course.steps.len() { "Next" } else { "Done" });
        }
        assert!(!self.sees("End the lesson"));
    }
}

#[test]
fn the_gallery_shows_every_example_and_opens_one() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Examples");
    for example in examples::ALL {
        assert!(user.sees(example.title));
    }
    user.click("All three rules");
    assert_eq!(user.scene().fish_types[0].name, "Boid");
}

#[test]
fn the_tour_leads_from_a_first_launch_to_an_explained_turn_and_changes_nothing() {
    let mut user = User::launch(Arc::new(tempfile::tempdir().unwrap()), None);
    user.click("Take the tour");
    user.take(&TOUR);
    assert_eq!(user.editor().document.undo_name(), None);
}

#[test]
fn each_lesson_sets_its_scenes_and_points_at_its_controls() {
    let mut user = User::opening(FLAT);
    for lesson in &LESSONS {
        user.menu("Help", lesson.title);
        user.take(lesson);
        assert!(!user.is_dirty(), "there is nothing to ask about");
    }
}

#[test]
fn a_lessons_card_follows_a_drag_also_after_it_met_the_windows_edge() {
    let mut user = User::opening(FLAT);
    user.menu("Help", "The three rules");
    let grip = |user: &User| user.rect("Next").center() + vec2(100.0, 0.0);
    user.drag(grip(&user), grip(&user) + vec2(600.0, 0.0));
    let at_edge = grip(&user);
    let back = vec2(-300.0, 60.0);
    user.drag(at_edge, at_edge + back);
    assert!(grip(&user).distance(at_edge + back) < 2.0, "{:?} from {at_edge:?}", grip(&user));
}

#[test]
fn with_large_text_on_a_projector_the_controls_unfold_beside_the_view() {
    let mut user = User::opening(FLAT);
    user.window.set_size(vec2(1280.0, 720.0) / 1.5);
    user.wait(3);
    let whole_view = user.lens().rect;
    user.click("Fish types");
    assert_eq!(user.lens().rect.height(), whole_view.height());
    assert!(user.rect("Count value").right() < user.lens().rect.left());
    user.click("Plots");
    assert_eq!(user.lens().rect.width(), whole_view.width());
}

#[test]
fn a_lesson_asks_about_unsaved_work_and_ends_with_its_scene() {
    let mut user = User::opening(FLAT);
    user.set("Count value", "9");
    user.menu("Help", "The three rules");
    user.click("Cancel");
    assert!(!user.sees("No rules"));
    assert_eq!(user.scene().fish_types[0].count, 9);

    user.menu("Help", "The three rules");
    user.click("Discard");
    user.set("Count value", "33");
    user.click("Next");
    assert!(user.is_dirty());
    assert!(user.sees("Undo brings your changes back"));
    user.ctrl(Key::Z);
    assert_eq!(user.scene().fish_types[0].count, 33);
    user.ctrl(Key::N);
    user.click("Discard");
    assert!(!user.sees("End the lesson"));
}

#[test]
fn a_lesson_lets_go_of_a_scene_that_was_saved() {
    let mut user = User::opening(FLAT);
    user.menu("Help", "The three rules");
    user.set("Count value", "33");
    assert!(user.editor().document.suggest_path(".ron").ends_with("lesson-the-three-rules.ron"));
    user.ctrl(Key::S);
    user.type_path(&user.path("mine.ron"));
    user.click("Next");
    assert!(user.sees("Separation: keep your distance"));
    assert_eq!(user.editor().document.file.path, None);
}

#[test]
fn every_ring_is_on_screen_with_large_text_too() {
    let mut user = User::opening(FLAT);
    user.window.set_size(egui::vec2(1280.0, 720.0) / 1.5);
    for course in [&TOUR].into_iter().chain(&LESSONS) {
        user.menu("Help", if course.example.is_some() { course.title } else { "Take the tour" });
        user.take(course);
    }
}

/// The measures after each step of a lesson has had this many steps of the run; the spacing is their mean.
fn outcomes(lesson: usize, restarts: &[bool], steps: u64) -> Vec<Measures> {
    let scene_at = |index| Place { course: &LESSONS[lesson], index }.scene().unwrap();
    let mut simulation = Simulation::new(Arc::new(scene_at(0)));
    let mut outcomes = Vec::new();
    for (index, &restarts) in restarts.iter().enumerate() {
        let mut scene = scene_at(index);
        if restarts {
            simulation = Simulation::new(Arc::new(scene));
        } else {
            scene.inherit_ids(simulation.scene());
            simulation.apply(Arc::new(scene));
        }
        let mut spacings = Vec::new();
        for _ in 0..steps {
            simulation.step();
            spacings.extend(measures(&simulation.frame())[0].nearest_neighbor);
        }
        let nearest_neighbor = Estimate::of(&spacings).map(|spacing| spacing.mean);
        outcomes.push(Measures { nearest_neighbor, ..measures(&simulation.frame())[0] });
    }
    outcomes
}

#[test]
fn the_three_rules_do_what_their_lesson_says() {
    let [none, separation, alignment, cohesion] = outcomes(0, &[true, false, false, false], 200)[..] else { panic!() };
    assert!(separation.nearest_neighbor.unwrap() > 1.05 * none.nearest_neighbor.unwrap());
    assert!(separation.polarization < 0.2);
    assert!(alignment.polarization > 0.8);
    assert!(cohesion.nearest_neighbor.unwrap() < 0.9 * alignment.nearest_neighbor.unwrap());
}

#[test]
fn the_states_come_as_their_lesson_says() {
    let states: Vec<GroupState> =
        outcomes(1, &[true, true, true, false], 300).iter().map(|outcome| outcome.state).collect();
    assert_eq!(states, [GroupState::Swarm, GroupState::Milling, GroupState::Polarized, GroupState::Polarized]);
    assert_eq!(outcomes(1, &[true; 4], 400)[3].state, GroupState::Milling, "after a restart");
}

#[test]
fn as_many_fish_survive_as_the_lesson_on_sharks_says() {
    let [loners, school, far_sighted, tireless] = outcomes(2, &[true; 4], 600)[..] else { panic!() };
    assert!((65..=85).contains(&loners.alive), "about half of 150");
    assert!((110..=130).contains(&school.alive), "about four fifths");
    assert!(far_sighted.alive <= loners.alive);
    assert!(tireless.alive < 50, "less than a third");
}

#[test]
fn the_view_fills_the_window_until_escape() {
    let mut user = User::opening(FLAT);
    let usual = user.lens().rect;
    user.menu("View", "Fill the window");
    assert_eq!(user.lens().rect.size(), user.window.ctx.content_rect().shrink(8.0).size());
    assert!(!user.sees("Fish types"));
    user.click_at(user.at(39.5, -30.0));
    assert!(user.sees("Avoiding 1 fish"));
    user.press(Key::Escape);
    assert_eq!(user.lens().rect.width(), usual.width());

    user.press(Key::P);
    click_each(&mut user, &["Play", "Show the panels"]);
    assert!(!user.editor().playback.paused);
    assert!(user.sees("Fish types"));
}

#[test]
fn the_text_size_is_kept_for_the_next_launch() {
    let mut user = User::opening(FLAT);
    user.menu("View", "Text size");
    user.click("150%");
    assert_eq!(user.window.ctx.zoom_factor(), 1.5);
    user.ctrl(Key::Q);
    assert_eq!(user.relaunch().window.ctx.zoom_factor(), 1.5);
}
