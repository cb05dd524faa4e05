//! Each kind of door.

use emberwick::content::Dir;
use emberwick::sim::{Buttons, EventKind, HeroState};

use crate::arena::*;

/// Rooms `a` and `b`, west and east of a door of this kind. The hero is in line with it.
pub fn two_rooms(kind: &str, in_a: &str, in_b: &str) -> Play {
    Play::arena(&format!(
        "<Room name='a' roomDef='bare' eastRoom='b'><Entrance name='in' at='9,4.5' facing='east'/>\
         <Door side='east' kind='{kind}'/>{in_a}</Room><Room name='b' roomDef='bare'>{in_b}</Room>"
    ))
}

fn go(play: &mut Play, buttons: Buttons, room: &str) {
    play.until(buttons, |play| play.room_of(0) == room && play.hero().state == HeroState::Free);
}

fn is_open(play: &Play, side: Dir) -> bool {
    play.room().open_doors[side as usize]
}

#[test]
fn a_switch_door_shuts_behind_the_hero_and_its_switch_resets() {
    let mut play = two_rooms("switch", "<Object name='switch' at='11,5'/>", "");
    assert!(!is_open(&play, Dir::East));
    go(&mut play, Buttons::RIGHT, "b");
    play.until(Buttons::LEFT, |play| play.room_of(0) == "a");
    assert!(is_open(&play, Dir::East), "it stays open while the hero is in it");
    go(&mut play, NONE, "a");
    assert_eq!((is_open(&play, Dir::East), play.object(11, 5)), (false, Some("switch")));
    play.until(Buttons::LEFT, |play| is_open(play, Dir::East));
    go(&mut play, Buttons::RIGHT, "b");
}

#[test]
fn shutters_close_until_the_room_is_cleared_and_then_it_stays_so() {
    let mut play = two_rooms("shutter", "", "<Actor name='dummy' at='12,4.5'/>");
    go(&mut play, Buttons::RIGHT, "b");
    play.hold(Buttons::LEFT, 30);
    assert_eq!((play.room_of(0), is_open(&play, Dir::West)), ("b", false));
    while let Some(foe) = play.room().actors.first() {
        let is_near = foe.at().x - play.hero().at().x < 26;
        play.tap(if is_near { Buttons::A } else { Buttons::RIGHT }, u32::from(is_near) * 24);
    }
    go(&mut play, Buttons::LEFT, "a");
    go(&mut play, Buttons::RIGHT, "b");
    assert!(play.room().actors.is_empty() && is_open(&play, Dir::West));
}

#[test]
fn a_lock_takes_one_key_and_stays_open_from_both_sides() {
    let mut play =
        two_rooms("locked", "<Item name='key' at='7,4'/><Item name='key' at='6,4'/>", "");
    play.hold(Buttons::RIGHT, 90);
    assert_eq!((play.room_of(0), play.count(EventKind::Refused)), ("a", 1));
    play.hold(Buttons::LEFT, 100);
    go(&mut play, Buttons::RIGHT, "b");
    go(&mut play, Buttons::LEFT, "a");
    go(&mut play, Buttons::RIGHT, "b");
    assert_eq!(play.world().progress().keys(play.room().id.place), 1);
}

#[test]
fn a_one_way_door_lets_no_one_back() {
    let mut play = two_rooms("one-way", "", "");
    go(&mut play, Buttons::RIGHT, "b");
    play.hold(Buttons::LEFT, 90);
    assert_eq!(play.room_of(0), "b");
}

#[test]
fn a_doorway_draws_in_a_hero_who_is_a_little_off_or_on_a_slant() {
    for (row, pad) in
        [("4", Buttons::RIGHT), ("5", Buttons::RIGHT), ("1", Buttons::RIGHT | Buttons::DOWN)]
    {
        let mut play = Play::arena(&format!(
            "<Room name='a' roomDef='bare' eastRoom='b'><Entrance name='in' at='13,{row}'/></Room>\
             <Room name='b' roomDef='bare'/>"
        ));
        assert!(play.until(pad, |play| play.room_of(0) == "b") < 70, "from row {row}");
    }
}

#[test]
fn nothing_hurts_in_a_rooms_first_half_second() {
    let mut play = two_rooms("open", "", "<Actor name='dummy' at='0,4.5'/>");
    go(&mut play, Buttons::RIGHT, "b");
    assert!((29..40).contains(&play.until(NONE, |play| play.hero().health < 6)));
}

#[test]
fn falling_to_a_boss_starts_again_outside_its_door() {
    let boss = "role = 'boss'\ntouch = 6\nstart = 'a'\n[states.a]\nanimation = 'bat/rest'";
    let files = arena_files(
        "<Room name='a' roomDef='bare' eastRoom='b'/><Room name='b' roomDef='bare' eastRoom='c'/>\
         <Room name='c' roomDef='bare'><Actor name='dummy' at='6,4.5'/></Room>",
    );
    let mut play =
        Play::start(&files.with("data/actors/dummy.toml", boss), "arena", Default::default());
    play.until(Buttons::RIGHT, |play| play.scene() == "game-over");
    play.hold(NONE, 40);
    play.tap(Buttons::A, 60);
    assert_eq!((play.scene(), play.room_of(0), play.hero().health), ("play", "b", 6));
    assert_eq!(play.world().defeats, 1);
}
