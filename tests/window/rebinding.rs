//! The Buttons page, and that no rebinding loses the way to the menu.

use emberwick::frontend::controls::{Event, PadEvent};
use emberwick::save::settings::{Action, Bindings, Device, Markings};
use proptest::prelude::*;

use crate::harness::*;

const MARKINGS: [Markings; 4] =
    [Markings::Xbox, Markings::Nintendo, Markings::NintendoCopy, Markings::GameCube];

/// From the pause screen's map to the first line of the options' Buttons page.
const TO_CONTROLS: &str = "DPadLeft DPadDown South DPadLeft DPadDown";

#[test]
fn a_pad_alone_rebinds_itself_and_the_change_is_shown_and_kept() {
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    harness.pad(0, xbox());
    harness.buttons(0, &format!("Start {TO_CONTROLS}{} South", " DPadDown".repeat(6)));
    harness.assert_shows("Pad 1: press A (sword)");
    harness.buttons(0, "East");
    harness.assert_shows("Sword East Item South");
    // South now goes back.
    harness.buttons(0, "South DPadLeft");
    assert_eq!(harness.scene(), "pause");
    harness.assert_shows("Rewind L2 Tool North, R2 Xbox 360 Controller");
    harness.assert_shows("Sword East Item South");
    home.close_and_replay(harness);

    let mut harness = home.start("arena");
    harness.pad(0, xbox());
    harness.pad(0, PadEvent::Button(control("East"), 1.0));
    harness.wait(1);
    assert_eq!(harness.hero().state, emberwick::sim::HeroState::Sword);
}

#[test]
fn a_second_player_can_be_given_keys_and_a_question_can_be_left() {
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    harness.keys("Enter Left Down Space Left Down Right Down Right Up Up Up Up Space");
    harness.assert_shows("Keys 2: press Up");
    harness.keys("W");
    [true, false].into_iter().for_each(|is_down| harness.0.handle(Event::Escape(is_down)));
    harness.wait(FADE);
    assert!(harness.settings().controls.are_standard() && harness.scene() == "options");
    harness.keys("Space");
    harness.wait(400);
    harness.assert_shows("Nothing was changed.");

    harness.keys("Space W S A D F G H Tab T Y Z Z Tab");
    let xs =
        |harness: &Harness| harness.world().heroes().map(|hero| hero.at().x).collect::<Vec<_>>();
    let before = xs(&harness);
    harness.hold("D", 10);
    assert!(xs(&harness)[0] == before[0] && xs(&harness)[1] > before[1]);
    home.close_and_replay(harness);
}

#[test]
fn escape_the_arrows_and_enter_work_whatever_the_file_says() {
    let home = Home::with_room("");
    let keys = "start = ['F']\nrewind = ['Enter', 'Down', 'Left']\ndown = ['K']\nleft = ['J']";
    home.write("data/settings.toml", format!("[controls.player1.keyboard]\n{keys}"));
    let mut harness = home.start("arena");
    let escape = |harness: &mut Harness| {
        for is_down in [true, false] {
            harness.0.handle(Event::Escape(is_down));
            harness.wait(FADE);
        }
        harness.scene().to_owned()
    };
    assert_eq!(escape(&mut harness), "pause");
    harness.keys("Left Down Enter");
    assert_eq!(harness.scene(), "options");
    assert_eq!([escape(&mut harness), escape(&mut harness)], ["pause", "play"]);
}

#[test]
fn holding_a_button_on_the_title_sets_a_muddled_pad_up_again() {
    let mut harness = Home::with_room("").start("title");
    harness.pad(0, xbox());
    harness.pad(0, PadEvent::Button(control("North"), 1.0));
    harness.wait(310);
    harness.assert_shows("Pad 1: press Up");
}

/// The controls of A, B and Select on a pad whose table in the settings has these lines.
fn stored(markings: Markings, lines: &str) -> [String; 3] {
    let bindings: Bindings = toml::from_str(&format!("[player1.pad]\n{lines}")).unwrap();
    let names = |action| bindings.names(0, Device::Pad("pad", markings), action);
    [Action::A, Action::B, Action::Select].map(|action| names(action).collect::<Vec<_>>().join(" "))
}

#[test]
fn bindings_stored_when_a_was_east_keep_what_they_list_and_lose_nothing() {
    let dash = "West Select L1 R1";
    let cases = [
        ("a = ['South']\nb = ['West']", ["South", "West", "Select L1 R1"]),
        ("a = ['East']", ["East", "South", dash]),
        ("b = ['South']", ["East", "South", dash]),
        ("a = ['North']\nrewind = ['East']", ["North", "South", dash]),
        ("b = ['R2']\nselect = ['South']", ["East", "R2", "South"]),
        ("rewind = ['R2']", ["South", "East", dash]),
    ];
    for (lines, wanted) in cases {
        assert_eq!(stored(Markings::Xbox, lines), wanted, "{lines}");
    }
}

#[test]
fn the_dash_key_on_show_is_a_plain_one_unless_it_has_been_given_away() {
    let mut harness = Home::with_room("").start("arena");
    harness.keys("Enter Left Left");
    harness.assert_shows("Dash C, ShiftLeft");
    for player in ["player1", "player2"] {
        let bindings: Bindings =
            toml::from_str(&format!("[{player}.keyboard]\nb = ['C']")).unwrap();
        assert_eq!(bindings.key(control("C")).unwrap().1, Action::B);
        assert_eq!(bindings.names(0, Device::Keyboard, Action::Select).next(), Some("ShiftLeft"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(9), ..ProptestConfig::default() })]

    /// A Nintendo pad's standard is the one that 0.1.0 had for every pad.
    #[test]
    fn whatever_0_1_0_stored_gives_a_whole_pad_with_no_control_doubled(
        changes in prop::collection::vec((4..9usize, 0..8usize), 1..8),
        markings in prop::sample::select(&MARKINGS[..]),
    ) {
        let pool = ["South", "East", "West", "North", "Select", "Start", "L1", "L2"];
        let old = Device::Pad("pad", Markings::Nintendo);
        let new = Device::Pad("pad", markings);
        let mut bindings = Bindings::default();
        for (action, name) in changes {
            bindings.bind(0, old, Action::ALL[action], control(pool[name])).unwrap();
        }
        for action in Action::ALL {
            prop_assert!(bindings.names(0, new, action).next().is_some(), "{action:?} is lost");
        }
        for name in pool {
            let does = |&action: &Action| bindings.names(0, new, action).any(|it| it == name);
            prop_assert!(Action::ALL.into_iter().filter(does).count() <= 1, "{name} is doubled");
        }
    }

    #[test]
    fn no_rebinding_leaves_a_button_that_cannot_be_pressed(
        changes in prop::collection::vec((0..2u8, any::<bool>(), 0..9usize, 0..8usize), 0..60),
        markings in prop::sample::select(&MARKINGS[..]),
    ) {
        let pools = [
            (Device::Keyboard, ["Enter", "M", "NumpadEnter", "Up", "W", "Z", "Q", "K"]),
            (Device::Pad("pad", markings), ["Start", "South", "East", "DPadUp", "StickUp", "L2", "R3", "Select"]),
        ];
        let mut bindings = Bindings::default();
        for (player, is_pad, action, name) in changes {
            let ((device, names), action) = (pools[usize::from(is_pad)], Action::ALL[action]);
            if bindings.bind(player, device, action, control(names[name])).is_ok() {
                prop_assert_eq!(bindings.action(player, device, control(names[name])), Some(action));
            }
        }
        for action in Action::ALL {
            let keys = || bindings.names(0, Device::Keyboard, action);
            prop_assert!(keys().any(|key| bindings.key(control(key)) == Some((0, action))));
            for (player, pad) in [(0, pools[1].0), (1, pools[1].0)] {
                let does = |name| bindings.action(player, pad, control(name)) == Some(action);
                prop_assert!(bindings.names(player, pad, action).any(does));
            }
        }
    }
}
