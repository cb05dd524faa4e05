//! Presses on their way to the pads, which come a little early or late.

use std::collections::VecDeque;

use crate::sim::{Buttons, PLAYERS, Rng};

pub(super) type Pads = [Buttons; PLAYERS];

/// Buttons are chosen `slip` frames ahead, so that a press can come early as well as late.
#[derive(Clone, Debug)]
pub(super) struct Hands {
    slip: usize,
    /// What the next frames get, the soonest first.
    queue: VecDeque<Pads>,
    /// The last choice, and for how many frames in a row it was made.
    last: Pads,
    held_frames: usize,
    rng: Rng,
}

impl Hands {
    pub fn new(slip: usize, rng: Rng) -> Self {
        Self { slip, queue: VecDeque::new(), last: Pads::default(), held_frames: 0, rng }
    }

    /// Drops whatever has not been pressed yet.
    pub fn let_go(&mut self) {
        self.queue.clear();
        self.last = Pads::default();
    }

    pub fn pending(&self) -> impl Iterator<Item = Pads> {
        self.queue.iter().copied()
    }

    /// Whether another choice must be made before [`Self::press`].
    pub fn needs_choice(&self) -> bool {
        self.queue.len() <= self.slip
    }

    /// Adds `pads`, which are meant for the frame after those that are pending. A change slips by
    /// shortening or lengthening the hold before it, and by no more than half of that hold: short
    /// taps are exact, or nobody could line up with a cell. An action can always be fully late.
    pub fn choose(&mut self, pads: Pads) {
        if pads != self.last {
            let acts = pads
                .iter()
                .zip(self.last)
                .any(|(&now, was)| (now - was).intersects(Buttons::ACTIONS));
            let most = self.slip.min(self.held_frames / 2);
            let early = most.min(self.queue.len());
            let late = if acts { self.slip } else { most };
            let offset = self.rng.between(0, (early + late) as u32) as usize;
            self.queue.resize(self.queue.len() - early + offset, self.last);
            self.last = pads;
            self.held_frames = 0;
        }
        self.held_frames += 1;
        self.queue.push_back(pads);
    }

    /// The buttons of this frame.
    pub fn press(&mut self) -> Pads {
        self.queue.pop_front().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_press_comes_in_order_and_up_to_the_slip_early_or_late() {
        for slip in [2, 4] {
            let holds = [(Buttons::LEFT, 20), (Buttons::A, 1), (Buttons::UP, 3), (Buttons::B, 1)];
            let script = holds.into_iter().flat_map(|(pad, frames)| vec![[pad; PLAYERS]; frames]);
            let mut script = script.cycle();
            let mut hands = Hands::new(slip, Rng::new(1));
            let mut meant = VecDeque::new();
            let mut held = Pads::default();
            let mut offsets = BTreeSet::new();
            for frame in 0..5000 {
                while hands.needs_choice() {
                    let pads = script.next().unwrap();
                    if pads != hands.last {
                        meant.push_back((pads, frame + hands.pending().count() as i32));
                    }
                    hands.choose(pads);
                }
                let pads = hands.press();
                if pads != std::mem::replace(&mut held, pads) {
                    let (wanted, due) = meant.pop_front().unwrap();
                    assert_eq!(pads, wanted);
                    offsets.insert(frame - due);
                }
            }
            assert_eq!(offsets, (-(slip as i32)..=slip as i32).collect());
        }
    }
}
