//! The pacer against simulated displays, timers and a sound card.

use std::collections::VecDeque;
use std::time::Duration;

use emberwick::frontend::pacing::{FRAME_RATE, Pacer, Turn};
use rand::{RngExt, SeedableRng};

const SECONDS: f64 = 120.0;

/// A display with vertical sync, behind a queue of two pictures.
#[derive(Clone, Copy)]
struct Display {
    stated: Option<f64>,
    real: f64,
    /// It waits for each picture, up to its real rate.
    is_variable: bool,
}

fn fixed(stated: f64, real: f64) -> Display {
    Display { stated: Some(stated), real, is_variable: false }
}

fn every_display() -> impl Iterator<Item = Display> {
    let variable = [60.0, 120.0, 144.0].map(|hz| Display { is_variable: true, ..fixed(hz, hz) });
    let unstated = [60.0, 144.0].map(|hz| Display { stated: None, ..fixed(hz, hz) });
    let rates = [30.0, 50.0, 59.94, 60.0, 75.0, 100.0, 119.88, 120.0, 144.0, 165.0, 240.0];
    rates.map(|hz| fixed(hz, hz)).into_iter().chain(variable).chain(unstated)
}

#[derive(Default)]
struct Run {
    /// When each frame was made.
    made: Vec<f64>,
    /// When each new frame reached the screen, and its number.
    seen: Vec<(f64, usize)>,
}

/// The window's loop, woken up to 2 ms late and taking up to 1.5 ms over a picture.
fn run(display: Display, stall: Option<(f64, f64)>) -> Run {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let (mut pacer, mut run) = (Pacer::new(display.stated, Duration::ZERO), Run::default());
    let (mut now, mut queue, mut stall) = (0.0f64, VecDeque::from([0.0, 0.0]), stall);
    while now < SECONDS {
        now = now.max(pacer.next().as_secs_f64()) + random.random_range(1e-6..0.002);
        now += stall.take_if(|&mut (at, _)| now > at).map_or(0.0, |(_, length)| length);
        let Turn { frames, shows } = pacer.due(Duration::from_secs_f64(now)).unwrap();
        run.made.extend((0..frames).map(|_| now));
        if !shows {
            continue;
        }
        now = now.max(queue.pop_front().unwrap()) + random.random_range(0.0003..0.0015);
        let earliest = now.max(queue[0] + 1.0 / display.real);
        let at_refresh = (earliest * display.real - 1e-6).ceil() / display.real;
        queue.push_back(if display.is_variable { earliest } else { at_refresh });
        run.seen.extend((frames > 0).then_some((queue[1], run.made.len())));
        pacer.shown(Duration::from_secs_f64(now));
    }
    run
}

#[test]
fn the_game_runs_at_its_own_speed_on_every_display() {
    for display in every_display() {
        let Run { made, seen } = run(display, None);
        let speed = made.len() as f64 / SECONDS / FRAME_RATE;
        assert!(seen.len() as f64 / SECONDS > 0.99 * display.real.min(FRAME_RATE));
        let allowed = if (display.real / 59.94).fract() < 0.01 { 0.003 } else { 0.0003 };
        assert!((speed - 1.0).abs() < allowed, "{speed} at {} Hz", display.real);
    }
}

#[test]
fn at_60_and_120_hz_no_frame_is_dropped_or_doubled() {
    let displays = [(60.0, 60.0), (59.94, 59.94), (60.0, 59.94), (59.0, 59.94), (60.2, 60.2)];
    for (stated, real) in displays.into_iter().chain([(120.0, 120.0), (119.0, 119.88)]) {
        let refreshes_a_frame = f64::round(real / 60.0);
        // The first frames settle how full the queue is.
        for pair in run(fixed(stated, real), None).seen[120..].windows(2) {
            let [(from, frame), (until, next)] = [pair[0], pair[1]];
            let shown = (next - frame, ((until - from) * real).round());
            assert_eq!(
                shown,
                (1, refreshes_a_frame),
                "at {from} s on {real} Hz said to be {stated}"
            );
        }
    }
}

#[test]
fn there_is_no_burst_after_a_stall() {
    for (display, length) in every_display().flat_map(|it| [(it, 0.1), (it, 5.0)]) {
        let made = run(display, Some((10.0, length))).made;
        let after = made.iter().filter(|&&at| (0.0..0.5).contains(&(at - 10.0 - length))).count();
        assert!(
            (28..=33).contains(&after),
            "{after} frames in half a second at {} Hz",
            display.real
        );
    }
}

#[test]
fn a_machine_that_takes_four_frames_over_a_picture_keeps_three_quarters_of_the_speed() {
    let mut pacer = Pacer::new(Some(60.0), Duration::ZERO);
    let frames =
        [0, 1, 2, 3, 4].map(|turn| pacer.due(Duration::from_millis(67 * turn)).unwrap().frames);
    assert_eq!(frames, [1, 1, 3, 3, 3]);
}

#[cfg(feature = "desktop")]
#[test]
fn sound_is_unbroken_on_every_display() {
    use emberwick::desktop::audio::queue;

    for (display, drift) in every_display().flat_map(|it| [(it, 0.9995), (it, 1.0005)]) {
        let (mut feed, mut drain) = queue::new(48_000);
        let (mut periods, mut owed, mut count, mut last) = (0.0, 0.0, 0u64, None);
        for at in run(display, None).made.into_iter().take_while(|&at| at < 30.0) {
            while periods * 0.01 * drift < at {
                periods += 1.0;
                // The sound is a sawtooth, in which a gap or a dropped sample shows as a jump.
                for sample in drain.take(480).map(|it| (it * 32_768.0) as i32) {
                    let step = last.replace(sample).map(|last| (sample - last).rem_euclid(30_000));
                    assert!(at < 0.5 || step == Some(1), "at {at} s on {} Hz", display.real);
                }
            }
            owed += feed.sample_rate() / FRAME_RATE;
            let samples: Vec<_> = (count..owed as u64).map(|it| (it % 30_000) as i16).collect();
            count = owed as u64;
            feed.push(&samples);
        }
    }
}
