//! A replay that is being watched.

use crate::app::{Game, Machine, Playback};
use crate::content::Problem;
use crate::replay::Replay;
use crate::sim::Input;

/// Frames between the save states that seeking keeps.
const MARK_PERIOD: u64 = 1800;

pub(super) struct ReplayPlayer {
    playback: Playback,
    inputs: Box<dyn Iterator<Item = Input> + Send>,
    played: u64,
    /// A save state from the start and after each period, as far as any seek has gone.
    marks: Vec<Vec<u8>>,
    has_strayed: bool,
    pub has_ended: bool,
}

impl ReplayPlayer {
    pub fn new(playback: Playback) -> Self {
        let inputs = Box::new(playback.replay.clone().into_inputs());
        Self {
            playback,
            inputs,
            played: 0,
            marks: Vec::new(),
            has_strayed: false,
            has_ended: false,
        }
    }

    /// The next frame's input, until there are no more.
    pub fn next(&mut self) -> Option<Input> {
        let input = self.inputs.next();
        self.played += u64::from(input.is_some());
        self.has_ended = input.is_none();
        input
    }

    /// The frames played so far, and in all.
    pub fn progress(&self) -> (u64, u64) {
        (self.played, self.playback.replay.frames())
    }

    /// The part that has been played.
    pub fn so_far(&self) -> Replay {
        let mut replay = self.playback.replay.clone();
        replay.truncate(self.played);
        replay
    }

    /// Makes `machine` as it is after this many frames.
    pub fn seek(&mut self, machine: &mut Machine, frames: u64) -> Result<(), Problem> {
        let mut mark = ((frames / MARK_PERIOD) as usize).min(self.marks.len().saturating_sub(1));
        // There is no mark before the first seek, and none that loads after an edit to the pack.
        if self.marks.get(mark).is_none_or(|state| machine.load_state(state).is_err()) {
            self.marks = vec![self.playback.rewind_to_start(machine)?];
            mark = 0;
        }
        self.played = mark as u64 * MARK_PERIOD;
        self.inputs =
            Box::new(self.playback.replay.clone().into_inputs().skip(self.played as usize));
        while self.played < frames
            && let Some(input) = self.next()
        {
            machine.frame(&input, None, None);
            let mut state = Vec::new();
            if self.played == self.marks.len() as u64 * MARK_PERIOD
                && machine.save_state(&mut state).is_ok()
            {
                self.marks.push(state);
            }
        }
        Ok(())
    }

    /// Says so, once, if the last frame left `game` unlike the recording.
    pub fn divergence(&mut self, game: &Game) -> Option<String> {
        let divergence = self.playback.divergence(self.played, game).filter(|_| !self.has_strayed);
        self.has_strayed |= divergence.is_some();
        divergence
    }
}
