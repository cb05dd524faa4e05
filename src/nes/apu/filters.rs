//! The console's output stage: first-order high-passes at 90 and 440 Hz, and a low-pass at 14 kHz.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

use super::mixer::is_valid_level;

const HIGH_PASS_HZ: [f64; 2] = [90.0, 440.0];
const LOW_PASS_HZ: f64 = 14_000.0;

/// Far below one sample step. Left to decay, the state would become subnormal, which is slow.
const INAUDIBLE: f32 = 1e-3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Filters {
    /// How much of its last output each filter keeps.
    #[serde(skip)]
    poles: [f32; 3],
    #[serde(skip)]
    gain: f32,
    outputs: [f32; 3],
}

impl Filters {
    pub fn new(sample_rate: f64) -> Self {
        let mut filters = Self::default();
        filters.set_sample_rate(sample_rate);
        filters
    }

    pub fn set_sample_rate(&mut self, hz: f64) {
        // The high-passes come from the bilinear transform, which is exact so far below the rate.
        let [first, second] = HIGH_PASS_HZ.map(|corner| (hz - PI * corner) / (hz + PI * corner));
        // The low-pass is near the rate, so its pole is solved for the true loss at a quarter of
        // it.
        let loss = 1.0 - 1.0 / (1.0 + (hz / 4.0 / LOW_PASS_HZ).powi(2));
        let third = (1.0 - (1.0 - loss * loss).sqrt()) / loss;
        self.poles = [first, second, third].map(|pole| pole as f32);
        self.gain = ((1.0 + first) / 2.0 * (1.0 + second) / 2.0 * (1.0 - third)) as f32;
    }

    /// Appends one sample for each change in the input. A high-pass needs only the changes.
    pub fn run(&mut self, changes: &mut [f32], samples: &mut Vec<i16>) {
        let Self { poles, gain, mut outputs } = *self;
        for value in changes.iter_mut() {
            let first = poles[0] * outputs[0] + *value;
            let second = poles[1] * outputs[1] + (first - outputs[0]);
            *value = poles[2] * outputs[2] + second;
            outputs = [first, second, *value];
        }
        samples.extend(changes.iter().map(|level| to_sample(level * gain)));
        self.outputs = outputs;
        if outputs.iter().all(|output| output.abs() < INAUDIBLE) {
            self.settle();
        }
    }

    /// Forgets all past input.
    pub fn settle(&mut self) {
        self.outputs = [0.0; 3];
    }

    /// Takes the past input of `saved`, and keeps its own sample rate.
    pub fn restore(&mut self, saved: &Self) {
        self.outputs = saved.outputs;
    }

    pub fn is_valid(&self) -> bool {
        self.outputs.into_iter().all(is_valid_level)
    }
}

/// Rounds by adding a number so large that the float's low bits become the whole number. Unlike a
/// cast, this compiles to vector instructions.
fn to_sample(level: f32) -> i16 {
    const NO_FRACTION: f32 = (3 << 22) as f32;
    (level.clamp(i16::MIN.into(), i16::MAX.into()) + NO_FRACTION).to_bits() as i16
}
