//! The inspector's control of time: pausing, stepping, slow motion and seeking. It has no window.
//!
//! Stepping back looks at frames that were kept, and undoes nothing. So the game, its saves and its
//! recording are the same whether or not anyone looked.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;

use super::Frontend;
use crate::app::Rewind;
use crate::inspect::dump::DEFAULT_LINE;
use crate::inspect::views::Viewer;
use crate::inspect::{Bitmap, Budget, Capture};
use crate::nes::apu::{CHANNELS, DEFAULT_SAMPLE_RATE};

/// Frames before a seek's goal that are kept too, so that there is a past to look at.
const LEAD_IN: u64 = 60;

/// A frame, and how many of the replay's had been played by its end.
struct Kept {
    capture: Arc<Capture>,
    played: Option<u64>,
}

/// Runs a front end's frames. While it is off, that is all it does.
#[derive(Default)]
pub struct TimeControl {
    pub is_paused: bool,
    /// Frames of real time that are waited out between two of the game's.
    pub slowness: u8,
    pub muted: [bool; CHANNELS],
    is_on: bool,
    /// The latest is last.
    kept: VecDeque<Kept>,
    /// How far back the frame in view is.
    behind: usize,
    waited: u8,
    wants_dump: bool,
}

impl TimeControl {
    /// Frames that are kept: 10 seconds.
    pub const REACH: usize = 600;

    /// Starts keeping frames, or stops and lets the game run as usual.
    pub fn switch(&mut self, is_on: bool) {
        *self = Self { is_on, ..Self::default() };
    }

    /// Lets one frame of real time pass, and says whether the game moved on in it.
    pub fn frame(&mut self, frontend: &mut Frontend, sample_rate: f64) -> bool {
        frontend.machine.console.mute(self.muted);
        if !self.is_on && !self.wants_dump {
            frontend.frame(sample_rate);
            return true;
        }
        self.waited = if self.waited < self.slowness { self.waited + 1 } else { 0 };
        let is_due = !self.is_paused && self.waited == 0;
        let has_run = is_due && self.advance(frontend, sample_rate);
        // The others cannot be made to wait, so only the inspector's view stands still.
        let is_online = frontend.machine.game.is_online();
        if is_online && !has_run {
            frontend.frame(sample_rate);
        } else if !is_online && (!has_run || self.slowness > 0) {
            frontend.samples.clear();
        }
        if self.wants_dump {
            self.dump(frontend, DEFAULT_LINE);
        }
        has_run || is_online
    }

    /// Pauses on the next frame.
    pub fn step_forward(&mut self, frontend: &mut Frontend) {
        self.advance(frontend, DEFAULT_SAMPLE_RATE.into());
        self.is_paused = true;
    }

    /// Pauses on the frame before, if it was kept or can be played again.
    pub fn step_back(&mut self, frontend: &mut Frontend) {
        match self.replay_position(frontend) {
            Some((frame @ 1.., _)) if self.behind + 1 == self.kept.len() => {
                self.seek(frontend, frame - 1)
            }
            _ => self.look_back(frontend, self.behind + 1),
        }
        self.is_paused = true;
    }

    /// Shows the kept frame that is this far before the latest.
    pub fn look_back(&mut self, frontend: &mut Frontend, behind: usize) {
        self.behind = behind.min(self.kept.len().saturating_sub(1));
        if let Some(capture) = self.capture() {
            frontend.picture.clone_from(&capture.picture);
        }
    }

    /// Goes to a frame of the replay, if one is being watched.
    pub fn seek(&mut self, frontend: &mut Frontend, frame: u64) {
        let Some(player) = &mut frontend.replay_player else { return };
        let goal = frame.saturating_add(1).min(player.progress().1);
        if let Err(problem) = player.seek(&mut frontend.machine, goal.saturating_sub(LEAD_IN)) {
            return frontend.report(&problem.to_string());
        }
        frontend.rewind = Rewind::after(player.progress().0);
        frontend.crash_log.restart(player.so_far());
        frontend.store_recording();
        let has_ended = frontend.recorder.take().is_some();
        frontend.report(if has_ended {
            "The recording ends here, because of the seek."
        } else {
            ""
        });
        self.kept.clear();
        self.behind = 0;
        while frontend.replay_player.as_ref().is_some_and(|player| player.progress().0 < goal) {
            self.advance(frontend, DEFAULT_SAMPLE_RATE.into());
        }
    }

    /// The frame in view.
    pub fn capture(&self) -> Option<&Arc<Capture>> {
        Some(&self.kept.iter().nth_back(self.behind)?.capture)
    }

    /// How far before the latest frame the one in view is.
    pub fn behind(&self) -> usize {
        self.behind
    }

    /// The budget of each kept frame, the latest last.
    pub fn budgets(&self) -> Vec<Budget> {
        self.kept.iter().map(|kept| kept.capture.budget).collect()
    }

    /// The replay's frame that is in view and its length, while one is being watched.
    pub fn replay_position(&self, frontend: &Frontend) -> Option<(u64, u64)> {
        let played = self.kept.iter().nth_back(self.behind)?.played?;
        Some((played.checked_sub(1)?, frontend.replay_player.as_ref()?.progress().1))
    }

    /// Stores the picture in view, and says where or why not.
    pub fn screenshot(&self, frontend: &mut Frontend) -> String {
        let bitmap = Bitmap::of(&frontend.picture, frontend.palette());
        let stored = frontend.storage.store_screenshot(&bitmap);
        announce(frontend, stored)
    }

    /// Dumps the frame in view, and says where or why not. While no frames are
    /// kept, the next one is dumped.
    pub fn dump(&mut self, frontend: &mut Frontend, line: usize) -> Option<String> {
        self.wants_dump = self.kept.is_empty();
        let colours = &frontend.palette().clone();
        let written =
            frontend.storage.store_dump(Viewer { capture: self.capture()?, colours, line });
        if !self.is_on {
            self.kept.clear();
        }
        Some(announce(frontend, written))
    }

    /// Shows the next frame, and says whether it is a new one.
    fn advance(&mut self, frontend: &mut Frontend, sample_rate: f64) -> bool {
        if self.behind > 0 {
            self.look_back(frontend, self.behind - 1);
            return false;
        }
        let mut before = frontend.machine.console.clone();
        frontend.frame(sample_rate);
        let console = &frontend.machine.console;
        // After a rewind or a reload the frame's own start is gone, but its plan paints the same
        // picture a second time.
        if console.frame() != before.frame() + 1 || !Arc::ptr_eq(console.chr(), before.chr()) {
            before = console.clone();
        }
        let progress = frontend.replay_player.as_ref().map(|player| player.progress());
        let played = progress.map(|(played, _)| played);
        let has_moved = self.kept.back().is_some_and(|last| last.played != played);
        self.is_paused |= has_moved && progress.is_some_and(|(played, length)| played == length);
        if self.kept.len() == Self::REACH {
            self.kept.pop_front();
        }
        self.kept.push_back(Kept { capture: Arc::new(frontend.machine.capture(before)), played });
        true
    }
}

fn announce(frontend: &mut Frontend, written: Result<String>) -> String {
    let news = written.map_or_else(|error| format!("{error:#}"), |it| format!("Wrote {it}"));
    frontend.report(&news);
    news
}
