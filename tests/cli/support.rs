//! Running the program in a folder of its own, and judging what it says.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

pub const SHOAL: &str = env!("CARGO_BIN_EXE_shoal");
/// Three fish types with 43 fish in all, one shark, and a time step of 0.05 s.
pub const FIXTURE: &str = include_str!("../fixtures/v1/every-field.ron");
pub const FIXTURE_TYPES: usize = 3;
pub const FIXTURE_FISH: usize = 43;
pub const FIXTURE_SWIMMERS: usize = FIXTURE_FISH + 1;

pub const WORK_FAILED: i32 = 1;
pub const BAD_USAGE: i32 = 2;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// A temporary folder to run the program in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder that holds `scene` as scene.ron.
    pub fn with(scene: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("scene.ron", scene);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// The names in the folder called `name`, in order.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a line of shell, in which `"$0"` is the program.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Output {
        Command::new("sh").current_dir(self.0.path()).args(["-c", line, SHOAL]).output().unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(SHOAL);
        command.current_dir(self.0.path());
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Output {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap()
    }

    pub fn start(&self, arguments: &str) -> Running {
        Running::of(self.command(arguments))
    }

    /// The standard error of a run that must succeed.
    pub fn remarks(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        let remarks = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{arguments}: {remarks}");
        remarks
    }

    /// The standard output of a run that must succeed.
    pub fn succeed(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn wait_for_lines(&self, name: &str, lines: usize) {
        wait_until(&format!("{name} has {lines} lines"), || self.read(name).lines().count() >= lines);
    }
}

/// The program at work. Dropping this kills it, so that no test leaves one behind.
pub struct Running(Child);

impl Running {
    pub fn of(mut command: Command) -> Self {
        Self(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// `name` is as in `TERM`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    /// Waits for it to end by itself.
    #[cfg(unix)]
    pub fn end(mut self) -> Output {
        wait_until("the program ends", || self.0.try_wait().unwrap().is_some());
        let stderr = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        Output { status: self.0.wait().unwrap(), stdout: Vec::new(), stderr: stderr.into_bytes() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        std::thread::sleep(TIME_BETWEEN_LOOKS);
    }
}

#[track_caller]
pub fn assert_fails(output: &Output, status: i32, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{message}");
    assert_contains(&message, words);
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{start:?} does not start:\n{text}");
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}
