//! The game, its display and the device, each on a simulated clock.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

const CONSOLE_HZ: f64 = 60.0988;
const TEN_MINUTES: f64 = 600.0;
/// Every sample has this value, so that any other is a gap.
const LEVEL: i16 = 16_384;

#[derive(Clone, Debug)]
struct Setup {
    device_rate: u32,
    /// The device's real rate over its nominal one.
    device_speed: f64,
    gulp_seconds: f64,
    display_hz: f64,
    /// Frames a second, run in ones and twos as the display allows.
    game_hz: f64,
    /// The most that a frame is late by.
    jitter_seconds: f64,
    stall: Range<f64>,
}

const USUAL: Setup = Setup {
    device_rate: 48_000,
    device_speed: 1.0,
    gulp_seconds: GULP_SECONDS,
    display_hz: 60.0,
    game_hz: 60.0,
    jitter_seconds: 0.003,
    stall: 0.0..0.0,
};

#[derive(Debug, Default)]
struct Outcome {
    gaps: u32,
    dropped_samples: usize,
    most_queued: f64,
    sharpest_step: f32,
    /// The spread of the pitch, once the control has had half a minute to settle.
    wobble_cents: f64,
}

fn play(setup: &Setup, seconds: f64) -> Outcome {
    let (mut feed, mut drain) = new(setup.device_rate);
    let mut random = Pcg32::seed_from_u64(1);
    let gulp = (setup.gulp_seconds * f64::from(setup.device_rate)) as usize;
    let gulp_every = gulp as f64 / f64::from(setup.device_rate) / setup.device_speed;
    let mut outcome = Outcome::default();
    let mut next_gulp = 0.0;
    let mut frames_owed = 0.0;
    let mut samples_owed = 0.0;
    let mut last = 0.0;
    let mut lowest = f64::MAX;
    let mut highest = 0.0_f64;

    for refresh in 0..(seconds * setup.display_hz) as u32 {
        let now =
            f64::from(refresh) / setup.display_hz + random.random::<f64>() * setup.jitter_seconds;
        while next_gulp < now {
            for sample in drain.take(gulp) {
                outcome.gaps += u32::from(last == 0.5 && sample != 0.5);
                outcome.sharpest_step = outcome.sharpest_step.max((sample - last).abs());
                last = sample;
            }
            next_gulp += gulp_every;
        }
        if !setup.stall.contains(&now) {
            frames_owed += setup.game_hz / setup.display_hz;
        }
        while frames_owed >= 1.0 {
            frames_owed -= 1.0;
            let rate = feed.sample_rate();
            if now > 30.0 {
                lowest = lowest.min(rate);
                highest = highest.max(rate);
            }
            samples_owed += rate / CONSOLE_HZ;
            let count = samples_owed as usize;
            let free = feed.ring.slots();
            samples_owed -= count as f64;
            feed.push(&[LEVEL; 4_000][..count]);
            outcome.dropped_samples += count - (free - feed.ring.slots());
            outcome.most_queued = outcome.most_queued.max(feed.queued_seconds());
        }
    }
    assert_eq!(last, 0.5, "the sound is not playing at the end of {setup:?}");
    Outcome { wobble_cents: 1200.0 * (highest / lowest).log2(), ..outcome }
}

fn assert_unbroken(setup: Setup, most_queued: f64) {
    let outcome = play(&setup, TEN_MINUTES);
    assert_eq!((outcome.gaps, outcome.dropped_samples), (0, 0), "{setup:?} {outcome:?}");
    assert!(outcome.most_queued < most_queued, "{setup:?} {outcome:?}");
    // About the smallest change of pitch that can be heard.
    assert!(outcome.wobble_cents < 6.0, "{setup:?} {outcome:?}");
}

#[test]
fn a_game_paced_by_its_display_plays_ten_minutes_unbroken() {
    for hz in [59.94, 60.0, 60.3] {
        assert_unbroken(Setup { display_hz: hz, game_hz: hz, ..USUAL }, 0.050);
    }
}

#[test]
fn a_game_paced_by_the_clock_plays_ten_minutes_unbroken_on_any_display() {
    for display_hz in [50.0, 75.0, 144.0] {
        assert_unbroken(Setup { display_hz, game_hz: CONSOLE_HZ, ..USUAL }, 0.050);
    }
}

#[test]
fn a_device_with_its_own_rate_and_a_drifting_clock_is_followed() {
    for (device_rate, device_speed) in [(8_000, 1.0), (44_100, 0.998), (96_000, 1.002)] {
        assert_unbroken(Setup { device_rate, device_speed, ..USUAL }, 0.050);
    }
}

#[test]
fn small_and_large_gulps_are_both_served() {
    assert_unbroken(Setup { gulp_seconds: 0.0013, ..USUAL }, 0.050);
    assert_unbroken(Setup { gulp_seconds: 0.043, ..USUAL }, 0.083);
}

#[test]
fn a_stall_is_one_gap_without_a_click() {
    let outcome = play(&Setup { stall: 10.0..13.0, ..USUAL }, 40.0);
    assert_eq!((outcome.gaps, outcome.dropped_samples), (1, 0));
    assert!(outcome.sharpest_step < 0.01, "{outcome:?}");
}

#[test]
fn a_game_that_runs_too_fast_loses_samples_instead_of_lagging() {
    let outcome = play(&Setup { game_hz: 120.0, ..USUAL }, 40.0);
    assert!(outcome.dropped_samples > 0 && outcome.most_queued < 0.050, "{outcome:?}");
}
