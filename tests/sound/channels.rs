//! Each channel's pitch, envelope and length, as heard, against the hardware's formulas.

use std::f64::consts::PI;

use emberwick::nes::apu::register::*;
use emberwick::nes::apu::{Apu, SampleRom};

use crate::measure::*;

/// Seconds between the clocks of a length counter, and half that for an envelope.
const HALF_FRAME: f64 = 29_830.0 / 2.0 / CPU_HZ;
const SQUARE: u8 = 0xBF;

#[track_caller]
fn assert_pitch(samples: &[i16], hz: f64) {
    let (found, amplitude) = peak_near(samples, hz, 1.9);
    assert_close(found, hz, 0.002);
    assert!(amplitude / response(hz) > 400.0, "{hz} Hz is barely there");
}

/// When the sound last moved sharply. The filters' tails are far smoother than any wave.
fn end_seconds(samples: &[i16]) -> f64 {
    let sharp = |three: &[i16]| (three[0] + three[2] - 2 * three[1]).abs() > 60;
    samples.windows(3).rposition(sharp).unwrap_or(0) as f64 / RATE
}

#[test]
fn pulse_and_triangle_pitches_follow_their_periods() {
    for (first, control, divider) in
        [(PULSE_1, SQUARE, 16.0), (PULSE_2, SQUARE, 16.0), (TRIANGLE, 0xFF, 32.0)]
    {
        for period in [8, 53, 253, 256, 1000, 2047] {
            let hz = CPU_HZ / (divider * f64::from(period + 1));
            let seconds = (40.0 / hz).max(0.1);
            assert_pitch(&record(&note(first, control, period), seconds), hz);
        }
    }
}

#[test]
fn duties_have_the_fundamentals_of_their_widths() {
    let fundamental =
        |duty: u8| peak_near(&record(&note(PULSE_1, duty << 6 | 0x3F, 111), 0.2), 1000.0, 1.1).1;
    for (duty, width) in [(0, 0.125), (1, 0.25), (3, 0.75)] {
        assert_close(fundamental(duty) / fundamental(2), (PI * width).sin(), 0.01);
    }
}

#[test]
fn noise_repeats_after_93_or_32767_shifts_at_each_rate() {
    let periods = [4, 8, 16, 32, 64, 96, 128, 160, 202, 254, 380, 508, 762, 1016, 2034, 4068];
    let short = (0x80..).zip(periods).map(|(setting, period)| (setting, period, 93));
    for (setting, period, shifts) in short.chain([(0x03, 32, 32_767)]) {
        // With a whole number of samples to a shift, the samples repeat when the sequence does.
        let samples_a_shift = usize::div_ceil(period, 32);
        let mut apu = Apu::default();
        apu.set_sample_rate(CPU_HZ / period as f64 * samples_a_shift as f64);
        let seconds = 0.1 + (2 * shifts * period) as f64 / CPU_HZ;
        let samples = record_on(apu, &note(NOISE, 0x3F, setting), seconds);
        let last = &samples[samples.len() - shifts * samples_a_shift..];
        let mismatch = |lag: usize| {
            let earlier = &samples[samples.len() - last.len() - lag * samples_a_shift..];
            let errors: Vec<i16> = last.iter().zip(earlier).map(|(a, b)| a - b).collect();
            rms(&errors) / rms(last)
        };
        assert!(mismatch(shifts) < 0.05, "setting {setting:#x}: {}", mismatch(shifts));
        assert!(mismatch(31) > 0.5, "setting {setting:#x}: {}", mismatch(31));
    }
}

#[test]
fn an_envelope_falls_one_level_every_period_plus_one_quarter_frames() {
    for (first, duty, period) in [(PULSE_1, 0x80, 20), (PULSE_2, 0x80, 20), (NOISE, 0, 0x83)] {
        for setting in [5, 15] {
            let step = f64::from(setting + 1) * HALF_FRAME / 2.0;
            let looping = record(&note(first, duty | 0x20 | setting, period), 18.0 * step);
            for (steps, volume) in [(0.0, 15), (1.0, 14), (7.0, 8), (14.0, 1), (16.0, 15)] {
                let start = HALF_FRAME / 2.0 + steps * step;
                let middle =
                    |samples| rms(between(samples, start + 0.3 * step, start + 0.9 * step));
                let constant = record(&note(first, duty | 0x30 | volume, period), 18.0 * step);
                assert_close(middle(&looping), middle(&constant), 0.02);
            }
            // Length 1 is two seconds, so the envelope ends first.
            let once = record(&note(first, duty | setting, 1 << 11 | period), 18.0 * step);
            assert_close(end_seconds(&once), HALF_FRAME / 2.0 + 15.0 * step, 0.005);
        }
    }
}

#[test]
fn a_length_counter_ends_the_note_and_clears_its_status_bit() {
    let lengths = [
        10, 254, 20, 2, 40, 4, 80, 6, 160, 8, 60, 10, 14, 12, 26, 14, 12, 16, 24, 18, 48, 20, 96,
        22, 192, 24, 72, 26, 16, 28, 32, 30,
    ];
    for (first, control, period) in
        [(PULSE_1, 0x9F, 20), (PULSE_2, 0x9F, 20), (TRIANGLE, 0x7F, 20), (NOISE, 0x1F, 3)]
    {
        let heard = record(&note(first, control, 2 << 11 | period), 0.3);
        assert_close(end_seconds(&heard), 20.0 * HALF_FRAME, 0.005);

        for (index, half_frames) in (0..).zip(lengths) {
            let mut apu = Apu::default();
            apu.write(0, STATUS, 0x0F);
            apu.write(0, first + 3, index << 3);
            let end = half_frames / 2 * 29_830 - 1;
            assert_eq!(apu.read_status(end - 1) & 0x0F, 1 << (first / 4), "length {index}");
            assert_eq!(apu.read_status(end) & 0x0F, 0, "length {index}");
        }
    }
}

#[test]
fn a_halted_note_goes_on_and_a_disabled_channel_will_not_start() {
    let short_but_halted = note(PULSE_1, SQUARE, 3 << 11 | 20);
    assert!(end_seconds(&record(&short_but_halted, 0.3)) > 0.29);
    let disabled = [&[(STATUS, 0)], &short_but_halted[..], &[(STATUS, 0x0F)]].concat();
    assert_eq!(rms(&record(&disabled, 0.1)), 0.0);
}

#[test]
fn the_linear_counter_stops_the_triangle_after_so_many_quarter_frames() {
    for quarters in [30, 127] {
        let heard = record(&note(TRIANGLE, quarters, 1 << 11 | 20), 0.6);
        assert_close(end_seconds(&heard), f64::from(quarters + 1) * HALF_FRAME / 2.0, 0.005);
    }
}

#[test]
fn a_sweep_moves_the_period_and_the_first_pulse_subtracts_one_more() {
    // Every eighth half frame, from the first on, 64 changes by 64 >> 2.
    for (first, sweep, period) in [(PULSE_1, 0xF2, 80), (PULSE_1, 0xFA, 47), (PULSE_2, 0xFA, 48)] {
        let heard = record(&[&note(first, SQUARE, 64)[..], &[(first + 1, sweep)]].concat(), 0.1);
        let after_one_step = between(&heard, 1.1 * HALF_FRAME, 8.9 * HALF_FRAME);
        assert_pitch(after_one_step, CPU_HZ / (16.0 * f64::from(period + 1)));
    }
}

#[test]
fn a_period_out_of_the_sweeps_range_is_muted_even_with_the_sweep_off() {
    for (period, sweep, muted) in [(7, 0x08, true), (0x400, 0x00, true), (0x3FF, 0x00, false)] {
        let heard = record(&[&note(PULSE_1, SQUARE, period)[..], &[(1, sweep)]].concat(), 0.1);
        assert_eq!(rms(&heard) == 0.0, muted, "period {period}");
    }
}

#[test]
fn the_frame_interrupt_comes_with_four_steps_unless_inhibited() {
    for (mode, flag) in [(0x00, 0x40), (0x40, 0), (0x80, 0)] {
        let mut apu = Apu::default();
        apu.write(100, FRAME_COUNTER, mode);
        assert_eq!(apu.read_status(103 + 29_827), 0);
        assert_eq!(apu.read_status(103 + 29_828), flag);
        assert_eq!(apu.read_status(40_000), flag, "it is raised on three cycles running");
        assert_eq!(apu.read_status(40_001), 0, "reading clears it");
    }
}

#[test]
fn five_steps_clock_at_once_and_then_more_slowly() {
    let mut apu = Apu::default();
    for (register, value) in [(STATUS, 1), (3, 5 << 3), (FRAME_COUNTER, 0x80)] {
        apu.write(0, register, value);
    }
    let fourth_clock = 3 + 37_282 + 14_913;
    assert_eq!([apu.read_status(fourth_clock - 1), apu.read_status(fourth_clock)], [1, 0]);
}

#[test]
fn a_looped_sample_plays_its_bits_at_each_rate() {
    let periods = [428, 380, 340, 320, 286, 254, 226, 214, 190, 160, 142, 128, 106, 84, 72, 54];
    let mut bytes = vec![0; 65];
    bytes[64] = 0x0F;
    let rom = SampleRom::new(bytes).unwrap();
    for (rate, period) in (0..).zip(periods) {
        let writes = [(DMC, 0x40 | rate), (DMC + 1, 32), (DMC + 2, 1), (STATUS, 0x10)];
        let heard = record_on(Apu::with_samples(rom.clone()), &writes, 0.2);
        assert_pitch(&heard, CPU_HZ / f64::from(8 * period));
    }
}

#[test]
fn a_sample_ends_with_its_last_fetch_and_raises_its_interrupt() {
    let mut apu = Apu::default();
    for (register, value) in [(FRAME_COUNTER, 0x40), (DMC, 0x80), (DMC + 3, 2), (STATUS, 0x10)] {
        apu.write(0, register, value);
    }
    // The first of 33 bytes is fetched at once, and another after every eight bits.
    let end = 32 * 8 * 428;
    assert_eq!([apu.read_status(end - 1), apu.read_status(end)], [0x10, 0x80]);
    apu.write(end, STATUS, 0);
    assert_eq!(apu.read_status(end), 0);
    assert!(SampleRom::new(vec![0; 8193]).is_none());
}
