//! The built-in music, held to the game's standard.

use std::collections::HashSet;

use emberwick::content::music::{Channel, Soundtrack, Tune};
use emberwick::present::sound::Driver;

use crate::measure::*;
use crate::packs::game_files;

fn built_in() -> Soundtrack {
    load(&game_files()).unwrap()
}

fn tune<'a>(soundtrack: &'a Soundtrack, name: &str) -> &'a Tune {
    soundtrack.get_tune(soundtrack.tune(name).unwrap()).unwrap()
}

fn decibels(level: f64) -> f64 {
    20.0 * (level / 32_768.0).log10()
}

#[test]
fn every_loop_lasts_45_seconds_and_uses_all_four_channels() {
    let soundtrack = built_in();
    let fanfares = ["chest", "secret", "flame", "great-lamp", "dawn", "game-over"];
    for name in soundtrack.tune_names().filter(|name| !fanfares.contains(name)) {
        let tune = tune(&soundtrack, name);
        let looped = tune.loop_start().unwrap()..tune.frames();
        assert!(looped.len() > 45 * 60, "{name}");
        for channel in Channel::ALL {
            let tones = looped.clone().filter_map(|frame| tune.tone(channel, frame, u8::MAX));
            let pitches: HashSet<i32> = tones.map(|tone| tone.pitch).collect();
            assert!(pitches.len() >= 6, "{name} hardly moves on {channel:?}");
        }
    }
}

#[test]
fn tunes_are_equally_loud_and_leave_room_for_effects() {
    let soundtrack = built_in();
    for name in soundtrack.tune_names() {
        let frames = tune(&soundtrack, name).frames();
        let heard = perform(playing(&soundtrack, name), &soundtrack, frames);
        let peak = heard.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        let (peak, average) = (decibels(peak.into()), decibels(rms(&heard)));
        assert!(peak < -6.0 && (-26.0..-21.0).contains(&average), "{name}: {peak}, {average} dB");
    }
}

#[test]
fn every_effect_is_audible_unlike_any_other_and_stops() {
    let soundtrack = built_in();
    let mut sounds = HashSet::new();
    for name in soundtrack.effect_names() {
        let mut driver = Driver::default();
        driver.play_effect(&soundtrack, soundtrack.effect(name).unwrap());
        let heard = perform(driver, &soundtrack, 150);
        let loudest = heard.chunks(1_600).map(rms).fold(0.0, f64::max);
        assert!((-33.0..-15.0).contains(&decibels(loudest)), "{name}: {}", decibels(loudest));
        assert_eq!(rms(between(&heard, 2.2, 2.4)), 0.0, "{name}");
        assert!(sounds.insert(heard), "{name}");
    }
    assert!(sounds.len() > 40);
}

/// Asserts that the tune has `bare + added` voices, and that each added one is often heard.
fn assert_gains_voices(name: &str, bare: u8, added: u8) {
    let soundtrack = built_in();
    let tune = tune(&soundtrack, name);
    assert_eq!(tune.layers(), Some((bare + added).into()));
    for voices in bare..bare + added {
        let differs = |&frame: &u32| {
            let tones = |voices| Channel::ALL.map(|channel| tune.tone(channel, frame, voices));
            tones(voices) != tones(voices + 1)
        };
        let share = (0..tune.frames()).filter(differs).count() as f64 / tune.frames() as f64;
        assert!(share > 0.15, "voice {} is heard for {share} of the time", voices + 1);
    }
}

#[test]
fn each_of_the_five_flames_adds_to_the_village_tune() {
    assert_gains_voices("village", 2, 5);
}

#[test]
fn the_crypt_tune_gains_four_voices() {
    assert_gains_voices("crypt", 3, 4);
}
