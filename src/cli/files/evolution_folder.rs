//! The folder that an evolution is saved in, and resumed from.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::guards::{claim, refuse_any_scene, refuse_own_scene, shared_file};
use super::keep::{Keeping, Naming};
use crate::cli::terminal::{Failure, print_aside, warn};
use crate::format;
use crate::platform::files;
use crate::scene::Scene;
use crate::study::{Evolution, winner_scene};

const CHECKPOINT: &str = "checkpoint.json";
const HISTORY: &str = "history.csv";
const WINNER: &str = "winner.ron";

pub struct EvolutionFolder {
    checkpoint: PathBuf,
    history: PathBuf,
    pub winner: PathBuf,
    keeping: Keeping,
    /// What the winner's file holds unless somebody has edited it.
    saved_winner: Option<String>,
    has_warned: bool,
    /// The folder itself, where the system can open one. It keeps other commands out.
    _claim: Option<File>,
}

impl EvolutionFolder {
    /// Makes the folder and checks that all its files can be written, but changes none. `scene` is the command's own.
    pub fn open(folder: &Path, scene: &Path, keeping: Keeping) -> Result<Self, Failure> {
        fs::create_dir_all(folder).map_err(Failure::writing(folder))?;
        let handle = File::open(folder).ok();
        if let Some(handle) = &handle {
            claim(handle, folder)?;
        }
        let paths = [CHECKPOINT, HISTORY, WINNER].map(|name| folder.join(name));
        for (index, path) in paths.iter().enumerate() {
            refuse_own_scene(path, scene)?;
            if let Some(earlier) = paths[..index].iter().find(|earlier| files::is_same_file(earlier, path)) {
                return Err(shared_file(earlier, path));
            }
            files::check_writable(path).map_err(Failure::writing(path))?;
        }
        let [checkpoint, history, winner] = paths;
        refuse_any_scene(&checkpoint)?;
        refuse_any_scene(&history)?;
        Ok(Self { checkpoint, history, winner, keeping, saved_winner: None, has_warned: false, _claim: handle })
    }

    /// Clears the way for a new evolution. A forgotten `--resume` must not cost a long run, so the old one is kept.
    pub fn clear(&self) -> Result<(), Failure> {
        let paths = [&self.history, &self.winner, &self.checkpoint];
        if self.checkpoint.exists() {
            print_aside("note: without --resume, the evolution starts from its first generation");
        }
        self.keeping.keep(&paths, Naming::BeforeExtension)?;
        for path in paths {
            remove_if_there(path).map_err(Failure::writing(path))?;
        }
        Ok(())
    }

    /// The evolution in the checkpoint, if there is one. It must not be past `last_generation`.
    pub fn resume(&mut self, base: &Arc<Scene>, last_generation: u32) -> Result<Option<Evolution>, Failure> {
        let checkpoint = match fs::read(&self.checkpoint) {
            Ok(checkpoint) => checkpoint,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(self.cannot_resume(error)),
        };
        let evolution = Evolution::resume(base.clone(), &checkpoint).map_err(|problem| self.cannot_resume(problem))?;
        let done = evolution.population.generations();
        if done > last_generation {
            return Err(self.cannot_resume(format!("it is already at generation {done}")));
        }
        self.saved_winner = winner_text(&evolution);
        Ok(Some(evolution))
    }

    fn cannot_resume(&self, problem: impl Display) -> Failure {
        Failure::Work(format!("cannot resume from {}: {problem}", self.checkpoint.display()))
    }

    pub fn save(&mut self, evolution: &Evolution) -> Result<(), Failure> {
        write(&self.checkpoint, &evolution.checkpoint())?;
        self.save_results(evolution)
    }

    /// Fails only for the checkpoint: a look at the history in a spreadsheet, which locks it, must not end a long run.
    pub fn save_on_the_way(&mut self, evolution: &Evolution) -> Result<(), Failure> {
        write(&self.checkpoint, &evolution.checkpoint())?;
        if let Err(failure) = self.save_results(evolution)
            && !self.has_warned
        {
            warn(format_args!("{failure}; the evolution goes on, and tries again"));
            self.has_warned = true;
        }
        Ok(())
    }

    /// The files that follow from the checkpoint. Neither is held up by the other's failure.
    fn save_results(&mut self, evolution: &Evolution) -> Result<(), Failure> {
        let history_result = write(&self.history, &evolution.population.history_csv());
        self.save_winner(evolution)?;
        history_result
    }

    fn save_winner(&mut self, evolution: &Evolution) -> Result<(), Failure> {
        let Some(text) = winner_text(evolution) else { return Ok(()) };
        let on_disk = fs::read_to_string(&self.winner).ok();
        if on_disk.is_none() || on_disk != self.saved_winner {
            self.keeping.keep(&[&self.winner], Naming::BeforeExtension)?;
        }
        write(&self.winner, text.as_bytes())?;
        self.saved_winner = Some(text);
        Ok(())
    }
}

fn winner_text(evolution: &Evolution) -> Option<String> {
    let winner = evolution.population.winner()?;
    Some(format::write(&winner_scene(&evolution.base, winner), ""))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::write_atomically(path, bytes).map_err(Failure::writing(path))
}

/// A symbolic link stays, so that the next save goes where it points.
fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(files::follow_links(path)?) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
