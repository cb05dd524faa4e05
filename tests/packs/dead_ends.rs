//! Each kind of mistake is caught and told, and passes once it is mended.

use emberwick::content::DoorKind::*;
use emberwick::content::*;

use crate::builder::{At, Sketch};

const FINE: [&str; 0] = [];

/// A dungeon that is won by beating the boss in its last room.
fn dungeon(rooms: u16) -> (Sketch, Vec<At>) {
    let mut sketch = Sketch::new();
    let r = sketch.place("d", rooms);
    sketch.boss(r[r.len() - 1], "king");
    sketch.won("beat-king");
    (sketch, r)
}

#[test]
fn a_key_spent_on_the_wrong_door() {
    let (mut sketch, r) = dungeon(3);
    sketch.item(r[0], "key", "");
    sketch.door(r[0], r[1], Locked);
    sketch.door(r[0], r[2], Locked);
    let told = "dead end: take the `key` in `d/r0`, then spend a key on the north door of `d/r0`. \
                That loses `beat-king` for good";
    assert_eq!(sketch.causes(), [told]);
    sketch.item(r[1], "key", "");
    assert_eq!(sketch.causes(), FINE);
}

#[test]
fn a_one_way_door_into_a_pit() {
    let (mut sketch, r) = dungeon(3);
    sketch.one_way(r[0], r[1]);
    sketch.door(r[0], r[2], Open);
    assert!(
        sketch.causes()[0].starts_with("dead end: go through the north door of `d/r0` to `d/r1`")
    );
    sketch.portal(r[1], r[0], "");
    assert_eq!(sketch.causes(), FINE);
}

#[test]
fn a_key_left_behind_a_one_way_door() {
    let (mut sketch, r) = dungeon(3);
    sketch.item(r[0], "key", "");
    sketch.one_way(r[0], r[1]);
    sketch.door(r[1], r[2], Locked);
    let told = "dead end: go through the north door of `d/r0` to `d/r1`, without stopping to take \
                the `key` in `d/r0`. That loses `beat-king` for good";
    assert_eq!(sketch.causes(), [told]);
    sketch.item(r[1], "key", "");
    assert_eq!(sketch.causes(), FINE);
}

#[test]
fn an_item_left_behind_a_portal() {
    for (needs, problems) in [("", 1), ("bow", 0)] {
        let (mut sketch, r) = dungeon(3);
        sketch.item(r[0], "bow", "");
        sketch.portal(r[0], r[1], needs);
        sketch.join(r[1], r[2], [Open; 2], ["bow", ""]);
        assert_eq!(sketch.causes().len(), problems);
    }
}

#[test]
fn a_wrong_answer() {
    let (mut sketch, r) = dungeon(2);
    sketch.join(r[0], r[1], [Open; 2], ["bow", ""]);
    let answers = vec![sketch.grants("bow"), sketch.grants("offended")];
    let speeches = vec![sketch.speech("offended", vec![]), sketch.speech("", answers)];
    sketch.villager(r[0], "", speeches);
    let causes = sketch.causes();
    assert!(
        causes[0].starts_with("dead end: talk to `v1` in `d/r0` and answer \"1\""),
        "{causes:?}"
    );
}

#[test]
fn a_flag_that_sends_a_giver_away() {
    let (mut sketch, r) = dungeon(2);
    sketch.join(r[0], r[1], [Open; 2], ["bow", ""]);
    let gift = sketch.grants("bow");
    let speeches = vec![sketch.speech("", vec![gift])];
    sketch.villager(r[0], "not night", speeches);
    sketch.lever(r[0], "", "night");
    assert!(sketch.causes()[0].starts_with("dead end: set off `lever` in `d/r0`"));
}

#[test]
fn a_key_behind_its_own_lock() {
    let (mut sketch, r) = dungeon(2);
    sketch.door(r[0], r[1], Boss);
    sketch.item(r[1], "boss-key", "");
    let told = [
        "the room `d/r1` cannot be reached",
        "the north door of `d/r0` cannot be reached",
        "the game cannot be won: no order of play gets `beat-king`",
    ];
    assert_eq!(sketch.causes(), told);
}

#[test]
fn keys_stay_in_their_own_place() {
    let (mut sketch, r) = dungeon(2);
    let other = sketch.place("other", 1)[0];
    sketch.door(r[0], r[1], Locked);
    sketch.item(other, "key", "");
    sketch.portal(r[0], other, "");
    sketch.portal(other, r[0], "");
    assert_eq!(sketch.causes()[0], "the room `d/r1` cannot be reached");
    let gift = sketch.grants("key");
    let speeches = vec![sketch.speech("", vec![gift])];
    sketch.villager(r[0], "", speeches);
    assert_eq!(sketch.causes(), FINE);
}

#[test]
fn an_item_that_needs_itself_and_a_place_with_no_way_in() {
    let (mut sketch, r) = dungeon(1);
    sketch.item(r[0], "bow", "bow");
    sketch.place("island", 3);
    let told = ["the place `island` cannot be reached", "the `bow` in `d/r0` cannot be reached"];
    assert_eq!(sketch.causes(), told);
}

#[test]
fn stairs_wait_for_their_trigger() {
    let (mut sketch, r) = dungeon(2);
    let stairs = sketch.portal(r[0], r[1], "");
    sketch.trigger(r[0], When::Cleared, "lamp", vec![Effect::Put(stairs, None)]);
    assert_eq!(sketch.causes()[1], "the portal in `d/r0` cannot be reached");
    sketch.item(r[0], "lamp", "");
    assert_eq!(sketch.causes(), FINE);
}

#[test]
fn a_goal_that_undoes_itself() {
    let (mut sketch, r) = dungeon(1);
    sketch.item(r[0], "bow", "beat-king");
    sketch.won("bow, not beat-king");
    let told = "the game cannot be won: no order of play has `bow` and `not beat-king` at once";
    assert_eq!(sketch.causes(), [told]);
}

#[test]
fn with_no_goal_everything_must_stay_obtainable() {
    let mut sketch = Sketch::new();
    let r = sketch.place("d", 3);
    sketch.item(r[0], "key", "");
    sketch.door(r[0], r[1], Locked);
    sketch.door(r[0], r[2], Locked);
    assert!(sketch.causes()[0].ends_with("north door of `d/r0`. That loses `d/r2` for good"));
    sketch.pack.rules.start = None;
    assert_eq!(sketch.causes().len(), 2);
}

#[test]
fn what_cannot_be_skipped_is_not_left_behind() {
    for (when, problems) in [(When::Entered, 0), (When::Switches, 1)] {
        let (mut sketch, r) = dungeon(3);
        let blessed = Effect::Set(sketch.flag("blessed"));
        sketch.trigger(r[0], when, "not blessed", vec![blessed]);
        sketch.boss(r[0], "guard");
        sketch.join(r[0], r[1], [Shutter, Sealed], [""; 2]);
        sketch.join(r[1], r[2], [Open; 2], ["blessed, beat-guard", ""]);
        assert_eq!(sketch.causes().len(), problems);
    }
}

#[test]
fn a_villager_may_turn_into_the_boss_after_going_round_in_circles() {
    let mut sketch = Sketch::new();
    let r = sketch.place("d", 1);
    sketch.won("beat-traitor");
    let beaten = Some(sketch.flag("beat-traitor"));
    let traitor = sketch.species("traitor", Species { beaten, ..Species::default() });
    assert_eq!(sketch.causes().len(), 1);
    let again = sketch.dialogue(Vec::new());
    let turn = Outcome { actions: vec![DialogueAction::Become(traitor)], next: None };
    let speech = sketch.speech("", vec![Outcome { actions: Vec::new(), next: Some(again) }, turn]);
    sketch.pack.dialogues[again].speeches = vec![speech.clone()];
    sketch.villager(r[0], "", vec![speech]);
    assert_eq!(sketch.causes(), FINE);
}

#[test]
fn a_wasteful_lock_that_only_another_dungeons_item_leads_to() {
    let (mut sketch, r) = dungeon(4);
    sketch.item(r[0], "key", "");
    sketch.door(r[0], r[3], Locked);
    sketch.join(r[0], r[1], [Open; 2], ["bow", ""]);
    sketch.door(r[1], r[2], Locked);
    sketch.item(r[3], "key", "");
    let other = sketch.place("other", 3);
    sketch.portal(r[0], other[0], "");
    sketch.portal(other[0], r[0], "");
    other.iter().for_each(|&room| sketch.item(room, "key", ""));
    sketch.door(other[0], other[1], Locked);
    sketch.door(other[0], other[2], Locked);
    sketch.item(other[2], "bow", "");
    assert!(sketch.causes()[0].ends_with("door of `d/r1`. That loses `beat-king` for good"));
}

#[test]
fn a_key_shut_away_after_another_was_spent_beside_it() {
    let (mut sketch, r) = dungeon(4);
    for [outside, inside] in [[r[0], r[3]], [r[1], r[2]]] {
        sketch.item(outside, "key", "");
        sketch.door(outside, inside, Locked);
    }
    sketch.join(r[0], r[1], [Open; 2], ["not night", ""]);
    assert_eq!(sketch.causes(), FINE);
    sketch.lever(r[0], "", "night");
    assert!(sketch.causes()[0].contains("without stopping to take the `key` in `d/r1`"));
}
