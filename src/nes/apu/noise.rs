//! The noise channel: $400C–$400F.

use serde::{Deserialize, Serialize};

use super::units::{Envelope, LengthCounter, Timer};

/// CPU cycles between shifts.
const PERIODS: [u32; 16] =
    [4, 8, 16, 32, 64, 96, 128, 160, 202, 254, 380, 508, 762, 1016, 2034, 4068];

const REGISTER_BITS: u32 = 15;

/// The bit that is fed back with bit 0: a sequence of 32,767 steps, or a buzz of 93 (or 31).
const HISS_TAP: u32 = 1;
const BUZZ_TAP: u32 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Noise {
    pub length: LengthCounter,
    pub envelope: Envelope,
    timer: Timer,
    tap: u32,
    shifter: u32,
}

impl Default for Noise {
    fn default() -> Self {
        Self {
            length: LengthCounter::default(),
            envelope: Envelope::default(),
            timer: Timer::new(PERIODS[0]),
            tap: HISS_TAP,
            shifter: 1,
        }
    }
}

impl Noise {
    pub fn write(&mut self, register: u8, value: u8) {
        match register {
            0 => self.envelope.write(value, &mut self.length),
            1 => {}
            2 => {
                self.tap = if value & 0x80 == 0 { HISS_TAP } else { BUZZ_TAP };
                self.timer.period = PERIODS[usize::from(value & 0x0F)];
            }
            _ => {
                self.length.load(value);
                self.envelope.restart();
            }
        }
    }

    /// The output while [`Self::is_high`].
    pub fn volume(&self) -> u8 {
        if self.length.is_running() { self.envelope.volume() } else { 0 }
    }

    pub fn is_high(&self) -> bool {
        self.shifter & 1 == 0
    }

    /// Whether the sequence is short enough to be heard as a pitch.
    pub fn is_pitched(&self) -> bool {
        self.tap == BUZZ_TAP
    }

    pub fn run(&mut self, cycles: u32) {
        self.run_edges(cycles, |_, _| {});
    }

    /// Runs for `cycles`, and reports each edge: the cycles since the start, and whether it rises.
    pub fn run_edges(&mut self, cycles: u32, mut edge: impl FnMut(u32, bool)) {
        let mut at = self.timer.until(1);
        let period = self.timer.period;
        let mut shifts = self.timer.run(cycles);
        while shifts > 0 {
            // Until fed-back bits reach the tap, shifts do not depend on each other.
            let batch = shifts.min(REGISTER_BITS - self.tap);
            let bits = self.shifter;
            let mask = (1 << batch) - 1;
            let mut changes = (bits ^ bits >> 1) & mask;
            for _ in 0..changes.count_ones() {
                let shift = changes.trailing_zeros();
                edge(at + shift * period, bits >> shift & 1 == 1);
                changes &= changes - 1;
            }
            let feedback = (bits ^ bits >> self.tap) & mask;
            self.shifter = bits >> batch | feedback << (REGISTER_BITS - batch);
            at += batch * period;
            shifts -= batch;
        }
    }

    pub fn is_valid(&self) -> bool {
        self.envelope.is_valid()
            && PERIODS.contains(&self.timer.period)
            && self.timer.is_valid()
            && [HISS_TAP, BUZZ_TAP].contains(&self.tap)
            && self.shifter < 1 << REGISTER_BITS
    }
}
