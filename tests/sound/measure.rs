//! Makes sound, and measures it as an instrument on the console's output would.

use std::f64::consts::TAU;

use emberwick::content::music::Soundtrack;
use emberwick::content::{Files, Problems};
use emberwick::nes::apu::Apu;
use emberwick::present::sound::{Driver, Writes};
use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

pub const CPU_HZ: f64 = 1_789_773.0;
pub const RATE: f64 = 48_000.0;
pub const FRAME_CYCLES: u32 = 29_781;

/// Enables every channel, makes `writes`, and records for `seconds`.
pub fn record_on(mut apu: Apu, writes: &[(u8, u8)], seconds: f64) -> Vec<i16> {
    apu.write(0, 0x15, 0x0F);
    writes.iter().for_each(|&(register, value)| apu.write(0, register, value));
    let mut samples = Vec::new();
    for _ in 0..(seconds * 60.1).ceil() as u32 {
        apu.end_frame(FRAME_CYCLES, Some(&mut samples));
    }
    samples
}

pub fn record(writes: &[(u8, u8)], seconds: f64) -> Vec<i16> {
    record_on(Apu::default(), writes, seconds)
}

/// The four writes that start a note on the channel whose registers begin at `first`.
pub fn note(first: u8, control: u8, period: u16) -> [(u8, u8); 4] {
    let [low, high] = period.to_le_bytes();
    [(first, control), (first + 1, 0x08), (first + 2, low), (first + 3, high)]
}

pub fn between(samples: &[i16], from_seconds: f64, to_seconds: f64) -> &[i16] {
    &samples[(from_seconds * RATE) as usize..(to_seconds * RATE) as usize]
}

pub fn rms(samples: &[i16]) -> f64 {
    (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64)
        .sqrt()
}

/// Each frequency and its amplitude, under a Blackman-Harris window.
pub fn spectrum(samples: &[i16], rate: f64) -> Vec<(f64, f64)> {
    const WINDOW: [f64; 4] = [0.35875, -0.48829, 0.14128, -0.01168];
    let count = samples.len() as f64;
    let weight = |at: usize| -> f64 {
        (0..).zip(WINDOW).map(|(k, a)| a * (TAU * f64::from(k) * at as f64 / count).cos()).sum()
    };
    let mut bins: Vec<_> =
        (0..samples.len()).map(|at| Complex::from(weight(at) * f64::from(samples[at]))).collect();
    // Padding finds the top of a peak that falls between two bins.
    let padded = (8 * samples.len()).next_power_of_two();
    bins.resize(padded, Complex::ZERO);
    FftPlanner::new().plan_fft_forward(padded).process(&mut bins);
    let amplitude = |bin: usize| 2.0 * bins[bin].norm() / (count * WINDOW[0]);
    (0..padded / 2).map(|bin| (bin as f64 * rate / padded as f64, amplitude(bin))).collect()
}

/// The frequency and amplitude of the strongest partial near `hz`, within `ratio` either way.
pub fn peak_near(samples: &[i16], hz: f64, ratio: f64) -> (f64, f64) {
    let near = |&(at, _): &(f64, f64)| (hz / ratio..hz * ratio).contains(&at);
    spectrum(samples, RATE).into_iter().filter(near).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// The gain of the console's three analogue filters.
pub fn response(hz: f64) -> f64 {
    [90.0 / hz, 440.0 / hz, hz / 14_000.0].map(|x| 1.0 / x.hypot(1.0)).iter().product()
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found / expected - 1.0).abs() <= tolerance, "{found} is not {expected}");
}

/// The soundtrack in `files`, or its problems as they are printed.
pub fn load(files: &Files) -> Result<Soundtrack, String> {
    let mut problems = Problems::default();
    let soundtrack = Soundtrack::load(files, &mut problems);
    problems.or(soundtrack).map_err(|problems| problems.to_string())
}

pub fn tick(driver: &mut Driver, soundtrack: &Soundtrack) -> Writes {
    let mut writes = Writes::new();
    driver.tick(soundtrack, &mut writes);
    writes
}

/// What `driver` plays in its first `frames`.
pub fn perform(mut driver: Driver, soundtrack: &Soundtrack, frames: u32) -> Vec<i16> {
    let (mut apu, mut samples) = (Apu::default(), Vec::new());
    for _ in 0..frames {
        for (register, value) in tick(&mut driver, soundtrack) {
            apu.write(0, register, value);
        }
        apu.end_frame(FRAME_CYCLES, Some(&mut samples));
    }
    samples
}

pub fn playing(soundtrack: &Soundtrack, tune: &str) -> Driver {
    let mut driver = Driver::default();
    driver.play_tune(Some(soundtrack.tune(tune).unwrap()));
    driver
}
