//! The delta modulation channel: $4010–$4013.
//!
//! The CPU cycles that its fetches steal are not counted here.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::units::{NEVER, Timer};

/// CPU cycles between bits.
const PERIODS: [u32; 16] =
    [428, 380, 340, 320, 286, 254, 226, 214, 190, 160, 142, 128, 106, 84, 72, 54];

/// The bytes that the DMC can play, mapped at $C000. Every other address reads as 0.
#[derive(Clone, Debug, Default)]
pub struct SampleRom(Arc<[u8]>);

impl SampleRom {
    /// One MMC3 program bank.
    pub const CAPACITY: usize = 8 << 10;
    const START: u16 = 0xC000;

    /// `None` if there are more than [`Self::CAPACITY`] bytes.
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Option<Self> {
        Some(Self(bytes.into())).filter(|rom| rom.0.len() <= Self::CAPACITY)
    }

    /// The bytes from $C000 on.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn read(&self, address: u16) -> u8 {
        self.0.get(usize::from(address.wrapping_sub(Self::START))).copied().unwrap_or(0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dmc {
    pub interrupt: bool,
    interrupts: bool,
    loops: bool,
    timer: Timer,
    level: u8,

    #[serde(skip)]
    pub rom: SampleRom,
    sample_address: u16,
    sample_bytes: u16,
    address: u16,
    bytes_left: u16,
    buffer: Option<u8>,

    /// `None` for eight bits of silence.
    shifter: Option<u8>,
    bits_played: u32,
}

impl Dmc {
    pub fn new(rom: SampleRom) -> Self {
        Self {
            interrupt: false,
            interrupts: false,
            loops: false,
            timer: Timer::new(PERIODS[0]),
            level: 0,
            rom,
            sample_address: SampleRom::START,
            sample_bytes: 1,
            address: SampleRom::START,
            bytes_left: 0,
            buffer: None,
            shifter: None,
            bits_played: 0,
        }
    }

    pub fn write(&mut self, register: u8, value: u8) {
        match register {
            0 => {
                self.interrupts = value & 0x80 != 0;
                self.loops = value & 0x40 != 0;
                self.interrupt &= self.interrupts;
                self.timer.period = PERIODS[usize::from(value & 0x0F)];
            }
            1 => self.level = value & 0x7F,
            2 => self.sample_address = SampleRom::START + u16::from(value) * 64,
            _ => self.sample_bytes = u16::from(value) * 16 + 1,
        }
    }

    pub fn enable(&mut self, enabled: bool) {
        self.interrupt = false;
        if !enabled {
            self.bytes_left = 0;
        } else if self.bytes_left == 0 {
            self.restart();
            self.fetch();
        }
    }

    pub fn is_running(&self) -> bool {
        self.bytes_left > 0
    }

    fn restart(&mut self) {
        self.address = self.sample_address;
        self.bytes_left = self.sample_bytes;
    }

    fn fetch(&mut self) {
        if self.buffer.is_some() || self.bytes_left == 0 {
            return;
        }
        self.buffer = Some(self.rom.read(self.address));
        self.address = self.address.checked_add(1).unwrap_or(0x8000);
        self.bytes_left -= 1;
        match self.bytes_left {
            0 if self.loops => self.restart(),
            0 => self.interrupt |= self.interrupts,
            _ => {}
        }
    }

    fn is_idle(&self) -> bool {
        self.shifter.is_none() && self.buffer.is_none()
    }

    pub fn output(&self) -> u8 {
        self.level
    }

    /// CPU cycles until the output may next change.
    pub fn until_edge(&self) -> u32 {
        if self.is_idle() { NEVER } else { self.timer.until(1) }
    }

    pub fn run(&mut self, cycles: u32) {
        let mut bits = self.timer.run(cycles);
        while bits > 0 && !self.is_idle() {
            self.play_bit();
            bits -= 1;
        }
        self.bits_played = (self.bits_played + bits) % 8;
    }

    fn play_bit(&mut self) {
        match self.shifter.map(|byte| byte >> self.bits_played & 1) {
            Some(1) if self.level <= 125 => self.level += 2,
            Some(0) if self.level >= 2 => self.level -= 2,
            _ => {}
        }
        self.bits_played = (self.bits_played + 1) % 8;
        if self.bits_played == 0 {
            self.shifter = self.buffer.take();
            self.fetch();
        }
    }

    pub fn is_valid(&self) -> bool {
        PERIODS.contains(&self.timer.period)
            && self.timer.is_valid()
            && self.level <= 0x7F
            && self.bits_played < 8
    }
}
