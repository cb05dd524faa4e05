//! The mixer, the filters, band-limiting, and jumping from edge to edge.

use std::f64::consts::PI;

use emberwick::nes::apu::register::*;
use emberwick::nes::apu::{Apu, SampleRom};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::measure::*;

/// The sample for a mixer output of 1.
const FULL_SCALE: f64 = 49_152.0;

fn pulse_level(sum: f64) -> f64 {
    95.88 / (8128.0 / sum + 100.0)
}

fn tnd_level(triangle: f64, noise: f64, dmc: f64) -> f64 {
    159.79 / (1.0 / (triangle / 8227.0 + noise / 12241.0 + dmc / 22638.0) + 100.0)
}

fn fundamental(writes: &[(u8, u8)], hz: f64) -> f64 {
    peak_near(between(&record(writes, 0.4), 0.1, 0.4), hz, 1.1).1 / FULL_SCALE / response(hz)
}

#[test]
fn pulses_mix_and_filter_as_on_the_console() {
    for (period, volumes) in
        [(2000, [15, 0]), (253, [1, 0]), (253, [15, 15]), (60, [4, 9]), (10, [0, 15])]
    {
        let writes =
            [note(PULSE_1, 0xB0 | volumes[0], period), note(PULSE_2, 0xB0 | volumes[1], period)];
        let hz = CPU_HZ / (16.0 * f64::from(period + 1));
        let square = 2.0 / PI * pulse_level(f64::from(volumes[0] + volumes[1]));
        assert_close(fundamental(writes.as_flattened(), hz), square, 0.025);
    }
}

#[test]
fn the_triangle_is_squeezed_by_the_dmc_and_its_steps_are_not_linear() {
    for dmc in [0, 127] {
        let level = |step: u8| tnd_level((f64::from(step) - 15.5).abs() - 0.5, 0.0, dmc.into());
        let weight = |step: u8| ((f64::from(step) + 0.5) * PI / 16.0).cos() / 16.0;
        let expected: f64 = (0..32).map(|step| level(step) * weight(step)).sum();
        let writes = [&note(TRIANGLE, 0xFF, 126)[..], &[(DMC + 1, dmc)]].concat();
        assert_close(fundamental(&writes, CPU_HZ / (32.0 * 127.0)), expected, 0.01);
    }
}

#[test]
fn hiss_has_the_power_of_a_random_square_wave() {
    // The triangle rests at 15. Bits of 202 cycles have a sinc spectrum, which the filters shape.
    let half_height = (tnd_level(15.0, 15.0, 0.0) - tnd_level(15.0, 0.0, 0.0)) / 2.0;
    let bit = 202.0 / CPU_HZ;
    let density = |hz: f64| 2.0 * bit * ((PI * hz * bit).sin() / (PI * hz * bit)).powi(2);
    let power: f64 = (1..24_000).map(f64::from).map(|hz| density(hz) * response(hz).powi(2)).sum();
    let heard = rms(&record(&note(NOISE, 0x3F, 8), 3.7));
    assert_close(heard / FULL_SCALE, half_height * power.sqrt(), 0.02);
}

#[test]
fn all_the_aliasing_of_a_high_pulse_is_60_db_down() {
    for rate in [44_100.0, 48_000.0, 96_000.0] {
        for (duty, period) in [(0x00, 8), (0x80, 8), (0x40, 13), (0x00, 26), (0x80, 53)] {
            let mut apu = Apu::default();
            apu.set_sample_rate(rate);
            let heard = record_on(apu, &note(PULSE_1, duty | 0x3F, period), 0.3);
            let hz = CPU_HZ / (16.0 * f64::from(period + 1));
            let (mut harmonics, mut others) = (0.0, 0.0);
            for (at, amplitude) in spectrum(&heard[heard.len() / 3..], rate) {
                let on_harmonic = (at - (at / hz).round().max(1.0) * hz).abs() < 30.0;
                *if on_harmonic { &mut harmonics } else { &mut others } += amplitude * amplitude;
            }
            let decibels = 10.0 * f64::log10(others / harmonics);
            println!("{rate} Hz, duty {duty:#x}, period {period}: {decibels:.1} dB");
            assert!(decibels < -60.0);
        }
    }
}

#[test]
fn nudging_the_rate_neither_loses_samples_nor_clicks() {
    let (mut apu, mut samples, mut expected) = (Apu::default(), Vec::new(), 0.0);
    apu.write(0, STATUS, 0x0F);
    note(TRIANGLE, 0xFF, 126).iter().for_each(|&(register, value)| apu.write(0, register, value));
    for frame in 0..600 {
        let rate = RATE + f64::from(frame % 7) * 50.0;
        apu.set_sample_rate(rate);
        apu.end_frame(FRAME_CYCLES, Some(&mut samples));
        expected += rate * f64::from(FRAME_CYCLES) / CPU_HZ;
    }
    assert!((samples.len() as f64 - expected).abs() < 2.0);
    let sharpest = |samples: &[i16]| {
        samples[4_800..].windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap().into()
    };
    assert_close(sharpest(&samples), sharpest(&record(&note(TRIANGLE, 0xFF, 126), 1.0)), 0.02);
}

/// Frames of writes in time order, as (cycle, register, value).
fn frames() -> impl Strategy<Value = Vec<Vec<(u32, u8, u8)>>> {
    let frame = prop::collection::vec((0..FRAME_CYCLES, 0..0x18_u8, any::<u8>()), 0..90);
    let in_order = |mut writes: Vec<_>| {
        writes.push((0, STATUS, 0x1F));
        writes.sort();
        writes
    };
    prop::collection::vec(frame.prop_map(in_order), 4)
}

fn with_varied_samples() -> Apu {
    let bytes: Vec<u8> = (0..8192_u32).map(|at| (at * at / 7) as u8).collect();
    Apu::with_samples(SampleRom::new(bytes).unwrap())
}

#[track_caller]
fn assert_alike(first: &[i16], second: &[i16]) {
    assert_eq!(first.len(), second.len());
    let worst = first.iter().zip(second).map(|(a, b)| a.abs_diff(*b)).max();
    assert!(worst <= Some(2), "they differ by {worst:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(4), ..<_>::default() })]

    #[test]
    fn jumping_between_edges_sounds_like_stepping_every_cycle(frames in frames()) {
        let [mut jumping, mut stepping] = [(); 2].map(|()| (with_varied_samples(), Vec::new()));
        for writes in &frames {
            let mut writes = writes.iter().peekable();
            for now in 0..FRAME_CYCLES {
                while let Some(&(_, register, value)) = writes.next_if(|write| write.0 == now) {
                    jumping.0.write(now, register, value);
                    stepping.0.write(now, register, value);
                }
                stepping.0.read_status(now);
            }
            for (apu, samples) in [&mut jumping, &mut stepping] {
                apu.end_frame(FRAME_CYCLES, Some(samples));
            }
        }
        assert_alike(&jumping.1, &stepping.1);
    }

    #[test]
    fn frames_that_nobody_hears_leave_the_same_state(frames in frames()) {
        let [heard, unheard] = [true, false].map(|listening| {
            let (mut apu, mut samples) = (with_varied_samples(), Vec::new());
            for writes in &frames {
                writes.iter().for_each(|&(cycle, register, value)| apu.write(cycle, register, value));
                apu.end_frame(FRAME_CYCLES, listening.then_some(&mut samples));
            }
            // By then the filters have forgotten the difference.
            (apu.read_status(0), record_on(apu, &[], 0.1).split_off(2_400))
        });
        prop_assert_eq!(heard.0, unheard.0);
        assert_alike(&heard.1, &unheard.1);
    }
}
