//! The parts that several channels are built from.

use serde::{Deserialize, Serialize};

/// The wait for an edge on a channel whose output is steady.
pub const NEVER: u32 = u32::MAX;
/// The largest period of a pulse or the triangle: 11 bits.
pub const MAX_PERIOD: u16 = 0x7FF;

/// Divides the CPU clock. A new period counts from the next reload.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timer {
    /// CPU cycles between clocks.
    pub period: u32,
    /// CPU cycles to the next clock; at least 1.
    left: u32,
}

impl Timer {
    pub fn new(period: u32) -> Self {
        Self { period, left: period }
    }

    /// CPU cycles until it has given `clocks` more clocks.
    pub fn until(&self, clocks: u32) -> u32 {
        self.left + (clocks - 1) * self.period
    }

    /// Lets `cycles` pass, and returns the clocks that it gave.
    pub fn run(&mut self, cycles: u32) -> u32 {
        let Some(over) = cycles.checked_sub(self.left) else {
            self.left -= cycles;
            return 0;
        };
        // Nearly every call lands on the very next clock, which needs no division.
        let (more, rest) =
            if over < self.period { (0, over) } else { (over / self.period, over % self.period) };
        self.left = self.period - rest;
        1 + more
    }

    pub fn is_valid(&self) -> bool {
        // A pulse's timer is the slowest.
        let cycles = 1..=2 * (u32::from(MAX_PERIOD) + 1);
        cycles.contains(&self.period) && cycles.contains(&self.left)
    }
}

/// Ends a note after a number of half frames.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LengthCounter {
    pub halted: bool,
    enabled: bool,
    left: u8,
}

impl LengthCounter {
    const HALF_FRAMES: [u8; 32] = [
        10, 254, 20, 2, 40, 4, 80, 6, 160, 8, 60, 10, 14, 12, 26, 14, //
        12, 16, 24, 18, 48, 20, 96, 22, 192, 24, 72, 26, 16, 28, 32, 30,
    ];

    pub fn enable(&mut self, enabled: bool) {
        self.enabled = enabled;
        if !enabled {
            self.left = 0;
        }
    }

    /// Loads the length named by the top five bits of a channel's last register.
    pub fn load(&mut self, value: u8) {
        if self.enabled {
            self.left = Self::HALF_FRAMES[usize::from(value >> 3)];
        }
    }

    pub fn clock(&mut self) {
        if !self.halted {
            self.left = self.left.saturating_sub(1);
        }
    }

    pub fn is_running(&self) -> bool {
        self.left > 0
    }
}

/// A constant volume, or one that falls from 15 to 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Envelope {
    loops: bool,
    constant: bool,
    /// The constant volume, or else one less than the quarter frames between steps.
    setting: u8,
    starting: bool,
    divider: u8,
    decay: u8,
}

impl Envelope {
    /// Takes `--LC VVVV`. L also halts the channel's length counter.
    pub fn write(&mut self, value: u8, length: &mut LengthCounter) {
        self.loops = value & 0x20 != 0;
        self.constant = value & 0x10 != 0;
        self.setting = value & 0x0F;
        length.halted = self.loops;
    }

    pub fn restart(&mut self) {
        self.starting = true;
    }

    pub fn clock(&mut self) {
        if self.starting {
            self.starting = false;
            self.decay = 15;
            self.divider = self.setting;
        } else if self.divider > 0 {
            self.divider -= 1;
        } else {
            self.divider = self.setting;
            self.decay = self.decay.checked_sub(1).unwrap_or(if self.loops { 15 } else { 0 });
        }
    }

    pub fn volume(&self) -> u8 {
        if self.constant { self.setting } else { self.decay }
    }

    pub fn is_valid(&self) -> bool {
        self.setting <= 15 && self.decay <= 15
    }
}

/// An 11-bit period after `value` is written to a channel's register 2 (low) or 3 (high).
pub fn write_period(period: u16, register: u8, value: u8) -> u16 {
    let [low, high] = period.to_le_bytes();
    u16::from_le_bytes(if register == 2 { [value, high] } else { [low, value & 7] })
}
