//! A page sees no files, so there is nothing to stamp or watch.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::platform::wake::Wake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stamp {}

impl Stamp {
    pub fn of(_path: &Path) -> Option<Self> {
        None
    }

    pub fn is_after(self, _time: Duration) -> bool {
        match self {}
    }
}

pub struct Watcher {
    pub path: PathBuf,
}

impl Watcher {
    pub fn new(path: PathBuf, _wake: Wake) -> Self {
        Self { path }
    }

    pub fn take_change(&self) -> bool {
        false
    }
}
