//! The shipping game keeps to its own design rules.

use std::collections::BTreeSet;

use emberwick::content::{
    Action, Dir, DoorSide, Guard, Movement, Role, Species, State, StateCondition,
};
use emberwick::sim::{Command, Input, PlaceId, World};

use crate::arena::{NONE, Play, room_with, with_arena};
use crate::packs::{GAME, game_files};
use crate::random_play;

#[test]
fn no_two_dungeon_rooms_have_one_floor() {
    let dungeons = GAME.levels.iter().filter(|(_, level)| level.is_dungeon);
    let rooms: Vec<_> = dungeons.flat_map(|(_, level)| &level.rooms).collect();
    let floors = rooms
        .iter()
        .map(|it| Vec::from_iter(it.grid.iter().map(|(_, it)| (it.terrain as u8, it.object))));
    assert!(rooms.len() >= 100);
    assert_eq!(floors.collect::<BTreeSet<_>>().len(), rooms.len());
}

#[test]
fn every_puzzle_and_boss_of_a_dungeon_has_a_hint_and_so_has_every_region() {
    for (id, level) in GAME.levels.iter() {
        for room in &level.rooms {
            let has_foe = |role| room.spawns.iter().any(|it| GAME.species[it.species].role == role);
            let is_region = !level.is_dungeon && has_foe(Role::Enemy);
            let wants_one = is_region || has_foe(Role::Boss) || !room.solution.is_empty();
            assert!(!wants_one || !room.hints.is_empty(), "{}/{}", GAME.levels.name(id), room.name);
        }
    }
}

#[test]
fn whoever_is_on_a_drowned_floor_of_the_mill_is_washed_up_to_the_loft() {
    let mill = PlaceId::named(&GAME, "mill").unwrap();
    let starts = random_play::starts(&GAME).into_iter().flatten();
    let mut drowned = BTreeSet::new();
    for start in starts.filter(|it| it.room.place == mill) {
        let mut world = random_play::world(&GAME, Some(start), 0);
        let floor = |world: &World, room| world.def(&GAME, room).at.floor;
        if floor(&world, start.room) >= 0 {
            continue;
        }
        let join = Command::Join { player: 0, tethered: true };
        world.step(&GAME, &Input { commands: [join].into_iter().collect(), ..Input::default() });
        for _ in 0..900 {
            world.step(&GAME, &Input::default());
        }
        let name = &world.def(&GAME, start.room).name;
        assert_eq!(floor(&world, world.hero(0).unwrap().0.id), 0, "{name}");
        drowned.insert(start.room);
    }
    assert_eq!(drowned.len(), 21);
}

#[test]
fn no_foe_starts_beside_a_door() {
    let rooms = GAME.levels.iter().flat_map(|(_, level)| &level.rooms);
    for room in rooms {
        let doors = Dir::ALL.into_iter().filter(|&side| room.door(side).is_some());
        for (side, spawn) in doors.flat_map(|side| room.spawns.iter().map(move |it| (side, it))) {
            let is_clear = (spawn.at - side.doorway()).length() >= 40;
            assert!(
                is_clear || !GAME.species[spawn.species].is_foe(),
                "{}, {side:?}",
                room.source.file
            );
        }
    }
}

#[test]
fn every_boss_is_at_least_32_pixels_square() {
    for (id, boss) in GAME.species.iter().filter(|(_, it)| it.role == Role::Boss) {
        let mut frames = boss.animations().flat_map(|it| GAME.animations[it].frames());
        let is_large = frames.any(|frame| {
            let span = |side: Dir| frame.parts.iter().map(move |it| it.offset.along(side));
            let size = |side| span(side).max().unwrap_or(0) - span(side).min().unwrap_or(0);
            size(Dir::East) + 8 >= 32 && size(Dir::South) + 16 >= 32
        });
        let figures = boss.animations().filter_map(|it| GAME.animations[it].large_figure);
        let mut sizes = figures.map(|it| GAME.large_figures[it].size);
        let is_large = is_large || sizes.any(|size| size.x.min(size.y) >= 32);
        assert!(is_large, "{}", GAME.species.name(id));
    }
}

#[test]
fn there_are_secrets_to_count() {
    println!("{} secrets, {} KiB of CHR", GAME.secrets.len(), GAME.chr.len() / 64);
    assert!(GAME.secrets.len() >= 20);
}

#[test]
fn each_common_enemy_walks_in_its_own_way_and_rests() {
    let mut ways = BTreeSet::new();
    for name in ["skeleton", "slime", "bat", "ghost", "spider"] {
        let room = room_with("bare", &format!("<Actor name='{name}' at='11,8'/>"));
        let mut play = Play::start(&with_arena(game_files(), &room), "arena", Default::default());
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

/// Whether a state shoots something harmful, or charges.
fn is_attack(state: &State) -> bool {
    let shoots = |action: &Action| matches!(*action, Action::Shoot { actor, .. } if GAME.species[actor].touch > 0);
    let charges = matches!(state.movement, Movement::Lunge | Movement::Rush);
    let pounces = state.movement == Movement::Pounce;
    state.actions.iter().any(shoots) || pounces || charges && state.guard != Guard::Faded
}

/// Each state that leads to `state`, with the least time that it lasts before it does.
fn ways_into<'a>(species: &'a Species, state: &'a State) -> impl Iterator<Item = (&'a State, u16)> {
    let all = species.states.iter().flat_map(|it| it.next.iter().map(move |next| (it, next)));
    all.filter(move |(_, next)| species.states[usize::from(next.to)].name == state.name).map(
        |(before, next)| {
            (before, if next.when.contains(&StateCondition::Done) { before.frames[0] } else { 0 })
        },
    )
}

#[test]
fn every_special_attack_is_announced_for_twenty_frames_by_another_pose() {
    let mut attacks = 0;
    for (id, species) in GAME.species.iter().filter(|(_, it)| it.is_foe()) {
        for attack in species.states.iter().filter(|it| is_attack(it)) {
            // The later shots of a volley are announced by the first.
            for (warning, frames) in ways_into(species, attack).filter(|it| !is_attack(it.0)) {
                let is_same = |it: &State| it.animation == warning.animation;
                let held = ways_into(species, warning)
                    .map(|(it, frames)| if is_same(it) { frames } else { 0 });
                let is_new =
                    !is_same(attack) || !ways_into(species, warning).any(|it| is_same(it.0));
                let (name, is_long) =
                    (GAME.species.name(id), frames > 0 && frames + held.min().unwrap_or(0) >= 20);
                assert!(is_long && is_new, "{name}: {}", attack.name);
                attacks += 1;
            }
        }
    }
    assert!(attacks >= 30);
}

#[test]
fn common_enemies_and_pots_drop_hearts() {
    let heart = GAME.items.id("heart").unwrap();
    for name in ["skeleton", "slime", "bat", "ghost", "spider"] {
        assert!(
            GAME.species[GAME.species.id(name).unwrap()].drops.iter().any(|it| it.item == heart)
        );
    }
    assert!(GAME.objects[GAME.objects.id("pot").unwrap()].drops.iter().any(|it| it.item == heart));
}

#[test]
fn each_ware_costs_what_its_tag_says() {
    let mut wares = 0;
    for (id, species) in GAME.species.iter() {
        let animation = GAME.animations.name(species.states[0].animation);
        let Some(picture) = animation.strip_prefix("wares/") else { continue };
        let tag: u16 = picture.rsplit('-').next().unwrap().parse().unwrap();
        let speeches = &GAME.dialogues[species.dialogue.unwrap()].speeches;
        let mut choices = speeches.iter().flat_map(|speech| &speech.choices);
        assert!(choices.any(|choice| choice.cost == tag), "{}", GAME.species.name(id));
        wares += 1;
    }
    assert!(wares > 0);
}
