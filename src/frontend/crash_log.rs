//! A replay that is always being recorded, and is written only by a crash.

use crate::replay::{FRAME_LIMIT, Replay};
use crate::sim::Input;

/// Changes of input that are kept: tens of hours of play, in a file that can still be read.
const MAX_LINES: usize = 500_000;

/// Stores the replay of a crash. It is also told why that stops short of the crash, if it does.
pub type CrashWriter = Box<dyn FnMut(&Replay, Option<&str>) + Send>;

/// It writes its replay when a panic drops it.
pub struct CrashLog {
    writer: CrashWriter,
    replay: Replay,
    /// Why it has stopped recording, if it has.
    gap: Option<&'static str>,
}

impl CrashLog {
    /// Goes on from the end of `replay`.
    pub fn new(writer: CrashWriter, mut replay: Replay) -> Self {
        // So that no frame allocates. Memory that is never written to is never taken up.
        replay.reserve(MAX_LINES);
        Self { writer, replay, gap: None }
    }

    /// Adds a frame. Call it before the frame is played, since that may be the one to crash.
    pub fn note(&mut self, input: &Input) {
        if self.replay.frames() == FRAME_LIMIT || self.replay.lines() == MAX_LINES {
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
        self.replay = replay;
        self.gap = None;
        self.replay.reserve(MAX_LINES);
    }
}

impl Drop for CrashLog {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.writer)(&self.replay, self.gap);
        }
    }
}
