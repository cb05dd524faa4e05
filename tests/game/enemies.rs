//! Actors following their data.

use std::collections::BTreeSet;

use emberwick::content::{Action, Cue, Difficulty, Guard, Movement, Species, State};
use emberwick::sim::{Buttons, EventKind};

use crate::kit::*;

#[test]
fn each_common_enemy_walks_in_its_own_way_and_rests() {
    let mut ways = BTreeSet::new();
    for name in ["skeleton", "slime", "bat", "ghost", "spider"] {
        let mut play = one_room(&format!("<Actor name='{name}' at='11,8'/>"));
        let (mut places, mut longest_rest, mut rest) = (BTreeSet::new(), 0, 0);
        let mut movements = BTreeSet::new();
        for _ in 0..600 {
            let before = play.room().actors[0].position;
            play.frame(NONE);
            let actor = &play.room().actors[0];
            rest = if actor.position == before { rest + 1 } else { 0 };
            longest_rest = longest_rest.max(rest);
            places.insert(actor.at());
            let state = actor.state(play.pack());
            movements.insert(format!("{:?} {:?}", state.movement, state.speed));
        }
        assert!(places.len() > 20 && longest_rest >= 20, "{name}: {} places", places.len());
        assert!(ways.insert(movements), "{name} moves like another");
    }
}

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

/// Whether a state shoots something harmful, or charges.
fn is_attack(state: &State) -> bool {
    let shoots = |action: &Action| matches!(*action, Action::Shoot { actor, .. } if BUILT_IN.species[actor].touch > 0);
    let charges = matches!(state.movement, Movement::Lunge | Movement::Rush);
    state.actions.iter().any(shoots) || charges && state.guard != Guard::Faded
}

/// Each state that leads to `state`, with the least time that it lasts before it does.
fn ways_into<'a>(species: &'a Species, state: &'a State) -> impl Iterator<Item = (&'a State, u16)> {
    let all = species.states.iter().flat_map(|it| it.next.iter().map(move |next| (it, next)));
    all.filter(move |(_, next)| species.states[usize::from(next.to)].name == state.name).map(
        |(before, next)| {
            (before, if next.when.contains(&Cue::Done) { before.frames[0] } else { 0 })
        },
    )
}

#[test]
fn every_special_attack_is_announced_for_twenty_frames_by_another_pose() {
    let mut attacks = 0;
    for (id, species) in BUILT_IN.species.iter().filter(|(_, it)| it.is_foe()) {
        for attack in species.states.iter().filter(|it| is_attack(it)) {
            // The later shots of a volley are announced by the first.
            for (warning, frames) in ways_into(species, attack).filter(|it| !is_attack(it.0)) {
                let is_same = |it: &State| it.animation == warning.animation;
                let held = ways_into(species, warning)
                    .map(|(it, frames)| if is_same(it) { frames } else { 0 });
                let is_new =
                    !is_same(attack) || !ways_into(species, warning).any(|it| is_same(it.0));
                let (name, is_long) = (
                    BUILT_IN.species.name(id),
                    frames > 0 && frames + held.min().unwrap_or(0) >= 20,
                );
                assert!(is_long && is_new, "{name}: {}", attack.name);
                attacks += 1;
            }
        }
    }
    assert!(attacks >= 30);
}

#[test]
fn enemies_and_pots_drop_hearts_that_heal_two_halves() {
    let pack = &BUILT_IN;
    let heart = pack.items.id("heart").unwrap();
    for name in ["skeleton", "slime", "bat", "ghost", "spider"] {
        assert!(
            pack.species[pack.species.id(name).unwrap()].drops.iter().any(|it| it.item == heart)
        );
    }
    assert!(pack.objects[pack.objects.id("pot").unwrap()].drops.iter().any(|it| it.item == heart));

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
