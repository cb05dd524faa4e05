//! Changing tools with one press, and with Start and the d-pad.

use emberwick::frontend::controls::{Event, PadEvent};
use emberwick::save::settings::{Action, Bindings, Device, Markings};

use crate::arena::{arena_files, room_with};
use crate::harness::*;

/// A room whose heroes own the bombs, the boomerang and the bow.
fn armoury() -> Home {
    let files = arena_files(&room_with("bare", ""));
    let rules = files.text("data/game.toml").unwrap();
    let rules = rules.replace("has = 'sword'", "has = 'sword, bombs, boomerang, bow'");
    Home::with_pack(&files.with("data/game.toml", rules))
}

fn tool(harness: &Harness, player: u8) -> &str {
    let tool = harness.world().hero(player).unwrap().1.tool.unwrap();
    harness.0.machine.pack().items.name(tool)
}

fn set_key(harness: &mut Harness, key: &str, is_down: bool) {
    harness.0.handle(Event::Key(control(key), is_down));
    harness.wait(1);
}

#[test]
fn one_press_takes_the_next_tool_in_that_frame_however_long_it_is_held() {
    let home = armoury();
    let mut harness = home.start("arena");
    for (key, next) in [("V", "boomerang"), ("F", "bow"), ("Tab", "bombs")] {
        let tick = harness.world().tick;
        set_key(&mut harness, key, true);
        assert_eq!(tool(&harness, 0), next);
        harness.wait(20);
        set_key(&mut harness, key, false);
        assert_eq!((tool(&harness, 0), harness.world().tick), (next, tick + 22));
    }
    home.close_and_replay(harness);
}

#[test]
fn each_player_on_the_couch_changes_their_own() {
    let home = armoury();
    let mut harness = home.start("arena");
    (0..2).for_each(|pad| harness.pad(pad, xbox()));
    harness.buttons(0, "North R2");
    harness.buttons(1, "Start North");
    assert_eq!([tool(&harness, 0), tool(&harness, 1)], ["bow", "boomerang"]);
    harness.pad(1, PadEvent::Button(control("Start"), 1.0));
    harness.wait(1);
    harness.buttons(0, "DPadRight");
    harness.buttons(1, "DPadLeft");
    assert_eq!([tool(&harness, 0), tool(&harness, 1)], ["bow", "bombs"]);
    home.close_and_replay(harness);
}

#[test]
fn start_and_a_direction_change_tools_while_the_world_waits_with_no_fade() {
    let home = armoury();
    let mut harness = home.start("arena");
    set_key(&mut harness, "Enter", true);
    let (tick, at) = (harness.world().tick, harness.hero().at());
    for (key, next) in [("Left", "bow"), ("Right", "bombs"), ("Right", "boomerang")] {
        set_key(&mut harness, key, true);
        set_key(&mut harness, key, false);
        assert_eq!((tool(&harness, 0), harness.world().tick), (next, tick));
    }
    let pack = harness.0.machine.pack().clone();
    let bar = &harness.0.machine.console.nametables()[0][26 * 32..960];
    for name in ["bombs", "boomerang", "bow"] {
        let emblem = pack.items[pack.items.id(name).unwrap()].emblem.unwrap();
        assert!(emblem.tiles.iter().all(|tile| bar.contains(tile)), "{name}");
    }
    set_key(&mut harness, "Enter", false);
    for frames in 1..20 {
        harness.wait(1);
        assert!(harness.0.machine.presenter().is_lit() && harness.world().tick == tick + frames);
    }
    assert_eq!((harness.scene(), harness.hero().at()), ("play", at));
    home.close_and_replay(harness);
}

#[test]
fn start_alone_pauses_however_long_it_is_held_and_even_while_walking() {
    for frames in [1, 60] {
        let mut harness = armoury().start("arena");
        set_key(&mut harness, "Right", true);
        harness.hold("Enter", frames);
        harness.wait(FADE);
        assert_eq!((harness.scene(), tool(&harness, 0)), ("pause", "bombs"));
    }
}

#[test]
fn the_tool_button_takes_nothing_that_stored_bindings_use() {
    let names = |markings, lines: &str| {
        let bindings: Bindings = toml::from_str(&format!("[player1.pad]\n{lines}")).unwrap();
        bindings.names(0, Device::Pad("pad", markings), Action::Tool).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(Markings::Xbox, ""), "North R2");
    assert_eq!(names(Markings::Xbox, "a = ['North']"), "R2");
    assert_eq!(names(Markings::Xbox, "rewind = ['R2']"), "North");
    assert_eq!(names(Markings::NintendoCopy, ""), "R2");
    assert_eq!(names(Markings::Xbox, "tool = ['L1']"), "L1");
}
