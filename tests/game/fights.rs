//! The shipping game's ordinary enemies keep to its rules for fights.

use emberwick::content::{
    Action, Difficulty, Gait, Guard, Id, Role, Species, State, StateCondition,
};
use emberwick::sim::{Buttons, EventKind};

use crate::arena::{NONE, Play, room_with, with_arena};
use crate::packs::{GAME, game_files};

/// Whether a boss sends it out, as a hand or a head.
fn is_part_of_a_boss(id: Id<Species>) -> bool {
    let bosses = GAME.species.iter().filter(|(_, it)| it.role == Role::Boss);
    let mut actions = bosses.flat_map(|(_, it)| &it.states).flat_map(|it| &it.actions);
    actions.any(|it| matches!(*it, Action::Shoot { actor, .. } if actor == id))
}

fn enemies() -> impl Iterator<Item = (&'static str, &'static Species)> {
    let enemies =
        GAME.species.iter().filter(|&(id, it)| it.role == Role::Enemy && !is_part_of_a_boss(id));
    enemies.map(|(id, it)| (GAME.species.name(id), it))
}

/// Whether a cold blade cannot hurt it from any side.
fn is_closed(state: &State) -> bool {
    matches!(state.guard, Guard::Full | Guard::Faded) || !state.hurt_only_by.is_empty()
}

fn is_its_end(state: &State) -> bool {
    state.actions.iter().any(|it| matches!(it, Action::Vanish | Action::Become(_)))
}

/// The most frames for which it can stay closed from `state` on, with a hero in sight. `None` if
/// that has no limit.
fn longest_closed(species: &Species, state: &State, steps_left: usize) -> Option<u32> {
    if !is_closed(state) || is_its_end(state) {
        return Some(0);
    }
    let is_sure = |it: &StateCondition| matches!(it, StateCondition::Done | StateCondition::Sees);
    let end =
        state.next.iter().position(|it| it.unless.is_empty() && it.when.iter().all(is_sure))?;
    let mut longest = 0;
    for next in state.next[..=end].iter().filter(|it| !it.when.contains(&StateCondition::Loses)) {
        let after = &species.states[usize::from(next.to)];
        longest = longest.max(longest_closed(species, after, steps_left.checked_sub(1)?)?);
    }
    Some(u32::from(state.frames[1]) + longest)
}

#[test]
fn no_enemy_is_invulnerable_for_over_two_seconds() {
    let mut closed = 0;
    for (name, species) in enemies() {
        for state in species.states.iter().filter(|it| is_closed(it)) {
            let frames = longest_closed(species, state, species.states.len());
            assert!(frames.is_some_and(|it| it <= 120), "{name}, {}: {frames:?}", state.name);
            closed += 1;
        }
    }
    assert!(closed >= 20);
}

#[test]
fn no_enemy_looks_the_same_open_to_a_blow_and_closed() {
    for (name, species) in enemies() {
        let states = || species.states.iter().filter(|it| !is_its_end(it));
        for open in states().filter(|it| it.guard == Guard::Open && !is_closed(it)) {
            let mut alike = states().filter(|it| it.animation == open.animation);
            assert!(
                alike.all(|it| it.guard == Guard::Open && !is_closed(it)),
                "{name}, {}",
                open.name
            );
        }
    }
}

#[test]
fn an_ordinary_blow_costs_a_sixth_of_the_hearts_expected() {
    let feel = &GAME.rules.feel;
    assert!(feel.blows_follow_hearts && feel.hearts == 3);
    for (name, species) in enemies() {
        assert!(species.touch <= 1, "{name}");
    }
}

/// The game with these enemies east of the hero, who has hearts to spare.
fn against(names: &[&str], def: &str) -> Play {
    let places = ["12,3", "12,7", "12,1", "12,9", "12,5"];
    let actor = |(name, at)| format!("<Actor name='{name}' at='{at}'/>");
    let things: String = names.iter().zip(places).map(actor).collect();
    let files = with_arena(game_files(), &room_with(def, &things));
    let rules = files.text("data/game.toml").unwrap().replacen("hearts = 3", "hearts = 14", 1);
    Play::start(&files.with("data/game.toml", rules), "arena", Difficulty::Normal)
}

#[test]
fn no_enemy_walks_into_a_pit_to_reach_a_hero() {
    let walkers = enemies().filter(|(_, it)| it.gait == Gait::Walk && !it.heavy);
    for (name, _) in walkers {
        let mut play = against(&[name; 2], "pit");
        play.hold(NONE, 500);
        assert_eq!(play.count(EventKind::Fell), 0, "{name}");
    }
}

#[test]
fn mashing_on_the_spot_costs_health_against_each_pair_of_the_first_chapter() {
    for name in ["skeleton", "pallbearer", "bat", "spider", "slime", "ghost", "mage", "phantom"] {
        let mut play = against(&[name; 2], "bare");
        (0..120).for_each(|_| play.tap(Buttons::A, 5));
        assert!(play.count(EventKind::HeroHurt(0)) > 0, "{name}");
    }
}
