//! From what keys and pads report to NES buttons. The streams are as gilrs gives them on Linux.

use emberwick::app::Machine;
use emberwick::frontend::controls::{Controls, Event, PadEvent};
use emberwick::replay::Setup;
use emberwick::save::settings::Control;
use emberwick::sim::Buttons;
use proptest::prelude::*;

use crate::arena::NONE;
use crate::harness::*;
use crate::packs::TEST_PACK;

struct PadTester(Controls, Machine);

impl PadTester {
    fn with(pads: impl IntoIterator<Item = PadEvent>) -> Self {
        let mut tester =
            Self(Controls::default(), Machine::new(TEST_PACK.clone(), &Setup::default()).unwrap());
        pads.into_iter().enumerate().for_each(|(id, pad)| tester.give(Event::Pad(id, pad)));
        tester
    }

    fn give(&mut self, event: Event) {
        self.0.handle(event, &mut self.1);
    }

    /// Player 1's buttons in the frame after the first pad reports these.
    fn after(&mut self, events: impl IntoIterator<Item = PadEvent>) -> Buttons {
        events.into_iter().for_each(|event| self.give(Event::Pad(0, event)));
        self.0.attend(&mut self.1);
        self.0.read()[0]
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| assert_eq!(self.after([]), NONE));
    }
}

fn button(name: &str, value: f32) -> PadEvent {
    PadEvent::Button(control(name), value)
}

fn axis(low: &str, high: &str, value: f32) -> PadEvent {
    PadEvent::Axis([control(low), control(high)], value)
}

fn stick(x: f32, y: f32) -> [PadEvent; 2] {
    [axis("StickLeft", "StickRight", x), axis("StickDown", "StickUp", y)]
}

#[test]
fn an_xbox_pad_works_as_it_comes() {
    let mut tester = PadTester::with([xbox()]);
    let (a, b, select, start) = (Buttons::A, Buttons::B, Buttons::SELECT, Buttons::START);
    let names = ["South", "East", "Start", "Select", "West", "L1", "R1", "North"];
    for (name, nes) in names.into_iter().zip([a, b, start, select, select, select, select, NONE]) {
        assert_eq!(
            (tester.after([button(name, 1.0)]), tester.after([button(name, 0.0)])),
            (nes, NONE)
        );
    }
    let hat = [1.0, -1.0, 0.0].map(|value| tester.after([axis("DPadDown", "DPadUp", value)]));
    assert_eq!(hat, [Buttons::UP, Buttons::DOWN, NONE]);
    let rewinds = [0.1, 0.9, 0.0].map(|pull| {
        tester.after([button("L2", pull)]);
        tester.0.is_rewinding()
    });
    assert_eq!(rewinds, [false, true, false]);
}

#[test]
fn a_stick_has_a_dead_zone_and_eight_ways_and_does_not_chatter() {
    let mut tester = PadTester::with([xbox()]);
    assert_eq!(tester.after(stick(0.25, -0.3)), NONE);
    let ways = (0..8u8).map(|eighth| {
        let (y, x) = (f32::from(eighth) * 45.0 + 10.0).to_radians().sin_cos();
        tester.after(stick(x, y)).direction()
    });
    let ways: Vec<_> = ways.map(|way| (way.x, way.y)).collect();
    assert_eq!(ways, [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)]);
    let shaky = [0.41, 0.38, 0.41, 0.36].map(|x| tester.after(stick(x, 0.0)));
    assert_eq!(shaky, [Buttons::RIGHT; 4]);
}

#[test]
fn a_half_axis_pad_has_all_four_directions_and_rests_at_none() {
    let mut tester = PadTester::with([model("Retro Controller", true, true)]);
    // Its axes run from 0 to 255 and rest at 127, and gilrs names each for one end.
    let mut stream =
        |name| [127.0, 0.0, 255.0, 127.0].map(|it| tester.after([button(name, it / 255.0)]));
    assert_eq!(stream("DPadUp"), [NONE, Buttons::UP, Buttons::DOWN, NONE]);
    assert_eq!(stream("DPadRight"), [NONE, Buttons::LEFT, Buttons::RIGHT, NONE]);

    tester.after([button("Select", 1.0), button("East", 1.0)]);
    let rewinds: Vec<_> = (0..40).map(|_| (tester.after([]), tester.0.is_rewinding()).1).collect();
    assert!(!rewinds[20] && rewinds[39], "Select and B rewind, but only when held a while");
}

#[test]
fn an_unmapped_pad_is_set_up_by_its_first_presses() {
    let mut tester = PadTester::with([model("USB Joystick", false, false)]);
    let tap = |name| vec![button(name, 1.0), button(name, 0.0)];
    let push = |code, values: &[f32]| {
        let (low, high) = (format!("Axis{code}-"), format!("Axis{code}+"));
        values.iter().map(|&value| axis(&low, &high, value)).collect::<Vec<_>>()
    };
    // A trigger rests at -1, and passes through the middle on its way down and back.
    let trigger = push(2, &[-0.9, 0.0, 1.0, 0.0, -1.0]);
    let answers = [
        ("Up", push(1, &[-1.0, 0.0])),
        ("Down", push(1, &[1.0, 0.0])),
        ("Left", push(0, &[-1.0, 0.0])),
        ("Right", push(0, &[1.0, 0.0])),
        ("A (sword)", tap("Button289")),
        // One that is taken is passed over.
        ("B (item)", tap("Button289")),
        ("B (item)", tap("Button290")),
        ("Select (dash)", trigger),
        ("Start (pause)", tap("Button297")),
    ];
    assert_eq!(tester.after(tap("Button290")), NONE);
    for (question, answer) in answers {
        assert_eq!(tester.0.news.take().unwrap(), format!("Pad 1: press {question}"));
        answer.into_iter().for_each(|event| assert_eq!(tester.after([event]), NONE));
        tester.wait(10);
    }
    assert!(tester.0.news.take().unwrap().contains("Rewind, or wait"));
    tester.wait(360);

    let stream =
        [push(1, &[-1.0]), push(0, &[1.0]), vec![button("Button289", 1.0)], push(2, &[1.0])];
    let held = tester.after(stream.concat());
    assert_eq!(held, Buttons::UP | Buttons::RIGHT | Buttons::A | Buttons::SELECT);
    // Another of the same model needs no setting up.
    tester.give(Event::Pad(1, model("USB Joystick", false, false)));
    tester.give(Event::Pad(1, button("Button297", 1.0)));
    assert_eq!(tester.0.read()[1], Buttons::START);
}

#[test]
fn opposites_cancel_and_a_tap_shorter_than_a_frame_counts_once() {
    let mut tester = PadTester::with([xbox()]);
    assert_eq!(tester.after([button("South", 1.0), button("South", 0.0)]), Buttons::A);
    assert_eq!(tester.after([]), NONE);
    ["Left", "W"].into_iter().for_each(|key| tester.give(Event::Key(control(key), true)));
    assert_eq!(tester.after(stick(1.0, 0.0)), Buttons::UP);
}

#[test]
fn in_the_background_pads_are_not_heard_and_no_press_is_saved_up() {
    let mut tester = PadTester::with([xbox(), model("USB Joystick", false, false)]);
    assert_eq!(tester.after([button("East", 1.0)]), Buttons::B);
    tester.give(Event::Foreground(false));
    assert_eq!(tester.after([button("Start", 1.0), button("East", 0.0)]), NONE);
    // A minimised game runs no frames between these and coming back.
    for event in [button("South", 1.0), button("South", 0.0), button("L2", 0.8)] {
        tester.give(Event::Pad(0, event));
    }
    tester.give(Event::Pad(1, button("Button289", 1.0)));
    tester.give(Event::Foreground(true));
    assert_eq!(tester.after([button("L2", 0.9)]), NONE);
    assert!(!tester.0.is_rewinding() && tester.0.news.is_none());
    assert_eq!(tester.after([button("South", 1.0)]), Buttons::A);
}

#[test]
fn the_standard_keys_are_those_of_the_manual() {
    let keys = ["Up W", "Down S", "Left A", "Right D", "Space X E", "Z Q"];
    let keys = keys.into_iter().chain(["C ControlLeft ShiftLeft ShiftRight", "Enter M"]);
    let mut tester = PadTester::with([]);
    for (keys, nes) in keys.zip(Buttons::all()) {
        for key in keys.split(' ') {
            [true, false]
                .into_iter()
                .for_each(|is_down| tester.give(Event::Key(control(key), is_down)));
            assert_eq!(tester.after([]), nes, "{key}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(9), ..ProptestConfig::default() })]

    #[test]
    fn nothing_sticks_after_an_unplug_or_lost_focus(
        stream in prop::collection::vec((0..5usize, -1.0f32..1.0), 1..30),
        is_unplugged: bool,
    ) {
        let mut tester = PadTester::with([xbox()]);
        for (kind, value) in stream {
            let events = [button("South", value), button("L2", value), xbox()];
            tester.after(events.into_iter().chain(stick(value, value)).nth(kind));
        }
        tester.give(if is_unplugged { Event::Pad(0, PadEvent::Disconnected) } else { Event::LostFocus });
        prop_assert_eq!((tester.after([]), tester.0.is_rewinding()), (NONE, false));
    }
}

#[test]
fn keys_are_let_go_without_a_pause_when_the_inspector_takes_the_keyboard() {
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    let start = harness.hero().at();
    harness.0.handle(Event::Key(Control::named("Right").unwrap(), true));
    harness.wait(4);
    harness.0.handle(Event::KeysGone);
    let stopped = harness.hero().at();
    harness.wait(FADE);
    assert!(stopped != start && harness.hero().at() == stopped && harness.scene() == "play");
}

#[test]
fn a_second_pad_drops_in_and_an_unplug_or_lost_focus_pauses() {
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    // The pad that is never touched is nobody's.
    (0..3).for_each(|pad| harness.pad(pad, xbox()));
    harness.buttons(2, "South");
    harness.buttons(1, "Start");
    assert_eq!((harness.scene(), harness.world().heroes().count()), ("play", 2));
    harness.pad(0, PadEvent::Disconnected);
    harness.wait(FADE);
    assert_eq!(harness.scene(), "play");

    harness.pad(1, PadEvent::Disconnected);
    harness.wait(FADE);
    assert_eq!(harness.scene(), "pause");
    harness.assert_shows("Pad 2 is unplugged.");
    harness.keys("M");
    assert_eq!(harness.scene(), "play");
    for _ in 0..2 {
        harness.0.handle(Event::LostFocus);
        harness.wait(FADE);
        assert_eq!(harness.scene(), "pause");
    }
    home.close_and_replay(harness);
}
