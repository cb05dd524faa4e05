//! Walking, the sword, the dash, being hurt and falling.

use emberwick::content::{Difficulty, Dir, Xy};
use emberwick::sim::{Buttons, EventKind, HeroState};

use crate::arena::*;

#[test]
fn walking_starts_at_once_and_diagonals_are_no_faster() {
    let mut play = one_room("");
    let start = play.hero().at();
    play.frame(Buttons::LEFT);
    assert!(play.hero().at().x < start.x);
    play.hold(Buttons::LEFT, 39);
    assert_eq!(play.hero().at() - start, Xy::new(-60, 0));

    let start = play.hero().at();
    play.hold(Buttons::RIGHT | Buttons::DOWN, 40);
    let moved = play.hero().at() - start;
    assert!(moved.x == moved.y && (58..=60).contains(&moved.length()), "{moved:?}");
    play.hold(Buttons::LEFT | Buttons::RIGHT, 5);
    assert_eq!(play.hero().at() - start, moved);
}

#[test]
fn the_sword_hits_only_the_way_the_hero_faces_and_once_a_swing() {
    let places = ["6,2.6", "7.4,4", "6,5.4", "4.6,4"];
    for facing in Dir::ALL {
        let mut play =
            one_room(&places.map(|at| format!("<Actor name='dummy' at='{at}'/>")).concat());
        play.tap(Buttons::A | Buttons::toward(facing.step()), 30);
        let hurt: Vec<_> = play.room().actors.iter().filter(|it| it.health < 20).collect();
        assert_eq!(hurt.len(), 1, "{facing:?}");
        assert_eq!((hurt[0].health, Dir::nearest(hurt[0].at() - cell(6, 4))), (19, facing));
        assert_eq!(play.hero().health, 6, "the sword's box is not the body's");
    }
}

#[test]
fn a_swing_winds_up_for_2_is_out_for_8_and_recovers_for_3() {
    let mut play = one_room("");
    let mut phases = String::new();
    for frame in 0..14 {
        play.frame(if frame == 0 { Buttons::A } else { NONE });
        let is_out = play.hero().sword_box(&play.pack().rules.feel).is_some();
        phases.push(if is_out {
            'X'
        } else if play.hero().state == HeroState::Sword {
            '-'
        } else {
            '.'
        });
    }
    assert_eq!(phases, "--XXXXXXXX---.");
}

#[test]
fn a_press_up_to_five_frames_early_is_kept() {
    for (early, swings) in [(5, 2), (6, 1)] {
        let mut play = one_room("");
        play.tap(Buttons::A, 12 - early);
        play.tap(Buttons::A, 20);
        assert_eq!(play.count(EventKind::Swung), swings, "{early} frames early");
    }
}

#[test]
fn a_touch_costs_half_a_heart_knocks_back_and_gives_90_safe_frames() {
    let mut play = one_room("<Actor name='dummy' at='8,4'/>");
    play.until(Buttons::RIGHT, |play| play.hero().health < 6);
    let struck_at = play.hero().at();
    let knocked = play.until(NONE, |play| play.hero().state == HeroState::Free);
    assert_eq!((play.hero().health, play.hero().at() - struck_at), (5, Xy::new(-24, 0)));
    let walked = play.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(8, 4).x);
    let waited = play.until(NONE, |play| play.hero().health < 5);
    assert_eq!(knocked + walked + waited, 90 + u32::from(play.pack().rules.feel.hit_stop));
}

#[test]
fn a_wall_stops_knock_back() {
    let mut play = one_room("<Object name='spikes' at='5,4'/><Actor name='dummy' at='7,4'/>");
    play.until(Buttons::RIGHT, |play| play.hero().health < 6);
    play.hold(NONE, 20);
    assert_eq!(play.hero().feet().left, cell(5, 4).cell().rect().right);
}

#[test]
fn difficulty_changes_the_damage_taken() {
    for (difficulty, left) in
        [(Difficulty::Easy, 5), (Difficulty::Normal, 4), (Difficulty::Hard, 2)]
    {
        let files = arena_files(&room_with("bare", "<Actor name='dummy' at='13,4'/>"));
        let mut play = Play::start(&files, "arena", difficulty);
        play.until(Buttons::RIGHT, |play| play.count(EventKind::HeroHurt(0)) == 2);
        assert_eq!(play.hero().health, left, "{difficulty:?}");
    }
}

#[test]
fn a_hero_slips_round_a_corner_that_is_missed_by_six_pixels_or_less() {
    // The feet reach 6 pixels either side of the centre.
    for (x, passes) in [("6.5", true), ("6.4375", false)] {
        let things = format!("<Entrance name='in' at='{x},6'/><Object name='spikes' at='6,4'/>");
        let mut play = Play::arena(&format!("<Room name='a' roomDef='bare'>{things}</Room>"));
        play.hold(Buttons::UP, 60);
        assert_eq!(play.hero().at().y < cell(6, 4).y, passes, "from column {x}");
    }
}

#[test]
fn a_dash_goes_through_an_enemy_hurts_it_and_needs_three_seconds_to_refill() {
    let mut play = one_room("<Actor name='dummy' at='7.5,4'/>");
    play.tap(Buttons::SELECT, 20);
    assert_eq!(play.hero().at() - cell(6, 4), Xy::new(54, 0));
    assert_eq!((play.hero().health, play.room().actors[0].health), (6, 19));
    play.hold(NONE, 150);
    play.tap(Buttons::SELECT | Buttons::UP, 10);
    assert_eq!(play.count(EventKind::Dashed), 1);
    play.tap(Buttons::SELECT | Buttons::UP, 1);
    assert_eq!(play.count(EventKind::Dashed), 2);
}

#[test]
fn a_hole_costs_half_a_heart_after_the_fall_and_everything_on_hard() {
    for (difficulty, left) in [(Difficulty::Normal, 5), (Difficulty::Hard, 0)] {
        let mut play = Play::start(&arena_files(&room_with("pit", "")), "arena", difficulty);
        play.until(Buttons::RIGHT, |play| play.hero().state == HeroState::Falling);
        assert_eq!(play.hero().health, 6);
        play.until(NONE, |play| play.hero().state != HeroState::Falling);
        assert_eq!((play.hero().health, play.hero().at()), (left, cell(8, 4)));
    }
}
