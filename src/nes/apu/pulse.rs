//! The two pulse channels: $4000–$4003 and $4004–$4007.

use serde::{Deserialize, Serialize};

use super::units::{Envelope, LengthCounter, MAX_PERIOD, NEVER, Timer, write_period};

/// Each duty's eight steps in the order that they play, first step in bit 0.
const WAVES: [u8; 4] = [0b0000_0010, 0b0000_0110, 0b0001_1110, 0b1111_1001];

/// How a sweep subtracts, which is the one difference between the two channels.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Negation {
    OnesComplement,
    TwosComplement,
}

/// Slides the period by a fraction of itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Sweep {
    enabled: bool,
    period: u8,
    negate: bool,
    shift: u8,
    reloading: bool,
    divider: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pulse {
    pub length: LengthCounter,
    pub envelope: Envelope,
    sweep: Sweep,
    negation: Negation,
    period: u16,
    timer: Timer,
    wave: u8,
    step: u32,
}

impl Pulse {
    pub fn new(negation: Negation) -> Self {
        Self {
            length: LengthCounter::default(),
            envelope: Envelope::default(),
            sweep: Sweep::default(),
            negation,
            period: 0,
            timer: Timer::new(2),
            wave: WAVES[0],
            step: 0,
        }
    }

    pub fn write(&mut self, register: u8, value: u8) {
        match register {
            0 => {
                self.wave = WAVES[usize::from(value >> 6)];
                self.envelope.write(value, &mut self.length);
            }
            1 => {
                self.sweep = Sweep {
                    enabled: value & 0x80 != 0,
                    period: value >> 4 & 7,
                    negate: value & 0x08 != 0,
                    shift: value & 7,
                    reloading: true,
                    divider: self.sweep.divider,
                }
            }
            _ => self.set_period(write_period(self.period, register, value)),
        }
        if register == 3 {
            self.length.load(value);
            self.envelope.restart();
            self.step = 0;
        }
    }

    fn set_period(&mut self, period: u16) {
        self.period = period;
        // The timer counts every second CPU cycle.
        self.timer.period = 2 * (u32::from(period) + 1);
    }

    fn sweep_target(&self) -> u16 {
        let change = self.period >> self.sweep.shift;
        match (self.sweep.negate, self.negation) {
            (false, _) => self.period + change,
            (true, Negation::OnesComplement) => self.period.saturating_sub(change + 1),
            (true, Negation::TwosComplement) => self.period - change,
        }
    }

    /// The sweep mutes a period that is out of range, even while it is disabled.
    fn is_muted(&self) -> bool {
        self.period < 8 || self.sweep_target() > MAX_PERIOD
    }

    pub fn clock_sweep(&mut self) {
        let due = self.sweep.divider == 0;
        if due && self.sweep.enabled && self.sweep.shift > 0 && !self.is_muted() {
            self.set_period(self.sweep_target());
        }
        let sweep = &mut self.sweep;
        sweep.divider = if due || sweep.reloading { sweep.period } else { sweep.divider - 1 };
        sweep.reloading = false;
    }

    fn volume(&self) -> u8 {
        if self.length.is_running() && !self.is_muted() { self.envelope.volume() } else { 0 }
    }

    pub fn output(&self) -> u8 {
        (self.wave >> self.step & 1) * self.volume()
    }

    /// CPU cycles until the output next changes.
    pub fn until_edge(&self) -> u32 {
        if self.volume() == 0 {
            return NEVER;
        }
        let ahead = self.wave.rotate_right(self.step);
        self.timer.until(ahead.trailing_zeros().max(ahead.trailing_ones()))
    }

    pub fn run(&mut self, cycles: u32) {
        self.step = (self.step + self.timer.run(cycles)) % 8;
    }

    pub fn is_valid(&self) -> bool {
        self.envelope.is_valid()
            && self.sweep.shift < 8
            && self.period <= MAX_PERIOD
            && self.timer.is_valid()
            && WAVES.contains(&self.wave)
            && self.step < 8
    }
}
