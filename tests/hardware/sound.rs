//! A cartridge's sound in Nestopia against ours, in pitch and loudness over time.

use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use emberwick::content::Problems;
use emberwick::content::music::Soundtrack;
use emberwick::nes::apu::SampleRom;
use emberwick::nes::apu::register::{DMC, NOISE, PULSE_1, PULSE_2, STATUS, TRIANGLE};
use emberwick::nes::{ChrRom, Console, FramePlan};
use emberwick::present::sound::Driver;
use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use crate::compare::{Emulator, FrameLog, cue};
use crate::nestopia::Nestopia;
use crate::packs::test_files;

const RATE: f64 = 48_000.0;
/// Sound is compared a tenth of a second at a time.
const WINDOW_FRAMES: usize = 6;
/// Windows quieter than this, in dB below full scale, hold only the tail of a note.
const AUDIBLE: f64 = -50.0;

/// The same stretch of time, as we play it and as Nestopia does.
struct Window {
    ours: Vec<f64>,
    theirs: Vec<f64>,
    /// No period was written, so a single channel has one pitch to measure.
    steady: bool,
}

impl Window {
    /// How much louder Nestopia is, in dB, unless both are silent.
    fn loudness_gap(&self) -> Option<f64> {
        let (ours, theirs) = (decibels(&self.ours), decibels(&self.theirs));
        (ours.max(theirs) > AUDIBLE).then_some(theirs - ours)
    }

    /// How much sharper our strongest partial is in Nestopia, in cents, if one note fills the
    /// window.
    fn pitch_gap(&self) -> Option<f64> {
        let mut frames = self.ours.chunks_exact(self.ours.len() / WINDOW_FRAMES);
        let lasts = frames.all(|frame| decibels(frame) > AUDIBLE);
        (self.steady && lasts).then(|| {
            let ours = strongest_partial(&self.ours, 20.0..20e3);
            // Two harmonics can be equally strong, so look only within a major third.
            1200.0 * (strongest_partial(&self.theirs, ours / 1.26..ours * 1.26) / ours).log2()
        })
    }
}

fn decibels(samples: &[f64]) -> f64 {
    let power = samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64;
    10.0 * (power.max(1.0) / 32_768f64.powi(2)).log10()
}

/// The frequency of the strongest partial within `hz`.
fn strongest_partial(samples: &[f64], hz: Range<f64>) -> f64 {
    const PADDED: usize = 1 << 15;
    let hann = |at: usize| 1.0 - (TAU * at as f64 / samples.len() as f64).cos();
    let mut bins = vec![Complex::ZERO; PADDED];
    (0..samples.len()).for_each(|at| bins[at] = Complex::from(samples[at] * hann(at)));
    FftPlanner::new().plan_fft_forward(PADDED).process(&mut bins);
    let power: Vec<f64> = bins.iter().map(Complex::norm_sqr).collect();
    let bin = |hz: f64| (hz / RATE * PADDED as f64) as usize;
    let peak = (bin(hz.start)..bin(hz.end)).max_by(|&a, &b| power[a].total_cmp(&power[b])).unwrap();
    // A parabola through three bins finds the top between them.
    let (left, top, right) = (power[peak - 1], power[peak], power[peak + 1]);
    (peak as f64 + (left - right) / (2.0 * (left - 2.0 * top + right))) * RATE / PADDED as f64
}

/// The console's output filters, which Nestopia leaves out.
fn output_filters() -> impl FnMut(i16) -> f64 {
    let mut lows = [0.0; 3];
    move |sample| {
        let mut signal = f64::from(sample);
        for (low, (hz, passes_high)) in
            lows.iter_mut().zip([(90.0, true), (440.0, true), (14e3, false)])
        {
            let warped = (TAU / 2.0 * hz / RATE).tan();
            let step = (signal - *low) * warped / (1.0 + warped);
            let below = *low + step;
            *low = below + step;
            signal = if passes_high { signal - below } else { below };
        }
        signal
    }
}

fn listen(frame_log: &FrameLog) -> Vec<Window> {
    let (mut console, mut nestopia) =
        (frame_log.start.clone(), cue::<Nestopia>(&frame_log.to_rom()));
    let mut filter = output_filters();
    let window = |plans: &[FramePlan]| {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for plan in plans {
            console.run_frame(plan, None, Some(&mut ours));
            nestopia.next_frame();
            theirs.extend(nestopia.samples.iter().map(|&sample| filter(sample)));
        }
        let steady =
            plans.iter().flat_map(|plan| &plan.sound).all(|(register, _)| register % 4 < 2);
        Window { ours: ours.into_iter().map(f64::from).collect(), theirs, steady }
    };
    frame_log.plans.chunks_exact(WINDOW_FRAMES).map(window).collect()
}

/// Twelve seconds from the middle of a tune, with only the channels that start at `channels`.
fn record_tune(name: &str, channels: &[u8]) -> FrameLog {
    let soundtrack = Soundtrack::load(&test_files(), &mut Problems::default());
    let mut driver = Driver::default();
    driver.play_tune(Some(soundtrack.tune(name).unwrap()));
    let mut plans = std::iter::repeat_with(|| {
        let mut plan = FramePlan::default();
        driver.tick(&soundtrack, &mut plan.sound);
        plan.sound.retain(|&mut (at, _)| at >= STATUS || channels.contains(&(at & !3)));
        plan
    });
    let mut start = Console::new(Arc::new(ChrRom::new(&[])));
    plans.by_ref().take(1000).for_each(|plan| start.run_frame(&plan, None, None));
    FrameLog { name: name.into(), start, plans: plans.take(720).collect() }
}

/// The size that `percent` of `gaps` stay within.
fn within(percent: usize, gaps: impl Iterator<Item = f64>) -> f64 {
    let mut sizes: Vec<f64> = gaps.map(f64::abs).collect();
    assert!(sizes.len() > 30, "only {} windows could be measured", sizes.len());
    sizes.sort_by(f64::total_cmp);
    sizes[(sizes.len() - 1) * percent / 100]
}

const TUNES: [&str; 3] = ["title", "undercroft", "boss"];

#[test]
#[ignore = "needs libretro-nestopia"]
fn each_voice_has_the_same_pitch_and_loudness_in_nestopia() {
    for channel in [PULSE_1, PULSE_2, TRIANGLE] {
        let windows: Vec<_> =
            TUNES.iter().flat_map(|tune| listen(&record_tune(tune, &[channel]))).collect();
        let loudness = within(100, windows.iter().filter_map(Window::loudness_gap));
        let pitch = within(100, windows.iter().filter_map(Window::pitch_gap));
        println!("${:04X}: {loudness:.2} dB, {pitch:.2} cents", 0x4000 + u16::from(channel));
        assert!(loudness < 1.5 && pitch < 5.0);
    }
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn drums_and_the_whole_mix_are_as_loud_in_nestopia() {
    // A triangle that has never played rests at 15 on the console and at 0 in Nestopia. By the
    // mixer's formula, that level makes the noise quieter by this much.
    let resting_triangle = 40.0 * (1.0 + 100.0 * 15.0 / 8227.0_f64).log10();
    for tune in TUNES {
        for (channels, expected) in
            [(&[NOISE][..], resting_triangle), (&[PULSE_1, PULSE_2, TRIANGLE, NOISE], 0.0)]
        {
            let windows = listen(&record_tune(tune, channels));
            let gaps = windows.iter().filter_map(Window::loudness_gap);
            let loudness = within(90, gaps.map(|gap| gap - expected));
            println!("{tune}, {} channels: {loudness:.2} dB", channels.len());
            assert!(loudness < 1.0);
        }
    }
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn a_dmc_sample_plays_from_the_cartridge() {
    // The second 64-byte block is a triangle wave, so a wrong address would be silent.
    let wave = [[0xFF; 4], [0x00; 4]].concat().repeat(8);
    let samples = SampleRom::new([vec![0xAA; 64], wave].concat()).unwrap();
    let start = Console::with_samples(Arc::new(ChrRom::new(&[])), samples);
    let mut plans = vec![FramePlan::default(); 240];
    let (looped_at_top_rate, mid_level, second_block, bytes_49) = (0x4F, 32, 1, 3);
    plans[0].sound.extend((DMC..).zip([looped_at_top_rate, mid_level, second_block, bytes_49]));
    plans[0].sound.push((STATUS, 0x10));
    let windows = listen(&FrameLog { name: "sample".into(), start, plans });
    assert!(within(100, windows.iter().filter_map(Window::pitch_gap)) < 5.0);
}
