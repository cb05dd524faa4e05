//! The 2A03's two sound pins. Each mixes its channels non-linearly, and the board adds the two.
//!
//! Reference: <https://www.nesdev.org/wiki/APU_Mixer>

use serde::{Deserialize, Serialize};

use super::CHANNELS;
use super::channels::Channels;
use super::filters::Filters;
use super::pulse::Pulse;
use super::steps::Steps;

/// The sample for a mixer output of 1. The filters centre the wave, so it has room to exceed 2¹⁵.
const GAIN: f32 = 49_152.0;

/// Whether `level` is a number that the filters can take. Real levels stay far below the limit.
pub fn is_valid_level(level: f32) -> bool {
    level.abs() < 1024.0 * GAIN
}

/// The hardware's formulas, rearranged so that silence needs no division by zero.
fn pulse_level([first, second]: &[Pulse; 2], heard: [u8; CHANNELS]) -> f32 {
    // By the sum of the two outputs. A look-up is quicker than a division at every edge.
    const LEVELS: [f32; 32] = {
        let (mut levels, mut sum) = ([0.0; 32], 0);
        while sum < levels.len() {
            levels[sum] = GAIN * 95.88 * sum as f32 / (8128.0 + 100.0 * sum as f32);
            sum += 1;
        }
        levels
    };
    LEVELS[usize::from(first.output() * heard[0] + second.output() * heard[1]) % LEVELS.len()]
}

/// The second pin's level with the noise low, and with it high.
fn tnd_levels(channels: &Channels, heard: [u8; CHANNELS]) -> [f32; 2] {
    let steady = f32::from(channels.triangle.output() * heard[2]) * (1.0 / 8227.0)
        + f32::from(channels.dmc.output() * heard[4]) * (1.0 / 22638.0);
    let noisy = steady + f32::from(channels.noise.volume() * heard[3]) * (1.0 / 12241.0);
    [steady, noisy].map(|sum| GAIN * 159.79 * sum / (1.0 + 100.0 * sum))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mixer {
    steps: Steps,
    filters: Filters,
    /// The levels that the steps so far add up to.
    pulse: f32,
    tnd: f32,
    /// 1 for each channel, or 0 if it is muted.
    #[serde(skip)]
    pub heard: [u8; CHANNELS],
}

impl Mixer {
    pub fn new(channels: &Channels, sample_rate: f64) -> Self {
        let steps = Steps::new(sample_rate);
        let filters = Filters::new(sample_rate);
        let mut mixer = Self { steps, filters, pulse: 0.0, tnd: 0.0, heard: [1; CHANNELS] };
        mixer.skip_frame(0, channels);
        mixer
    }

    pub fn set_sample_rate(&mut self, hz: f64) {
        self.steps.set_sample_rate(hz);
        self.filters.set_sample_rate(hz);
    }

    /// Runs the channels through a span of cycles with no write or sequencer step inside it.
    pub fn play(&mut self, channels: &mut Channels, start: u32, end: u32) {
        self.steps.reach(end);
        self.play_pulses(&mut channels.pulses, start, end);
        self.play_tnd(channels, start, end);
    }

    fn play_pulses(&mut self, pulses: &mut [Pulse; 2], mut now: u32, end: u32) {
        while now < end {
            self.steps.move_to(now, &mut self.pulse, pulse_level(pulses, self.heard));
            let cycles = pulses.iter().map(Pulse::until_edge).fold(end - now, u32::min);
            pulses.iter_mut().for_each(|pulse| pulse.run(cycles));
            now += cycles;
        }
    }

    fn play_tnd(&mut self, channels: &mut Channels, mut now: u32, end: u32) {
        let noise_is_heard = channels.noise.volume() > 0;
        if !noise_is_heard {
            channels.noise.run(end - now);
        }
        while now < end {
            let levels @ [low, high] = tnd_levels(channels, self.heard);
            let Channels { triangle, noise, dmc, .. } = channels;
            self.steps.move_to(now, &mut self.tnd, levels[usize::from(noise.is_high())]);
            let cycles = (end - now).min(triangle.until_edge()).min(dmc.until_edge());
            if noise_is_heard {
                let height = |rises| [low - high, high - low][usize::from(rises)];
                let steps = &mut self.steps;
                if noise.is_pitched() {
                    noise.run_edges(cycles, |at, rises| steps.add(now + at, height(rises)));
                } else {
                    noise.run_edges(cycles, |at, rises| steps.add_rough(now + at, height(rises)));
                }
                self.tnd = levels[usize::from(noise.is_high())];
            }
            triangle.run(cycles);
            dmc.run(cycles);
            now += cycles;
        }
    }

    pub fn end_frame(&mut self, cycles: u32, samples: &mut Vec<i16>) {
        self.steps.end_frame(cycles, |changes| self.filters.run(changes, samples));
    }

    /// Ends a frame that nobody heard. Sound will go on as if the present levels had always held.
    pub fn skip_frame(&mut self, cycles: u32, channels: &Channels) {
        self.steps.skip_frame(cycles);
        self.filters.settle();
        self.pulse = pulse_level(&channels.pulses, self.heard);
        self.tnd = tnd_levels(channels, self.heard)[usize::from(channels.noise.is_high())];
    }

    /// Takes the levels of `saved`, and keeps its own sample rate and muting.
    pub fn restore(&mut self, saved: &Self) {
        self.steps.restore(&saved.steps);
        self.filters.restore(&saved.filters);
        self.pulse = saved.pulse;
        self.tnd = saved.tnd;
    }

    pub fn is_valid(&self) -> bool {
        self.steps.is_valid()
            && self.filters.is_valid()
            && is_valid_level(self.pulse)
            && is_valid_level(self.tnd)
    }
}
