//! Saving over files that are linked, protected or held, and telling one file from two.

use std::fs;
use std::io::{self, ErrorKind};
#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::write::write_by;
use super::{check_writable, is_same_file, write_atomically};

const OLD: &[u8] = b"the old and longer text";
const NEW: &[u8] = b"new";

/// A folder, and the one file in it.
fn old_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.ron");
    fs::write(&path, OLD).unwrap();
    (folder, path)
}

fn entry_count(folder: &TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

fn held() -> io::Result<()> {
    Err(ErrorKind::ResourceBusy.into())
}

#[test]
fn a_file_that_is_held_for_a_moment_is_waited_for() {
    let (folder, path) = old_file();
    let mut attempts = 0;
    let rename = |from: &Path, to: &Path| {
        attempts += 1;
        if attempts < 3 { held() } else { fs::rename(from, to) }
    };
    write_by(&path, NEW, rename).unwrap();
    assert_eq!(attempts, 3);
    assert_eq!(fs::read(&path).unwrap(), NEW);
    assert_eq!(entry_count(&folder), 1);
}

#[test]
fn a_file_that_stays_held_is_written_in_place() {
    let (folder, path) = old_file();
    write_by(&path, NEW, |_, _| held()).unwrap();
    assert_eq!(fs::read(&path).unwrap(), NEW);
    assert_eq!(entry_count(&folder), 1);
}

#[test]
fn a_held_file_that_does_not_open_is_blamed_on_its_holder() {
    let folder = tempfile::tempdir().unwrap();
    let error = write_by(&folder.path().join("scene.ron"), NEW, |_, _| held()).unwrap_err();
    assert!(error.to_string().starts_with("another program"), "{error}");
    assert_eq!(entry_count(&folder), 0);
}

#[test]
fn any_other_failure_leaves_the_old_file() {
    let (folder, path) = old_file();
    let error = write_by(&path, NEW, |_, _| Err(ErrorKind::StorageFull.into())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::StorageFull);
    assert_eq!(fs::read(&path).unwrap(), OLD);
    assert_eq!(entry_count(&folder), 1);
}

#[cfg(windows)]
#[test]
fn a_holder_on_windows_decides_whether_a_save_succeeds() {
    use std::os::windows::fs::OpenOptionsExt;

    const SHARE_READING: u32 = 1;
    const SHARE_WRITING: u32 = 2;
    let (_folder, path) = old_file();
    let hold = |sharing: u32| fs::File::options().read(true).share_mode(sharing).open(&path).unwrap();

    let spreadsheet = hold(SHARE_READING);
    let error = write_atomically(&path, NEW).unwrap_err();
    assert!(error.to_string().starts_with("another program"), "{error}");
    assert_eq!(fs::read(&path).unwrap(), OLD);
    drop(spreadsheet);

    let _viewer = hold(SHARE_READING | SHARE_WRITING);
    write_atomically(&path, NEW).unwrap();
    assert_eq!(fs::read(&path).unwrap(), NEW);
}

#[test]
fn a_check_changes_nothing_and_foresees_a_refusal() {
    let (folder, path) = old_file();
    check_writable(&path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), OLD);
    assert_eq!(entry_count(&folder), 1);
    for refused in [folder.path(), &folder.path().join("gone/scene.ron")] {
        assert!(check_writable(refused).is_err(), "{refused:?}");
        assert!(write_atomically(refused, NEW).is_err(), "{refused:?}");
    }
}

#[cfg(unix)]
#[test]
fn saving_follows_a_symlink_and_keeps_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real.ron");
    let link = folder.path().join("link.ron");
    symlink("real.ron", &link).unwrap();
    write_atomically(&link, OLD).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();

    write_atomically(&link, NEW).unwrap();
    assert_eq!(fs::read(&real).unwrap(), NEW);
    assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(entry_count(&folder), 2, "no temporary file is left");
}

#[cfg(unix)]
#[test]
fn read_only_files_and_link_loops_are_refused() {
    let (folder, locked) = old_file();
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
    let link_loop = folder.path().join("knot");
    symlink("knot", &link_loop).unwrap();

    for path in [&locked, &link_loop] {
        assert!(write_atomically(path, NEW).is_err(), "{path:?}");
    }
    assert_eq!(fs::read(&locked).unwrap(), OLD);
}

#[test]
fn a_detour_or_a_hard_link_leads_to_the_same_file() {
    let (folder, existing) = old_file();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("below")).unwrap();
    fs::hard_link(&existing, at("linked.ron")).unwrap();
    fs::copy(&existing, at("copy.ron")).unwrap();

    assert!(is_same_file(&existing, &at("linked.ron")));
    assert!(is_same_file(&at("new.csv"), &at("below/../new.csv")));
    assert!(!is_same_file(&existing, &at("copy.ron")));
    assert!(!is_same_file(&at("new.csv"), &at("below/new.csv")));
}

#[cfg(unix)]
#[test]
fn a_symlink_leads_to_a_file_that_is_yet_to_be_but_a_device_is_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.csv");
    symlink("new.csv", &link).unwrap();
    assert!(is_same_file(&link, &folder.path().join("new.csv")));
    assert!(!is_same_file(Path::new("/dev/null"), Path::new("/dev/null")));
}
