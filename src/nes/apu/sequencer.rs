//! The frame sequencer, $4017, which clocks envelopes, sweeps and lengths. It is not tied to the
//! picture.

use serde::{Deserialize, Serialize};

/// A quarter frame clocks envelopes and the linear counter; a half frame also sweeps and lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Quarter,
    Half,
}

/// The cycle of a step, its beat, and whether it raises the interrupt flag.
type Step = (u32, Option<Beat>, bool);

/// From a write until the sequence starts again; one more from an odd cycle.
const RESTART_CYCLES: u32 = 3;

const FOUR_STEPS: &[Step] = &[
    (7_457, Some(Beat::Quarter), false),
    (14_913, Some(Beat::Half), false),
    (22_371, Some(Beat::Quarter), false),
    (29_828, None, true),
    (29_829, Some(Beat::Half), true),
    (29_830, None, true),
];

const FIVE_STEPS: &[Step] = &[
    (7_457, Some(Beat::Quarter), false),
    (14_913, Some(Beat::Half), false),
    (22_371, Some(Beat::Quarter), false),
    (37_281, Some(Beat::Half), false),
    (37_282, None, false),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sequencer {
    five_steps: bool,
    next: usize,
    /// CPU cycles since the sequence began.
    cycle: u32,
    odd_cycle: bool,
    /// After a write: the cycles until the sequence starts again, and whether with five steps.
    restart: Option<(u32, bool)>,
    inhibited: bool,
    interrupt: bool,
}

impl Sequencer {
    pub fn write(&mut self, value: u8) {
        self.restart = Some((RESTART_CYCLES + u32::from(self.odd_cycle), value & 0x80 != 0));
        self.inhibited = value & 0x40 != 0;
        self.interrupt &= !self.inhibited;
    }

    /// The interrupt flag, which reading clears.
    pub fn take_interrupt(&mut self) -> bool {
        std::mem::take(&mut self.interrupt)
    }

    fn steps(&self) -> &'static [Step] {
        if self.five_steps { FIVE_STEPS } else { FOUR_STEPS }
    }

    /// CPU cycles until it next does anything.
    pub fn until_step(&self) -> u32 {
        let until = self.steps()[self.next].0 - self.cycle;
        self.restart.map_or(until, |(wait, _)| wait.min(until))
    }

    /// Lets at most [`Self::until_step`] cycles pass, and returns the beat that falls at their end.
    pub fn run(&mut self, cycles: u32) -> Option<Beat> {
        self.cycle += cycles;
        self.odd_cycle ^= cycles % 2 == 1;
        let (at, beat, interrupts) = self.steps()[self.next];
        let due = self.cycle == at;
        if due {
            self.interrupt |= interrupts && !self.inhibited;
            self.next += 1;
            if self.next == self.steps().len() {
                self.next = 0;
                self.cycle = 0;
            }
        }
        if let Some((wait, five_steps)) = self.restart.take() {
            if wait > cycles {
                self.restart = Some((wait - cycles, five_steps));
            } else {
                self.five_steps = five_steps;
                self.next = 0;
                self.cycle = 0;
                if five_steps {
                    return Some(Beat::Half);
                }
            }
        }
        beat.filter(|_| due)
    }

    pub fn is_valid(&self) -> bool {
        self.steps().get(self.next).is_some_and(|&(at, ..)| self.cycle < at)
            && self.restart.is_none_or(|(wait, _)| (1..=RESTART_CYCLES + 1).contains(&wait))
    }
}
