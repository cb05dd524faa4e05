//! The inspector's hold on time: pausing, stepping, slow motion and seeking. It has no window.
//!
//! Stepping back looks at frames that were kept, and undoes nothing. So the game, its saves and its
//! recording are the same whether or not anyone looked.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::Cabinet;
use crate::app::Rewind;
use crate::inspect::dump::USUAL_LINE;
use crate::inspect::views::Viewer;
use crate::inspect::{Bitmap, Budget, Capture};
use crate::nes::apu::{CHANNELS, DEFAULT_SAMPLE_RATE};
use crate::platform::dumps;
use crate::platform::guard::Guard;

/// Where screenshots and dumps go, in the data folder.
const FOLDER: &str = "captures";
/// Frames before a seek's goal that are kept too, so that there is a past to look at.
const LEAD_IN: u64 = 60;

/// A frame, and how many of the replay's had been played by its end.
struct Kept {
    capture: Arc<Capture>,
    played: Option<u64>,
}

/// Runs a cabinet's frames. While it is off, that is all it does.
#[derive(Default)]
pub struct Deck {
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

impl Deck {
    /// Frames that are kept: 10 seconds.
    pub const REACH: usize = 600;

    /// Starts keeping frames, or stops and lets the game run as usual.
    pub fn switch(&mut self, is_on: bool) {
        *self = Self { is_on, ..Self::default() };
    }

    /// Lets one frame of real time pass, and says whether the game moved on in it.
    pub fn frame(&mut self, cabinet: &mut Cabinet, sample_rate: f64) -> bool {
        cabinet.machine.console.mute(self.muted);
        if !self.is_on && !self.wants_dump {
            cabinet.frame(sample_rate);
            return true;
        }
        self.waited = if self.waited < self.slowness { self.waited + 1 } else { 0 };
        let is_due = !self.is_paused && self.waited == 0;
        let has_run = is_due && self.advance(cabinet, sample_rate);
        // The others cannot be made to wait, so only the inspector's view stands still.
        let is_online = cabinet.machine.game.is_online();
        if is_online && !has_run {
            cabinet.frame(sample_rate);
        } else if !is_online && (!has_run || self.slowness > 0) {
            cabinet.samples.clear();
        }
        if self.wants_dump {
            self.dump(cabinet, USUAL_LINE);
        }
        has_run || is_online
    }

    /// Pauses on the next frame.
    pub fn step_forward(&mut self, cabinet: &mut Cabinet) {
        self.advance(cabinet, DEFAULT_SAMPLE_RATE.into());
        self.is_paused = true;
    }

    /// Pauses on the frame before, if it was kept or can be played again.
    pub fn step_back(&mut self, cabinet: &mut Cabinet) {
        match self.replay_position(cabinet) {
            Some((frame @ 1.., _)) if self.behind + 1 == self.kept.len() => {
                self.seek(cabinet, frame - 1)
            }
            _ => self.look_back(cabinet, self.behind + 1),
        }
        self.is_paused = true;
    }

    /// Shows the kept frame that is this far before the latest.
    pub fn look_back(&mut self, cabinet: &mut Cabinet, behind: usize) {
        self.behind = behind.min(self.kept.len().saturating_sub(1));
        self.capture().inspect(|capture| cabinet.picture.clone_from(&capture.picture));
    }

    /// Goes to a frame of the replay, if one is being watched.
    pub fn seek(&mut self, cabinet: &mut Cabinet, frame: u64) {
        let Some(show) = &mut cabinet.show else { return };
        let goal = frame.saturating_add(1).min(show.progress().1);
        if let Err(problem) = show.seek(&mut cabinet.machine, goal.saturating_sub(LEAD_IN)) {
            return cabinet.report(&problem.to_string());
        }
        cabinet.rewind = Rewind::after(show.progress().0);
        cabinet.black_box.restart(show.so_far());
        cabinet.keep_recording();
        let has_ended = cabinet.recorder.take().is_some();
        cabinet.report(if has_ended {
            "The recording ends here, because of the seek."
        } else {
            ""
        });
        (self.kept, self.behind) = Default::default();
        while cabinet.show.as_ref().is_some_and(|show| show.progress().0 < goal) {
            self.advance(cabinet, DEFAULT_SAMPLE_RATE.into());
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
    pub fn replay_position(&self, cabinet: &Cabinet) -> Option<(u64, u64)> {
        let played = self.kept.iter().nth_back(self.behind)?.played?;
        Some((played.checked_sub(1)?, cabinet.show.as_ref()?.progress().1))
    }

    /// Writes the picture in view to the data folder, and says where or why not.
    pub fn screenshot(&self, cabinet: &mut Cabinet) -> String {
        let bitmap = Bitmap::of(&cabinet.picture, cabinet.palette());
        let path = free_path(cabinet, "shot", ".png");
        announce(
            cabinet,
            path.and_then(|path| dumps::write_bitmap(&path, &bitmap, 1).map(|()| path)),
        )
    }

    /// Dumps the frame in view to the data folder, and says where or why not. While no frames are
    /// kept, the next one is dumped.
    pub fn dump(&mut self, cabinet: &mut Cabinet, line: usize) -> Option<String> {
        self.wants_dump = self.kept.is_empty();
        let viewer = Viewer { capture: self.capture()?, colours: cabinet.palette(), line };
        let path = free_path(cabinet, "dump", "");
        let written = path
            .and_then(|path| dumps::write_dump(&path, viewer, &Guard::default()).map(|()| path));
        if !self.is_on {
            self.kept.clear();
        }
        Some(announce(cabinet, written))
    }

    /// Shows the next frame, and says whether it is a new one.
    fn advance(&mut self, cabinet: &mut Cabinet, sample_rate: f64) -> bool {
        if self.behind > 0 {
            self.look_back(cabinet, self.behind - 1);
            return false;
        }
        let mut before = cabinet.machine.console.clone();
        cabinet.frame(sample_rate);
        let console = &cabinet.machine.console;
        // After a rewind or a reload the frame's own start is gone, but its plan paints the same
        // picture a second time.
        if console.frame() != before.frame() + 1 || !Arc::ptr_eq(console.chr(), before.chr()) {
            before = console.clone();
        }
        let progress = cabinet.show.as_ref().map(|show| show.progress());
        let played = progress.map(|(played, _)| played);
        let has_moved = self.kept.back().is_some_and(|last| last.played != played);
        self.is_paused |= has_moved && progress.is_some_and(|(played, length)| played == length);
        if self.kept.len() == Self::REACH {
            self.kept.pop_front();
        }
        self.kept.push_back(Kept { capture: Arc::new(cabinet.machine.capture(before)), played });
        true
    }
}

/// The first numbered name that nothing has yet.
fn free_path(cabinet: &Cabinet, stem: &str, ending: &str) -> Result<PathBuf> {
    let folder = cabinet.paths.data.join(FOLDER);
    dumps::make_folder(&folder)?;
    let mut paths = (1..).map(|number: u64| folder.join(format!("{stem}-{number:03}{ending}")));
    Ok(paths.find(|path| !path.exists()).unwrap_or_default())
}

fn announce(cabinet: &mut Cabinet, written: Result<PathBuf>) -> String {
    let news =
        written.map_or_else(|error| format!("{error:#}"), |it| format!("Wrote {}", it.display()));
    cabinet.report(&news);
    news
}
