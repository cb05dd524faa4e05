//! The triangle channel: $4008–$400B.

use serde::{Deserialize, Serialize};

use super::units::{LengthCounter, MAX_PERIOD, NEVER, Timer, write_period};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Triangle {
    pub length: LengthCounter,
    period: u16,
    timer: Timer,
    step: u32,
    /// The linear counter: a second, finer length, in quarter frames.
    linear: u8,
    linear_reload: u8,
    reloading: bool,
}

impl Default for Triangle {
    fn default() -> Self {
        Self {
            length: LengthCounter::default(),
            period: 0,
            timer: Timer::new(1),
            step: 0,
            linear: 0,
            linear_reload: 0,
            reloading: false,
        }
    }
}

impl Triangle {
    pub fn write(&mut self, register: u8, value: u8) {
        match register {
            0 => {
                self.length.halted = value & 0x80 != 0;
                self.linear_reload = value & 0x7F;
            }
            1 => {}
            _ => {
                self.period = write_period(self.period, register, value);
                self.timer.period = u32::from(self.period) + 1;
            }
        }
        if register == 3 {
            self.length.load(value);
            self.reloading = true;
        }
    }

    pub fn clock_linear(&mut self) {
        self.linear =
            if self.reloading { self.linear_reload } else { self.linear.saturating_sub(1) };
        self.reloading &= self.length.halted;
    }

    /// A stopped triangle holds its level instead of dropping to 0.
    fn is_stepping(&self) -> bool {
        self.linear > 0 && self.length.is_running()
    }

    /// At 28 kHz and above, only the wave's average gets through the filters.
    fn is_ultrasonic(&self) -> bool {
        self.period < 2
    }

    pub fn output(&self) -> u8 {
        match self.step as u8 {
            _ if self.is_ultrasonic() && self.is_stepping() => 7,
            step @ ..16 => 15 - step,
            step => step - 16,
        }
    }

    /// CPU cycles until the output may next change.
    pub fn until_edge(&self) -> u32 {
        if self.is_stepping() && !self.is_ultrasonic() { self.timer.until(1) } else { NEVER }
    }

    pub fn run(&mut self, cycles: u32) {
        let clocks = self.timer.run(cycles);
        if self.is_stepping() {
            self.step = (self.step + clocks) % 32;
        }
    }

    pub fn is_valid(&self) -> bool {
        self.period <= MAX_PERIOD && self.timer.is_valid() && self.step < 32
    }
}
