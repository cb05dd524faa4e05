//! Actors following their data.

use emberwick::content::Difficulty;
use emberwick::sim::{Buttons, EventKind};

use crate::arena::*;
use crate::packs::TEST_PACK;

#[test]
fn a_skeleton_notices_only_within_a_circle() {
    let still = "sight = 48\nstart = 'wait'\n[states.wait]\nanimation = 'skeleton/rest'\n\
                 next = [{ when = ['sees'], to = 'woken' }]\n[states.woken]\nanimation = 'skeleton/rest'";
    // Both are 48 pixels to the east, but only one is 48 pixels away.
    let files = arena_files(&room_with(
        "bare",
        "<Actor name='dummy' at='9,4'/><Actor name='dummy' at='9,6'/>",
    ));
    let play =
        Play::start(&files.with("data/actors/dummy.toml", still), "arena", Difficulty::Normal);
    let states = play.room().actors.iter().map(|actor| actor.state(play.pack()).name.as_str());
    assert_eq!(states.collect::<Vec<_>>(), ["woken", "wait"]);
}

#[test]
fn holes_swallow_enemies_that_are_lured_or_knocked_in() {
    let mut lured = Play::arena(&room_with("pit", "<Actor name='skeleton' at='11,4'/>"));
    lured.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(9, 4).x);
    lured.until(NONE, |play| play.room().actors.is_empty());
    assert_eq!((lured.count(EventKind::Fell), lured.hero().health), (1, 6));

    let mut knocked = Play::arena(&room_with("pit", "<Actor name='dummy' at='9,4'/>"));
    knocked.hold(Buttons::RIGHT, 16);
    knocked.tap(Buttons::A, 60);
    assert_eq!((knocked.room().actors.len(), knocked.hero().kills), (0, 1));
}

#[test]
fn a_shield_blocks_the_front_but_not_a_boomerang_coming_home() {
    let shielded = "health = 9\nheavy = true\nstart = 'guard'\n[states.guard]\n\
                    animation = 'skeleton/rest'\nmove = 'watch'\nguard = 'front'";
    let things = "<Item name='boomerang' at='6,4'/><Actor name='dummy' at='9,5.25'/>";
    let files = arena_files(&room_with("bare", things)).with("data/actors/dummy.toml", shielded);
    let mut play = Play::start(&files, "arena", Difficulty::Normal);
    (0..6).for_each(|_| play.tap(Buttons::A, 12));
    // Thrown past its shoulder; stepping down then puts it between the hero and the boomerang.
    play.frame(Buttons::B);
    play.hold(Buttons::DOWN, 30);
    play.hold(NONE, 40);
    assert_eq!((play.room().actors[0].health, play.count(EventKind::Blocked)), (8, 0));
    play.hold(Buttons::UP, 8);
    play.tap(Buttons::B | Buttons::RIGHT, 60);
    assert_eq!((play.room().actors[0].health, play.count(EventKind::Blocked)), (8, 1));
}

#[test]
fn a_dropped_heart_heals_two_halves() {
    let heart = TEST_PACK.items.id("heart").unwrap();
    let generous =
        "touch = 3\ndrops = { heart = 100 }\nstart = 'a'\n[states.a]\nanimation = 'bat/rest'";
    let files = arena_files(&room_with("bare", "<Actor name='dummy' at='8,4'/>"));
    let mut play =
        Play::start(&files.with("data/actors/dummy.toml", generous), "arena", Difficulty::Normal);
    play.until(Buttons::RIGHT, |play| play.hero().health == 3);
    play.hold(Buttons::RIGHT, 22);
    play.tap(Buttons::A, 30);
    play.until(Buttons::RIGHT, |play| play.count(EventKind::Got(heart)) == 1);
    assert_eq!(play.hero().health, 5);
}
