//! Editing a pack while it is played.

use emberwick::app::Report;
use emberwick::sim::Mark;

use crate::arena::{arena_files, cell, room_with};
use crate::harness::*;

/// Saves a file of the pack, and waits until the game has it.
fn edit(home: &Home, harness: &mut Harness, path: &str, contents: impl AsRef<[u8]>) {
    let hash = harness.0.machine.pack().hash;
    home.write(&format!("pack/{path}"), contents);
    harness.until(|harness| harness.0.machine.pack().hash != hash);
    harness.wait(FADE);
}

/// An item that comes before all the others, so that every item's index changes.
fn renumber_items(home: &Home, harness: &mut Harness) {
    let sword = harness.0.machine.pack().items.id("sword");
    let items = home.read("pack/data/items.toml");
    let key = items.split("\n[").find_map(|it| it.strip_prefix("key]")).unwrap();
    edit(home, harness, "data/items.toml", format!("[a-key]{key}\n{items}"));
    assert_ne!(harness.0.machine.pack().items.id("sword"), sword);
}

fn party(harness: &Harness) -> String {
    let Report { place, room, depth, players, .. } = Report::of(&harness.0.machine);
    format!("{place} {room:?} {depth:?} {players:?}")
}

#[test]
fn a_saved_file_shows_at_once_and_the_party_stays_as_it_was() {
    let home = Home::with_room("<Item name='boomerang' at='6,5'/><Actor name='dummy' at='9,5'/>");
    let mut harness = home.start("arena");
    harness.hold("Down", 11);
    harness.wait(120);
    harness.keys("Space Space Space Space Space");
    harness.hold("Right", 40);
    (0..2).for_each(|pad| harness.pad(pad, xbox()));
    harness.buttons(0, "North");
    harness.buttons(1, "Start");
    let before = party(&harness);
    assert!(before.contains("boomerang") && harness.hero().health == 5, "{before}");

    renumber_items(&home, &mut harness);
    assert_eq!(party(&harness), before);
    assert_eq!(harness.hero().tool, harness.0.machine.pack().items.id("boomerang"));
    assert!(harness.world().rooms[0].pickups.is_empty(), "what was taken stays taken");
    harness.assert_shows("The recording ends here");

    // The floor is taken from under the heroes.
    edit(&home, &mut harness, "rooms/arena/bare.txt", ".......oo.....\n".repeat(10));
    assert!(
        harness
            .world()
            .heroes()
            .all(|hero| hero.entry.at == cell(6, 4) && hero.at().x == cell(6, 4).x),
        "{}",
        party(&harness)
    );
}

#[test]
fn a_delve_goes_on_where_it_was() {
    let home = Home::with_room("");
    let mut harness = home.start("undercroft");
    harness.hold("Up", 6);
    harness.wait(10);
    let marks = |harness: &Harness| -> Vec<_> {
        harness
            .world()
            .progress()
            .marks
            .iter()
            .filter(|it| matches!(it, Mark::Room(..)))
            .copied()
            .collect()
    };
    let before = (party(&harness), marks(&harness), harness.world().delve.as_ref().unwrap().seed);
    renumber_items(&home, &mut harness);
    assert_eq!(
        (party(&harness), marks(&harness), harness.world().delve.as_ref().unwrap().seed),
        before
    );
}

#[test]
fn a_mistake_is_shown_while_play_goes_on_and_goes_once_put_right() {
    let home = Home::with_room("");
    let mut harness = home.start("arena");
    let layout =
        |things| arena_files(&room_with("bare", things)).text("rooms/arena/arena.xml").unwrap();
    home.write("pack/rooms/arena/arena.xml", layout("<Actor name='dumy' at='1,1'/>"));
    harness.until(|harness| harness.text().contains("arena.xml:1"));
    let x = harness.hero().at().x;
    harness.hold("Right", 10);
    assert!(harness.hero().at().x > x);
    harness.assert_shows("did you mean `dummy`?");

    edit(&home, &mut harness, "rooms/arena/arena.xml", layout("<Actor name='dummy' at='1,1'/>"));
    assert!(harness.world().rooms[0].actors.len() == 1 && !harness.text().contains("arena.xml"));
}
