//! The 2A03's sound channels, behind registers $4000–$4017.
//!
//! Nothing here steps by the cycle. Each channel can say how long its output will stay as it is and
//! can jump ahead by any number of cycles, so a frame costs one band-limited step for each edge.
//!
//! Reference: <https://www.nesdev.org/wiki/APU>

mod channels;
mod dmc;
mod filters;
mod mixer;
mod noise;
mod pulse;
mod scope;
mod sequencer;
mod steps;
mod triangle;
mod units;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use channels::Channels;
pub use dmc::SampleRom;
use mixer::Mixer;
pub use scope::{CHANNELS, Scopes};
use sequencer::Sequencer;

/// CPU cycles a second on an NTSC console.
pub const CLOCK_HZ: f64 = 236_250_000.0 / 132.0;

/// Samples a second, until [`Apu::set_sample_rate`] says otherwise.
pub const DEFAULT_SAMPLE_RATE: u32 = 48_000;

/// The first register of each channel, and the two shared ones, as offsets from $4000.
pub mod register {
    pub const PULSE_1: u8 = 0x00;
    pub const PULSE_2: u8 = 0x04;
    pub const TRIANGLE: u8 = 0x08;
    pub const NOISE: u8 = 0x0C;
    pub const DMC: u8 = 0x10;
    pub const STATUS: u8 = 0x15;
    pub const FRAME_COUNTER: u8 = 0x17;
}

#[derive(Clone, Copy, Debug)]
struct Write {
    cycle: u32,
    register: u8,
    value: u8,
}

/// The audio processing unit. Cycles are CPU cycles since the frame began.
///
/// It is serialised only between frames, when no write is waiting.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Apu {
    channels: Channels,
    sequencer: Sequencer,
    mixer: Mixer,
    /// The cycle that the channels have reached.
    #[serde(skip)]
    now: u32,
    /// Writes wait for the end of the frame, when it is known whether anyone is listening.
    #[serde(skip)]
    waiting: ArrayVec<Write, 64>,
}

impl Default for Apu {
    fn default() -> Self {
        Self::with_samples(SampleRom::default())
    }
}

impl Apu {
    /// An APU at power-on, whose DMC reads from `rom`.
    pub fn with_samples(rom: SampleRom) -> Self {
        let channels = Channels::new(rom);
        let mixer = Mixer::new(&channels, DEFAULT_SAMPLE_RATE.into());
        Self { channels, sequencer: Sequencer::default(), mixer, now: 0, waiting: ArrayVec::new() }
    }

    /// Sets the samples made for each emulated second, from 1 kHz to 1 MHz. Call it between frames;
    /// a small change every frame is seamless.
    pub fn set_sample_rate(&mut self, hz: f64) {
        self.mixer.set_sample_rate(hz.clamp(1e3, 1e6));
    }

    /// Writes to address $4000 + `register`. Writes take effect in the order of the calls.
    pub fn write(&mut self, cycle: u32, register: u8, value: u8) {
        if self.waiting.is_full() {
            self.catch_up(cycle, true);
        }
        self.waiting.push(Write { cycle, register, value });
    }

    /// Reads $4015: which channels are playing, and the two interrupt flags.
    pub fn read_status(&mut self, cycle: u32) -> u8 {
        self.catch_up(cycle, true);
        self.channels.status() | u8::from(self.sequencer.take_interrupt()) << 6
    }

    /// Ends a frame that lasted `cycles`, and appends its mono sound to `samples`. Without
    /// `samples` the channels reach the same state at a fraction of the cost.
    pub fn end_frame(&mut self, cycles: u32, samples: Option<&mut Vec<i16>>) {
        self.catch_up(cycles, samples.is_some());
        match samples {
            Some(samples) => self.mixer.end_frame(cycles, samples),
            None => self.mixer.skip_frame(cycles, &self.channels),
        }
        self.now -= cycles;
    }

    fn catch_up(&mut self, cycle: u32, heard: bool) {
        for write in self.waiting.take() {
            self.run_to(write.cycle.min(cycle), heard);
            match write.register {
                register::FRAME_COUNTER => self.sequencer.write(write.value),
                register => self.channels.write(register, write.value),
            }
        }
        self.run_to(cycle, heard);
    }

    fn run_to(&mut self, cycle: u32, heard: bool) {
        while self.now < cycle {
            let cycles = (cycle - self.now).min(self.sequencer.until_step());
            if heard {
                self.mixer.play(&mut self.channels, self.now, self.now + cycles);
            } else {
                self.channels.run(cycles);
            }
            self.now += cycles;
            if let Some(beat) = self.sequencer.run(cycles) {
                self.channels.clock(beat);
            }
        }
    }

    /// Becomes `saved`, but for the sample ROM, the sample rate and muting.
    pub(super) fn restore(&mut self, mut saved: Self) {
        saved.channels.dmc.rom = self.channels.dmc.rom.clone();
        self.channels = saved.channels;
        self.sequencer = saved.sequencer;
        self.mixer.restore(&saved.mixer);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.channels.is_valid() && self.sequencer.is_valid() && self.mixer.is_valid()
    }
}
