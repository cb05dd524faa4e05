//! Each kind of mistake is caught and told, and passes once it is mended.

use emberwick::content::DoorKind::*;
use emberwick::content::*;

use crate::builder::{At, PackBuilder};

const FINE: [&str; 0] = [];

/// A dungeon that is won by beating the boss in its last room.
fn dungeon(rooms: u16) -> (PackBuilder, Vec<At>) {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", rooms);
    builder.boss(r[r.len() - 1], "king");
    builder.won("beat-king");
    (builder, r)
}

#[test]
fn a_key_spent_on_the_wrong_door() {
    let (mut builder, r) = dungeon(3);
    builder.item(r[0], "key", "");
    builder.door(r[0], r[1], Locked);
    builder.door(r[0], r[2], Locked);
    let told = "dead end: take the `key` in `d/r0`, then spend a key on the north door of `d/r0`. \
                That loses `beat-king` for good";
    assert_eq!(builder.causes(), [told]);
    builder.item(r[1], "key", "");
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn a_one_way_door_into_a_pit() {
    let (mut builder, r) = dungeon(3);
    builder.one_way(r[0], r[1]);
    builder.door(r[0], r[2], Open);
    assert!(
        builder.causes()[0].starts_with("dead end: go through the north door of `d/r0` to `d/r1`")
    );
    builder.portal(r[1], r[0], "");
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn a_key_left_behind_a_one_way_door() {
    let (mut builder, r) = dungeon(3);
    builder.item(r[0], "key", "");
    builder.one_way(r[0], r[1]);
    builder.door(r[1], r[2], Locked);
    let told = "dead end: go through the north door of `d/r0` to `d/r1`, without stopping to take \
                the `key` in `d/r0`. That loses `beat-king` for good";
    assert_eq!(builder.causes(), [told]);
    builder.item(r[1], "key", "");
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn an_item_left_behind_a_portal() {
    for (needs, problems) in [("", 1), ("bow", 0)] {
        let (mut builder, r) = dungeon(3);
        builder.item(r[0], "bow", "");
        builder.portal(r[0], r[1], needs);
        builder.join(r[1], r[2], [Open; 2], ["bow", ""]);
        assert_eq!(builder.causes().len(), problems);
    }
}

#[test]
fn a_wrong_answer() {
    let (mut builder, r) = dungeon(2);
    builder.join(r[0], r[1], [Open; 2], ["bow", ""]);
    let answers = vec![builder.grants("bow"), builder.grants("offended")];
    let speeches = vec![builder.speech("offended", vec![]), builder.speech("", answers)];
    builder.villager(r[0], "", speeches);
    let causes = builder.causes();
    assert!(
        causes[0].starts_with("dead end: talk to `v1` in `d/r0` and answer \"1\""),
        "{causes:?}"
    );
}

#[test]
fn a_flag_that_sends_a_giver_away() {
    let (mut builder, r) = dungeon(2);
    builder.join(r[0], r[1], [Open; 2], ["bow", ""]);
    let gift = builder.grants("bow");
    let speeches = vec![builder.speech("", vec![gift])];
    builder.villager(r[0], "not night", speeches);
    builder.lever(r[0], "", "night");
    assert!(builder.causes()[0].starts_with("dead end: set off `lever` in `d/r0`"));
}

#[test]
fn a_key_behind_its_own_lock() {
    let (mut builder, r) = dungeon(2);
    builder.door(r[0], r[1], Boss);
    builder.item(r[1], "boss-key", "");
    let told = [
        "the room `d/r1` cannot be reached",
        "the north door of `d/r0` cannot be reached",
        "the game cannot be won: no order of play gets `beat-king`",
    ];
    assert_eq!(builder.causes(), told);
}

#[test]
fn keys_stay_in_their_own_place() {
    let (mut builder, r) = dungeon(2);
    let other = builder.place("other", 1)[0];
    builder.door(r[0], r[1], Locked);
    builder.item(other, "key", "");
    builder.portal(r[0], other, "");
    builder.portal(other, r[0], "");
    assert_eq!(builder.causes()[0], "the room `d/r1` cannot be reached");
    let gift = builder.grants("key");
    let speeches = vec![builder.speech("", vec![gift])];
    builder.villager(r[0], "", speeches);
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn an_item_that_needs_itself_and_a_place_with_no_way_in() {
    let (mut builder, r) = dungeon(1);
    builder.item(r[0], "bow", "bow");
    builder.place("island", 3);
    let told = ["the place `island` cannot be reached", "the `bow` in `d/r0` cannot be reached"];
    assert_eq!(builder.causes(), told);
}

#[test]
fn stairs_wait_for_their_trigger() {
    let (mut builder, r) = dungeon(2);
    let stairs = builder.portal(r[0], r[1], "");
    builder.trigger(r[0], When::Cleared, "lamp", vec![Effect::Put(stairs, None)]);
    assert_eq!(builder.causes()[1], "the portal in `d/r0` cannot be reached");
    builder.item(r[0], "lamp", "");
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn a_goal_that_undoes_itself() {
    let (mut builder, r) = dungeon(1);
    builder.item(r[0], "bow", "beat-king");
    builder.won("bow, not beat-king");
    let told = "the game cannot be won: no order of play has `bow` and `not beat-king` at once";
    assert_eq!(builder.causes(), [told]);
}

#[test]
fn with_no_goal_everything_must_stay_obtainable() {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", 3);
    builder.item(r[0], "key", "");
    builder.door(r[0], r[1], Locked);
    builder.door(r[0], r[2], Locked);
    assert!(builder.causes()[0].ends_with("north door of `d/r0`. That loses `d/r2` for good"));
    builder.pack.rules.start = None;
    assert_eq!(builder.causes().len(), 2);
}

#[test]
fn what_cannot_be_skipped_is_not_left_behind() {
    for (when, problems) in [(When::Entered, 0), (When::Switches, 1)] {
        let (mut builder, r) = dungeon(3);
        let blessed = Effect::Set(Change::Set(builder.flag("blessed")));
        builder.trigger(r[0], when, "not blessed", vec![blessed]);
        builder.boss(r[0], "guard");
        builder.join(r[0], r[1], [Shutter, Sealed], [""; 2]);
        builder.join(r[1], r[2], [Open; 2], ["blessed, beat-guard", ""]);
        assert_eq!(builder.causes().len(), problems);
    }
}

#[test]
fn a_villager_may_turn_into_the_boss_after_going_round_in_circles() {
    let mut builder = PackBuilder::new();
    let r = builder.place("d", 1);
    builder.won("beat-traitor");
    let beaten = Some(builder.flag("beat-traitor"));
    let traitor = builder.species("traitor", Species { beaten, ..Species::default() });
    assert_eq!(builder.causes().len(), 1);
    let again = builder.dialogue(Vec::new());
    let turn = Outcome { actions: vec![DialogueAction::Become(traitor)], ..Outcome::default() };
    let speech = builder
        .speech("", vec![Outcome { actions: Vec::new(), next: Some(again), after: None }, turn]);
    builder.pack.dialogues[again].speeches = vec![speech.clone()];
    builder.villager(r[0], "", vec![speech]);
    assert_eq!(builder.causes(), FINE);
}

#[test]
fn a_wasteful_lock_that_only_another_dungeons_item_leads_to() {
    let (mut builder, r) = dungeon(4);
    builder.item(r[0], "key", "");
    builder.door(r[0], r[3], Locked);
    builder.join(r[0], r[1], [Open; 2], ["bow", ""]);
    builder.door(r[1], r[2], Locked);
    builder.item(r[3], "key", "");
    let other = builder.place("other", 3);
    builder.portal(r[0], other[0], "");
    builder.portal(other[0], r[0], "");
    other.iter().for_each(|&room| builder.item(room, "key", ""));
    builder.door(other[0], other[1], Locked);
    builder.door(other[0], other[2], Locked);
    builder.item(other[2], "bow", "");
    assert!(builder.causes()[0].ends_with("door of `d/r1`. That loses `beat-king` for good"));
}

#[test]
fn a_key_shut_away_after_another_was_spent_beside_it() {
    let (mut builder, r) = dungeon(4);
    for [outside, inside] in [[r[0], r[3]], [r[1], r[2]]] {
        builder.item(outside, "key", "");
        builder.door(outside, inside, Locked);
    }
    builder.join(r[0], r[1], [Open; 2], ["not night", ""]);
    assert_eq!(builder.causes(), FINE);
    builder.lever(r[0], "", "night");
    assert!(builder.causes()[0].contains("without stopping to take the `key` in `d/r1`"));
}
