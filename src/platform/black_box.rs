//! A replay that is always being recorded, and is written only by a crash.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, process, thread};

use anyhow::Result;

use super::{disk, dumps, program};
use crate::replay::{FRAME_LIMIT, Replay};
use crate::sim::Input;

/// Where crashes go, in the data folder.
const FOLDER: &str = "crashes";
/// Changes of input that are kept: tens of hours of play, in a file that can still be read.
const MOST_LINES: usize = 500_000;

/// It writes its replay when a panic drops it.
pub struct BlackBox {
    data: PathBuf,
    replay: Replay,
    /// Why it has stopped recording, if it has.
    gap: Option<&'static str>,
}

impl BlackBox {
    /// Goes on from the end of `replay`.
    pub fn new(data: &Path, mut replay: Replay) -> Self {
        // So that no frame allocates. Memory that is never written to is never taken up.
        replay.reserve(MOST_LINES);
        Self { data: data.to_owned(), replay, gap: None }
    }

    /// Adds a frame. Call it before the frame is played, since that may be the one to crash.
    pub fn note(&mut self, input: &Input) {
        if self.replay.frames() == FRAME_LIMIT || self.replay.lines() == MOST_LINES {
            self.stop("it grew too long");
        }
        if self.gap.is_none() {
            self.replay.push(input);
        }
    }

    /// Forgets all but the first `frames`, as rewinding does.
    pub fn cut_back(&mut self, frames: u64) {
        if self.gap.is_none() {
            self.replay.truncate(frames);
        }
    }

    /// Stops recording, because of something that a replay cannot hold.
    pub fn stop(&mut self, why: &'static str) {
        self.gap.get_or_insert(why);
    }

    pub fn has_stopped(&self) -> bool {
        self.gap.is_some()
    }

    /// Starts again from the end of `replay`.
    pub fn restart(&mut self, replay: Replay) {
        (self.replay, self.gap) = (replay, None);
        self.replay.reserve(MOST_LINES);
    }

    fn write(&self, folder: &Path) -> Result<PathBuf> {
        let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let path = folder.join(format!("crash-{seconds}-{}.txt", process::id()));
        dumps::make_folder(folder)?;
        disk::write_replay(&path, &self.replay).map(|()| path)
    }
}

impl Drop for BlackBox {
    fn drop(&mut self) {
        if !thread::panicking() {
            return;
        }
        let written = self.write(&self.data.join(FOLDER)).or_else(|_| self.write(&env::temp_dir()));
        let whereabouts = match (written, self.gap) {
            (Ok(path), None) => format!("A replay that leads to it is in {}", path.display()),
            (Ok(path), Some(why)) => {
                format!("A replay that stops short of it, because {why}, is in {}", path.display())
            }
            (Err(error), _) => format!("There is no replay of it: {error:#}"),
        };
        program::note(format_args!("Emberwick has crashed. {whereabouts}"));
    }
}
