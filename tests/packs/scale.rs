//! Large games are decided within the limit on states, or said to be undecided.

use emberwick::content::DoorKind::*;

use crate::builder::{At, PackBuilder};

/// A dungeon with four locks to open in any order, a one-way loop, two fights behind shut doors,
/// and a portal home. Its first key is in the hall, and each side room holds another.
fn dungeon(builder: &mut PackBuilder, name: &str, home: At) -> Vec<At> {
    let r = builder.place(name, 24);
    builder.portal(home, r[0], "");
    builder.portal(r[0], home, "");
    builder.item(r[0], "key", "");
    for hall in 0..4 {
        builder.door(r[hall], r[hall + 1], Open);
        builder.door(r[hall], r[hall + 10], Locked);
        builder.door(r[hall + 10], r[hall + 14], Shutter);
        builder.item(r[hall + 14], "key", "");
    }
    builder.boss(r[14], &format!("{name}-guard"));
    builder.item(r[17], "boss-key", "");
    builder.door(r[4], r[5], Locked);
    builder.item(r[5], "key", "");
    builder.one_way(r[5], r[6]);
    for room in [6, 7, 8, 18, 19, 20, 21] {
        builder.door(r[room], r[if room == 8 { 18 } else { room + 1 }], Open);
    }
    builder.one_way(r[22], r[4]);
    builder.door(r[7], r[9], Open);
    builder.door(r[9], r[23], Boss);
    builder.boss(r[23], name);
    builder.portal(r[23], home, &format!("beat-{name}"));
    r
}

/// Five dungeons that are all open from the start, and a village with twelve side stories.
fn adventure() -> (PackBuilder, Vec<At>) {
    let mut builder = PackBuilder::new();
    let home = builder.place("village", 1)[0];
    let rooms = ["a", "b", "c", "d", "e"].map(|name| dungeon(&mut builder, name, home));
    for villager in 0..12 {
        let (met, paid) = (format!("met-{villager}"), format!("paid-{villager}"));
        let (greeting, gift) = (builder.grants(&met), builder.grants(&format!("map, {paid}")));
        let speeches = vec![
            builder.speech("beat-e", vec![]),
            builder.speech(&format!("not {met}"), vec![greeting]),
            builder.speech(&format!("beat-b, not {paid}"), vec![gift]),
        ];
        builder.villager(home, "", speeches);
    }
    builder.won("beat-a, beat-b, beat-c, beat-d, beat-e");
    (builder, rooms.concat())
}

#[test]
fn open_dungeons_and_side_stories_do_not_multiply() {
    assert_eq!(adventure().0.causes(), [""; 0]);
}

#[test]
fn one_missing_key_is_found_among_them() {
    let (mut builder, rooms) = adventure();
    builder.room(rooms[3 * 24 + 15]).props.clear();
    let causes = builder.causes();
    assert!(!causes.is_empty());
    assert!(causes.iter().all(|it| it.ends_with("That loses `beat-d` for good")), "{causes:#?}");
}

#[test]
fn a_thousand_rooms_in_a_row_are_decided() {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", 1_024);
    for pair in r.windows(2) {
        builder.item(pair[0], "key", "");
        builder.door(pair[0], pair[1], Locked);
    }
    assert_eq!(builder.causes(), [""; 0]);
}

#[test]
fn a_thousand_rooms_with_every_lock_in_reach_are_undecided() {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", 1_024);
    builder.item(r[0], "key", "");
    for hall in 0..512 {
        if hall > 0 {
            builder.door(r[hall - 1], r[hall], Open);
        }
        builder.door(r[hall], r[hall + 512], Locked);
        builder.item(r[hall + 512], "key", "");
    }
    let causes = builder.causes();
    assert!(matches!(&causes[..], [it] if it.starts_with("undecided after")), "{causes:?}");
}
