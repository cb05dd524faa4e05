//! What the text files mean, and what is said about their mistakes.

use emberwick::content::Files;
use emberwick::content::music::{Channel, Tone};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::measure::{load, perform, playing};
use crate::packs::test_files;

const INSTRUMENTS: &str = "data/music/instruments.txt";
const EFFECTS: &str = "data/music/effects.txt";
const TUNE: &str = "data/music/tunes/test.txt";
const HEAD: &str = "speed 1\nbar 4\nvoice lead pulse1\n";

fn pack(instrument: &str, tune: &str) -> Files {
    let instruments = format!("instrument plain\ninstrument it\n{instrument}");
    Files::default().with(INSTRUMENTS, instruments).with(TUNE, tune)
}

/// One value for each frame of a channel, with `.` for silence.
fn heard(files: &Files, channel: Channel, frames: u32, show: fn(Tone) -> i32) -> String {
    let soundtrack = load(files).unwrap();
    let tune = soundtrack.get_tune(soundtrack.tune("test").unwrap()).unwrap();
    let word = |frame| tune.tone(channel, frame, 8).map_or(".".into(), |it| show(it).to_string());
    (0..frames).map(word).collect::<Vec<_>>().join(" ")
}

fn notes(tune: &str, channel: Channel, frames: u32) -> String {
    heard(&pack("", tune), channel, frames, |tone| tone.pitch / 100)
}

#[test]
fn notes_rests_ties_and_repeats_take_their_steps() {
    let tune = format!("{HEAD}section a\nlead @plain C4:1 f#4 Bb3:2 | ~:1 r B#3:2 | %\nplay a");
    assert_eq!(notes(&tune, Channel::Pulse1, 13), "60 66 58 58 58 . 60 60 60 . 60 60 .");
}

#[test]
fn speeds_take_turns() {
    let tune = "speed 2 1\nbar 4\nvoice lead pulse1\nsection a\nlead @plain C4:1 D4 E4 F4\nplay a";
    assert_eq!(notes(tune, Channel::Pulse1, 7), "60 60 62 64 64 65 .");
}

#[test]
fn sections_share_parts_and_the_loop_leaves_out_the_introduction() {
    let tune = format!(
        "{HEAD}voice bass triangle\nsection a\nlead @plain C4:4\nbass @plain C2:2 G2 ...\n\
         section b like a\nlead D4:4 | E4\nplay a\nloop b"
    );
    assert_eq!(notes(&tune, Channel::Pulse1, 14), "60 60 60 60 62 62 62 62 64 64 64 64 62 62");
    assert_eq!(notes(&tune, Channel::Triangle, 14), "36 36 43 43 36 36 43 43 36 36 43 43 36 36");
}

#[test]
fn an_echo_crosses_the_loop_and_gives_way_to_a_later_voice() {
    let tune = format!(
        "{HEAD}voice echo pulse2 echoes lead after 1 on @plain\nvoice top pulse2\n\
         section a\nlead @plain C4:1 D4 E4 F4\ntop @plain r:2 C6:1 r\nloop a"
    );
    assert_eq!(notes(&tune, Channel::Pulse2, 9), ". 60 84 64 65 60 84 64 65");
}

#[test]
fn envelopes_hold_slide_repeat_and_release() {
    let volumes = |instrument, bars| {
        let files = pack(instrument, &format!("{HEAD}section a\nlead @it {bars}\nloop a"));
        heard(&files, Channel::Pulse1, 10, |tone| tone.volume.into())
    };
    assert_eq!(volumes("volume 9*2 8..2*4 | 3 4", "C4:4 | ~ | ~"), "9 9 8 6 4 2 3 4 3 4");
    assert_eq!(volumes("volume 9 6\nrelease 8 2\ngap 1", "C4:4 | r"), "9 6 6 6 2 . . . 9 6");
    assert_eq!(volumes("release 5 4", "v3 r:2 C4"), ". . 3 3 1 1 3 3 1 1");
}

#[test]
fn a_file_as_people_save_it_means_the_same() {
    let clean = test_files();
    let untidy = clean.paths().iter().filter(|path| path.starts_with("data/music/")).fold(
        Files::default(),
        |files, path| {
            let text = clean.text(path).unwrap().to_uppercase().replace(" | ", "|");
            let text = text.replace(' ', "\t\u{a0}").replace('\n', "  \r\n\r\n");
            files.with(path, format!("\u{feff}{}", text.trim_end()))
        },
    );
    assert!(load(&untidy).unwrap() == load(&clean).unwrap());
}

#[track_caller]
fn assert_refused(files: &Files, expected: &str) {
    let said = load(files).err().unwrap_or_default();
    assert!(said.starts_with(expected) && said.lines().count() == 1, "{said}\nis not\n{expected}");
}

#[test]
fn a_mistake_in_a_tune_names_its_line_and_cause() {
    for (body, expected) in [
        ("lead @plain C4:4 | C4:3", "5: bar 2 of this line has 3 steps, not 4"),
        ("lead @plain H4:4", "5: `h4` is not a note"),
        ("lead @plain G1:4", "5: `g1` is out of range for pulse1; use a note from A1 to B8"),
        ("lead @plain C4", "5: `c4` has no length"),
        ("lead @plain C4:0", "5: `0` is not a valid length"),
        ("lead C4:4", "5: `c4:4` has no instrument"),
        (
            "lead @plan C4:4\nlead C4:4",
            "5: there is no instrument called `plan`; did you mean `plain`",
        ),
        ("laed r:4", "5: there is no voice or setting called `laed`"),
        ("lead %", "5: `%` has no bar to repeat"),
        ("lead r:4 ...\nlead r:4", "6: `lead` has already ended with `...`"),
        ("lead r:4\nsection A", "6: the section `a` is defined twice"),
        ("lead r:4\nspeed 3", "6: `speed` is set twice"),
        ("lead r:4\nloop b", "6: there is no section called `b`"),
        ("voice b noise\nlead r:4\nb r:4 | %", "6: `lead` has 1 of the 2 bars of section `a`"),
        ("voice b dmc", "5: there is no channel called `dmc`"),
        ("", "6: section `a` has no bars"),
    ] {
        let files = pack("", &format!("{HEAD}section a\n{body}\nplay a"));
        assert_refused(&files, &format!("{TUNE}:{expected}"));
    }
    assert_refused(&pack("", ""), &format!("{TUNE}: this tune has no speed"));
    assert_refused(&pack("", HEAD), &format!("{TUNE}: this tune has no `play` or `loop` line"));
}

#[test]
fn a_mistake_in_an_instrument_or_effect_names_its_line_and_cause() {
    for (path, text, expected) in [
        (INSTRUMENTS, "volume 3", "1: `volume` comes before the first instrument"),
        (INSTRUMENTS, "instrument a\nvolume 16", "2: `16` is not a valid volume"),
        (INSTRUMENTS, "instrument a\nvolume 9..1", "2: the slide `9..1` needs a length"),
        (INSTRUMENTS, "instrument a\nduty 1 |", "2: a value is missing"),
        (INSTRUMENTS, "instrument a\nvolum 1", "2: there is no setting called `volum`"),
        (INSTRUMENTS, "instrument a\nbend 1*600 2", "2: this is longer than the limit of 600"),
        (EFFECTS, "effect a\npulse volume 9", "1: this effect is incomplete"),
        (EFFECTS, "effect a\nnoise note C4", "2: `c4` is not a valid noise note"),
        (EFFECTS, "effect a\ntriangle note C4", "2: there is no setting called `triangle`"),
    ] {
        assert_refused(&Files::default().with(path, text), &format!("{path}:{expected}"));
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let many: String = (0..257).map(|number| format!("instrument i{number}\n")).collect();
    let expected = format!("{INSTRUMENTS}:257: this is past the limit of 256 instruments");
    assert_refused(&Files::default().with(INSTRUMENTS, many), &expected);
    let long =
        format!("{HEAD}section a\nlead r:4{}\nloop{}", " | %".repeat(9_000), " a".repeat(9_000));
    assert_refused(&pack("", &long), &format!("{TUNE}:6: this tune is longer than the limit"));
    assert_refused(
        &pack("", &"#".repeat(200_000)),
        &format!("{TUNE}: this is larger than the limit"),
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(4), ..<_>::default() })]

    #[test]
    fn a_scrambled_file_is_played_or_refused_by_name(
        path in prop::sample::select(&[INSTRUMENTS, EFFECTS, TUNE][..]),
        copies in prop::collection::vec(any::<[prop::sample::Index; 2]>(), 1..4),
    ) {
        let original = test_files();
        let files = [(INSTRUMENTS, INSTRUMENTS), (EFFECTS, EFFECTS), (TUNE, "data/music/tunes/secret.txt")]
            .iter()
            .fold(Files::default(), |files, (to, from)| files.with(to, original.text(from).unwrap()));
        let text = files.text(path).unwrap();
        let mut words: Vec<&str> = text.split_inclusive([' ', '\n', ':', '*']).collect();
        for [from, to] in copies {
            *to.get_mut(&mut words) = *from.get(&words);
        }
        match load(&files.with(path, words.concat())) {
            Ok(soundtrack) => {
                prop_assert!(!perform(playing(&soundtrack, "test"), &soundtrack, 120).is_empty());
            }
            Err(said) => prop_assert!(said.lines().all(|line| line.starts_with("data/music/"))),
        }
    }
}
