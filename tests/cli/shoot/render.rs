//! What `shoal render` refuses before it draws. The tests in tests/film need a graphics driver, and try the rest.

use crate::support::{BAD_USAGE, Folder, WORK_FAILED, assert_contains, assert_fails};

const SHOT: &str = r#"Scene(version: 2, duration: 3, fish_types: [(count: 3)], objects: [Camera(name: "Main")])"#;

#[test]
fn flags_that_make_no_film_are_refused_by_name() {
    let folder = Folder::with(SHOT);
    for (flags, words) in [
        ("--out shot.avi", "end it in .mp4, .gif or .png"),
        ("--out -", "standard output"),
        ("--out shot.mp4 --size 321x180", "even width and height: 322x180"),
        ("--out shot.png --size 1920", "as in 1920x1080"),
        ("--out shot.png --size 0x10", "from 2 to 16384"),
        ("--out shot.png --size 16000x16000", "8192x8192"),
        ("--out shot.gif --fps 60", "at most 50"),
        ("--out shot.gif --fps nan", "frames a second, not NaN"),
        ("--out shot.gif --seconds 0", "more than 0 seconds"),
        ("--out shot.gif --seconds 1e300", "a day"),
        ("--out shot.png --from -1", "not at -1"),
        ("--out frames/ --from 3", "the scene ends at 3 s"),
        ("--out shot.png --camera Mian", "did you mean `Main`"),
        ("--out shot.png --camera Main --above", "cannot be used with"),
    ] {
        assert_fails(&folder.run(&format!("render scene.ron {flags}")), BAD_USAGE, words);
    }
    assert_eq!(folder.list("."), ["scene.ron"]);
}

#[test]
fn no_scene_is_replaced_whatever_its_name() {
    let folder = Folder::with(SHOT);
    folder.write("scene.png", SHOT);
    assert_fails(&folder.run("render scene.png --out scene.png"), BAD_USAGE, "is already the scene");
    assert_fails(&folder.run("render scene.ron --out scene.png"), BAD_USAGE, "is a scene file");
    assert_eq!(folder.read("scene.png"), SHOT);
}

#[test]
fn without_ffmpeg_the_other_formats_are_offered() {
    let folder = Folder::with(SHOT);
    folder.write("shot.mp4", "good");
    let mut command = folder.command("render scene.ron --out shot.mp4");
    let output = command.env("SHOAL_FFMPEG", folder.path("no-ffmpeg")).output().unwrap();
    assert_fails(&output, WORK_FAILED, "needs ffmpeg");
    assert_contains(&String::from_utf8_lossy(&output.stderr), "GIF and PNG frames");
    assert_eq!(folder.read("shot.mp4"), "good");
}

#[test]
fn a_path_that_cannot_be_written_is_named() {
    let folder = Folder::with(SHOT);
    assert_fails(&folder.run("render scene.ron --out nowhere/shot.gif"), WORK_FAILED, "cannot write nowhere/shot.gif");
    folder.write("notes", "mine");
    assert_fails(&folder.run("render scene.ron --out notes/"), WORK_FAILED, "not a folder");
    assert_eq!(folder.list("."), ["notes", "scene.ron"]);
}
