//! Importing a tracker's files, and watching the real fish.

use std::path::PathBuf;

use egui::{DroppedFile, Key};

use crate::editor::{Edit, TracksView};
use crate::ui::commands::{Command, Tool};
use crate::ui::files::Prompt;
use crate::ui::tests::user::{FLAT, User};

/// Two fish swim along x at 10 a frame, at y = 100 and 600.
fn table(header: &str) -> String {
    let rows = (0..60).flat_map(|frame| [("anna", 100), ("bo", 600)].map(|(id, y)| (frame, id, y)));
    let rows: String = rows.map(|(frame, id, y)| format!("{frame},{id},{},{y}\n", 100 + 10 * frame)).collect();
    format!("{header}\n{rows}")
}

fn drop_paths(user: &mut User, paths: &[PathBuf]) {
    let dropped = paths.iter().map(|path| DroppedFile { path: Some(path.clone()), ..DroppedFile::default() });
    user.window.input_mut().dropped_files.extend(dropped);
    user.wait(5);
}

fn dropping(text: &str) -> User {
    let mut user = User::opening(FLAT);
    let path = user.path("fish.csv");
    std::fs::write(&path, text).unwrap();
    drop_paths(&mut user, &[path]);
    user
}

/// Paused at the first frame, at 20 frames a second.
fn watching() -> User {
    let mut user = dropping(&table("frame,id,x,y"));
    user.set("Frame rate", "20");
    user.click("Import");
    user.press(Key::Space);
    user.ctrl(Key::R);
    user
}

fn real_fish(user: &User) -> usize {
    user.editor().tracks().unwrap().clean.fish()
}

#[test]
fn a_dropped_table_is_previewed_and_then_plays_with_what_was_typed() {
    let mut user = dropping(&table("frame,id,x,y"));
    let scene = user.scene();
    assert!(user.sees("anna"));
    assert!(user.sees("The file has no frame rate"));
    user.set("Frame rate", "fast");
    assert!(user.sees("Frame rate must be a number"));
    user.click("Import");
    assert!(user.editor().tracks().is_none());

    for (field, text) in [("Frame rate", "12,5"), ("Scale", "0.1"), ("Unit", "cm"), ("Smooth", "0.4")] {
        user.set(field, text);
    }
    user.click("Import");
    user.wait(10);
    let tracks = user.editor().tracks().unwrap();
    assert!(tracks.is_rate_known);
    assert_eq!((tracks.raw.facts().frames_per_second, tracks.cleaning.smooth_seconds), (12.5, 0.4));
    assert_eq!(tracks.raw.sightings()[1].position.y, 60.0);
    assert_eq!(user.editor().shown_scene().world.unit.to_string(), "cm");
    assert!(user.editor().playback.position() > 0);
    assert!(user.sees("Watching tracks, not your scene"));
    assert_eq!(user.scene(), scene);
}

#[test]
fn tracks_that_are_given_at_launch_open_beside_the_kept_scene() {
    let mut user = User::opening(FLAT);
    user.editor_mut().document.apply("Seed", Edit::Seed(9)).unwrap();
    let path = user.path("fish.csv");
    std::fs::write(&path, table("frame,id,x,y")).unwrap();
    user.ctrl(Key::Q);
    user.click("Keep for next launch");
    let mut user = user.relaunch_with(Some(path));
    user.click("Import");
    assert_eq!((user.scene().seed, real_fish(&user)), (9, 2));
}

#[test]
fn a_click_on_import_waits_for_what_was_just_typed() {
    let mut user = dropping(&table("frame,id,x,y"));
    let prompts = &mut user.window.state_mut().as_mut().unwrap().workspace.files.prompts;
    let Some(Prompt::Tracks(form)) = prompts.front_mut() else { panic!("no sheet is open") };
    form.settings.rate = "12".into();
    assert!(form.can_be_accepted());
    form.accept();
    user.wait(4);
    assert_eq!(user.editor().tracks().unwrap().raw.facts().frames_per_second, 12.0);
}

#[test]
fn columns_that_are_not_understood_can_be_chosen() {
    let mut user = dropping(&table("frame,id,x,across"));
    user.click("Import");
    assert!(user.editor().tracks().is_none());
    user.click("y column");
    user.click("across");
    user.click("Import");
    assert_eq!(real_fish(&user), 2);
    assert!(user.sees("30 fps is assumed"));
}

#[test]
fn a_file_for_each_fish_is_imported_as_several_files_or_as_their_folder() {
    let mut user = User::opening(FLAT);
    let folder = user.path("trial");
    std::fs::create_dir(&folder).unwrap();
    let paths = [1, 2, 3].map(|fish| folder.join(format!("fish{fish}.csv")));
    for (y, path) in paths.iter().enumerate() {
        std::fs::write(path, format!("frame,x,y\n0,1,{y}\n1,2,{y}\n2,3,{y}\n")).unwrap();
    }
    // As a browser hands them over.
    drop_paths(&mut user, &paths[..1]);
    drop_paths(&mut user, &paths[1..2]);
    user.click("Import");
    assert_eq!(real_fish(&user), 2);

    user.menu("File", "Import tracks");
    user.type_path(&folder);
    user.wait(3);
    user.click("Import");
    assert_eq!(real_fish(&user), 3);
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_leaves_the_recording() {
    let mut user = watching();
    let revision = user.editor().tracks().unwrap().revision;
    let huge = user.path("huge.csv");
    std::fs::File::create(&huge).unwrap().set_len(crate::tracks::MAX_BYTES as u64 + 1).unwrap();
    for (path, cause) in [(huge, "larger than the limit"), (user.path("gone.csv"), "gone.csv")] {
        drop_paths(&mut user, &[path]);
        assert!(user.sees(cause));
        user.click("Import");
        user.click("Cancel");
        user.wait(70);
    }
    assert_eq!(user.editor().tracks().unwrap().revision, revision);
}

#[test]
fn the_example_can_be_imported_changed_later_and_closed() {
    let mut user = User::opening(FLAT);
    user.menu("File", "Import example tracks");
    user.click("Import");
    user.click("Settings of the tracks…");
    user.set("Body length", "7");
    user.click("Apply");
    assert_eq!(user.editor().shown_scene().fish_types[0].length, 7.0);
    user.click("Close the tracks");
    assert!(!user.sees("As ghosts"));
    assert_eq!(user.editor().shown_scene().fish_types[0].name, "Sardine");
}

#[test]
fn a_real_fish_is_clicked_and_plotted_in_either_view() {
    for view in ["2D canvas", "3D viewport"] {
        let mut user = watching();
        user.menu("View", "Panels");
        user.click(view);
        user.click_at(user.at(100.0, 600.0));
        assert!(user.sees("Real fish, id bo"));
        assert!(user.sees("Speed 200"));
        user.click("Plot this fish");
        assert!(user.sees("Fish plots"));
    }
}

#[test]
fn ghosts_outside_the_world_say_so_and_start_from_here_brings_the_scene_to_them() {
    let mut user = watching();
    user.click("As ghosts");
    assert!(user.sees("They swim outside this world"));
    user.set("Ghosts from", "1");
    user.click("Start from here");
    assert!(user.sees("Sardine now starts where the real fish were"));
    assert!(!user.sees("They swim outside this world"));
    assert!(!user.editor().playback.paused);

    user.press(Key::Space);
    user.ctrl(Key::R);
    assert_eq!(user.editor().real_moment().unwrap().now.step, 20);
    user.set("Ghosts from", "2.5");
    user.click_at(user.at(600.0, 600.0));
    assert!(user.sees("Real fish, id bo"));
    // The slider has grown with the fish.
    user.click("Speed");
    assert!(user.scene().fish_types[0].speed > 50.0);
    user.ctrl(Key::Z);
    user.ctrl(Key::Z);
    assert!(!user.is_dirty());
}

#[test]
fn what_needs_a_simulation_says_so_or_brings_the_scene_back() {
    let mut user = watching();
    user.click("Force field");
    assert!(user.sees("Real fish have no force field"));
    for command in [Command::Record, Command::KeepPositions, Command::SetFromView] {
        assert!(!command.is_enabled(user.editor()));
    }
    for item in ["Render…", "Export…"] {
        user.menu("File", item);
        if item == "Render…" {
            user.click("GIF");
        }
        assert!(user.sees("of your scene, not of the real fish"));
        user.click("Cancel");
    }
    user.click(Tool::Erase.label());
    assert_eq!(user.editor().tracks_view(), TracksView::Ghosts);
    assert_eq!(user.editor().shown_scene().fish_types[0].name, "Sardine");
}

#[test]
fn a_dropped_scene_opens_beside_the_recording() {
    let mut user = watching();
    let path = user.path("fitted.ron");
    std::fs::write(&path, r#"(version: 2, name: "Fitted")"#).unwrap();
    drop_paths(&mut user, &[path]);
    assert_eq!(user.editor().shown_scene().name, "Fitted");
    assert_eq!(user.editor().tracks_view(), TracksView::Ghosts);
}
