//! Finding the user's ffmpeg, and telling it what to do.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use super::size::Size;

/// Names the program where it is not on the PATH.
const VARIABLE: &str = "SHOAL_FFMPEG";
const ALTERNATIVES: &str = "A GIF and PNG frames are built in, and need no ffmpeg";
const MOST_LINES_QUOTED: usize = 4;

/// The encoders of H.264 that ffmpeg is built with, best first, each with the options for a picture without visible loss.
const CODECS: [Codec; 2] = [
    Codec { name: "libx264", options: &["-preset", "fast", "-crf", "18"] },
    Codec { name: "libopenh264", options: &["-b:v", "20M"] },
];
/// Left alone, ffmpeg converts by BT.601 and says nothing, and players then show other colors.
const TO_BT_709: &str = "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,format=yuv420p,\
                         setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709";

#[derive(Clone, Copy)]
struct Codec {
    name: &'static str,
    options: &'static [&'static str],
}

/// One that runs, and can write H.264.
pub struct Ffmpeg {
    program: OsString,
    codec: Codec,
}

impl Ffmpeg {
    pub fn find() -> Result<Self, String> {
        let program = std::env::var_os(VARIABLE).filter(|path| !path.is_empty()).unwrap_or_else(|| "ffmpeg".into());
        match best_codec(&program) {
            Ok(codec) => Ok(Self { program, codec }),
            Err(problem) => Err(format!("an MP4 needs ffmpeg, but {problem}. {ALTERNATIVES}")),
        }
    }

    /// It reads RGBA frames from its standard input. `output` must be absolute.
    pub fn encode(&self, size: Size, fps: f64, output: &Path) -> Command {
        // Whatever the path looks like, it is then neither an option nor a protocol.
        let mut address = OsString::from("file:");
        address.push(output);
        let mut command = command(&self.program);
        // Without -xerror, some versions succeed although the end of the file could not be written.
        command.args(["-loglevel", "error", "-xerror", "-y"]);
        command.args(["-f", "rawvideo", "-pixel_format", "rgba", "-video_size", &size.to_string()]);
        command.args(["-framerate", &fps.to_string(), "-i", "pipe:0"]);
        command.args(["-vf", TO_BT_709, "-c:v", self.codec.name]).args(self.codec.options);
        command.args([
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "bt709",
            "-color_range",
            "tv",
        ]);
        command.args(["-movflags", "+faststart", "-f", "mp4"]).arg(address);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        command
    }
}

/// How ffmpeg ended, and the first of what it wrote to its standard error.
pub fn failure_text(status: ExitStatus, complaints: &[u8]) -> String {
    let complaints = String::from_utf8_lossy(complaints);
    let lines = complaints.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES_QUOTED);
    let quoted: String = lines.map(|line| format!("\n  {line}")).collect();
    format!("failed ({status}){quoted}")
}

fn best_codec(program: &OsString) -> Result<Codec, String> {
    let name = program.display();
    let output = command(program).arg("-encoders").output().map_err(|error| match error.kind() {
        ErrorKind::NotFound => format!("`{name}` was not found; install it, or set {VARIABLE} to its path"),
        _ => format!("`{name}` cannot be started: {error}"),
    })?;
    if !output.status.success() {
        return Err(format!("`{name}` {}", failure_text(output.status, &output.stderr).replace("\n  ", ": ")));
    }
    let listed = String::from_utf8_lossy(&output.stdout);
    let is_listed = |codec: &Codec| listed.split_whitespace().any(|word| word == codec.name);
    CODECS.into_iter().find(is_listed).ok_or_else(|| format!("`{name}` has no encoder for H.264, such as libx264"))
}

fn command(program: &OsString) -> Command {
    let mut command = Command::new(program);
    command.arg("-hide_banner");
    keep_from_console(&mut command);
    command
}

/// Ctrl+C is for Shoal, which then ends ffmpeg itself and does not take that for a failure.
#[cfg(unix)]
fn keep_from_console(command: &mut Command) {
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// This also keeps a console from opening over the editor.
#[cfg(windows)]
fn keep_from_console(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}
