//! What the driver writes: tuning, borrowing channels, fanfares, volumes and voices.

use emberwick::content::Files;
use emberwick::content::music::Soundtrack;
use emberwick::nes::apu::register::*;
use emberwick::present::sound::Driver;

use crate::measure::*;

const INSTRUMENTS: &str = "instrument plain\ninstrument wobbly\nbend | 0 40 0 -40";
const EFFECTS: &str = "
    effect small \n priority 1 \n pulse note C6 \n pulse volume 1*4 \n noise note 9 \n noise volume 1*4
    effect big   \n priority 8 \n pulse note C7 \n pulse volume 8*2";
const VOICES: &str = "speed 1\nbar 4\nvoice a pulse1\nvoice b pulse2\nvoice c triangle\nsection s";

fn soundtrack(tunes: &[(&str, &str)]) -> Soundtrack {
    let files = Files::default()
        .with("data/music/instruments.txt", INSTRUMENTS)
        .with("data/music/effects.txt", EFFECTS);
    let add = |files: Files, (name, body): &(&str, &str)| {
        files.with(&format!("data/music/tunes/{name}.txt"), format!("{VOICES}\n{body}"))
    };
    load(&tunes.iter().fold(files, add)).unwrap()
}

/// A driver on a tune whose pulses count their frames in volume, and the registers that it has set.
struct Rig {
    soundtrack: Soundtrack,
    driver: Driver,
    registers: [u8; 0x18],
}

impl Rig {
    fn new() -> Self {
        let count = "@plain v12 C4:1 v13 C4 v14 C4 v15 C4";
        let tune = format!("a {count}\nb {count}\nc @plain C3:4\nloop s");
        let soundtrack = soundtrack(&[
            ("count", &tune),
            ("layers", &format!("{tune}\nlayered")),
            ("fanfare", "a @plain v3 G5:4\nplay s"),
        ]);
        Self { driver: playing(&soundtrack, "count"), soundtrack, registers: [0; _] }
    }

    fn effect(&mut self, name: &str) {
        self.driver.play_effect(&self.soundtrack, self.soundtrack.effect(name).unwrap());
    }

    /// Plays a frame, and gives the four channels' volumes.
    fn frame(&mut self) -> [u8; 4] {
        for (register, value) in tick(&mut self.driver, &self.soundtrack) {
            self.registers[usize::from(register)] = value;
        }
        [PULSE_1, PULSE_2, TRIANGLE, NOISE].map(|first| self.registers[usize::from(first)] & 15)
    }

    fn melody<const FRAMES: usize>(&mut self) -> [u8; FRAMES] {
        std::array::from_fn(|_| self.frame()[0])
    }
}

#[test]
fn notes_sound_at_concert_pitch() {
    for (voice, note, hz) in [("a", "A4", 440.0), ("b", "A1", 55.0), ("c", "C4", 261.63)] {
        let soundtrack = soundtrack(&[("one", &format!("{voice} @plain {note}:4\nloop s"))]);
        let heard = perform(playing(&soundtrack, "one"), &soundtrack, 60);
        assert_close(peak_near(&heard, hz, 1.9).0, hz, 0.003);
    }
}

#[test]
fn vibrato_writes_only_the_low_byte_of_the_period() {
    // A4 is period 253, so a free bend would cross into the high byte and restart the wave.
    let soundtrack = soundtrack(&[("one", "a @wobbly A4:4\nloop s")]);
    let mut driver = playing(&soundtrack, "one");
    tick(&mut driver, &soundtrack);
    for low in [247, 253, 255, 253] {
        assert_eq!(tick(&mut driver, &soundtrack)[..], [(PULSE_1 + 2, low)]);
    }
}

#[test]
fn an_effect_borrows_its_channels_and_gives_them_back_in_time() {
    let mut rig = Rig::new();
    rig.frame();
    let before = rig.registers;
    rig.effect("big");
    assert_eq!([rig.frame(), rig.frame()], [[13, 8, 15, 0], [14, 8, 15, 0]]);
    assert_eq!([rig.frame(), rig.frame()], [[15, 15, 15, 0], [12, 12, 15, 0]]);
    assert_eq!(rig.registers, before);
}

#[test]
fn the_higher_priority_has_the_channel_whichever_came_first() {
    for order in [["small", "big"], ["big", "small"]] {
        let mut rig = Rig::new();
        order.iter().for_each(|name| rig.effect(name));
        assert_eq!(rig.frame(), [12, 8, 15, 1]);
    }
}

#[test]
fn a_fanfare_interrupts_the_tune_which_then_goes_on() {
    let mut rig = Rig::new();
    rig.frame();
    rig.driver.play_fanfare(rig.soundtrack.tune("fanfare").unwrap());
    assert_eq!(rig.melody(), [3, 3, 3, 3, 13, 14]);
}

#[test]
fn only_another_tune_starts_afresh() {
    let mut rig = Rig::new();
    for (name, melody) in [("count", 12), ("count", 13), ("layers", 12), ("nothing", 0)] {
        rig.driver.play_tune(rig.soundtrack.tune(name));
        assert_eq!(rig.melody(), [melody]);
    }
}

#[test]
fn music_and_effects_have_their_own_volumes() {
    for (music, effects, expected) in [
        (4, 8, [6, 8, 15, 0]),
        (1, 2, [2, 2, 0, 0]),
        (0, 8, [0, 8, 0, 0]),
        (99, 0, [12, 12, 15, 0]),
    ] {
        let mut rig = Rig::new();
        rig.driver.set_volumes(music, effects);
        rig.effect("big");
        assert_eq!(rig.frame(), expected);
    }
}

#[test]
fn only_a_layered_tune_loses_voices() {
    let mut rig = Rig::new();
    rig.driver.set_voices(1);
    assert_eq!(rig.frame(), [12, 12, 15, 0]);
    rig.driver.play_tune(rig.soundtrack.tune("layers"));
    assert_eq!(rig.frame(), [12, 0, 0, 0]);
    rig.driver.set_voices(2);
    assert_eq!(rig.frame(), [13, 13, 0, 0]);
}

#[test]
fn ids_from_another_soundtrack_are_silent() {
    let mut rig = Rig::new();
    rig.effect("small");
    rig.soundtrack = Soundtrack::default();
    assert_eq!(rig.frame(), [0; 4]);
}
