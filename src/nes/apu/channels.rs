//! The five channels, and the register that they share, $4015.

use serde::{Deserialize, Serialize};

use super::dmc::{Dmc, SampleRom};
use super::noise::Noise;
use super::pulse::{Negation, Pulse};
use super::register::{DMC, NOISE, PULSE_1, PULSE_2, STATUS, TRIANGLE};
use super::sequencer::Beat;
use super::triangle::Triangle;
use super::units::LengthCounter;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Channels {
    pub pulses: [Pulse; 2],
    pub triangle: Triangle,
    pub noise: Noise,
    pub dmc: Dmc,
}

impl Channels {
    pub fn new(rom: SampleRom) -> Self {
        Self {
            pulses: [Negation::OnesComplement, Negation::TwosComplement].map(Pulse::new),
            triangle: Triangle::default(),
            noise: Noise::default(),
            dmc: Dmc::new(rom),
        }
    }

    /// In the order of $4015's bits.
    fn lengths(&mut self) -> [&mut LengthCounter; 4] {
        let [first, second] = &mut self.pulses;
        [&mut first.length, &mut second.length, &mut self.triangle.length, &mut self.noise.length]
    }

    pub fn write(&mut self, register: u8, value: u8) {
        let within = register % 4;
        match register - within {
            PULSE_1 => self.pulses[0].write(within, value),
            PULSE_2 => self.pulses[1].write(within, value),
            TRIANGLE => self.triangle.write(within, value),
            NOISE => self.noise.write(within, value),
            DMC => self.dmc.write(within, value),
            _ if register == STATUS => {
                for (bit, length) in self.lengths().into_iter().enumerate() {
                    length.enable(value >> bit & 1 == 1);
                }
                self.dmc.enable(value & 0x10 != 0);
            }
            _ => {}
        }
    }

    /// $4015 without the frame interrupt.
    pub fn status(&mut self) -> u8 {
        let dmc = u8::from(self.dmc.interrupt) << 7 | u8::from(self.dmc.is_running()) << 4;
        let lengths = self.lengths().into_iter().enumerate();
        lengths.fold(dmc, |status, (bit, length)| status | u8::from(length.is_running()) << bit)
    }

    pub fn clock(&mut self, beat: Beat) {
        self.pulses.iter_mut().for_each(|pulse| pulse.envelope.clock());
        self.triangle.clock_linear();
        self.noise.envelope.clock();
        if beat == Beat::Half {
            self.pulses.iter_mut().for_each(Pulse::clock_sweep);
            self.lengths().into_iter().for_each(LengthCounter::clock);
        }
    }

    /// Lets `cycles` pass unheard.
    pub fn run(&mut self, cycles: u32) {
        self.pulses.iter_mut().for_each(|pulse| pulse.run(cycles));
        self.triangle.run(cycles);
        self.noise.run(cycles);
        self.dmc.run(cycles);
    }

    pub fn is_valid(&self) -> bool {
        self.pulses.iter().all(Pulse::is_valid)
            && self.triangle.is_valid()
            && self.noise.is_valid()
            && self.dmc.is_valid()
    }
}
