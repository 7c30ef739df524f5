//! An MP4, which ffmpeg encodes while the next frames are drawn.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::encoder::Encoder;
use super::ffmpeg::{Ffmpeg, failure_text};
use super::size::Size;
use crate::platform::PendingFile;

/// More would only take memory.
const MOST_FRAMES_UNDER_WAY: u32 = 2;
const MOST_COMPLAINT_BYTES: u64 = 2000;
const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(5);
/// A script that stands in for ffmpeg may leave a child behind that holds its standard error open.
const PATIENCE_FOR_COMPLAINTS: Duration = Duration::from_secs(1);

/// Threads of their own serve ffmpeg's pipes, so a film can be called off even if that hangs.
/// The fields are dropped in this order, so ffmpeg has ended when its file is removed.
pub struct Video {
    process: Process,
    file: PendingFile,
    /// `None` once closed.
    frames: Option<Sender<Vec<u8>>>,
    /// One for each frame that ffmpeg has taken. It is disconnected once that takes no more.
    receipts: Receiver<()>,
    frames_under_way: u32,
    complaints: Receiver<Vec<u8>>,
}

/// Ends when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Video {
    pub fn create(ffmpeg: &Ffmpeg, path: &Path, size: Size, fps: f64) -> io::Result<Self> {
        let file = PendingFile::create(path)?;
        let output = std::path::absolute(file.temporary_path())?;
        let mut process = Process(ffmpeg.encode(size, fps, &output).spawn()?);
        let pipes = process.0.stdin.take().zip(process.0.stderr.take());
        let (input, errors) = pipes.ok_or_else(|| io::Error::other("ffmpeg has no pipes"))?;
        let (frames, receipts) = start_feeding(input);
        let complaints = start_listening(errors);
        Ok(Self { process, file, frames: Some(frames), receipts, frames_under_way: 0, complaints })
    }

    fn wait_for_exit(&mut self, deadline: Instant) -> io::Result<Option<ExitStatus>> {
        loop {
            let status = self.process.0.try_wait()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(status);
            }
            thread::sleep(PAUSE_BETWEEN_LOOKS);
        }
    }

    /// For when ffmpeg is to end, or has stopped reading. True once it has written the whole film.
    fn await_end(&mut self, deadline: Instant) -> io::Result<bool> {
        let Some(status) = self.wait_for_exit(deadline)? else { return Ok(false) };
        if !status.success() {
            let complaints = self.complaints.recv_timeout(PATIENCE_FOR_COMPLAINTS).unwrap_or_default();
            return Err(io::Error::other(format!("ffmpeg {}", failure_text(status, &complaints))));
        }
        let has_taken_all = self.frames.is_none() && self.frames_under_way == 0;
        if !has_taken_all || self.file.temporary_path().metadata()?.len() == 0 {
            return Err(io::Error::other("ffmpeg ended before it had written every frame"));
        }
        Ok(true)
    }
}

impl Encoder for Video {
    fn add(&mut self, pixels: Vec<u8>) -> io::Result<()> {
        if let Some(frames) = &self.frames {
            // If ffmpeg has stopped reading, `catch_up` finds out why.
            frames.send(pixels).ok();
            self.frames_under_way += 1;
        }
        Ok(())
    }

    fn close(&mut self) {
        self.frames = None;
    }

    fn catch_up(&mut self, deadline: Instant) -> io::Result<bool> {
        while self.frames.is_none() || self.frames_under_way >= MOST_FRAMES_UNDER_WAY {
            match self.receipts.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(()) => self.frames_under_way -= 1,
                Err(RecvTimeoutError::Timeout) => return Ok(false),
                Err(RecvTimeoutError::Disconnected) => return self.await_end(deadline),
            }
        }
        Ok(true)
    }

    fn commit(self: Box<Self>) -> io::Result<()> {
        self.file.commit()
    }
}

/// Gives the line for the frames, and that for their receipts.
fn start_feeding(mut input: ChildStdin) -> (Sender<Vec<u8>>, Receiver<()>) {
    let (frames, inbox) = mpsc::channel::<Vec<u8>>();
    let (outbox, receipts) = mpsc::channel();
    thread::spawn(move || {
        for pixels in inbox {
            if input.write_all(&pixels).is_err() || outbox.send(()).is_err() {
                return;
            }
        }
    });
    (frames, receipts)
}

/// Keeps the start of what ffmpeg says, which has the cause, and drains the rest so that it never has to wait.
fn start_listening(mut errors: ChildStderr) -> Receiver<Vec<u8>> {
    let (outbox, complaints) = mpsc::channel();
    thread::spawn(move || {
        let mut start = Vec::new();
        errors.by_ref().take(MOST_COMPLAINT_BYTES).read_to_end(&mut start).ok();
        io::copy(&mut errors, &mut io::sink()).ok();
        outbox.send(start).ok();
    });
    complaints
}
