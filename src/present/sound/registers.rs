//! Turns tones into APU register writes, against a shadow of what was last written.

use super::Writes;
use crate::content::music::{Channel, SEMITONE, Tone};
use crate::nes::Console;
use crate::nes::apu::CLOCK_HZ;
use crate::nes::apu::register::{NOISE, PULSE_1, PULSE_2, STATUS, TRIANGLE};

const ENABLE_ALL_BUT_DMC: u8 = 0x0F;
/// Halts the length counter and bypasses the envelope: the driver does both jobs itself.
const CONSTANT_VOLUME: u8 = 0x30;
/// Disabled, and negated, since otherwise it would mute the lowest octave.
const SWEEP_OFF: u8 = 0x08;
/// The linear counter reloads for ever, with 127 or with 0.
const TRIANGLE_ON: u8 = 0xFF;
const TRIANGLE_OFF: u8 = 0x80;

/// CPU cycles in one wave, for each count of the period.
const PULSE_DIVIDER: f64 = 16.0;
const TRIANGLE_DIVIDER: f64 = 32.0;

#[derive(Clone, Debug, Default)]
pub struct Registers([Option<u8>; STATUS as usize + 1]);

impl Registers {
    /// What was last written to `console`.
    pub fn of(console: &Console) -> Self {
        Self(std::array::from_fn(|register| console.apu_register(register as u8)))
    }

    /// Makes `channel` play `tone`, or fall silent.
    pub fn play(&mut self, channel: Channel, tone: Option<Tone>, writes: &mut Writes) {
        let mut set = |register: u8, value: u8| {
            if self.0[usize::from(register)].replace(value) != Some(value) {
                writes.push((register, value));
            }
        };
        set(STATUS, ENABLE_ALL_BUT_DMC);
        let first = [PULSE_1, PULSE_2, TRIANGLE, NOISE][channel as usize];
        let Some(tone) = tone else {
            let off = if channel == Channel::Triangle { TRIANGLE_OFF } else { CONSTANT_VOLUME };
            return set(first, off);
        };
        let [low, high] = match channel {
            Channel::Pulse1 | Channel::Pulse2 => {
                set(first, tone.duty << 6 | CONSTANT_VOLUME | tone.volume);
                set(first + 1, SWEEP_OFF);
                period(tone, PULSE_DIVIDER).to_le_bytes()
            }
            Channel::Triangle => {
                set(first, TRIANGLE_ON);
                period(tone, TRIANGLE_DIVIDER).to_le_bytes()
            }
            Channel::Noise => {
                set(first, CONSTANT_VOLUME | tone.volume);
                [(tone.duty & 1) << 7 | (15 - tone.noise_note()), 0]
            }
        };
        set(first + 2, low);
        // The first write here also loads the length counter, which then never runs down.
        set(first + 3, high);
    }
}

fn period(tone: Tone, divider: f64) -> u16 {
    const CONCERT_A: i32 = 69 * SEMITONE;
    let period_at = |pitch: i32| {
        let hz = 440.0 * (f64::from(pitch - CONCERT_A) / f64::from(12 * SEMITONE)).exp2();
        (CLOCK_HZ / (divider * hz) - 1.0).round().clamp(8.0, 2047.0) as u16
    };
    // Writing the high byte restarts a pulse's wave with a click, so a bend stays within the low.
    let unbent = period_at(tone.pitch);
    period_at(tone.pitch + tone.bend).clamp(unbent & 0x700, unbent | 0xFF)
}
