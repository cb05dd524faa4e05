//! Turns steps in level, timed in CPU cycles, into band-limited changes from sample to sample.
//!
//! An instant step holds every frequency, and those above half the sample rate would fold back as
//! out-of-tune whistles. So each step is drawn as it would look after a steep low-pass filter.

use std::f64::consts::PI;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::CLOCK_HZ;
use super::mixer::is_valid_level;

/// The samples that one step is spread over.
const TAPS: usize = 24;
/// The shape is tabulated at this many positions between two samples, and interpolated.
const PHASES: usize = 64;
/// As a fraction of the sample rate: low enough that the filter has closed by one half.
const CUTOFF: f64 = 0.40;
/// Positions are in samples, in fixed point.
const ONE_SAMPLE: u64 = 1 << 32;

/// For a step at each phase, the share of its height that each sample takes.
static SHAPES: LazyLock<[[f32; TAPS]; PHASES + 1]> = LazyLock::new(|| {
    const POINTS: usize = (TAPS - 1) * PHASES;
    // The running sum of a sinc under a Blackman window is the filtered step.
    let mut step = vec![0.0];
    for point in 0..POINTS {
        let across = (point as f64 + 0.5) / POINTS as f64 - 0.5;
        let window = 0.42 + 0.5 * (2.0 * PI * across).cos() + 0.08 * (4.0 * PI * across).cos();
        let angle = 2.0 * PI * CUTOFF * across * (TAPS - 1) as f64;
        step.push(step[point] + window * angle.sin() / angle);
    }
    std::array::from_fn(|phase| {
        let height = |tap: usize| step[(tap * PHASES).saturating_sub(phase).min(POINTS)];
        std::array::from_fn(|tap| ((height(tap + 1) - height(tap)) / step[POINTS]) as f32)
    })
});

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Steps {
    /// By how much each sample of this frame differs from the one before. It is empty between
    /// frames, so that a clone allocates nothing.
    #[serde(skip)]
    changes: Vec<f32>,
    /// What the last frame's steps add to the first samples of this one.
    tail: [f32; TAPS],
    #[serde(skip)]
    samples_per_cycle: u64,
    /// How far past its first sample the frame began.
    start: u32,
}

impl Steps {
    pub fn new(sample_rate: f64) -> Self {
        let mut steps =
            Self { changes: Vec::new(), tail: [0.0; TAPS], samples_per_cycle: 0, start: 0 };
        steps.set_sample_rate(sample_rate);
        steps
    }

    pub fn set_sample_rate(&mut self, hz: f64) {
        self.samples_per_cycle = (hz / CLOCK_HZ * ONE_SAMPLE as f64).round() as u64;
    }

    /// The sample that `cycle` falls in, and how far through it.
    fn position(&self, cycle: u32) -> (usize, u32) {
        let position = u64::from(self.start) + u64::from(cycle) * self.samples_per_cycle;
        ((position / ONE_SAMPLE) as usize, position as u32)
    }

    /// Makes room for steps up to `cycle`.
    pub fn reach(&mut self, cycle: u32) {
        let needed = self.position(cycle).0 + TAPS;
        if self.changes.is_empty() {
            self.changes.extend(self.tail);
        }
        self.changes.resize(needed.max(self.changes.len()), 0.0);
    }

    /// Steps `level` to `target`.
    pub fn move_to(&mut self, cycle: u32, level: &mut f32, target: f32) {
        if target != *level {
            self.add(cycle, target - *level);
            *level = target;
        }
    }

    pub fn add(&mut self, cycle: u32, height: f32) {
        const ONE_PHASE: u32 = (ONE_SAMPLE / PHASES as u64) as u32;
        let (sample, fraction) = self.position(cycle);
        let phase = (fraction / ONE_PHASE) as usize;
        let late = height * (fraction % ONE_PHASE) as f32 * (1.0 / ONE_PHASE as f32);
        let shapes = &*SHAPES;
        let before = shapes[phase];
        let after = shapes[phase + 1];
        for (tap, change) in self.changes[sample..][..TAPS].iter_mut().enumerate() {
            *change += (height - late) * before[tap] + late * after[tap];
        }
    }

    /// A step shared between just two samples. It suits hiss, which has up to 3,700 edges a frame
    /// and whose aliases are more of the same hiss.
    pub fn add_rough(&mut self, cycle: u32, height: f32) {
        let (sample, fraction) = self.position(cycle);
        let late = height * fraction as f32 * (1.0 / ONE_SAMPLE as f32);
        let middle = &mut self.changes[sample + TAPS / 2 - 1..][..2];
        middle[0] += height - late;
        middle[1] += late;
    }

    /// Hands over the changes that no later step can touch.
    pub fn end_frame(&mut self, cycles: u32, take: impl FnOnce(&mut [f32])) {
        self.reach(cycles);
        let (samples, fraction) = self.position(cycles);
        take(&mut self.changes[..samples]);
        self.tail.copy_from_slice(&self.changes[samples..][..TAPS]);
        self.changes.clear();
        self.start = fraction;
    }

    pub fn skip_frame(&mut self, cycles: u32) {
        self.changes.clear();
        self.tail = [0.0; TAPS];
        self.start = self.position(cycles).1;
    }

    /// Takes the unfinished steps of `saved`, and keeps its own sample rate and buffer.
    pub fn restore(&mut self, saved: &Self) {
        self.tail = saved.tail;
        self.start = saved.start;
    }

    pub fn is_valid(&self) -> bool {
        self.tail.into_iter().all(is_valid_level)
    }
}
