//! Editing a pack while it is played.

use emberwick::app::Report;
use emberwick::sim::Mark;

use crate::arena::{arena_files, cell, room_with};
use crate::harness::*;

/// Saves a file of the pack, and waits until the game has it.
fn edit(home: &Home, sofa: &mut Sofa, path: &str, contents: impl AsRef<[u8]>) {
    let hash = sofa.0.machine.pack().hash;
    home.write(&format!("pack/{path}"), contents);
    sofa.until(|sofa| sofa.0.machine.pack().hash != hash);
    sofa.wait(FADE);
}

/// An item that comes before all the others, so that every item's index changes.
fn renumber_items(home: &Home, sofa: &mut Sofa) {
    let sword = sofa.0.machine.pack().items.id("sword");
    let items = home.read("pack/data/items.toml");
    let key = items.split("\n[").find_map(|it| it.strip_prefix("key]")).unwrap();
    edit(home, sofa, "data/items.toml", format!("[a-key]{key}\n{items}"));
    assert_ne!(sofa.0.machine.pack().items.id("sword"), sword);
}

fn party(sofa: &Sofa) -> String {
    let Report { place, room, depth, players, .. } = Report::of(&sofa.0.machine);
    format!("{place} {room:?} {depth:?} {players:?}")
}

#[test]
fn a_saved_file_shows_at_once_and_the_party_stays_as_it_was() {
    let home = Home::with_room("<Item name='boomerang' at='6,5'/><Actor name='dummy' at='9,5'/>");
    let mut sofa = home.start("arena");
    sofa.hold("Down", 11);
    sofa.wait(120);
    sofa.keys("Space Space Space Space Space");
    sofa.hold("Right", 40);
    (0..2).for_each(|pad| sofa.pad(pad, xbox()));
    sofa.buttons(0, "North");
    sofa.buttons(1, "Start");
    let before = party(&sofa);
    assert!(before.contains("boomerang") && sofa.hero().health == 5, "{before}");

    renumber_items(&home, &mut sofa);
    assert_eq!(party(&sofa), before);
    assert_eq!(sofa.hero().tool, sofa.0.machine.pack().items.id("boomerang"));
    assert!(sofa.world().rooms[0].pickups.is_empty(), "what was taken stays taken");
    sofa.assert_shows("The recording ends here");

    // The floor is taken from under the heroes.
    edit(&home, &mut sofa, "rooms/arena/bare.txt", ".......oo.....\n".repeat(10));
    assert!(
        sofa.world()
            .heroes()
            .all(|hero| hero.entry.at == cell(6, 4) && hero.at().x == cell(6, 4).x),
        "{}",
        party(&sofa)
    );
}

#[test]
fn a_delve_goes_on_where_it_was() {
    let home = Home::with_room("");
    let mut sofa = home.start("undercroft");
    sofa.hold("Up", 6);
    sofa.wait(10);
    let marks = |sofa: &Sofa| -> Vec<_> {
        sofa.world()
            .progress()
            .marks
            .iter()
            .filter(|it| matches!(it, Mark::Room(..)))
            .copied()
            .collect()
    };
    let before = (party(&sofa), marks(&sofa), sofa.world().delve.as_ref().unwrap().seed);
    renumber_items(&home, &mut sofa);
    assert_eq!((party(&sofa), marks(&sofa), sofa.world().delve.as_ref().unwrap().seed), before);
}

#[test]
fn a_mistake_is_shown_while_play_goes_on_and_goes_once_put_right() {
    let home = Home::with_room("");
    let mut sofa = home.start("arena");
    let layout =
        |things| arena_files(&room_with("bare", things)).text("rooms/arena/arena.xml").unwrap();
    home.write("pack/rooms/arena/arena.xml", layout("<Actor name='dumy' at='1,1'/>"));
    sofa.until(|sofa| sofa.text().contains("arena.xml:1"));
    let x = sofa.hero().at().x;
    sofa.hold("Right", 10);
    assert!(sofa.hero().at().x > x);
    sofa.assert_shows("did you mean `dummy`?");

    edit(&home, &mut sofa, "rooms/arena/arena.xml", layout("<Actor name='dummy' at='1,1'/>"));
    assert!(sofa.world().rooms[0].actors.len() == 1 && !sofa.text().contains("arena.xml"));
}
