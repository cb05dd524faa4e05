//! The queue between the game and the device, and the control that keeps it level.
//!
//! The game adds a frame at a time by one clock, and the device takes a gulp at a time by another.
//! Nothing here touches a device or a clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rtrb::{Consumer, Producer, RingBuffer};

/// How much a device is asked to take at a time.
pub const GULP_SECONDS: f64 = 0.010;
/// How late a frame can be without a gap.
const MARGIN_SECONDS: f64 = 0.013;
/// What must be left after the first gulp: the margin and half a frame, as on average later.
const START_SECONDS: f64 = MARGIN_SECONDS + 0.008;
/// The most that is queued, over and above one gulp.
const CEILING_SECONDS: f64 = 0.039;
/// Room for a device that insists on large gulps.
const CAPACITY_SECONDS: f64 = 0.5;
/// A gap is faded into and out of, so that it does not click.
const FADE_SECONDS: f64 = 0.002;

/// The largest change of rate, which covers a game paced by any display near 60 Hz.
const MAX_ADJUSTMENT: f64 = 0.01;
/// The level saws up and down with every gulp, so it is averaged over about this long.
const SMOOTHING_SECONDS: f64 = 0.4;
/// An error in the level is made up over about this long: slowly enough not to be heard as pitch.
const CORRECTION_SECONDS: f64 = 1.5;

#[derive(Default)]
struct Shared {
    /// The samples that the device last asked for.
    gulp: AtomicUsize,
    /// False while the device waits for the queue to fill.
    flowing: AtomicBool,
}

/// The game's end.
pub struct Feed {
    ring: Producer<i16>,
    shared: Arc<Shared>,
    device_rate: f64,
    /// Seconds by which the level is too low, smoothed.
    shortfall: f64,
    /// The standing difference between the two clocks, as learnt so far.
    drift: f64,
}

/// The device's end.
pub struct Drain {
    ring: Consumer<i16>,
    shared: Arc<Shared>,
    device_rate: f64,
    last: f32,
    gain: f32,
}

/// Both ends of an empty queue.
pub fn new(device_rate: u32) -> (Feed, Drain) {
    let device_rate = f64::from(device_rate);
    let (producer, consumer) = RingBuffer::new((CAPACITY_SECONDS * device_rate) as usize);
    let shared = Arc::<Shared>::default();
    (
        Feed { ring: producer, shared: shared.clone(), device_rate, shortfall: 0.0, drift: 0.0 },
        Drain { ring: consumer, shared, device_rate, last: 0.0, gain: 0.0 },
    )
}

impl Feed {
    /// The rate at which to make the next frame's samples.
    pub fn sample_rate(&self) -> f64 {
        let adjustment = self.drift + self.shortfall / CORRECTION_SECONDS;
        self.device_rate * (1.0 + adjustment.clamp(-MAX_ADJUSTMENT, MAX_ADJUSTMENT))
    }

    fn queued_seconds(&self) -> f64 {
        (self.ring.buffer().capacity() - self.ring.slots()) as f64 / self.device_rate
    }

    /// Adds one frame. Whatever would pass the ceiling is dropped, so that sound never lags.
    pub fn push(&mut self, samples: &[i16]) {
        let queued = self.queued_seconds();
        let gulp = self.shared.gulp.load(Relaxed) as f64 / self.device_rate;
        if self.shared.flowing.load(Relaxed) {
            let elapsed = samples.len() as f64 / self.device_rate;
            self.steer(MARGIN_SECONDS + gulp / 2.0 - queued, elapsed);
        }
        let room = (CEILING_SECONDS + gulp.max(GULP_SECONDS) - queued) * self.device_rate;
        let _ = self.ring.push_partial_slice(&samples[..samples.len().min(room as usize)]);
    }

    /// A proportional-integral control, critically damped.
    fn steer(&mut self, shortfall: f64, elapsed: f64) {
        self.shortfall += (shortfall - self.shortfall) * (elapsed / SMOOTHING_SECONDS).min(1.0);
        self.drift += self.shortfall * elapsed / (2.0 * CORRECTION_SECONDS).powi(2);
        self.drift = self.drift.clamp(-MAX_ADJUSTMENT, MAX_ADJUSTMENT);
    }
}

impl Drain {
    /// The next `count` samples, from -1 to 1. Once the queue has run dry, they are silence until
    /// it has filled again: one clean gap instead of a crackle.
    pub fn take(&mut self, count: usize) -> impl Iterator<Item = f32> {
        self.shared.gulp.store(count, Relaxed);
        // It starts partway through a gulp, so as to leave just the right amount behind.
        let wanted = (START_SECONDS * self.device_rate) as usize + count;
        let start = wanted.saturating_sub(self.ring.slots());
        let fade = (1.0 / (FADE_SECONDS * self.device_rate)) as f32;
        (0..count).map(move |index| {
            let flowing = self.shared.flowing.load(Relaxed) || index == start;
            let next = flowing.then(|| self.ring.pop().ok()).flatten();
            self.shared.flowing.store(next.is_some(), Relaxed);
            if let Some(sample) = next {
                self.last = f32::from(sample) / 32_768.0;
                self.gain = (self.gain + fade).min(1.0);
            } else {
                self.gain = (self.gain - fade).max(0.0);
            }
            self.last * self.gain
        })
    }
}

#[cfg(test)]
mod tests;
