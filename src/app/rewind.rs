//! The last half minute of play, to be gone back through.
//!
//! A snapshot is kept for each second, with the input that followed. Any frame between is
//! made again by playing that input. Time spent in menus is passed over.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::machine::Snapshot;
use super::{Machine, Scene};
use crate::nes::Picture;
use crate::sim::Input;

/// Frames that can be undone: 30 seconds.
const REACH: usize = 1803;
const STRETCH_FRAMES: usize = 60;
/// Frames undone for each one shown.
const SPEED: usize = 2;

/// Each pause cuts a stretch short, so there may be more of them than seconds.
const MOST_STRETCHES: usize = 64;
/// Room for a game with three long stories saved.
const BUFFER_BYTES: usize = 64 << 10;

/// Frames of play that follow one another.
struct Stretch {
    before: Snapshot,
    /// How many frames the game had been stepped before these.
    steps: u64,
    /// Never empty.
    inputs: ArrayVec<Input, STRETCH_FRAMES>,
}

pub struct Rewind {
    stretches: VecDeque<Stretch>,
    /// For the stretches to come.
    buffers: Vec<Vec<u8>>,
    /// How many frames the game has been stepped, less those undone.
    steps: u64,
}

impl Default for Rewind {
    fn default() -> Self {
        let buffers = (0..MOST_STRETCHES).map(|_| Vec::with_capacity(BUFFER_BYTES)).collect();
        Self { stretches: VecDeque::with_capacity(MOST_STRETCHES), buffers, steps: 0 }
    }
}

impl Rewind {
    /// For a game that has been stepped this often, with nothing to undo.
    pub fn after(steps: u64) -> Self {
        Self { steps, ..Self::default() }
    }

    /// Call this before each step of the game, with the input that it is about to get.
    pub fn note(&mut self, machine: &Machine, input: &Input) {
        let (game, steps) = (&machine.game, self.steps);
        self.steps += 1;
        if game.session().is_none() || game.is_online() || game.is_demo() {
            self.forget();
        } else if game.scene == Scene::Play && game.is_lit() {
            let goes_on = |it: &&mut Stretch| {
                !it.inputs.is_full() && it.steps + it.inputs.len() as u64 == steps
            };
            if let Some(stretch) = self.stretches.back_mut().filter(goes_on) {
                return stretch.inputs.push(input.clone());
            }
            while self.buffers.is_empty()
                || self.stretches.iter().skip(1).map(|it| it.inputs.len()).sum::<usize>() > REACH
            {
                self.buffers.extend(self.stretches.pop_front().map(|it| it.before.game));
            }
            let inputs = [input.clone()].into_iter().collect();
            let before = machine.snapshot(self.buffers.pop().unwrap_or_default());
            self.stretches.push_back(Stretch { before, steps, inputs });
        }
    }

    /// Makes what has happened so far final.
    pub fn forget(&mut self) {
        self.buffers.extend(self.stretches.drain(..).map(|it| it.before.game));
    }

    /// Takes `machine` a little way back, or keeps it at the earliest frame, and draws it there.
    /// Returns how many frames the game has then been stepped, unless there is no play to undo.
    pub fn back(&mut self, machine: &mut Machine, picture: &mut Picture) -> Option<u64> {
        for _ in 0..SPEED {
            let is_earliest = self.stretches.len() == 1;
            let inputs = &mut self.stretches.back_mut()?.inputs;
            if inputs.len() > 1 {
                inputs.pop();
            } else if !is_earliest {
                self.buffers.extend(self.stretches.pop_back().map(|it| it.before.game));
            }
        }
        let Stretch { before, steps, inputs } = self.stretches.back()?;
        let (last, unseen) = inputs.split_last()?;
        machine.restore(before);
        unseen.iter().for_each(|input| machine.frame(input, None, None));
        machine.frame(last, Some(picture), None);
        self.steps = steps + inputs.len() as u64;
        Some(self.steps)
    }
}
