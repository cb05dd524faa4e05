//! A replay that is being watched.

use crate::app::{Game, Machine, Playback};
use crate::content::Problem;
use crate::replay::Replay;
use crate::sim::Input;

/// Frames between the machines that seeking keeps.
const MARK_PERIOD: u64 = 1800;

pub(super) struct ReplayPlayer {
    playback: Playback,
    inputs: Box<dyn Iterator<Item = Input> + Send>,
    played: u64,
    /// The machine at the start and after each period, as far as any seek has gone.
    marks: Vec<Machine>,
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
        let input = self.inputs.next().inspect(|_| self.played += 1);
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
        if self.marks.first().is_none_or(|mark| mark.pack().hash != machine.pack().hash) {
            self.marks = vec![self.playback.machine(machine.pack().clone())?];
        }
        let mark = ((frames / MARK_PERIOD) as usize).min(self.marks.len() - 1);
        machine.revert_to(&self.marks[mark]);
        self.played = mark as u64 * MARK_PERIOD;
        self.inputs =
            Box::new(self.playback.replay.clone().into_inputs().skip(self.played as usize));
        while self.played < frames
            && let Some(input) = self.next()
        {
            machine.frame(&input, None, None);
            if self.played == self.marks.len() as u64 * MARK_PERIOD {
                self.marks.push(machine.clone());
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
