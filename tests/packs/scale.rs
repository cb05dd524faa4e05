//! Large games are decided within the limit on states, or said to be undecided.

use emberwick::content::DoorKind::*;

use crate::builder::{At, Sketch};

/// A dungeon with four locks to open in any order, a one-way loop, two fights behind shut doors,
/// and a portal home. Its first key is in the hall, and each side room holds another.
fn dungeon(sketch: &mut Sketch, name: &str, home: At) -> Vec<At> {
    let r = sketch.place(name, 24);
    sketch.portal(home, r[0], "");
    sketch.portal(r[0], home, "");
    sketch.item(r[0], "key", "");
    for hall in 0..4 {
        sketch.door(r[hall], r[hall + 1], Open);
        sketch.door(r[hall], r[hall + 10], Locked);
        sketch.door(r[hall + 10], r[hall + 14], Shutter);
        sketch.item(r[hall + 14], "key", "");
    }
    sketch.boss(r[14], &format!("{name}-guard"));
    sketch.item(r[17], "boss-key", "");
    sketch.door(r[4], r[5], Locked);
    sketch.item(r[5], "key", "");
    sketch.one_way(r[5], r[6]);
    for room in [6, 7, 8, 18, 19, 20, 21] {
        sketch.door(r[room], r[if room == 8 { 18 } else { room + 1 }], Open);
    }
    sketch.one_way(r[22], r[4]);
    sketch.door(r[7], r[9], Open);
    sketch.door(r[9], r[23], Boss);
    sketch.boss(r[23], name);
    sketch.portal(r[23], home, &format!("beat-{name}"));
    r
}

/// Five dungeons that are all open from the start, and a village with twelve side stories.
fn adventure() -> (Sketch, Vec<At>) {
    let mut sketch = Sketch::new();
    let home = sketch.place("village", 1)[0];
    let rooms = ["a", "b", "c", "d", "e"].map(|name| dungeon(&mut sketch, name, home));
    for villager in 0..12 {
        let (met, paid) = (format!("met-{villager}"), format!("paid-{villager}"));
        let (greeting, gift) = (sketch.grants(&met), sketch.grants(&format!("map, {paid}")));
        let speeches = vec![
            sketch.speech("beat-e", vec![]),
            sketch.speech(&format!("not {met}"), vec![greeting]),
            sketch.speech(&format!("beat-b, not {paid}"), vec![gift]),
        ];
        sketch.villager(home, "", speeches);
    }
    sketch.won("beat-a, beat-b, beat-c, beat-d, beat-e");
    (sketch, rooms.concat())
}

#[test]
fn open_dungeons_and_side_stories_do_not_multiply() {
    assert_eq!(adventure().0.causes(), [""; 0]);
}

#[test]
fn one_missing_key_is_found_among_them() {
    let (mut sketch, rooms) = adventure();
    sketch.room(rooms[3 * 24 + 15]).props.clear();
    let causes = sketch.causes();
    assert!(!causes.is_empty());
    assert!(causes.iter().all(|it| it.ends_with("That loses `beat-d` for good")), "{causes:#?}");
}

#[test]
fn a_thousand_rooms_in_a_row_are_decided() {
    let mut sketch = Sketch::new();
    let r = sketch.place("d", 1_024);
    for pair in r.windows(2) {
        sketch.item(pair[0], "key", "");
        sketch.door(pair[0], pair[1], Locked);
    }
    assert_eq!(sketch.causes(), [""; 0]);
}

#[test]
fn a_thousand_rooms_with_every_lock_in_reach_are_undecided() {
    let mut sketch = Sketch::new();
    let r = sketch.place("d", 1_024);
    sketch.item(r[0], "key", "");
    for hall in 0..512 {
        if hall > 0 {
            sketch.door(r[hall - 1], r[hall], Open);
        }
        sketch.door(r[hall], r[hall + 512], Locked);
        sketch.item(r[hall + 512], "key", "");
    }
    let causes = sketch.causes();
    assert!(matches!(&causes[..], [it] if it.starts_with("undecided after")), "{causes:?}");
}
