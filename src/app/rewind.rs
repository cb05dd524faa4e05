//! The last half minute of play, for rewinding.
//!
//! A save state is kept for each second, with the input that followed. Any frame between is
//! made again by playing that input. Time spent in menus is passed over.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::{Machine, Scene};
use crate::nes::Picture;
use crate::sim::Input;

/// Frames that can be undone: 30 seconds.
const HISTORY_FRAMES: usize = 1803;
const SEGMENT_FRAMES: usize = 60;
/// Frames undone for each one shown.
const SPEED: usize = 2;

/// Each pause cuts a segment short, so there may be more of them than seconds.
const MAX_SEGMENTS: usize = 64;
/// Room for a game with three long stories saved.
const BUFFER_BYTES: usize = 64 << 10;

/// Frames of play that follow one another.
struct Segment {
    /// The save state from before the first of them.
    state: Vec<u8>,
    /// How many frames the game had been stepped before these.
    steps: u64,
    /// Never empty.
    inputs: ArrayVec<Input, SEGMENT_FRAMES>,
}

pub struct Rewind {
    segments: VecDeque<Segment>,
    /// Spare ones for save states, so that taking one allocates nothing.
    buffers: Vec<Vec<u8>>,
    /// How many frames the game has been stepped, less those undone.
    steps: u64,
}

impl Default for Rewind {
    fn default() -> Self {
        let buffers = (0..MAX_SEGMENTS).map(|_| Vec::with_capacity(BUFFER_BYTES)).collect();
        Self { segments: VecDeque::with_capacity(MAX_SEGMENTS), buffers, steps: 0 }
    }
}

impl Rewind {
    /// For a game that has been stepped this often, with nothing to undo.
    pub fn after(steps: u64) -> Self {
        Self { steps, ..Self::default() }
    }

    /// Call this before each step of the game, with the input that it is about to get.
    pub fn note(&mut self, machine: &Machine, input: &Input) {
        let game = &machine.game;
        if game.session().is_none() || game.is_online() || game.is_demo() {
            self.forget();
        } else if game.scene == Scene::Play && game.is_lit() {
            let continues = |it: &&mut Segment| {
                !it.inputs.is_full() && it.steps + it.inputs.len() as u64 == self.steps
            };
            match self.segments.back_mut().filter(continues) {
                Some(segment) => segment.inputs.push(input.clone()),
                None => self.begin_segment(machine, input),
            }
        }
        self.steps += 1;
    }

    fn begin_segment(&mut self, machine: &Machine, input: &Input) {
        while self.buffers.is_empty()
            || self.segments.iter().skip(1).map(|it| it.inputs.len()).sum::<usize>()
                > HISTORY_FRAMES
        {
            self.buffers.extend(self.segments.pop_front().map(|it| it.state));
        }
        let mut state = self.buffers.pop().unwrap_or_default();
        let saved = machine.save_state(&mut state);
        let inputs = [input.clone()].into_iter().collect();
        self.segments.push_back(Segment { state, steps: self.steps, inputs });
        if saved.is_err() {
            self.forget();
        }
    }

    /// Makes what has happened so far final.
    pub fn forget(&mut self) {
        self.buffers.extend(self.segments.drain(..).map(|it| it.state));
    }

    /// Takes `machine` a little way back, or keeps it at the earliest frame, and draws it there.
    /// Returns how many frames the game has then been stepped, unless there is no play to undo.
    pub fn back(&mut self, machine: &mut Machine, picture: &mut Picture) -> Option<u64> {
        for _ in 0..SPEED {
            let is_earliest = self.segments.len() == 1;
            let inputs = &mut self.segments.back_mut()?.inputs;
            if inputs.len() > 1 {
                inputs.pop();
            } else if !is_earliest {
                self.buffers.extend(self.segments.pop_back().map(|it| it.state));
            }
        }
        let Segment { state, steps, inputs } = self.segments.back()?;
        let (last, unseen) = inputs.split_last()?;
        machine.load_state(state).ok()?;
        unseen.iter().for_each(|input| machine.frame(input, None, None));
        machine.frame(last, Some(picture), None);
        self.steps = steps + inputs.len() as u64;
        Some(self.steps)
    }
}
